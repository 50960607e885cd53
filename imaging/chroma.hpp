#pragma once

// The ways to the chroma that a search sees.

#include "rankface/picture.hpp"

namespace rankface {

/// In full range, as JPEG has it.
ChromaImage chromaOf(RgbaView colours);

/// Takes chroma with any subsampling, such as 4:4:4 or 4:2:2, to that of 4:2:0 for a picture of this size.
ChromaImage as420(ChromaView chroma, Size picture);

}  // namespace rankface
