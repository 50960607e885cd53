#pragma once

#include <deque>
#include <map>
#include <mutex>
#include <vector>

#include "media/ffmpeg/handles.hpp"
#include "media/source.hpp"

namespace rankface::media {

/// All that a copy takes over from a video besides its pictures. The source fills it as it reads, and copies, which may
/// be on other threads and some frames behind, take from it. Times are in seconds from the first frame.
class Original {
public:
    using Tags = std::map<std::string, std::string>;

    /// A track of sound or subtitles.
    struct Stream {
        ffmpeg::ParametersPtr codec;
        AVRational timeBase{};
        int disposition = 0;
        Tags tags;
    };

    struct Packet {
        int track;
        double time;
        std::shared_ptr<const AVPacket> content;
    };

    Original(const AVFormatContext& input, const AVStream& video);

    // For the source.

    /// Takes note of the first frame, which sets where time starts.
    void begin(const AVFrame& first);
    /// Ignores a packet of any track that is not carried.
    void add(const AVPacket& packet);
    /// Bounds what is kept for a copy that has yet to start.
    void forgetLongBefore(double time);
    /// After a jump.
    void forgetAll();
    /// The time of a packet that is sound, and otherwise nothing.
    [[nodiscard]] std::optional<double> timeOfSound(const AVPacket& packet) const;
    [[nodiscard]] bool isBeingCopied() const;

    // For a copy, which is known by its address.

    /// From now on, packets from `from` on are kept until the copy takes them.
    void subscribe(const void* copy, double from);
    void unsubscribe(const void* copy);
    std::vector<Packet> take(const void* copy, double from, double until);

    std::map<int, Stream> tracks;  ///< By the index of their stream.
    Tags tags;
    std::string timecode;
    std::string spherical;  ///< FFmpeg's description of a panorama, or empty.
    AVRational timeBase;
    double bitRate = 0;  ///< What H.264 needs for about the same quality. 0 if it is not known.

    // These are set before the first picture is handed out.
    std::optional<double> rateFactor;  ///< The CRF, if x264 wrote the video and says so.
    double lead = 0;                   ///< By how much the sound starts before the picture.

private:
    struct Queue {
        double from = -std::numeric_limits<double>::infinity();
        std::deque<Packet> packets{};  ///< With the container's own times.
    };

    double start_;
    double origin_ = 0;
    mutable std::mutex mutex_;
    std::map<const void*, Queue> queues_{{nullptr, {}}};  ///< The first is for whoever subscribes next.
};

}  // namespace rankface::media
