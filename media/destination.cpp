#include "media/destination.hpp"

#include "base/secrets.hpp"
#include "media/source.hpp"

namespace rankface::media {

Destination::Destination(std::string typed) : text(nameWithoutSecrets(typed)), address(std::move(typed)) {
    const SourceName::Kind asSource = SourceName(text).kind;
    if (asSource == SourceName::Kind::pipe) {
        kind = Kind::pipe;
    } else if (asSource == SourceName::Kind::url) {
        kind = Kind::url;
    } else if (isCameraPath(text)) {
        kind = Kind::device;
    }
}

}  // namespace rankface::media
