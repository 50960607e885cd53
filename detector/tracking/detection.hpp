#pragma once

#include "detector/faces/embedding.hpp"
#include "detector/tracking/patch.hpp"

namespace rankface::tracking {

/// A face that was found in the current frame. What it looks like is worked out only when somebody asks.
class Detection {
public:
    Detection(const Face& itsFace, VideoFrame& itsFrame) : face(itsFace), frame(itsFrame) {}

    const Patch& patch();
    /// From 0 to 1: how far its embedding can be relied on. It is 0 for a profile, and for a face that is tiny, blurred
    /// or half covered.
    double quality();
    /// For a face with landmarks.
    const Embedding& embedding();

    const Face face;
    VideoFrame& frame;

private:
    std::optional<Patch> patch_;
    std::optional<double> quality_;
    std::optional<Embedding> embedding_;
};

}  // namespace rankface::tracking
