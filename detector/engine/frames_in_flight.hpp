#pragma once

#include <deque>

#include "detector/engine/engine.hpp"

namespace rankface {

/// Keeps a GPU busy with the pictures that will come next, while the host deals with the present one. It serves
/// searches that do not depend on the frame before. Use it from one thread at a time.
class FramesInFlight {
public:
    /// The picture at hand, and those that are submitted ahead of it.
    static constexpr std::size_t kMost = 3;

    /// Submits the pictures that are not in flight yet, and returns the result for the first. Those that were submitted
    /// and have not come are dropped. Throws what the engine throws.
    Result next(Engine& engine, const Picture& picture, std::span<const PicturePtr> upcoming,
                const std::function<Job(Size)>& jobFor);
    /// Drops them all, as is needed when the jobs change.
    void clear(Engine& engine);
    [[nodiscard]] bool empty() const { return flights_.empty(); }

private:
    struct Flight {
        const Picture* picture;
        PicturePtr owner;  ///< Null for the picture at hand.
        Frame frame;
        Ticket ticket{};
    };

    void submit(Engine& engine, const Picture& picture, PicturePtr owner, const std::function<Job(Size)>& jobFor);
    Result collectFirst(Engine& engine);

    std::deque<std::unique_ptr<Flight>> flights_;
};

}  // namespace rankface
