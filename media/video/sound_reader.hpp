#pragma once

#include <memory>
#include <vector>

#include "media/source.hpp"

namespace rankface::media {

/// A piece of sound in stereo, at `kRate`.
struct SoundChunk {
    static constexpr int kRate = 48'000;
    static constexpr int kChannels = 2;

    double time = 0;                    ///< On the clock of the video's pictures.
    std::vector<std::int16_t> samples;  ///< Left and right in turn.

    [[nodiscard]] double seconds() const { return static_cast<double>(samples.size()) / kChannels / kRate; }
};

/// Decodes the sound of a video file, for playing. It reads the file for itself, since a container may store the sound
/// of a moment long after its picture. Use it from one thread at a time.
class SoundReader {
public:
    /// `pictures` is of a source of the same file, which has given its first picture. `embedded` is as for
    /// `openSource`. Throws an `Error` if the file has no sound that can be decoded.
    SoundReader(const SourceName& name, const SourceInfo& pictures, std::string_view embedded = {});
    ~SoundReader();
    SoundReader(const SoundReader&) = delete;
    SoundReader& operator=(const SoundReader&) = delete;

    /// Whether a source has a track of sound.
    static bool hasSound(const SourceInfo& info);

    /// The next chunks then start at this time or before it.
    void seek(double seconds);
    /// Nothing at the end. Damaged sound leaves a gap.
    std::optional<SoundChunk> next();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace rankface::media
