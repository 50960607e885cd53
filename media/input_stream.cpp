#include "media/input_stream.hpp"

#include "base/fail.hpp"
#include "base/stopwatch.hpp"
#include "base/system.hpp"

namespace rankface::media {

void throwIfCancelled(const SourceOptions& options) {
    if (*options.cancelled || interruptRequested()) throw Interrupted();
}

std::size_t awaitStandardInput(std::span<std::uint8_t> buffer, const SourceOptions& options) {
    for (const Stopwatch waited; waited.seconds() < options.stallSeconds;) {
        throwIfCancelled(options);
        if (const auto count = readStandardInput(buffer, 0.1)) return *count;
    }
    fail("the stream stalled: no data for {} s (--timeout sets this)", options.stallSeconds);
}

}  // namespace rankface::media
