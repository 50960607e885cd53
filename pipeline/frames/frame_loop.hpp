#pragma once

#include "media/time_range.hpp"
#include "pipeline/frames/frame_reader.hpp"
#include "pipeline/frames/frame_sink.hpp"

namespace rankface::pipeline {

struct LoopOptions {
    /// The sinks get the frames that show during it: those in it, and the one that is still showing at its start.
    media::TimeRange range{};
    /// Only one frame of so many is searched and delivered.
    int every = 1;
    /// Called for each picture that has been read, before it is searched. It may throw to stop the work.
    std::function<void(const Picture&)> afterReading = [](const Picture&) {};
};

/// The way of every frame: from a reader, through a source of faces, to the sinks. A photo is a video of its pages.
///
/// If anything fails, the sinks still get the frames that were held back, and then the failure is thrown on. A video
/// that passes only once cannot be copied again, and often has no other end than Ctrl-C or a lost connection. So its
/// sinks are finished even then.
class FrameLoop {
public:
    /// Each picture goes to the sinks in this order. They, the reader and the faces must outlive the loop.
    FrameLoop(FrameReader& reader, FaceSource& faces, std::vector<FrameSink*> sinks, LoopOptions options = {});

    /// Takes one picture from the reader. False when the source or the range has ended, and the sinks are finished.
    /// Do not call it again after that, or after it has thrown.
    bool step();
    /// Steps to the end.
    void run();

    [[nodiscard]] bool hasFinishedSinks() const { return hasFinishedSinks_; }

private:
    /// False if there was no picture, or no more are wanted.
    bool passOnePicture();
    void deliverHeldFrames();
    void deliverIfInRange(MaskedPicture masked);
    void deliver(const MaskedPicture& masked) const;
    void finishSinks();
    void endAfterFailure();

    FrameReader& reader_;
    FaceSource& faces_;
    std::vector<FrameSink*> sinks_;
    LoopOptions options_;
    /// The latest frame before the range, until the next one tells whether it still shows at the range's start.
    std::optional<MaskedPicture> beforeRange_;
    std::int64_t nextIndex_ = 0;  ///< Earlier frames are passed over.
    bool hasLeftRange_ = false;
    bool hasFinishedSinks_ = false;
};

/// Runs the loop for a sink that wants only the pictures, unsearched.
void readInto(FrameSink& sink, FrameReader& reader);

}  // namespace rankface::pipeline
