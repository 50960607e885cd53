#include "media/photo/photo_file.hpp"

#include "base/arithmetic.hpp"
#include "imaging/chroma.hpp"
#include "imaging/narrow_band.hpp"
#include "imaging/orientation.hpp"
#include "imaging/sampling.hpp"
#include "media/naming.hpp"
#include "media/photo/exif.hpp"
#include "media/photo/photo_inventory.hpp"
#include "media/photo/pixmap.hpp"
#include "media/photo/xmp.hpp"
#include "media/video/ffmpeg.hpp"

namespace rankface::media {
namespace {

constexpr int kMostJpegHalvings = 3;

/// Says what was being read when a decoder gives up.
template <typename Work>
auto decoding(const std::string& origin, const PhotoFormat& format, Work work) {
    try {
        return work();
    } catch (const Error& error) {
        fail("{}: this {} is damaged or of an unsupported kind: {}", origin, format.name, error.what());
    }
}

GreyImage brightnessOf(const Photo& photo) {
    // A HEIF photo of 10 or 12 bits comes from an ordinary camera, and is dark only if its scene is.
    const bool mayBeNarrow = photo.deep && photo.deep->bits > 12;
    std::optional<GreyImage> stretched = mayBeNarrow ? stretchedBand(photo.deep->samples) : std::nullopt;
    return stretched ? std::move(*stretched) : toGrey(photo.pixels);
}

/// How often a JPEG may be halved as it is decoded, if no face narrower than `smallestFace` is looked for.
int halvingsForSearch(Size photo, double smallestFace) {
    // At this width, the networks that judge a face have as many pixels of it as they take.
    constexpr double kClearFace = 24;
    // A smaller photo gains little, so it keeps exactly the faces that the library finds in its pixels.
    constexpr std::int64_t kMostPixelsKept = 2'500'000;
    if (photo.area() <= kMostPixelsKept) return 0;
    int halvings = 0;
    while (halvings < kMostJpegHalvings && smallestFace >= kClearFace * (2 << halvings)) ++halvings;
    return halvings;
}

RgbaImage halvedColour(RgbaView source) {
    RgbaImage result(halved(source.size()));
    for (int y = 0; y < result.height(); ++y) {
        const Rgba* upper = source.row(2 * y);
        const Rgba* lower = source.row(std::min(2 * y + 1, source.height - 1));
        for (int x = 0; x < result.width(); ++x) {
            const int left = 2 * x;
            const int right = std::min(left + 1, source.width - 1);
            const auto mean = [&](std::uint8_t Rgba::*channel) {
                const int sum =
                    upper[left].*channel + upper[right].*channel + lower[left].*channel + lower[right].*channel;
                return static_cast<std::uint8_t>((sum + 2) / 4);
            };
            result.at(x, y) = {mean(&Rgba::r), mean(&Rgba::g), mean(&Rgba::b), mean(&Rgba::a)};
        }
    }
    return result;
}

}  // namespace

PhotoFile::PhotoFile(std::string bytes, std::string origin)
    : bytes_(std::move(bytes)), origin_(std::move(origin)), format_(formatOfContent(bytes_)) {
    if (bytes_.empty()) fail("{}: the file is empty", origin_);
    if (format_ == nullptr) fail("{}: not a picture of any known format", origin_);
    if (format_->unsupportedVariant != nullptr) {
        const std::string_view variant = format_->unsupportedVariant(bytes_);
        if (!variant.empty()) fail("{}: {} is not supported; convert it to PNG", origin_, variant);
    }
    pages_ = decoding(origin_, *format_, [&] { return format_->pages(bytes_); });
    for (const StoredPage& page : pages_) naming(origin_, [&] { checkPictureSize(page.size); });
}

PhotoMetadata PhotoFile::metadata(int page) const {
    if (format_->metadata == nullptr) return {};
    return decoding(origin_, *format_, [&] { return format_->metadata(bytes_, pages_.at(page)); });
}

Photo PhotoFile::decodeAsStored(int page, int halvings) const {
    if (format_->decode != nullptr) {
        if (std::optional<Photo> photo = format_->decode(bytes_, pages_.at(page), halvings)) return std::move(*photo);
    }
    if (format_->ffmpegDecoder == nullptr) fail("it is cut short or corrupt");
    return ffmpeg::decodeStill(bytes_, format_->ffmpegDecoder);
}

Photo PhotoFile::decode(int page, int halvings) const {
    Photo photo = decoding(origin_, *format_, [&] { return decodeAsStored(page, halvings); });
    photo.metadata = metadata(page);
    // A grey or CMYK file has been decoded to RGB, which its own profile does not describe.
    photo.metadata.profile = asRgbProfile(std::move(photo.metadata.profile));
    if (format_->decodesUpright) return photo;
    const Orientation orientation = Orientation::fromExif(exifOrientation(photo.metadata.exif));
    photo.pixels = oriented(std::move(photo.pixels), orientation);
    if (photo.deep) photo.deep->samples = oriented(std::move(photo.deep->samples), orientation);
    return photo;
}

std::shared_ptr<Picture> PhotoFile::picture(int page, double smallestFace) const {
    const auto owner = std::make_shared<const PhotoPage>(shared_from_this(), page, smallestFace);
    Picture::Parts parts{.size = owner->size(),
                         .grey = owner->grey(),
                         .makeGrey = [owner] { return owner->fullGrey(); },
                         .chroma = owner->chroma(),
                         .makeChroma = [owner] { return owner->computeChroma(); },
                         .wrapsAround = owner->isPanorama(),
                         .owner = owner};
    if (!owner->isGrey()) parts.makeColour = [owner] { return owner->colour(); };
    auto picture = std::make_shared<Picture>(std::move(parts));
    picture->index = page;
    picture->time = page;
    return picture;
}

Inventory PhotoFile::inventory() const {
    Inventory pages;
    Inventory others;
    const auto addOthers = [&](const Inventory& parts) { others.insert(others.end(), parts.begin(), parts.end()); };
    for (const StoredPage& page : pages_) {
        const std::string name = fmt::format("page {}", page.number + 1);
        Part& picture = pages.emplace_back(Part{.kind = name, .name = pageCount() > 1 ? name : "the picture"});
        if (format_->parts != nullptr) addOthers(format_->parts(bytes_, page, picture));
        if (holdsSeveralPictures(bytes_)) others.push_back({"frames", "the frames after the first"});
        addOthers(partsOfMetadata(metadata(page.number), picture));
    }
    pages.insert(pages.end(), others.begin(), others.end());
    return pages;
}

PhotoPage::PhotoPage(std::shared_ptr<const PhotoFile> file, int page, double smallestFace)
    : file_(std::move(file)), page_(page) {
    const PhotoMetadata metadata = file_->metadata(page);
    isPanorama_ = isFullPanorama(metadata.xmp);
    if (!pointAtGreyMap() && !decodeOnlyPlanes(metadata, smallestFace)) decodeInColour();
}

bool PhotoPage::pointAtGreyMap() {
    const std::optional<GreyView> grey = greyMapIn(file_->bytes());
    if (!grey) return false;
    grey_ = *grey;
    size_ = grey_.size();
    isGrey_ = true;
    return true;
}

bool PhotoPage::decodeOnlyPlanes(const PhotoMetadata& metadata, double smallestFace) {
    const PhotoFormat& format = file_->format();
    if (format.decodePlanes == nullptr) return false;
    const int halvings = isPanorama_ || &format != &kJpeg ? 0 : halvingsForSearch(file_->statedSize(), smallestFace);
    std::optional<DecodedPlanes> planes = format.decodePlanes(file_->bytes(), halvings);
    if (!planes) return false;
    const Orientation orientation = Orientation::fromExif(exifOrientation(metadata.exif));
    greyPixels_ = oriented(std::move(planes->luma), orientation);
    chroma_.blue = oriented(std::move(planes->chroma.blue), orientation);
    chroma_.red = oriented(std::move(planes->chroma.red), orientation);
    grey_ = greyPixels_;
    size_ = halvings > 0 ? orientation.apply(file_->statedSize()) : grey_.size();
    damaged_ = planes->damaged;
    isGrey_ = planes->isGrey && metadata.profile.empty();
    return true;
}

void PhotoPage::decodeInColour() {
    Photo& photo = decoded_.emplace(file_->decode(page_));
    greyPixels_ = brightnessOf(photo);
    grey_ = greyPixels_;
    size_ = grey_.size();
    damaged_ = photo.damaged;
    // Deep samples take twice the memory, and only a copy needs them.
    isDeep_ = photo.deep.has_value();
    photo.deep.reset();
}

ChromaImage PhotoPage::computeChroma() const {
    if (isGrey_) return {};
    return decoded_ ? chromaOf(decoded_->pixels) : as420(chromaOf(stored().pixels), grey_.size());
}

RgbaImage PhotoPage::colour() const {
    Photo photo = stored();
    return inSrgb(std::move(photo.pixels), photo.metadata.profile);
}

RgbaImage previewOf(const Picture& picture, int mostSide) {
    int halvings = 0;
    while (halvings < kMostJpegHalvings && std::max(picture.size().width, picture.size().height) > mostSide << halvings)
        ++halvings;
    const PhotoPage* page = picture.photoPage();
    Photo photo = page != nullptr ? page->stored(halvings) : Photo{picture.colour()};
    while (std::max(photo.pixels.width(), photo.pixels.height()) > mostSide) photo.pixels = halvedColour(photo.pixels);
    return inSrgb(std::move(photo.pixels), photo.metadata.profile);
}

}  // namespace rankface::media
