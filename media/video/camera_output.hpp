#pragma once

#include "media/video/video_output.hpp"

namespace rankface::media::ffmpeg {

/// An output that gives plain frames to a virtual camera, in whichever size and layout the device asks for.
std::unique_ptr<VideoOutput> createCameraOutput(const std::string& device, const VideoSettings& settings);

}  // namespace rankface::media::ffmpeg
