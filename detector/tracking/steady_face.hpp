#pragma once

#include "rankface/face.hpp"

namespace rankface::tracking {

/// Smooths the detections of one face: strongly while it is still, and hardly at all while it moves.
class SteadyFace {
public:
    explicit SteadyFace(const Face& first) : steady_(first) {}

    void add(const Face& detection);
    [[nodiscard]] const Face& face() const { return steady_; }

private:
    Landmarks steadied(Landmarks shown, const Landmarks& found, double faceWidth);

    Face steady_;
    /// The recent gap between the detections and the steady box. Jitter cancels out in it; movement does not.
    Box lag_{};
    /// The same for each landmark, since a head can turn or talk in a box that stays still.
    Landmarks landmarkLags_{};
};

}  // namespace rankface::tracking
