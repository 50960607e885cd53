#include "media/photo/exif.hpp"

#include "media/photo/formats.hpp"
#include "media/photo/pixmap.hpp"
#include "media/photo/xmp.hpp"
#include "tests/fuzz/harness.hpp"

void parseFuzzed(std::string_view bytes) {
    using namespace rankface;
    const media::PhotoFormat* format = media::formatOfContent(bytes);
    // The libraries behind the formats with pages have fuzzers of their own.
    const bool isParsedHere = format != nullptr && format->metadata != nullptr && format->makePageWriter == nullptr;
    const media::PhotoMetadata metadata = isParsedHere ? format->metadata(bytes, {}) : media::PhotoMetadata();
    if (const int orientation = media::exifOrientation(metadata.exif); orientation < 1 || orientation > 8) std::abort();
    media::holdsSeveralPictures(bytes);
    if (format != nullptr && format->unsupportedVariant != nullptr) format->unsupportedVariant(bytes);
    media::greyMapIn(bytes);
    media::isFullPanorama(metadata.xmp);
    media::exifTexts(media::exifOfTiff(bytes, 8));
    if (isParsedHere)
        format->withOnlyMetadata(bytes, {metadata.profile, media::publishableExif(metadata.exif, 1),
                                         media::publishableXmp(metadata.xmp, true)});
}
