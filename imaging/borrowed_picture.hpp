#pragma once

#include "imaging/checked_view.hpp"
#include "rankface/picture.hpp"

namespace rankface {

/// A caller's grey pixels, for the length of a call.
class BorrowedGrey final : public Picture {
public:
    explicit BorrowedGrey(GreyView pixels) : pixels_(checkedView(pixels)) {}

    [[nodiscard]] Size size() const override { return pixels_.size(); }
    [[nodiscard]] GreyView grey() const override { return pixels_; }
    [[nodiscard]] RgbaImage colour() const override { return toRgba(pixels_); }

private:
    GreyView pixels_;
};

class BorrowedColour final : public Picture {
public:
    explicit BorrowedColour(RgbaView pixels) : pixels_(checkedView(pixels)), grey_(toGrey(pixels)) {}

    [[nodiscard]] Size size() const override { return pixels_.size(); }
    [[nodiscard]] GreyView grey() const override { return grey_; }
    [[nodiscard]] RgbaImage colour() const override { return RgbaImage(pixels_); }

private:
    RgbaView pixels_;
    GreyImage grey_;
};

}  // namespace rankface
