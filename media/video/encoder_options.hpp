#pragma once

#include "media/video/handles.hpp"
#include "media/video/video_output.hpp"

namespace rankface::media::ffmpeg {

/// Sets the quality and the speed of an encoder whose size and rate are set. Each encoder gets only options of its own,
/// since several have the same names with other values. `live` says that someone takes each frame as it is written.
void chooseQuality(AVCodecContext& encoder, const VideoSettings& wanted, bool live, Dictionary& options);

}  // namespace rankface::media::ffmpeg
