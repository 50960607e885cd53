#pragma once

// Running stages over a picture a few rows at a time. The arrays between the stages then stay in the processor's cache,
// and take next to no memory. The result is exactly that of running them over the whole picture.

#include <variant>

#include "rankface/picture.hpp"
#include "rankface/stages.hpp"

namespace rankface {

using GreyOrColour = std::variant<GreyView, RgbaView>;

Size sizeOf(const GreyOrColour& pixels);
/// `float` for grey pixels, and `rgba8` for colours.
Element elementOf(const GreyOrColour& pixels);
/// Copies these rows into `array`, which keeps its memory if it can.
void loadRows(const GreyOrColour& pixels, int first, int count, Array& array);

/// Runs a chain on the CPU, in bands if its stages allow that. It must give `float` or `rgba8`, and the picture is grey
/// or has colours accordingly.
PicturePtr runInBands(Chain& chain, const GreyOrColour& pixels);

/// The picture in an array of `float` or `rgba8`. The planes of a volume follow each other.
PicturePtr pictureOf(const Array& array);

}  // namespace rankface
