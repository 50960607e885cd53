#include "app/workflow/video_copy.hpp"

#include "base/fail.hpp"
#include "base/text.hpp"
#include "hiding/painting.hpp"
#include "media/read_ahead.hpp"

namespace rankface::workflow {
namespace {

constexpr double kSameInstant = 1e-6;

/// Picks the frames that show during a range: those in it, and the one that is still showing at its start.
class RangeFilter {
public:
    explicit RangeFilter(media::TimeRange range) : range_(range) {}

    std::vector<MaskedPicture> push(MaskedPicture masked) {
        const double time = masked.picture->time;
        if (time < range_.start - kSameInstant) {
            before_ = std::move(masked);
            return {};
        }
        std::vector<MaskedPicture> showing;
        if (before_ && time > range_.start + kSameInstant) showing.push_back(std::move(*before_));
        before_.reset();
        ended_ = time >= range_.end - kSameInstant;
        if (!ended_) showing.push_back(std::move(masked));
        return showing;
    }

    /// The video's last frame, if the range starts while that is showing.
    std::optional<MaskedPicture> last(const media::SourceInfo& info) {
        if (before_ && range_.start > before_->picture->time + 1 / info.frameRate - kSameInstant) before_.reset();
        return std::exchange(before_, std::nullopt);
    }

    [[nodiscard]] bool ended() const { return ended_; }

private:
    media::TimeRange range_;
    std::optional<MaskedPicture> before_;
    bool ended_ = false;
};

}  // namespace

bool isLiveSource(const std::string& input, const media::SourceInfo& info) {
    const auto isNamed = [&](std::string_view scheme) { return input.starts_with(scheme); };
    return info.live || (media::SourceName(input).kind == media::SourceName::Kind::url &&
                         std::ranges::any_of(std::array{"rtmp", "rtp:", "rtsp", "srt:", "udp:"}, isNamed));
}

bool isStream(const std::string& input, const media::SourceInfo& info) {
    return !isRereadable(input) && !(info.seekable && info.duration > 0);
}

std::string Delivery::text() const {
    return fmt::format("sent {}, dropped {}; delay in frames: {:.1f} on average, {} at most", counted(sent, "frame"),
                       dropped, static_cast<double>(totalDelay) / static_cast<double>(std::max<std::int64_t>(sent, 1)),
                       longestDelay);
}

void VideoCopy::run() {
    const media::SourceInfo info = source.info();
    if (range.start > 0) source.seek(range.start);
    std::optional<media::ReadAhead> newest;
    if (isLiveSource(item.input.name, info)) newest.emplace(source, item.sourceOptions, true);

    std::int64_t lastRead = 0;
    std::optional<std::int64_t> lastSent;
    const auto write = [&](const MaskedPicture& masked) {
        const Picture& picture = *masked.picture;
        onFrame(masked);
        if (output != nullptr)
            output->write(picture, [&](const Canvas& canvas) { paintMasks(canvas, masked.masks, style); });
        const std::int64_t delay = (newest ? newest->lastIndex() : lastRead) - picture.index;
        ++delivery.sent;
        delivery.dropped += picture.index - std::exchange(lastSent, picture.index).value_or(picture.index - 1) - 1;
        delivery.totalDelay += delay;
        delivery.longestDelay = std::max(delivery.longestDelay, delay);
    };
    RangeFilter filter(range);
    const auto pass = [&](PicturePtr picture) {
        for (MaskedPicture& masked : feed.push(std::move(picture)))
            std::ranges::for_each(filter.push(std::move(masked)), write);
    };

    std::exception_ptr ending;
    const auto attempt = [&](const std::function<void()>& part) {
        try {
            part();
        } catch (const OutputClosed&) {
            throw;
        } catch (const std::exception&) {
            if (!isStream(item.input.name, info)) throw;
            if (!ending) ending = std::current_exception();
        }
    };
    attempt([&] {
        while (!filter.ended()) {
            PicturePtr picture = newest ? newest->next() : source.next();
            if (!picture) break;
            item.advance(*picture, info);
            lastRead = picture->index;
            pass(std::move(picture));
        }
    });
    attempt([&] {
        pass(nullptr);
        if (const std::optional<MaskedPicture> last = filter.last(info)) write(*last);
    });

    if (output != nullptr && delivery.sent > 0) {
        if (filter.ended() && !newest && !ending) source.readSoundUntil(range.end);
        output->finish();
    }
    finished = delivery.sent > 0;
    if (ending) std::rethrow_exception(ending);
    if (delivery.sent == 0) fail("no frame lies between the start and the end");
}

}  // namespace rankface::workflow
