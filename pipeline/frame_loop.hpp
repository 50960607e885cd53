#pragma once

#include "media/video_output.hpp"
#include "pipeline/face_sources.hpp"
#include "pipeline/frame_reader.hpp"

namespace rankface::pipeline {

/// Where pictures go once they have their faces: to an encoder, to crops, to printed records.
using FrameSink = std::function<void(const MaskedPicture&)>;

/// The way of every frame: from a reader, through a source of faces, to the sinks. A photo is a video of its pages.
class FrameLoop {
public:
    /// The sinks get the frames that show during `range`: those in it, and the one that is still showing at its start.
    /// The reader and the faces must outlive the loop.
    FrameLoop(FrameReader& reader, FaceSource& faces, std::vector<FrameSink> sinks, media::TimeRange range = {});

    /// Takes one picture from the reader. False when the source or the range has ended, and the sinks have had all.
    bool step();

    /// Steps to the end. `afterReading` is called for each picture, and may throw to stop the work.
    ///
    /// A source that passes only once has no end of its own. So whatever stops it, the sinks still get the frames that
    /// were held back, before that is thrown on.
    void run(const std::function<void(const Picture&)>& afterReading);

    [[nodiscard]] bool hasLeftRange() const { return hasLeftRange_; }

private:
    /// False if it is null, or past the range.
    bool pass(PicturePtr picture);
    void flush();
    void deliverIfInRange(MaskedPicture masked);
    void deliver(const MaskedPicture& masked) const;

    FrameReader& reader_;
    FaceSource& faces_;
    std::vector<FrameSink> sinks_;
    media::TimeRange range_;
    std::optional<MaskedPicture> beforeRange_;  ///< The last such frame, until it is known whether it still shows.
    bool hasLeftRange_ = false;
};

}  // namespace rankface::pipeline
