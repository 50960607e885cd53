#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <thread>

#include "base/stopwatch.hpp"
#include "media/source.hpp"

namespace rankface::pipeline {

/// Takes the pictures of a source. It decodes ahead on a thread of its own, so that decoding overlaps the search.
///
/// A live source is never kept waiting. If the caller is too slow for it, older frames are dropped and the newest one
/// wins. No frame of any other source is dropped.
class FrameReader {
public:
    enum class Decoding {
        ahead,
        onDemand,  ///< In `next`, unless the source is live. The caller may then go on using the source itself.
    };

    /// `options` are those that the source was opened with. The source must outlive the reader.
    FrameReader(media::Source& source, const media::SourceOptions& options, Decoding decoding = Decoding::ahead);
    /// If it decodes ahead, this cancels the source.
    ~FrameReader();
    FrameReader(const FrameReader&) = delete;
    FrameReader& operator=(const FrameReader&) = delete;

    [[nodiscard]] const media::SourceInfo& info() const { return info_; }

    /// Null at the end. What the source threw is thrown here, after the frames that came before it.
    PicturePtr next();
    /// Waits at most so long for the thread, and says whether `next` would now return at once.
    bool waitFor(std::chrono::milliseconds patience);
    /// For a copy that ends before the source does; see `Source::readSoundUntil`. It does nothing unless the reader
    /// decodes on demand.
    void readSoundUntil(double seconds);

    /// The index of the last picture that has been decoded, whether or not it has been taken.
    [[nodiscard]] std::int64_t lastIndex() const { return lastIndex_; }
    [[nodiscard]] std::int64_t taken() const { return taken_; }
    /// The frames before the last one taken that nobody has seen.
    [[nodiscard]] std::int64_t dropped() const { return dropped_; }

private:
    struct Waiting {
        PicturePtr picture;
        Stopwatch sinceArrival{};
    };

    void decodeAll();
    /// False once the reader is closing.
    bool enqueue(PicturePtr picture);
    PicturePtr dequeue();
    /// Leaves only the newest frame of a live source, if the caller has not kept up.
    void dropIfBehind();

    media::Source& source_;
    const media::SourceInfo info_;
    std::shared_ptr<std::atomic<bool>> cancelled_;
    std::atomic<std::int64_t> lastIndex_ = 0;
    std::int64_t taken_ = 0;
    std::int64_t dropped_ = 0;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Waiting> waiting_;
    bool isBehind_ = false;
    bool ended_ = false;  ///< The source has, or the reader is closing.
    std::exception_ptr failure_;
    std::jthread decoder_;
};

}  // namespace rankface::pipeline
