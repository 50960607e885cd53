#pragma once

#include <functional>
#include <optional>
#include <string>

#include "base/files.hpp"
#include "imaging/canvas.hpp"
#include "media/inventory.hpp"

namespace rankface::media {

/// Draws on a picture that is about to be written.
using Painter = std::function<void(const Canvas&)>;

/// How a copy of a photo or a video is written.
struct CopyOptions {
    /// From 1 to 100. Unset: about the quality and the size of the source.
    std::optional<int> quality{};
    /// Keeps the date, the place, the titles of tracks and the like. Thumbnails, embedded clips and face tags are
    /// dropped all the same.
    bool keepMetadata = false;
    bool keepSubtitles = true;
    /// An extension without its dot, or FFmpeg's name for a container. Empty: it follows the output's name.
    std::string container{};
    /// For a video: FFmpeg's name for a codec or an encoder. Empty: the container's usual one, or an editor's own.
    std::string codec{};
    WriteOptions file{IfExists::refuse};
    /// Is told once what the copy lacks: when a file is complete, or when a live output starts.
    std::function<void(const Losses&)> onLosses = [](const Losses&) {};
};

}  // namespace rankface::media
