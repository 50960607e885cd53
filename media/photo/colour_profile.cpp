#define CMS_NO_REGISTER_KEYWORD
#include <lcms2.h>

#include <array>
#include <span>

#include "base/arithmetic.hpp"
#include "media/photo/file_structure.hpp"
#include "media/photo/libraries.hpp"

namespace rankface::media {
namespace {

using ProfileHandle = std::unique_ptr<void, decltype(&cmsCloseProfile)>;

std::string_view spaceOf(std::string_view profile) {
    return slice(profile, 16, 4);
}

ProfileHandle opened(std::string_view profile) {
    return {cmsOpenProfileFromMem(profile.data(), static_cast<cmsUInt32Number>(profile.size())), cmsCloseProfile};
}

/// With the white of sRGB.
std::string rgbProfile(const cmsCIExyYTRIPLE& primaries, cmsToneCurve* curve) {
    const cmsCIExyY white{0.3127, 0.3290, 1};
    const std::array curves{curve, curve, curve};
    const ProfileHandle profile(cmsCreateRGBProfile(&white, &primaries, curves.data()), cmsCloseProfile);
    cmsUInt32Number length = 0;
    if (!profile || cmsSaveProfileToMem(profile.get(), nullptr, &length) == 0) return {};
    std::string bytes(length, '\0');
    cmsSaveProfileToMem(profile.get(), bytes.data(), &length);
    return bytes;
}

/// Converts the pixels where they are, and leaves the fourth channel. False if the profile cannot be used.
bool transform(RgbaImage& pixels, std::string_view profile, cmsUInt32Number layout) {
    const ProfileHandle from = opened(profile);
    const ProfileHandle to(cmsCreate_sRGBProfile(), cmsCloseProfile);
    if (!from || !to) return false;
    const std::unique_ptr<void, decltype(&cmsDeleteTransform)> conversion(
        cmsCreateTransform(from.get(), layout, to.get(), TYPE_RGBA_8, INTENT_PERCEPTUAL, 0), cmsDeleteTransform);
    if (conversion)
        cmsDoTransform(conversion.get(), pixels.view().pixels, pixels.view().pixels, countOf(pixels.pixels()));
    return conversion != nullptr;
}

}  // namespace

std::string asRgbProfile(std::string profile) {
    if (spaceOf(profile) == "RGB ") return profile;
    const ProfileHandle grey = opened(profile);
    void* curve = spaceOf(profile) == "GRAY" && grey ? cmsReadTag(grey.get(), cmsSigGrayTRCTag) : nullptr;
    return curve != nullptr
               ? rgbProfile({{0.64, 0.33, 1}, {0.3, 0.6, 1}, {0.15, 0.06, 1}}, static_cast<cmsToneCurve*>(curve))
               : "";
}

RgbaImage inSrgb(RgbaImage pixels, std::string_view profile) {
    if (spaceOf(profile) == "RGB ") transform(pixels, profile, TYPE_RGBA_8);
    return pixels;
}

RgbaImage inksToSrgb(RgbaImage inks, std::string_view profile) {
    const bool converted = spaceOf(profile) == "CMYK" && transform(inks, profile, TYPE_CMYK_8_REV);
    for (Rgba& pixel : std::span(inks.view().pixels, inks.pixels().size())) {
        const auto light = [&](int value) {
            return static_cast<std::uint8_t>(converted ? value : (value * pixel.a + 127) / 255);
        };
        pixel = {light(pixel.r), light(pixel.g), light(pixel.b)};
    }
    return inks;
}

std::string profileWith(Chromaticity red, Chromaticity green, Chromaticity blue) {
    constexpr std::array kSrgbCurve{2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045};
    const std::unique_ptr<cmsToneCurve, decltype(&cmsFreeToneCurve)> curve(
        cmsBuildParametricToneCurve(nullptr, 4, kSrgbCurve.data()), cmsFreeToneCurve);
    return rgbProfile({{red.x, red.y, 1}, {green.x, green.y, 1}, {blue.x, blue.y, 1}}, curve.get());
}

}  // namespace rankface::media
