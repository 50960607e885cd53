#include "rankface/picture.hpp"

#include <mutex>

#include "imaging/preprocessor.hpp"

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

class SensorPicture final : public Picture {
public:
    explicit SensorPicture(SensorFrame frame) : frame_(std::move(frame)) {}

    [[nodiscard]] Size size() const override { return frame_.format.size; }
    [[nodiscard]] GreyView grey() const override {
        std::call_once(greyMade_, [&] { grey_ = toGrey(colour()); });
        return grey_;
    }
    [[nodiscard]] RgbaImage colour() const override { return develop(frame_); }
    [[nodiscard]] const SensorFrame* sensor() const override { return &frame_; }

private:
    SensorFrame frame_;
    mutable std::once_flag greyMade_;
    mutable GreyImage grey_;
};

}  // namespace

std::shared_ptr<Picture> makePicture(RgbaImage pixels) {
    return std::make_shared<ColourPicture>(std::move(pixels));
}

std::shared_ptr<Picture> makePicture(SensorFrame frame) {
    return std::make_shared<SensorPicture>(std::move(frame));
}

}  // namespace rankface
