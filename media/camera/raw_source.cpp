#include "media/camera/raw_source.hpp"

#include <cstring>

#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/system.hpp"
#include "media/input_stream.hpp"

namespace rankface::media {
namespace {

constexpr double kUsualFrameRate = 30;

class RawSource final : public Source {
public:
    RawSource(const SourceName& name, SourceOptions options, const RawLayout& layout)
        : name_(name.text), options_(std::move(options)), layout_(layout) {
        layout_.check();
        layout_.rowBytes = std::max(layout_.rowBytes, layout_.format.rowBytes());
        frameBytes_ = static_cast<std::size_t>(layout_.rowBytes * layout_.format.size.height);
        info_.frameRate = options_.frameRate.value_or(kUsualFrameRate);
        info_.givenFrameRate = options_.frameRate.value_or(0);
        if (name.kind == SourceName::Kind::pipe) {
            pipe_.emplace(name_, options_);
            info_.access = options_.live ? Access::live : Access::stream;
            return;
        }
        if (name.kind != SourceName::Kind::file) fail("{}: raw sensor frames must come from a file or a pipe", name_);
        file_ = openForReading(name_);
        std::error_code sizeUnknown;
        const std::uintmax_t bytes = std::filesystem::file_size(name_, sizeUnknown);
        if (sizeUnknown) {
            info_.access = options_.live ? Access::live : Access::stream;
            return;
        }
        frameCount_ = static_cast<std::int64_t>(bytes / frameBytes_);
        info_.seekable = true;
        info_.still = frameCount_ == 1;
        info_.duration = static_cast<double>(frameCount_) / info_.frameRate;
        if (bytes % frameBytes_ != 0 && frameCount_ <= 1) noteLeftOver(bytes % frameBytes_, frameCount_);
    }

    PicturePtr next() override {
        if (info_.still && index_ == 1) return nullptr;
        SensorFrame frame{layout_.format, std::vector<std::uint8_t>(frameBytes_)};
        if (const std::size_t got = fill(frame.bytes); got < frameBytes_) {
            if (got > 0 || index_ == 0) noteLeftOver(got, index_);
            return nullptr;
        }
        const std::int64_t rowBytes = layout_.format.rowBytes();
        for (int y = 1; rowBytes != layout_.rowBytes && y < layout_.format.size.height; ++y) {
            std::memmove(&frame.bytes[y * rowBytes], &frame.bytes[y * layout_.rowBytes],
                         static_cast<std::size_t>(rowBytes));
        }
        frame.bytes.resize(static_cast<std::size_t>(rowBytes * layout_.format.size.height));
        const std::shared_ptr<Picture> picture = makePicture(std::move(frame));
        picture->index = index_++;
        picture->time = static_cast<double>(picture->index) / info_.frameRate;
        picture->duration = 1 / info_.frameRate;
        return picture;
    }

    void seek(double seconds) override {
        if (!info_.seekable || frameCount_ == 0) return;
        index_ = static_cast<std::int64_t>(
            std::clamp(seconds * info_.frameRate + 1e-6, 0.0, static_cast<double>(frameCount_ - 1)));
        if (!seekTo(file_.get(), index_ * static_cast<std::int64_t>(frameBytes_)))
            fail("{}: cannot seek: {}", name_, lastSystemError());
    }

private:
    std::size_t fill(std::span<std::uint8_t> bytes) {
        std::size_t got = 0;
        for (std::size_t more = 1; more > 0 && got < bytes.size(); got += more) {
            more =
                pipe_ ? pipe_->read(bytes.subspan(got)) : std::fread(&bytes[got], 1, bytes.size() - got, file_.get());
        }
        if (file_ && std::ferror(file_.get()) != 0) fail("{}: cannot read: {}", name_, lastSystemError());
        return got;
    }

    void noteLeftOver(std::size_t bytes, std::int64_t wholeFrames) const {
        const std::string message =
            fmt::format("{}: ends {} bytes into a frame of {}; check the size, the packing and the row bytes", name_,
                        bytes, frameBytes_);
        if (wholeFrames == 0) throw Error(message);
        options_.onWarning(message);
    }

    std::string name_;
    SourceOptions options_;
    RawLayout layout_;
    FileHandle file_;
    std::optional<InputStream> pipe_;
    std::size_t frameBytes_;
    std::int64_t frameCount_ = 0;
    std::int64_t index_ = 0;
};

}  // namespace

void RawLayout::check() const {
    if (format.size.width < 1 || format.size.height < 1)
        fail<UsageError>("raw sensor frames need a size, such as --size 1920x1080");
    checkPictureSize(format.size);
    checkPacking(format.packing, format.bitDepth, format.size.width);
    if (rowBytes != 0 && (rowBytes < format.rowBytes() || rowBytes > 2 * format.rowBytes() + 4096)) {
        fail<UsageError>("a row of {} samples takes {} bytes, which does not go with {} bytes a row", format.size.width,
                         format.rowBytes(), rowBytes);
    }
}

std::unique_ptr<Source> openRawFrames(const SourceName& name, const SourceOptions& options, const RawLayout& layout) {
    return std::make_unique<RawSource>(name, options, layout);
}

}  // namespace rankface::media
