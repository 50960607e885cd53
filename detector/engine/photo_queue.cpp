#include "detector/engine/photo_queue.hpp"

#include "detector/gl/gpu_pyramid.hpp"

namespace rankface {

bool PhotoQueue::takes(const Engine& engine, const Frame& frame, const Job& job) {
    constexpr std::int64_t kMostPixels = 1 << 20;
    // A software renderer pays for pixels, and not for dispatches.
    return engine.device() && engine.device()->countsAsCard() && frame.resident() == nullptr &&
           frame.size().area() > 0 && frame.size().area() <= kMostPixels && job.method->verifier &&
           job.queries.size() == 1 && !job.queries.front().areas.empty() && !job.timed && !job.trace;
}

void PhotoQueue::runTogether(Engine& engine, const std::vector<Photo*>& photos) {
    Frame frame(photos.front()->frame.octaves().at(0));
    Job job = photos.front()->job;
    std::vector<Frame*> others;
    for (Photo* photo : std::span(photos).subspan(1)) {
        others.push_back(&photo->frame);
        job.join(photo->job);
    }
    frame.join(std::move(others));
    Result result = engine.run(frame, std::move(job));
    for (std::size_t index = 0; index < photos.size(); ++index) {
        std::vector<Face> faces = std::move(result.answers.at(index)).value_or(std::vector<Face>());
        std::erase_if(faces, [&](const Face& face) { return !photos[index]->job.wants(face); });
        photos[index]->result = Result{{std::move(faces)}};
    }
}

Result PhotoQueue::run(Engine& engine, Frame& frame, const Job& job) {
    Photo own{frame, job};
    std::unique_lock lock(mutex_);
    waiting_.push_back(&own);
    changed_.wait(lock, [&] { return own.isDone || (!isRunning_ && waiting_.front() == &own); });
    if (!own.isDone) {
        const auto end = waiting_.begin() + std::min(countOf(waiting_), gl::kMostPictures);
        const std::vector photos(waiting_.begin(), end);
        waiting_.erase(waiting_.begin(), end);
        isRunning_ = true;
        lock.unlock();
        try {
            runTogether(engine, photos);
        } catch (const std::exception&) {
            // Each is done again by itself, so that the error goes to the photo or the engine that causes it.
        }
        lock.lock();
        isRunning_ = false;
        for (Photo* photo : photos) photo->isDone = true;
        changed_.notify_all();
    }
    lock.unlock();
    return own.result ? std::move(*own.result) : engine.run(frame, job);
}

int PhotoQueue::waiting() const {
    const std::lock_guard lock(mutex_);
    return countOf(waiting_);
}

}  // namespace rankface
