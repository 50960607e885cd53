#pragma once

#include "detector/search/search.hpp"

namespace rankface::gui {

/// What a frame goes through, in order.
enum class PipelinePart { frame, stages, pyramid, sums, slices, passes, networks, faces };
inline constexpr int kPipelineParts = 8;

/// A small picture of what one part has made of a frame, and how much of it there is.
struct PartSummary {
    std::shared_ptr<const RgbaImage> thumbnail{};  ///< Null for a part that has nothing to do.
    std::string count{};
};

struct PipelineStrip {
    std::array<PartSummary, kPipelineParts> parts;

    PartSummary& operator[](PipelinePart part) { return parts.at(static_cast<std::size_t>(part)); }
    const PartSummary& operator[](PipelinePart part) const { return parts.at(static_cast<std::size_t>(part)); }
};

/// Fills in the parts from the stages to the networks. `toned` is the frame as the cascade sees it.
void summariseSearch(const Search& search, PreparedFrame& prepared, Frame& toned, PipelineStrip& strip);
/// Fills in the first part and the last, and the networks' picture. `shown` may be smaller than the picture.
void summariseEnds(RgbaView shown, Size picture, const std::vector<Face>& faces, PipelineStrip& strip);

}  // namespace rankface::gui
