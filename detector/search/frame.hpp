#pragma once

#include <array>
#include <cstdint>

#include "imaging/octaves.hpp"
#include "imaging/resident_grey.hpp"
#include "imaging/tone_curve.hpp"
#include "rankface/picture.hpp"

namespace rankface {

/// The octaves of Cb and of Cr. Each has half the size of the grey octave with its number.
using ChromaOctaves = std::array<Octaves, 2>;

/// The grey picture being searched, in memory or on the GPU, and perhaps its chroma. It does not own the pixels.
class Frame {
public:
    Frame() = default;
    explicit Frame(GreyView picture) { reset(picture); }

    /// In colour, if the picture is. It must outlive this use.
    void reset(const Picture& picture);
    void reset(GreyView picture);
    void reset(const ResidentGrey& picture);
    /// Stands for `original` with a tone curve applied. Both must outlive this use. The curve is applied lazily, so a
    /// GPU uploads the original and applies the curve itself.
    void reset(Frame& original, const ToneCurve& tone);

    /// The frame itself unless it is toned, in which case `tone` is not null.
    [[nodiscard]] Frame& original() { return original_ != nullptr ? *original_ : *this; }
    [[nodiscard]] const ToneCurve* tone() const { return tone_; }

    [[nodiscard]] Size size() const { return size_; }
    /// Differs for every picture, so that a back end can tell whether it has this one already.
    [[nodiscard]] std::uint64_t serial() const { return serial_; }
    /// Null unless the picture came on the GPU.
    [[nodiscard]] const ResidentGrey* resident() const { return resident_; }

    /// The pixels in memory. The first call reads a resident picture back.
    Octaves& octaves();
    /// Null for a grey frame. The first call may have to make it.
    ChromaOctaves* chroma();
    /// The picture that its chroma comes from, or null.
    [[nodiscard]] const Picture* colours() const { return colours_; }

private:
    void begin(Size size, const ResidentGrey* resident);

    Size size_;
    std::uint64_t serial_ = 0;
    const ResidentGrey* resident_ = nullptr;
    bool inMemory_ = true;
    Frame* original_ = nullptr;
    const ToneCurve* tone_ = nullptr;
    GreyImage pixels_;  ///< Read back, or toned.
    Octaves octaves_;
    const Picture* colours_ = nullptr;
    bool hasMadeChroma_ = false;
    ChromaImage chromaReadBack_;
    ChromaOctaves chroma_;
};

}  // namespace rankface
