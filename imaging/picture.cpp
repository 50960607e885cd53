#include "rankface/picture.hpp"

namespace rankface {
namespace {

class ColourPicture final : public Picture {
public:
    explicit ColourPicture(RgbaImage pixels) : colour_(std::move(pixels)), grey_(toGrey(colour_)) {}

    [[nodiscard]] Size size() const override { return colour_.size(); }
    [[nodiscard]] GreyView grey() const override { return grey_; }
    [[nodiscard]] RgbaImage colour() const override { return colour_; }

private:
    RgbaImage colour_;
    GreyImage grey_;
};

}  // namespace

std::shared_ptr<Picture> makePicture(RgbaImage pixels) {
    return std::make_shared<ColourPicture>(std::move(pixels));
}

}  // namespace rankface
