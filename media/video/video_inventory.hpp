#pragma once

#include "media/inventory.hpp"
#include "media/video/handles.hpp"

namespace rankface::media::ffmpeg {

using Tags = std::map<std::string, std::string>;

/// With their names in lower case.
Tags tagsIn(const AVDictionary* dictionary);
/// Whether a tag describes the file itself, and would be wrong in a copy.
bool isTechnicalTag(const std::string& name);
/// Whether a tag can hold a picture, or name a face.
bool isRevealingTag(const std::string& name);

/// As a user would know it: by its number, its codec, and its title if it has one.
std::string nameOfTrack(const AVStream& stream);

/// What the header of a container that is being read or written says that it holds. The first part is `video`.
Inventory inventoryOf(const AVFormatContext& container, const AVStream& video);
/// Adds what only a decoded frame shows.
void addTraitsOf(const AVFrame& frame, Part& picture);

}  // namespace rankface::media::ffmpeg
