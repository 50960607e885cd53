#pragma once

#include "media/source.hpp"

namespace rankface::media {

/// A file or standard input that holds frames as `options.raw` describes.
std::unique_ptr<Source> openRawFrames(const SourceName& name, const SourceOptions& options, const RawLayout& layout);

}  // namespace rankface::media
