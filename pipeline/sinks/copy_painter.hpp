#pragma once

#include "media/copy_options.hpp"
#include "pipeline/frames/face_sources.hpp"

namespace rankface::pipeline {

/// What turns a picture into its copy: the masks, the reframing, and the boxes with their ids. Null if the copy is the
/// picture as it is. Both arguments must outlive it.
media::Painter painterOf(const MaskedPicture& masked, const MaskStyle& style);

}  // namespace rankface::pipeline
