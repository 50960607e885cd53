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
            publishableXmp(metadata.xmp, keep)};
}

Photo painted(const PaintedPage& page, const CopyOptions& options) {
    const auto* original = dynamic_cast<const PhotoPicture*>(page.picture.get());
    Photo photo = original != nullptr ? original->stored() : Photo{page.picture->colour()};
    photo.metadata = forPublishing(std::move(photo.metadata), 1, options.keepMetadata);
    Canvas canvas = Canvas::of(photo.pixels.view());
    canvas.wrapsAround = page.picture->wrapsAround();
    if (page.paint) page.paint(canvas);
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
    if (pageCount > 1) {
        if (format != "TIFF" && !isHeif(format))
            fail("it has {} pages, and {} holds only one; write it as .tif", pageCount, format);
        const std::unique_ptr<PageWriter> writer = makePageWriter(format, options.quality.value_or(kQualityOfPages));
        for (int page = 0; page < pageCount; ++page) writer->add(painted(nextPage(), options));
        return writer->finish();
    }
    const PaintedPage page = nextPage();
    const auto* original = dynamic_cast<const PhotoPicture*>(page.picture.get());
    // A damaged file may hold more than was decoded and searched.
    if (original != nullptr && !original->damaged() && !page.paint && !options.quality &&
        original->file().format() == format) {
        if (std::optional<std::string> same = takenOver(original->file(), options)) return std::move(*same);
    }
    return encodePhoto(painted(page, options), format,
                       {options.quality, original != nullptr ? original->file().bytes() : ""});
}

}  // namespace rankface::media
