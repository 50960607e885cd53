#include "media/source.hpp"

#include <set>

#include "base/bytes.hpp"
#include "base/files.hpp"
#include "media/ffmpeg/codecs.hpp"
#include "media/input_stream.hpp"
#include "media/photo_formats.hpp"
#include "media/raw_source.hpp"

namespace rankface::media {
namespace {

using Kind = SourceName::Kind;

/// What starts like a photo and has shown no second frame by here is a photo.
constexpr std::size_t kFirstFrameBytes = 32 * kMebibyte;

class PhotoSource final : public Source {
public:
    PhotoSource(std::string_view bytes, const SourceName& name, const SourceOptions& options) {
        Photo photo = decodePhoto(bytes, name.text);
        for (const std::string& warning : photo.warnings) options.onWarning(warning);
        picture_ = makePicture(std::move(photo.pixels));
        info_ = {.still = true, .seekable = true};
    }

    PicturePtr next() override { return std::exchange(given_, true) ? nullptr : picture_; }
    void seek(double /*seconds*/) override { given_ = false; }

private:
    PicturePtr picture_;
    bool given_ = false;
};

bool isOnePhoto(std::string_view bytes) {
    return !photoFormat(bytes).empty() && !holdsSeveralPictures(bytes);
}

/// All of a photo, but only the start of a video.
std::string readStandardInputStart(const SourceOptions& options) {
    std::string bytes;
    std::vector<std::uint8_t> chunk(1 << 16);
    while (bytes.size() < kSniffBytes ||
           (bytes.size() > kFirstFrameBytes ? bytes.size() <= kMaxPhotoBytes : isOnePhoto(bytes))) {
        const std::size_t count = awaitStandardInput(chunk, options);
        if (count == 0) break;
        bytes += asChars(std::span(chunk).first(count));
    }
    if (bytes.empty()) fail("-: standard input is empty");
    return bytes;
}

std::unique_ptr<Source> openFile(const SourceName& name, const SourceOptions& options) {
    std::error_code ignored;
    if (std::filesystem::is_other(name.text, ignored))
        return ffmpeg::openVideo(name, options, {});  // A pipe can be read only once.
    const std::string start = readFileStart(name.text, kSniffBytes);
    if (start.empty()) fail<NotMedia>("{}: the file is empty", name.text);
    if (!photoFormat(start).empty()) {
        const std::string bytes = readFileStart(name.text, kFirstFrameBytes);
        if (!holdsSeveralPictures(bytes)) {
            return std::make_unique<PhotoSource>(
                bytes.size() < kFirstFrameBytes ? bytes : readFile(name.text, kMaxPhotoBytes), name, options);
        }
    }
    return ffmpeg::openVideo(name, options, {});
}

}  // namespace

SourceName::SourceName(std::string typed) : text(std::move(typed)) {
    std::error_code ignored;
    const std::size_t schemeEnd = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789+");
    if (text == "-") {
        kind = Kind::standardInput;
    } else if (std::filesystem::exists(text, ignored)) {
        kind = Kind::file;
    } else if (text.starts_with("camera:")) {
        kind = Kind::camera;
    } else if (text.starts_with("lavfi:")) {
        kind = Kind::testCamera;
    } else if (schemeEnd != 0 && schemeEnd != std::string::npos && text.compare(schemeEnd, 3, "://") == 0) {
        kind = Kind::url;
    }
}

std::unique_ptr<Source> openSource(const SourceName& name, const SourceOptions& options, std::string_view embedded) {
    if (options.raw && name.kind != Kind::embedded) return openRawFrames(name, options, *options.raw);
    if (name.kind == Kind::file) return openFile(name, options);
    std::string bytes = name.kind == Kind::standardInput ? readStandardInputStart(options) : std::string(embedded);
    if (isOnePhoto(bytes)) return std::make_unique<PhotoSource>(bytes, name, options);
    return ffmpeg::openVideo(name, options, std::move(bytes));
}

bool hasMediaExtension(const std::string& file) {
    static const std::set<std::string> kExtensions{".3gp",  ".avi", ".avif", ".flv", ".gif",  ".heic", ".heif", ".jxl",
                                                   ".m2ts", ".m4v", ".mkv",  ".mov", ".mp4",  ".mpeg", ".mpg",  ".mts",
                                                   ".ogv",  ".pgm", ".ppm",  ".ts",  ".webm", ".wmv",  ".y4m"};
    return isPhotoName(file) || kExtensions.contains(lowerExtension(file));
}

}  // namespace rankface::media
