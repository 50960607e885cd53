#pragma once
// The ends of pipes. Every wait can be given up.

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>

namespace rankface {

struct PipeEnd;

/// Standard input for the name "-", and otherwise a named pipe.
class PipeReader {
public:
    explicit PipeReader(const std::filesystem::path& name);

    /// Reads what has arrived: the number of bytes, 0 at the end, or nothing after `seconds` of silence.
    std::optional<std::size_t> read(std::span<std::uint8_t> buffer, double seconds);

private:
    std::shared_ptr<PipeEnd> end_;
};

/// Standard output for the name "-", and otherwise a named pipe.
class PipeWriter {
public:
    /// With `shallow`, the pipe is made to hold as little as it can, so that what is read from it is never old.
    PipeWriter(std::filesystem::path name, bool shallow) : name_(std::move(name)), shallow_(shallow) {}

    /// Returns how many of the bytes went. That is 0 after `seconds` without room, or without anyone to read.
    /// After a 0, the next call must offer the same bytes. Throws `OutputClosed` once a reader has come and gone.
    std::size_t write(std::span<const std::uint8_t> bytes, double seconds);
    /// Waits for as long as it takes, or until Ctrl-C.
    void writeAll(std::string_view bytes);

private:
    std::filesystem::path name_;
    bool shallow_;
    std::shared_ptr<PipeEnd> end_;
};

}  // namespace rankface
