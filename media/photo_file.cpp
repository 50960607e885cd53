#include "media/photo_file.hpp"

#include "base/arithmetic.hpp"
#include "imaging/narrow_band.hpp"
#include "imaging/orientation.hpp"
#include "imaging/sampling.hpp"
#include "media/ffmpeg/codecs.hpp"
#include "media/naming.hpp"
#include "media/stills/codecs.hpp"
#include "media/stills/containers.hpp"
#include "media/stills/exif.hpp"
#include "media/stills/formats.hpp"
#include "media/stills/photo_inventory.hpp"
#include "media/stills/xmp.hpp"

namespace rankface::media {
namespace {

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

std::shared_ptr<PhotoPicture> PhotoFile::picture(int page, double smallestFace) const {
    return std::make_shared<PhotoPicture>(shared_from_this(), page, smallestFace);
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

PhotoPicture::PhotoPicture(std::shared_ptr<const PhotoFile> file, int page, double smallestFace)
    : file_(std::move(file)), page_(page) {
    // At this width, the networks that judge a face have as many pixels of it as they take.
    constexpr double kClearFace = 24;
    index = page;
    time = page;
    const PhotoMetadata metadata = file_->metadata(page);
    wrapsAround_ = isFullPanorama(metadata.xmp);
    // A smaller photo gains little, and keeps exactly the faces that the library finds in its pixels.
    const bool mayReduce = smallestFace > 0 && !wrapsAround_ && file_->statedSize().area() > 2'500'000;
    int halvings = 0;
    while (halvings < 3 && mayReduce && smallestFace >= kClearFace * (2 << halvings)) ++halvings;
    if (const std::optional<GreyView> grey = greyMapIn(file_->bytes())) {
        grey_ = *grey;
        size_ = grey_.size();
    } else if (std::optional<JpegLuma> luma =
                   file_->format() == "JPEG" ? decodeJpegLuma(file_->bytes(), halvings) : std::nullopt) {
        const Orientation turn = Orientation::fromExif(exifOrientation(metadata.exif));
        grey_ = greyPixels_ = oriented(std::move(luma->pixels), turn);
        size_ = halvings > 0 ? turn.apply(file_->statedSize()) : grey_.size();
        damaged_ = luma->damaged;
    } else {
        Photo& photo = decoded_.emplace(file_->decode(page));
        grey_ = greyPixels_ = brightnessOf(photo);
        isDeep_ = std::exchange(photo.deep, std::nullopt).has_value();
        size_ = grey_.size();
        damaged_ = photo.damaged;
    }
}

GreyView PhotoPicture::grey() const {
    if (grey_.size() == size_) return grey_;
    std::call_once(fullGreyDecoded_, [&] { fullGrey_.assign(file_->picture(page_)->grey()); });
    return fullGrey_;
}

RgbaImage PhotoPicture::colour() const {
    Photo photo = stored();
    return inSrgb(std::move(photo.pixels), photo.metadata.profile);
}

RgbaImage previewOf(const Picture& picture, int mostSide) {
    int halvings = 0;
    while (halvings < 3 && std::max(picture.size().width, picture.size().height) > mostSide << halvings) ++halvings;
    const auto* page = dynamic_cast<const PhotoPicture*>(&picture);
    Photo photo = page != nullptr ? page->stored(halvings) : Photo{picture.colour()};
    while (std::max(photo.pixels.width(), photo.pixels.height()) > mostSide) photo.pixels = halvedColour(photo.pixels);
    return inSrgb(std::move(photo.pixels), photo.metadata.profile);
}

}  // namespace rankface::media
