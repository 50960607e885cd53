#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <climits>
#include <thread>

#include "base/fail.hpp"
#include "base/pipes.hpp"
#include "base/system.hpp"

namespace rankface {
namespace {

Descriptor openEnd(const std::filesystem::path& name, int standard, int access) {
    return Descriptor(name == "-" ? fcntl(standard, F_DUPFD_CLOEXEC, 0)
                                  : open(name.c_str(), access | O_NONBLOCK | O_CLOEXEC));
}

bool becomesReady(const Descriptor& descriptor, short event, double seconds) {
    pollfd request{.fd = descriptor.number(), .events = event, .revents = 0};
    return poll(&request, 1, static_cast<int>(seconds * 1000)) > 0;
}

}  // namespace

PipeReader::PipeReader(const std::filesystem::path& name) : descriptor_(openEnd(name, STDIN_FILENO, O_RDONLY)) {
    if (!descriptor_) fail("{}: cannot open: {}", name.string(), lastSystemError());
}

std::optional<std::size_t> PipeReader::read(std::span<std::uint8_t> buffer, double seconds) {
    if (!becomesReady(descriptor_, POLLIN, seconds)) return std::nullopt;
    const ssize_t count = ::read(descriptor_.number(), buffer.data(), buffer.size());
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno == EINTR || errno == EAGAIN) return std::nullopt;
    fail("cannot read: {}", lastSystemError());
}

bool PipeWriter::connect() {
    descriptor_ = openEnd(name_, STDOUT_FILENO, O_WRONLY);
    if (!descriptor_ && errno != ENXIO) fail("{}: cannot write: {}", name_.string(), lastSystemError());
#ifdef F_SETPIPE_SZ
    if (descriptor_ && shallow_) fcntl(descriptor_.number(), F_SETPIPE_SZ, PIPE_BUF);
#endif
    return static_cast<bool>(descriptor_);
}

std::size_t PipeWriter::write(std::span<const std::uint8_t> bytes, double seconds) {
    if (!descriptor_ && !connect()) {
        std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
        return 0;
    }
    if (!becomesReady(descriptor_, POLLOUT, seconds)) return 0;
    // Standard output is shared with other programs, and must stay blocking. This much is known to fit.
    const ssize_t count = ::write(descriptor_.number(), bytes.data(), std::min<std::size_t>(bytes.size(), PIPE_BUF));
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno == EINTR || errno == EAGAIN) return 0;
    if (errno == EPIPE) throw OutputClosed();
    fail("{}: cannot write: {}", name_ == "-" ? "standard output" : name_.string(), lastSystemError());
}

void PipeWriter::writeAll(std::string_view bytes) {
    for (std::span rest(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()); !rest.empty();) {
        throwIfInterrupted();
        rest = rest.subspan(write(rest, 0.05));
    }
}

}  // namespace rankface
