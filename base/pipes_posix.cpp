#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <climits>
#include <thread>

#include "base/descriptor.hpp"
#include "base/fail.hpp"
#include "base/pipes.hpp"
#include "base/system.hpp"

namespace rankface {

struct PipeEnd : Descriptor {
    explicit PipeEnd(int number) : Descriptor(number) {}
};

namespace {

/// Null on failure.
std::shared_ptr<PipeEnd> openEnd(const std::filesystem::path& name, int standard, int access) {
    const int number =
        name == "-" ? fcntl(standard, F_DUPFD_CLOEXEC, 0) : open(name.c_str(), access | O_NONBLOCK | O_CLOEXEC);
    return number >= 0 ? std::make_shared<PipeEnd>(number) : nullptr;
}

bool becomesReady(const Descriptor& descriptor, short event, double seconds) {
    pollfd request{.fd = descriptor.number(), .events = event, .revents = 0};
    return poll(&request, 1, static_cast<int>(seconds * 1000)) > 0;
}

}  // namespace

PipeReader::PipeReader(const std::filesystem::path& name) : end_(openEnd(name, STDIN_FILENO, O_RDONLY)) {
    if (!end_) fail("{}: cannot open: {}", name.string(), lastSystemError());
}

std::optional<std::size_t> PipeReader::read(std::span<std::uint8_t> buffer, double seconds) {
    if (!becomesReady(*end_, POLLIN, seconds)) return std::nullopt;
    const ssize_t count = ::read(end_->number(), buffer.data(), buffer.size());
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno == EINTR || errno == EAGAIN) return std::nullopt;
    fail("cannot read: {}", lastSystemError());
}

std::size_t PipeWriter::write(std::span<const std::uint8_t> bytes, double seconds) {
    if (!end_) {
        end_ = openEnd(name_, STDOUT_FILENO, O_WRONLY);
        if (!end_ && errno != ENXIO) fail("{}: cannot write: {}", name_.string(), lastSystemError());
        if (!end_) {
            std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
            return 0;
        }
#ifdef F_SETPIPE_SZ
        if (shallow_) fcntl(end_->number(), F_SETPIPE_SZ, PIPE_BUF);
#endif
    }
    if (!becomesReady(*end_, POLLOUT, seconds)) return 0;
    // Standard output is shared with other programs, and must stay blocking. This much is known to fit.
    const ssize_t count = ::write(end_->number(), bytes.data(), std::min<std::size_t>(bytes.size(), PIPE_BUF));
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno == EINTR || errno == EAGAIN) return 0;
    if (errno == EPIPE) throw OutputClosed();
    fail("{}: cannot write: {}", name_ == "-" ? "standard output" : name_.string(), lastSystemError());
}

}  // namespace rankface
