#pragma once

#include "detector/tracking/patch.hpp"

namespace rankface::tracking {

/// The fine detail of a face. Without the broad shading, which all faces share, it tells two people apart in most
/// cases, though it knows the same person again only in about the same pose. It costs far less than an embedding.
struct FaceDetail {
    static constexpr int kRim = 3;  ///< By how far two are shifted against each other, to find the best fit.
    static constexpr int kSide = Patch::kSide + 2 * kRim;

    FaceDetail(VideoFrame& frame, const Box& place);

    /// From −1 to 1.
    [[nodiscard]] double correlation(const FaceDetail& other) const;

    double time;
    Box box;
    std::array<std::uint8_t, std::size_t{kSide} * kSide> pixels{};
};

}  // namespace rankface::tracking
