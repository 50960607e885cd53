#include "filters/script/texture_format.hpp"

#include <array>
#include <map>

#include "base/text.hpp"

namespace rankface::script {
namespace {

using Constants = std::map<std::string, GLenum, std::less<>>;

GLenum constantNamed(const Constants& known, std::string_view name, const char* what, const SourceLocation& where) {
    if (const auto found = known.find(name); found != known.end()) return found->second;
    std::vector<std::string> names;
    for (const auto& entry : known) names.push_back(entry.first);
    failAt(where, "unknown name '{}' for {}; there are: {}", name, what, join(names, ", "));
}

int wholeNumber(const std::string& text, int lowest, const char* what, const SourceLocation& where) {
    const auto value = parseInteger(text);
    if (!value || *value < lowest || *value > kMaxSide)
        failAt(where, "{} is '{}'; it must be a whole number from {}", what, text, lowest);
    return *value;
}

}  // namespace

void TextureFormat::assign(std::span<const std::string> fields, const SourceLocation& where) {
    static const Constants kModes{{"GL_R", 1},   {"GL_RED", 1}, {"GL_LUMINANCE", 1}, {"GL_RG", 2},
                                  {"GL_RGB", 3}, {"GL_BGR", 3}, {"GL_RGBA", 4},      {"GL_BGRA", 4}};
    static const Constants kDepths{{"GL_UNSIGNED_BYTE", GL_UNSIGNED_BYTE},
                                   {"GL_UNSIGNED_SHORT", GL_UNSIGNED_SHORT},
                                   {"GL_HALF_FLOAT", GL_HALF_FLOAT},
                                   {"GL_FLOAT", GL_FLOAT}};
    static const Constants kSizedModes{
        {"32F", GL_FLOAT}, {"16F", GL_HALF_FLOAT}, {"16", GL_UNSIGNED_SHORT}, {"8", GL_UNSIGNED_BYTE}};
    static const Constants kMagFilters{{"GL_NEAREST", GL_NEAREST}, {"GL_LINEAR", GL_LINEAR}};
    static const Constants kMinFilters{{"GL_NEAREST", GL_NEAREST},
                                       {"GL_LINEAR", GL_LINEAR},
                                       {"GL_NEAREST_MIPMAP_NEAREST", GL_NEAREST_MIPMAP_NEAREST},
                                       {"GL_NEAREST_MIPMAP_LINEAR", GL_NEAREST_MIPMAP_LINEAR},
                                       {"GL_LINEAR_MIPMAP_NEAREST", GL_LINEAR_MIPMAP_NEAREST},
                                       {"GL_LINEAR_MIPMAP_LINEAR", GL_LINEAR_MIPMAP_LINEAR}};
    static const Constants kWraps{{"GL_CLAMP", GL_CLAMP_TO_EDGE},
                                  {"GL_CLAMP_TO_EDGE", GL_CLAMP_TO_EDGE},
                                  {"GL_CLAMP_TO_BORDER", GL_CLAMP_TO_BORDER},
                                  {"GL_REPEAT", GL_REPEAT},
                                  {"GL_MIRRORED_REPEAT", GL_MIRRORED_REPEAT}};
    const auto given = [&](std::size_t index) { return index < fields.size() && fields[index] != "*"; };
    if (given(0)) size.width = wholeNumber(fields[0], 1, "the width", where);
    if (given(1)) size.height = wholeNumber(fields[1], 1, "the height", where);
    if (given(3)) depth = constantNamed(kDepths, fields[3], "a depth", where);
    if (given(2)) {
        const std::string_view mode = std::string_view(fields[2]).substr(0, fields[2].find_first_of("0123456789"));
        channels = static_cast<int>(constantNamed(kModes, mode, "a mode", where));
        luminance = mode == "GL_LUMINANCE";
        if (mode != fields[2])
            depth = constantNamed(kSizedModes, fields[2].substr(mode.size()), "the size of a mode", where);
    }
    if (given(4)) minFilter = constantNamed(kMinFilters, fields[4], "a minification filter", where);
    if (given(5)) magFilter = constantNamed(kMagFilters, fields[5], "a magnification filter", where);
    if (given(6)) wrapS = constantNamed(kWraps, fields[6], "a wrapping", where);
    if (given(7)) wrapT = constantNamed(kWraps, fields[7], "a wrapping", where);
    if (given(8)) maxMip = wholeNumber(fields[8], 0, "the last mipmap level", where);
}

GLenum TextureFormat::storage() const {
    static const std::map<GLenum, std::array<GLenum, 3>> kStorage{{GL_UNSIGNED_BYTE, {GL_R8, GL_RG8, GL_RGBA8}},
                                                                  {GL_UNSIGNED_SHORT, {GL_R16, GL_RG16, GL_RGBA16}},
                                                                  {GL_HALF_FLOAT, {GL_R16F, GL_RG16F, GL_RGBA16F}},
                                                                  {GL_FLOAT, {GL_R32F, GL_RG32F, GL_RGBA32F}}};
    return kStorage.at(depth)[std::min(channels, 3) - 1];
}

}  // namespace rankface::script
