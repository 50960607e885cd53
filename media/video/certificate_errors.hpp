#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace rankface::media::ffmpeg {

/// Whether a line of FFmpeg's log says that a certificate was refused. The word is sought only in the line's format,
/// since its text may quote a file's name.
inline bool isAboutACertificate(std::string_view format, std::string_view text) {
    // Windows gives only a number: for an untrusted root, an unusable certificate, and an expired one.
    constexpr std::array kSchannelCodes{"(0x80090325)", "(0x80090327)", "(0x80090328)"};
    const auto isGiven = [&](const char* code) { return text.find(code) != std::string_view::npos; };
    return format.find("certificate") != std::string_view::npos || std::ranges::any_of(kSchannelCodes, isGiven);
}

}  // namespace rankface::media::ffmpeg
