#pragma once

// A URL is an address, which may hold a password or a key and serves only to open it. What is shown or stored is its
// name, which has no secrets.

#include <string>
#include <string_view>

namespace rankface {

/// The name to show for what a user typed as a source or an output. A URL loses its user and password, and has "***"
/// for each parameter that is not known to be harmless and for an RTMP stream key. Any other name, and that of a file
/// which exists, stays as it is.
std::string nameWithoutSecrets(const std::string& typed);

/// The same for each URL in a message that quotes text from elsewhere, such as a wrong argument or FFmpeg's log.
std::string messageWithoutSecrets(std::string_view message);

}  // namespace rankface
