#pragma once

#include <string>

namespace rankface::media {

/// Which servers are trusted for https, rtmps, rtsps and every other use of TLS. By default, a server needs a
/// certificate for its name from an authority that the system knows.
struct TlsOptions {
    std::string caFile{};   ///< Certificates in PEM form to trust in place of the system's.
    bool insecure = false;  ///< Any server is trusted.
};

}  // namespace rankface::media
