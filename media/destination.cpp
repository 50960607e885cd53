#include "media/destination.hpp"

#include <filesystem>

#include "media/source.hpp"

namespace rankface::media {

Destination::Destination(std::string typed) : text(std::move(typed)) {
    const SourceName::Kind asSource = SourceName(text).kind;
    if (asSource == SourceName::Kind::pipe) {
        kind = Kind::pipe;
    } else if (asSource == SourceName::Kind::url) {
        kind = Kind::url;
    } else if (text.starts_with("/dev/video") || text.starts_with("/dev/v4l/")) {
        kind = Kind::device;
    }
}

}  // namespace rankface::media
