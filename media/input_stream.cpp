#include "media/input_stream.hpp"

#include "base/bytes.hpp"
#include "base/stopwatch.hpp"
#include "base/system.hpp"

namespace rankface::media {

void throwIfCancelled(const SourceOptions& options) {
    if (options.isCancelled()) throw Interrupted();
}

InputStream::InputStream(const std::string& name, SourceOptions options)
    : pipe_(name), options_(std::move(options)), awaitsWriter_(name != "-") {}

std::size_t InputStream::await(std::span<std::uint8_t> buffer) {
    if (!pipe_) return 0;
    // The program at the other end of a named pipe may be started at any time.
    for (const Stopwatch waited; awaitsWriter_ || waited.seconds() < options_.stallSeconds;) {
        throwIfCancelled(options_);
        if (const auto count = pipe_->read(buffer, 0.1)) {
            awaitsWriter_ = false;
            return *count;
        }
    }
    fail("the stream stalled: no data for {} s (--timeout sets this)", options_.stallSeconds);
}

bool InputStream::holdMore() {
    std::vector<std::uint8_t> chunk(1 << 16);
    const std::size_t count = await(chunk);
    held_ += asChars(std::span(chunk).first(count));
    if (count == 0) pipe_.reset();
    return count > 0;
}

std::size_t InputStream::read(std::span<std::uint8_t> buffer) {
    if (position_ >= held_.size()) return await(buffer);
    const std::size_t count = held_.copy(reinterpret_cast<char*>(buffer.data()), buffer.size(), position_);
    position_ += count;
    return count;
}

}  // namespace rankface::media
