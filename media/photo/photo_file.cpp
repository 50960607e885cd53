#include "media/photo/photo_file.hpp"

#include "base/arithmetic.hpp"
#include "imaging/narrow_band.hpp"
#include "imaging/orientation.hpp"
#include "imaging/sampling.hpp"
#include "media/naming.hpp"
#include "media/photo/codecs.hpp"
#include "media/photo/containers.hpp"
#include "media/photo/exif.hpp"
#include "media/photo/formats.hpp"
#include "media/photo/photo_inventory.hpp"
#include "media/photo/xmp.hpp"
#include "media/video/ffmpeg.hpp"

namespace rankface::media {
namespace {

constexpr int kMostJpegHalvings = 3;

/// Says what was being read when a decoder gives up.
template <typename Work>
auto decoding(const std::string& origin, std::string_view format, Work work) {
    try {
        return work();
    } catch (const Error& error) {
        fail("{}: this {} is damaged or of an unsupported kind: {}", origin, format, error.what());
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
        const std::array rows{source.row(2 * y), source.row(std::min(2 * y + 1, source.height - 1))};
        for (int x = 0; x < result.width(); ++x) {
            const auto mean = [&, right = std::min(2 * x + 1, source.width - 1)](std::uint8_t Rgba::*channel) {
                return static_cast<std::uint8_t>((rows[0][2 * x].*channel + rows[0][right].*channel +
                                                  rows[1][2 * x].*channel + rows[1][right].*channel + 2) /
                                                 4);
            };
            result.at(x, y) = {mean(&Rgba::r), mean(&Rgba::g), mean(&Rgba::b), mean(&Rgba::a)};
        }
    }
    return result;
}

}  // namespace

PhotoFile::PhotoFile(std::string bytes, std::string origin)
    : bytes_(std::move(bytes)), origin_(std::move(origin)), format_(photoFormat(bytes_)) {
    naming(origin_, [&] {
        if (bytes_.empty()) fail("the file is empty");
        if (format_.empty()) fail("not a picture of any known format");
        if (const std::string kind = unsupportedKind(bytes_); !kind.empty())
            fail("{} is not supported; convert it to PNG", kind);
    });
    const std::vector<Size> pages = decoding(origin_, format_, [&] {
        if (format_ != "TIFF") return isHeif(format_) ? heifPageSizes(bytes_) : std::vector{sizeInHeader(bytes_)};
        std::vector<Size> sizes;
        for (const TiffPage& page : tiffPages_ = tiffPages(bytes_)) sizes.push_back(page.size);
        return sizes;
    });
    naming(origin_, [&] { std::ranges::for_each(pages, checkPictureSize); });
    pageCount_ = countOf(pages);
    statedSize_ = pages.at(0);
}

PhotoMetadata PhotoFile::metadata(int page) const {
    return decoding(origin_, format_, [&] {
        return isHeif(format_)     ? heifMetadata(bytes_, page)
               : format_ == "TIFF" ? tiffMetadata(bytes_, tiffPages_.at(page))
                                   : metadataIn(bytes_);
    });
}

Photo PhotoFile::decodeAsStored(int page, int halvings) const {
    if (isHeif(format_)) return decodeHeif(bytes_, page);
    if (format_ == "TIFF") return decodeTiff(bytes_, tiffPages_.at(page));
    if (const std::optional<GreyView> grey = greyMapIn(bytes_)) return {toRgba(*grey)};
    // stb_image ignores a PNM's maximum value and its byte order, so it is the last resort for those.
    const bool forFfmpeg = format_ == "PNM" && ffmpeg::isBuiltIn();
    std::optional<Photo> photo = format_ == "JPEG" ? decodeJpeg(bytes_, halvings)
                                 : forFfmpeg       ? std::nullopt
                                                   : decodeWithStb(bytes_);
    if (!photo && format_ == "Radiance") fail("it is cut short or corrupt");
    return photo ? std::move(*photo) : ffmpeg::decodeStill(bytes_, format_);
}

Photo PhotoFile::decode(int page, int halvings) const {
    Photo photo = decoding(origin_, format_, [&] { return decodeAsStored(page, halvings); });
    photo.metadata = metadata(page);
    photo.metadata.profile = asRgbProfile(std::move(photo.metadata.profile));  // Our pixels are RGB.
    // A HEIF file has its own way of turning a picture, which the decoder has applied. Its EXIF only repeats that.
    const Orientation turn = Orientation::fromExif(isHeif(format_) ? 1 : exifOrientation(photo.metadata.exif));
    photo.pixels = oriented(std::move(photo.pixels), turn);
    if (photo.deep) photo.deep->samples = oriented(std::move(photo.deep->samples), turn);
    return photo;
}

std::shared_ptr<Picture> PhotoFile::picture(int page, double smallestFace) const {
    const auto owner = std::make_shared<const PhotoPage>(shared_from_this(), page, smallestFace);
    auto picture = std::make_shared<Picture>(Picture::Parts{.size = owner->size(),
                                                            .grey = owner->grey(),
                                                            .makeGrey = [owner] { return owner->fullGrey(); },
                                                            .makeColour = [owner] { return owner->colour(); },
                                                            .wrapsAround = owner->isPanorama(),
                                                            .owner = owner});
    picture->index = page;
    picture->time = page;
    return picture;
}

Inventory PhotoFile::inventory() const {
    Inventory pages;
    Inventory others;
    for (int page = 0; page < pageCount_; ++page) {
        const std::string number = fmt::format("page {}", page + 1);
        Part& picture = pages.emplace_back(Part{number, pageCount_ > 1 ? number : "the picture"});
        for (const Inventory& parts : {isHeif(format_)     ? heifPartsOf(bytes_, page, picture)
                                       : format_ == "TIFF" ? tiffPartsOf(bytes_, tiffPages_.at(page), picture)
                                                           : partsInStructure(bytes_, picture),
                                       partsOfMetadata(metadata(page), picture)})
            others.insert(others.end(), parts.begin(), parts.end());
    }
    pages.insert(pages.end(), others.begin(), others.end());
    return pages;
}

PhotoPage::PhotoPage(std::shared_ptr<const PhotoFile> file, int page, double smallestFace)
    : file_(std::move(file)), page_(page) {
    const PhotoMetadata metadata = file_->metadata(page);
    isPanorama_ = isFullPanorama(metadata.xmp);
    if (!pointAtGreyMap() && !decodeOnlyLuma(metadata, smallestFace)) decodeInColour();
}

bool PhotoPage::pointAtGreyMap() {
    const std::optional<GreyView> grey = greyMapIn(file_->bytes());
    if (!grey) return false;
    grey_ = *grey;
    size_ = grey_.size();
    return true;
}

bool PhotoPage::decodeOnlyLuma(const PhotoMetadata& metadata, double smallestFace) {
    if (file_->format() != "JPEG") return false;
    const int halvings = isPanorama_ ? 0 : halvingsForSearch(file_->statedSize(), smallestFace);
    std::optional<JpegLuma> luma = decodeJpegLuma(file_->bytes(), halvings);
    if (!luma) return false;
    const Orientation orientation = Orientation::fromExif(exifOrientation(metadata.exif));
    greyPixels_ = oriented(std::move(luma->pixels), orientation);
    grey_ = greyPixels_;
    size_ = halvings > 0 ? orientation.apply(file_->statedSize()) : grey_.size();
    damaged_ = luma->damaged;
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
