#include "media/source.hpp"

#include <set>

#include "base/files.hpp"
#include "base/secrets.hpp"
#include "media/camera/raw_source.hpp"
#include "media/input_stream.hpp"
#include "media/naming.hpp"
#include "media/photo/file_structure.hpp"
#include "media/photo/formats.hpp"
#include "media/photo/photo_file.hpp"
#include "media/video/ffmpeg.hpp"

namespace rankface::media {
namespace {

using Kind = SourceName::Kind;

/// A file that starts like a photo is taken for one, unless a second frame starts within so many bytes.
constexpr std::size_t kFirstFrameBytes = 32 * kMebibyte;

/// An MP4 with its index at the end must be held whole, if it comes through a pipe.
constexpr std::size_t kMostBytesHeld = 512 * kMebibyte;

class PhotoSource final : public Source {
public:
    PhotoSource(std::string bytes, const SourceName& name, const SourceOptions& options)
        : file_(std::make_shared<PhotoFile>(std::move(bytes), name.text)),
          name_(name.text),
          onWarning_(options.onWarning),
          smallestFace_(options.smallestFace) {
        const bool isFile = name.kind == Kind::file || name.kind == Kind::embedded;
        info_ = {.access = isFile ? Access::file : Access::stream,
                 .still = true,
                 .pages = file_->pageCount(),
                 .seekable = true};
        options.beforeDecoding(file_->statedSize());
        load(0);  // A photo that cannot be decoded does not open.
    }

    PicturePtr next() override {
        if (next_ >= info_.pages) return nullptr;
        if (picture_->index != next_) load(next_);
        ++next_;
        return picture_;
    }

    void seek(double seconds) override { next_ = static_cast<int>(std::clamp<double>(seconds, 0, info_.pages - 1)); }

private:
    void load(int page) {
        picture_ = file_->picture(page, smallestFace_);
        if (picture_->photoPage()->damaged() && !std::exchange(warned_, true))
            onWarning_(name_ + ": the picture is damaged or cut short; only the part that decodes is searched");
    }

    std::shared_ptr<PhotoFile> file_;
    std::string name_;
    std::function<void(const std::string&)> onWarning_;
    double smallestFace_;
    PicturePtr picture_;
    int next_ = 0;
    bool warned_ = false;
};

/// Whether it starts as an MP4 whose index has not come yet.
bool awaitsIndex(std::string_view start) {
    const std::vector<Chunk> boxes = topLevelBoxes(start);
    const auto first =
        std::ranges::find_if(boxes, [](const Chunk& box) { return box.type == "moov" || box.type == "mdat"; });
    return !boxes.empty() && boxes.front().type == "ftyp" && (first == boxes.end() || first->type == "mdat");
}

/// Reads all of a photo, but no more of a video than it must.
void readStart(InputStream& stream) {
    const std::string& bytes = stream.held();
    while (bytes.size() < kSniffBytes && stream.holdMore()) continue;
    if (bytes.empty()) fail("the pipe is empty");
    const auto mayBePhoto = [&] {
        if (bytes.size() <= kFirstFrameBytes) return isOnePhoto(bytes);
        return bytes.size() <= kMaxPhotoBytes;
    };
    while (mayBePhoto() && stream.holdMore()) continue;
    while (awaitsIndex(bytes) && stream.holdMore()) {
        if (bytes.size() > kMostBytesHeld)
            fail("this MP4 has its index at the end, and is too large to hold until then; name the file itself");
    }
}

std::unique_ptr<Source> openFile(const SourceName& name, const SourceOptions& options) {
    std::error_code ignored;
    if (std::filesystem::is_other(name.text, ignored)) return ffmpeg::openVideo(name, options, nullptr);
    const std::string start = readFileStart(name.text, kSniffBytes);
    if (start.empty()) fail<NotMedia>("{}: the file is empty", name.text);
    if (formatOfContent(start) != nullptr) {
        std::string bytes = readFileStart(name.text, kFirstFrameBytes);
        if (!holdsSeveralPictures(bytes)) {
            if (bytes.size() == kFirstFrameBytes) bytes = readFile(name.text, kMaxPhotoBytes);
            return std::make_unique<PhotoSource>(std::move(bytes), name, options);
        }
    }
    return ffmpeg::openVideo(name, options, nullptr);
}

std::unique_ptr<Source> openUrl(const SourceName& name, const SourceOptions& options) {
    ffmpeg::OpenedUrl opened = ffmpeg::openUrl(name, options);
    if (opened.video) return std::move(opened.video);
    return std::make_unique<PhotoSource>(std::move(opened.photo), name, options);
}

}  // namespace

SourceName::SourceName(std::string typed) : text(nameWithoutSecrets(typed)), address(std::move(typed)) {
    std::error_code ignored;
    const std::size_t schemeEnd = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789+");
    if (text == "-" || std::filesystem::is_fifo(text, ignored)) {
        kind = Kind::pipe;
    } else if (std::filesystem::exists(text, ignored) && !isCameraPath(text)) {
        kind = Kind::file;
    } else if (text.starts_with("camera:") || isCameraPath(text)) {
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
    if (name.kind == Kind::url) return openUrl(name, options);
    if (name.kind != Kind::pipe && name.kind != Kind::embedded) return ffmpeg::openVideo(name, options, nullptr);
    auto stream = name.kind == Kind::pipe ? std::make_unique<InputStream>(name.text, options)
                                          : std::make_unique<InputStream>(std::string(embedded));
    naming(name.text, [&] { readStart(*stream); });
    if (isOnePhoto(stream->held())) return std::make_unique<PhotoSource>(std::move(stream->held()), name, options);
    return ffmpeg::openVideo(name, options, std::move(stream));
}

bool hasMediaExtension(const std::string& file) {
    static const std::set<std::string> kExtensions{".3gp", ".avi", ".dpx", ".exr", ".flv",  ".gif", ".jxl", ".m2ts",
                                                   ".m4v", ".mkv", ".mov", ".mp4", ".mpeg", ".mpg", ".mts", ".mxf",
                                                   ".ogv", ".pgm", ".ppm", ".ts",  ".webm", ".wmv", ".y4m"};
    return isPhotoName(file) || kExtensions.contains(lowerExtension(file));
}

}  // namespace rankface::media
