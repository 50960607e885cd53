#pragma once

// A file of raw sensor frames has no header, so the user must say how it is laid out.

#include "media/source.hpp"

namespace rankface::gui {

bool hasRawExtension(const std::string& name);

/// The usual sensor whose frames fill a file of this length exactly. Failing that, a square one or VGA.
SensorFormat likelySensorFormat(std::uintmax_t fileBytes);

/// The file's first frame in colour, and small. Throws if the layout does not fit.
RgbaImage previewOfRaw(const std::string& file, const media::RawLayout& layout);

}  // namespace rankface::gui
