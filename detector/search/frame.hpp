#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "imaging/octaves.hpp"
#include "imaging/resident_grey.hpp"
#include "imaging/tone_curve.hpp"

namespace rankface {

/// The grey picture being searched, in memory or on the GPU. It does not own the pixels.
class Frame {
public:
    Frame() = default;
    explicit Frame(GreyView picture) { reset(picture); }

    void reset(GreyView picture);
    void reset(const ResidentGrey& picture);
    /// Becomes another frame as a tone curve makes it. Both must outlive this use. The curve is applied wherever the
    /// pixels are needed, so a GPU takes the original.
    void reset(Frame& original, const ToneCurve& tone);

    /// A picture that will be the next, so that a GPU can take it while it works on this one. It must not change or go
    /// before the next `reset`.
    struct Upcoming {
        GreyView picture;
        std::uint64_t serial;
    };
    void announce(GreyView next);
    [[nodiscard]] const std::optional<Upcoming>& upcoming() const { return upcoming_; }

    /// Lets one job search other frames together with this one, until the next `reset`. They must outlive that use, and
    /// none may be empty, toned or on the GPU.
    void join(std::vector<Frame*> others);
    [[nodiscard]] int pictureCount() const { return 1 + static_cast<int>(joined_.size()); }
    /// The frame itself is number 0, and those that it has joined follow.
    [[nodiscard]] Frame& picture(int number) { return number == 0 ? *this : *joined_.at(number - 1); }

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

private:
    void begin(Size size, const ResidentGrey* resident);

    Size size_;
    std::uint64_t serial_ = 0;
    const ResidentGrey* resident_ = nullptr;
    bool inMemory_ = true;
    Frame* original_ = nullptr;
    const ToneCurve* tone_ = nullptr;
    std::optional<Upcoming> upcoming_;
    std::vector<Frame*> joined_;
    GreyImage pixels_;  ///< Read back, or toned.
    Octaves octaves_;
};

}  // namespace rankface
