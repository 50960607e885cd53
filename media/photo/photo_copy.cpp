#include "media/photo/photo_copy.hpp"

#include "base/fail.hpp"
#include "media/photo/exif.hpp"
#include "media/photo/photo_file.hpp"
#include "media/photo/xmp.hpp"

namespace rankface::media {
namespace {

/// A single picture is encoded again until it is about as large as its original. For many pages that would mean
/// holding them all, so they get a fixed quality.
constexpr int kQualityOfPages = 70;
constexpr int kUprightInExif = 1;

PhotoMetadata forPublishing(PhotoMetadata metadata, int orientation, bool keep) {
    return {std::move(metadata.profile), publishableExif(keep ? metadata.exif : "", orientation),
            publishableXmp(metadata.xmp, keep), std::move(metadata.presentation)};
}

/// Nothing if the file cannot be rid of its metadata without decoding it.
std::optional<std::string> takenOver(const PhotoFile& file, const CopyOptions& options) {
    const PhotoFormat& format = file.format();
    if (format.withOnlyMetadata == nullptr) return std::nullopt;
    const PhotoMetadata metadata = file.metadata(0);
    const int orientation = exifOrientation(metadata.exif);
    return format.withOnlyMetadata(file.bytes(), forPublishing(metadata, orientation, options.keepMetadata));
}

}  // namespace

PhotoCopy::PhotoCopy(const PhotoFormat& format, int pageCount, CopyOptions options)
    : format_(format), options_(std::move(options)) {
    if (pageCount == 1) return;
    if (format.makePageWriter == nullptr)
        fail("it has {} pages, and {} holds only one; write it as .tif", pageCount, format.name);
    writer_ = format.makePageWriter(options_.quality.value_or(kQualityOfPages));
}

Photo PhotoCopy::painted(const Picture& page, const Painter& paint) {
    const PhotoPage* original = page.photoPage();
    Photo photo = original != nullptr ? original->atFullDepth() : Photo{page.colour()};
    // The inventory is made without decoding, so it learns here what only the pixels show.
    Part unlisted;
    Part& described = original != nullptr ? original_.at(pagesAdded_) : unlisted;
    if (photo.deep) described.setDepth(photo.deep->bits);
    if (photo.deep && !format_.canStore(*photo.deep)) photo.deep.reset();
    photo.metadata = forPublishing(std::move(photo.metadata), kUprightInExif, options_.keepMetadata);

    Canvas canvas = photo.deep ? Canvas::of(photo.deep->samples.view()) : Canvas::of(photo.pixels.view());
    canvas.wrapsAround = page.wrapsAround();
    if (paint) paint(canvas);
    // Only the deep pixels have been painted, so the 8-bit ones are blanked, lest a writer show a face.
    if (photo.deep) photo.pixels = RgbaImage(photo.pixels.size());

    described.traits.erase(kAlphaTrait);
    if (!isOpaque(photo)) described.add(kAlphaTrait);
    return photo;
}

std::string PhotoCopy::copyOfOnlyPage(const Picture& page, const Painter& paint) {
    const PhotoPage* original = page.photoPage();
    if (original == nullptr) return format_.encode(painted(page, paint), {.quality = options_.quality});
    const bool staysAsItIs = !paint && !options_.quality && &original->file().format() == &format_;
    // A damaged file may hold more than was decoded and searched.
    if (staysAsItIs && !original->damaged()) {
        if (std::optional<std::string> bytes = takenOver(original->file(), options_)) return std::move(*bytes);
    }
    return format_.encode(painted(page, paint), {.quality = options_.quality, .like = original->file().bytes()});
}

void PhotoCopy::add(const Picture& page, const Painter& paint) {
    if (pagesAdded_ == 0 && page.photoPage() != nullptr) original_ = page.photoPage()->file().inventory();
    if (writer_) {
        writer_->add(painted(page, paint));
    } else {
        bytes_ = copyOfOnlyPage(page, paint);
    }
    ++pagesAdded_;
}

std::string PhotoCopy::finish() {
    if (writer_) bytes_ = writer_->finish();
    options_.onLosses(lossesBetween(original_, PhotoFile(bytes_, "the copy").inventory(), options_));
    return std::move(bytes_);
}

}  // namespace rankface::media
