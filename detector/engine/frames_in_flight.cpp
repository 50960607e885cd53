#include "detector/engine/frames_in_flight.hpp"

namespace rankface {

void FramesInFlight::submit(Engine& engine, const Picture& picture, PicturePtr owner,
                            const std::function<Job(Size)>& jobFor) {
    auto flight = std::make_unique<Flight>(Flight{&picture, std::move(owner), Frame()});
    flight->frame.reset(picture.grey());
    flight->ticket = engine.submit(flight->frame, jobFor(picture.size()));
    flights_.push_back(std::move(flight));
}

Result FramesInFlight::collectFirst(Engine& engine) {
    const std::unique_ptr<Flight> first = std::move(flights_.front());
    flights_.pop_front();
    return engine.collect(first->ticket);
}

Result FramesInFlight::next(Engine& engine, const Picture& picture, std::span<const PicturePtr> upcoming,
                            const std::function<Job(Size)>& jobFor) {
    while (!flights_.empty() && flights_.front()->picture != &picture) collectFirst(engine);
    if (flights_.empty()) submit(engine, picture, nullptr, jobFor);
    try {
        for (std::size_t ahead = flights_.size() - 1; ahead < std::min(upcoming.size(), kMost - 1); ++ahead)
            submit(engine, *upcoming[ahead], upcoming[ahead], jobFor);
    } catch (const Error&) {
        // It is thrown again when that picture's turn comes, and this one is not lost for it.
    }
    return collectFirst(engine);
}

void FramesInFlight::clear(Engine& engine) {
    while (!flights_.empty()) collectFirst(engine);
}

}  // namespace rankface
