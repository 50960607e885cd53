#include "rankface/picture.hpp"

#include "imaging/checked_view.hpp"
#include "imaging/chroma.hpp"
#include "imaging/sampling.hpp"

namespace rankface {
namespace {

Picture::Parts partsOf(GreyView pixels) {
    return {.size = pixels.size(),
            .format = {.layout = PixelFormat::Layout::grey},
            .planes = {{pixels.pixels, pixels.size(), pixels.pitch}},
            .grey = pixels};
}

Picture::Parts partsOf(RgbaView pixels) {
    const auto* samples = reinterpret_cast<const std::uint8_t*>(pixels.pixels);
    return {.size = pixels.size(),
            .format = {.layout = PixelFormat::Layout::rgba},
            .planes = {{samples, pixels.size(), pixels.pitch * std::ptrdiff_t{sizeof(Rgba)}}},
            .makeGrey = [pixels] { return toGrey(pixels); },
            .makeColour = [pixels] { return RgbaImage(pixels); },
            .makeChroma = [pixels] { return chromaOf(pixels); }};
}

void checkChroma(ChromaView chroma, Size grey) {
    if (chroma.empty()) return;
    if (checkedView(chroma.blue).size() != halved(grey) || checkedView(chroma.red).size() != halved(grey))
        throw UsageError("a picture's chroma must have half the width and the height of its grey pixels");
}

template <typename Pixel>
std::shared_ptr<Picture> pictureThatOwns(Image<Pixel> pixels) {
    const auto owned = std::make_shared<const Image<Pixel>>(std::move(pixels));
    Picture::Parts parts = partsOf(owned->view());
    parts.owner = std::shared_ptr<const void>(owned);
    return std::make_shared<Picture>(std::move(parts));
}

}  // namespace

Picture::Picture(Parts parts) : parts_(std::move(parts)) {
    checkedView(parts_.grey);
    checkPictureSize(parts_.size);
    if (parts_.grey.size() != parts_.size && !parts_.makeGrey && !parts_.makeColour)
        throw UsageError("a picture needs grey pixels of its own size, or a way to make its pixels");
    checkChroma(parts_.chroma, parts_.grey.pixels != nullptr ? parts_.grey.size() : parts_.size);
}

Picture::Picture(GreyView pixels) : Picture(partsOf(pixels)) {}

Picture::Picture(RgbaView pixels) : Picture(partsOf(checkedView(pixels))) {}

GreyView Picture::grey() const {
    if (parts_.grey.size() == parts_.size) return parts_.grey;
    std::call_once(greyOnce_, [&] { madeGrey_ = parts_.makeGrey ? parts_.makeGrey() : toGrey(colour()); });
    return madeGrey_;
}

GreyView Picture::greyToSearch() const {
    return parts_.grey.pixels != nullptr ? parts_.grey : grey();
}

ChromaView Picture::chromaToSearch() const {
    if (!parts_.chroma.empty()) return parts_.chroma;
    const Size searched = greyToSearch().size();
    std::call_once(chromaOnce_, [&] {
        if (parts_.makeChroma) {
            madeChroma_ = parts_.makeChroma();
        } else if (!isGrey()) {
            madeChroma_ = as420(chromaOf(colour()), searched);
        }
    });
    checkChroma(madeChroma_, searched);
    return madeChroma_;
}

RgbaImage Picture::colour() const {
    return parts_.makeColour ? parts_.makeColour() : toRgba(grey());
}

std::shared_ptr<Picture> makePicture(RgbaImage pixels) {
    return pictureThatOwns(std::move(pixels));
}

std::shared_ptr<Picture> makePicture(GreyImage pixels) {
    return pictureThatOwns(std::move(pixels));
}

}  // namespace rankface
