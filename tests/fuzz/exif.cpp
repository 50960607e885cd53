#include "media/photo/exif.hpp"

#include "media/photo/containers.hpp"
#include "media/photo/formats.hpp"
#include "media/photo/xmp.hpp"
#include "tests/fuzz/harness.hpp"

void parseFuzzed(std::string_view bytes) {
    using namespace rankface;
    const media::PhotoMetadata metadata = media::metadataIn(bytes);
    if (const int orientation = media::exifOrientation(metadata.exif); orientation < 1 || orientation > 8) std::abort();
    media::holdsSeveralPictures(bytes);
    media::unsupportedKind(bytes);
    media::greyMapIn(bytes);
    media::isFullPanorama(metadata.xmp);
    media::exifTexts(media::exifOfTiff(bytes, 8));
    if (!media::photoFormat(bytes).empty())
        media::withMetadata(bytes, {metadata.profile, media::publishableExif(metadata.exif, 1),
                                    media::publishableXmp(metadata.xmp, true)});
}
