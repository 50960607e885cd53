#pragma once

#include <cstdint>
#include <memory>
#include <span>

namespace rankface::gui {

/// The system's sound output, through OpenAL. It plays what it is given in order, as `media::SoundChunk` has it. There
/// can be only one at a time.
class Speaker {
public:
    /// Throws an `Error` if there is no device.
    Speaker();
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    void play(std::span<const std::int16_t> samples);
    /// How long it takes until all has been played.
    [[nodiscard]] double secondsLeft();
    /// Drops all that has not been played.
    void clear();
    /// From 0 to 1, in steps that sound even.
    void setVolume(double volume);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace rankface::gui
