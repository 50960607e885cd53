#pragma once

#include <string>

namespace rankface::media {

/// What a user typed for an output, and what it stands for.
struct Destination {
    enum class Kind {
        file,
        pipe,    ///< "-" for standard output, or a named pipe.
        url,     ///< Such as udp://… or rtmp://…
        device,  ///< A virtual camera, such as v4l2loopback makes.
    };

    explicit Destination(std::string typed);

    /// Whether someone takes each frame as it is written.
    [[nodiscard]] bool isLive() const { return kind != Kind::file; }

    std::string text;     ///< To show. It has none of a URL's secrets.
    std::string address;  ///< Only to open it.
    Kind kind = Kind::file;
};

}  // namespace rankface::media
