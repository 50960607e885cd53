#pragma once

#include <span>

#include "media/source.hpp"

namespace rankface::media {

/// Waits for standard input, as long as the options allow. Returns the number of bytes read, 0 at the end.
std::size_t awaitStandardInput(std::span<std::uint8_t> buffer, const SourceOptions& options);

/// Throws `Interrupted` after Ctrl-C or a cancellation.
void throwIfCancelled(const SourceOptions& options);

}  // namespace rankface::media
