#pragma once

#include <future>

#include "media/source.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {

inline constexpr double kScriptedRate = 10;

/// A frame of a video at `kScriptedRate`.
inline PicturePtr frameOf(const GreyImage& pixels, int index) {
    const std::shared_ptr<Picture> picture = makePicture(toRgba(pixels));
    picture->index = index;
    picture->time = index / kScriptedRate;
    return picture;
}

/// Gives so many tiny frames as fast as they are asked for, and then ends or fails.
class ScriptedSource final : public media::Source {
public:
    enum class Ending { end, failure };

    ScriptedSource(media::Access access, int frames, Ending ending = Ending::end, double jitter = 0)
        : frames_(frames), ending_(ending) {
        info_ = {.access = access, .frameRate = kScriptedRate, .jitter = jitter};
    }

    PicturePtr next() override {
        if (next_ < frames_) return frameOf(GreyImage({8, 8}), next_++);
        exhausted_.set_value();
        if (ending_ == Ending::failure) throw Error("the cable is cut");
        return nullptr;
    }

    /// Waits until another thread has asked for more than all its frames.
    void awaitEnd() { exhausted_.get_future().wait(); }

private:
    int frames_;
    Ending ending_;
    int next_ = 0;
    std::promise<void> exhausted_;
};

}  // namespace rankface::test
