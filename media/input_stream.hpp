#pragma once

#include "base/pipes.hpp"
#include "media/source.hpp"

namespace rankface::media {

/// The bytes of a pipe, or bytes in memory. It never waits for longer than the options allow.
class InputStream {
public:
    explicit InputStream(std::string whole) : held_(std::move(whole)) {}
    /// `name` is "-" or a named pipe.
    InputStream(const std::string& name, SourceOptions options);

    /// Reads on into `held()`. False at the end.
    bool holdMore();
    /// What has been read ahead, from the very start.
    [[nodiscard]] std::string& held() { return held_; }
    /// Whether `held()` is everything, so that it can be read in any order.
    [[nodiscard]] bool isWhole() const { return !pipe_; }

    /// Returns the number of bytes read, which is 0 at the end.
    std::size_t read(std::span<std::uint8_t> buffer);
    void seek(std::size_t position) { position_ = position; }

private:
    std::size_t await(std::span<std::uint8_t> buffer);

    std::string held_;
    std::size_t position_ = 0;
    std::optional<PipeReader> pipe_;
    SourceOptions options_;
    bool awaitsWriter_ = false;
};

/// Throws `Interrupted` after Ctrl-C or a cancellation.
void throwIfCancelled(const SourceOptions& options);

}  // namespace rankface::media
