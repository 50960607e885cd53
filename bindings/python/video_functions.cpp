// Videos and cameras for the Python package. rankface/_library.py declares these functions, which are no public
// interface.

#include "base/text.hpp"
#include "bindings/c_boundary.hpp"
#include "bindings/python/open_photo.hpp"
#include "media/read_ahead.hpp"

using namespace rankface;
using namespace rankface::bindings;

/// A source, and the thread that decodes ahead of Python.
class OpenVideo {
public:
    OpenVideo(const char* name, double timeout) {
        options_.stallSeconds = timeout;
        options_.onWarning = [this](const std::string& message) {
            const std::lock_guard lock(mutex_);
            warnings_.push_back(message);
        };
        source_ = media::openSource(media::SourceName(name), options_);
        ahead_.emplace(*source_, options_);
    }

    /// Null at the end.
    PicturePtr next() { return ahead_.value().next(); }

    /// Those since the last call, each in a line. The text is valid until the next.
    const char* takeWarnings() {
        const std::lock_guard lock(mutex_);
        return (taken_ = join(std::exchange(warnings_, {}), "\n")).c_str();
    }

private:
    std::mutex mutex_;
    std::vector<std::string> warnings_;
    std::string taken_;
    media::SourceOptions options_;
    std::unique_ptr<media::Source> source_;
    std::optional<media::ReadAhead> ahead_;
};

extern "C" {

RANKFACE_API rankface_status rankface_video_open(const char* name, double timeout, OpenVideo** video) {
    return guarded([&] { *video = new OpenVideo(name, timeout); });
}

RANKFACE_API void rankface_video_free(OpenVideo* video) {
    delete video;
}

/// Leaves `frame` null at the end.
RANKFACE_API rankface_status rankface_video_next(OpenVideo* video, OpenPhoto** frame) {
    return guarded([&] {
        if (PicturePtr picture = video->next()) *frame = OpenPhoto::of(std::move(picture), false);
    });
}

RANKFACE_API const char* rankface_video_warnings(OpenVideo* video) {
    return video->takeWarnings();
}
}
