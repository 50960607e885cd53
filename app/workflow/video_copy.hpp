#pragma once

#include "app/workflow/mask_feed.hpp"
#include "rankface/masks.hpp"

namespace rankface::workflow {

/// Whether frames come at their own pace and do not wait, as those of a camera or a broadcast do.
bool isLiveSource(const std::string& input, const media::SourceInfo& info);

/// Whether an input gives its frames only once, so that a copy of it is a recording.
bool isStream(const std::string& input, const media::SourceInfo& info);

/// How the frames of a live source fared on their way out.
struct Delivery {
    std::int64_t sent = 0;
    std::int64_t dropped = 0;
    /// The delay of a frame is how many later ones had arrived by the time it was written.
    std::int64_t totalDelay = 0;
    std::int64_t longestDelay = 0;

    /// Such as "sent 90 frames, dropped 2; delay in frames: 0.1 on average, 1 at most".
    [[nodiscard]] std::string text() const;
};

/// Takes the frames of a video through a feed of masks and into an output.
struct VideoCopy {
    BatchItem& item;
    media::Source& source;
    MaskFeed& feed;
    media::VideoOutput* output;  ///< Null if only `onFrame` wants the frames.
    MaskStyle style;
    media::TimeRange range;
    std::function<void(const MaskedPicture&)> onFrame;
    Delivery delivery{};
    bool finished = false;  ///< The output is whole, even if `run` threw.

    /// Finishes the output. A stream has no end of its own, and cannot be read again. So if Ctrl-C or any failure
    /// ends it, the output is finished all the same before that is thrown on.
    void run();
};

}  // namespace rankface::workflow
