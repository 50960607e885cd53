#include "media/photo_copy.hpp"

#include "base/fail.hpp"
#include "media/photo_file.hpp"
#include "media/stills/codecs.hpp"
#include "media/stills/containers.hpp"
#include "media/stills/exif.hpp"
#include "media/stills/formats.hpp"
#include "media/stills/xmp.hpp"

namespace rankface::media {
namespace {

/// Pages are not tried for size, which would mean holding them all.
constexpr int kQualityOfPages = 70;

PhotoMetadata forPublishing(PhotoMetadata metadata, int orientation, bool keep) {
    return {std::move(metadata.profile), publishableExif(keep ? metadata.exif : "", orientation),
            publishableXmp(metadata.xmp, keep), std::move(metadata.presentation)};
}

/// `described` is the page in the source's inventory, and learns what only its pixels show.
Photo painted(const PaintedPage& page, std::string_view format, const CopyOptions& options, Part& described) {
    const auto* original = dynamic_cast<const PhotoPicture*>(page.picture.get());
    Photo photo = original != nullptr ? original->whole() : Photo{page.picture->colour()};
    if (photo.deep) described.setDepth(photo.deep->bits);
    if (photo.deep && !holdsDepthOf(*photo.deep, format)) photo.deep.reset();
    photo.metadata = forPublishing(std::move(photo.metadata), 1, options.keepMetadata);
    Canvas canvas = photo.deep ? Canvas::of(photo.deep->samples.view()) : Canvas::of(photo.pixels.view());
    canvas.wrapsAround = page.picture->wrapsAround();
    if (page.paint) page.paint(canvas);
    // A writer that takes the deep pixels must find no unmasked ones beside them.
    if (photo.deep) photo.pixels = RgbaImage(photo.pixels.size());
    described.traits.erase(kAlphaTrait);
    if (!isOpaque(photo)) described.add(kAlphaTrait);
    return photo;
}

/// Nothing if the file cannot be rid of its metadata without decoding it.
std::optional<std::string> takenOver(const PhotoFile& file, const CopyOptions& options) {
    if (isHeif(file.format()))
        return isBareHeif(file.bytes()) ? std::optional(std::string(file.bytes())) : std::nullopt;
    if (file.format() != "JPEG" && file.format() != "PNG" && file.format() != "WebP") return std::nullopt;
    const PhotoMetadata metadata = file.metadata(0);
    return withMetadata(file.bytes(), forPublishing(metadata, exifOrientation(metadata.exif), options.keepMetadata));
}

}  // namespace

std::string copyOfPhoto(std::string_view format, int pageCount, const std::function<PaintedPage()>& nextPage,
                        const CopyOptions& options) {
    if (pageCount > 1 && format != "TIFF" && !isHeif(format))
        fail("it has {} pages, and {} holds only one; write it as .tif", pageCount, format);
    const PaintedPage first = nextPage();
    const auto* original = dynamic_cast<const PhotoPicture*>(first.picture.get());
    Inventory source = original != nullptr ? original->file().inventory() : Inventory();
    Part unlisted;
    const auto paint = [&](const PaintedPage& page, int number) {
        return painted(page, format, options, original != nullptr ? source.at(number) : unlisted);
    };
    std::optional<std::string> copy;
    if (pageCount > 1) {
        const std::unique_ptr<PageWriter> writer = makePageWriter(format, options.quality.value_or(kQualityOfPages));
        for (int page = 0; page < pageCount; ++page) writer->add(paint(page == 0 ? first : nextPage(), page));
        copy = writer->finish();
    } else if (original != nullptr && !original->damaged() && !first.paint && !options.quality &&
               original->file().format() == format) {
        copy = takenOver(original->file(), options);  // A damaged file may hold more than was decoded and searched.
    }
    if (!copy)
        copy = encodePhoto(paint(first, 0), format,
                           {options.quality, original != nullptr ? original->file().bytes() : ""});
    options.onLosses(lossesBetween(source, PhotoFile(*copy, "the copy").inventory(), options));
    return std::move(*copy);
}

}  // namespace rankface::media
