#pragma once

#include <optional>
#include <vector>

#include "rankface/face.hpp"

namespace rankface {

/// `box` only marks a face. The others hide it.
enum class MaskKind { box, blur, mosaic, solid };

struct MaskStyle {
    MaskKind kind = MaskKind::box;
    /// Added on each side, in face sizes. Unset: none for a box, and enough for hair and chin when hiding.
    std::optional<double> margin{};
    /// Scales the blur's radius, the mosaic's cells and the box's line. At 1, blur and mosaic leave about four values
    /// across a mask, which is too few to tell a face by.
    double strength = 1;

    [[nodiscard]] bool hides() const { return kind != MaskKind::box; }
    bool operator==(const MaskStyle&) const = default;
};

/// Paints a mask over each face, turned as the face is. Faces may reach out of the picture.
/// Throws `UsageError` if the margin or the strength is out of range.
RANKFACE_API void paintMasks(ImageView<Rgba> picture, const std::vector<Face>& faces, const MaskStyle& style);
RANKFACE_API void paintMasks(ImageView<std::uint8_t> picture, const std::vector<Face>& faces, const MaskStyle& style);

}  // namespace rankface
