#include "media/exif.hpp"

#include "media/photo_formats.hpp"
#include "tests/fuzz/harness.hpp"

void parseFuzzed(std::string_view bytes) {
    using namespace rankface;
    if (const int orientation = media::exifOrientation(bytes); orientation < 1 || orientation > 8) std::abort();
    media::holdsSeveralPictures(bytes);
    media::unsupportedJpeg(bytes);
}
