#pragma once

#include <array>
#include <map>
#include <optional>
#include <vector>

#include "rankface/face.hpp"

namespace rankface {

/// `box` only marks a face, and `none` paints nothing. The others hide it.
enum class MaskKind { box, blur, mosaic, solid, none };

/// The outline of a mask that hides. An oval is opaque over the whole face, and fades out beyond it.
enum class MaskShape { oval, box };

struct MaskStyle {
    MaskKind kind = MaskKind::box;
    /// Added on each side, in face sizes. Unset: none for marking, and enough for forehead and chin when hiding.
    std::optional<double> margin{};
    /// Scales the blur's radius, the mosaic's cells and the box's line. At 1, blur and mosaic leave about four values
    /// across a mask, which is too few to tell a face by.
    double strength = 1;
    MaskShape shape = MaskShape::oval;
    std::array<std::uint8_t, 3> colour{};  ///< Of a solid mask: red, green and blue.

    [[nodiscard]] bool hides() const { return kind != MaskKind::box && kind != MaskKind::none; }
    bool operator==(const MaskStyle&) const = default;
};

/// What is to be hidden in one frame.
struct Masks {
    std::vector<Face> faces{};
    std::vector<Box> areas{};  ///< Signs and screens. Each is masked as a rectangle without a margin.
    /// Faces that are kept. A neighbour's mask leaves them out, except where it lies on that neighbour's own face.
    std::vector<Face> spared{};
    std::map<int, MaskStyle> styles{};  ///< By id, for those who are hidden in a way of their own.
};

/// Paints a mask over each face, turned as the face is. Faces may reach out of the picture.
/// Throws `UsageError` if the margin or the strength is out of range. Threads may paint different pictures at once.
RANKFACE_API void paintMasks(ImageView<Rgba> picture, const Masks& masks, const MaskStyle& style);
RANKFACE_API void paintMasks(ImageView<std::uint8_t> picture, const Masks& masks, const MaskStyle& style);

}  // namespace rankface
