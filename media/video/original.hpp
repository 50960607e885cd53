#pragma once

#include <deque>
#include <map>
#include <mutex>
#include <vector>

#include "media/source.hpp"
#include "media/video/video_inventory.hpp"

namespace rankface::media {

/// All that a copy takes over from a video besides its pictures. The source fills it as it reads, and copies, which may
/// be on other threads and some frames behind, take from it. Times are in seconds from the first frame.
class Original {
public:
    static constexpr int kMicrophone = std::numeric_limits<int>::max();  ///< The index of its track.

    /// A track of sound or subtitles.
    struct Stream {
        ffmpeg::ParametersPtr codec;
        AVRational timeBase{};
        int disposition = 0;
        ffmpeg::Tags tags;
    };

    struct Packet {
        int track;
        double time;
        std::shared_ptr<const AVPacket> content;
    };

    Original(const AVFormatContext& input, const AVStream& video);

    // For the source.

    /// Call it before the first frame.
    void addMicrophone(const AVStream& stream);
    /// Adds to the inventory what a decoded frame shows, and any stream that has appeared with it.
    void inspect(const AVFrame& frame, const AVFormatContext& input, const AVStream& video);
    void addTrait(const std::string& trait);
    /// Takes note of the first frame, which sets where time starts.
    void begin(const AVFrame& first);
    /// Ignores a packet of any track that is not carried.
    void add(const AVPacket& packet);
    /// The last few seconds of packets are kept for a copy that starts later, as a recording does. This drops the rest.
    void forgetLongBefore(double time);
    /// Drops every packet, as is needed after a seek.
    void forgetAll();
    /// The time of a packet that is sound, and otherwise nothing.
    [[nodiscard]] std::optional<double> timeOfSound(const AVPacket& packet) const;
    /// The container's time of the first frame.
    [[nodiscard]] double origin() const;
    [[nodiscard]] bool isBeingCopied() const;

    // For a copy, which is known by its address.

    /// From now on, packets from `from` on are kept until the copy takes them.
    void subscribe(const void* copy, double from);
    void unsubscribe(const void* copy);
    std::vector<Packet> take(const void* copy, double from, double until);
    /// All that the source has been seen to hold so far. It is empty for a camera, whose frames are all it has.
    [[nodiscard]] Inventory inventory() const;

    std::map<int, Stream> tracks;  ///< By the index of their stream.
    ffmpeg::Tags tags;
    std::string timecode;
    AVRational timeBase;
    AVCodecID codec;
    int profile;
    std::string refusal;  ///< Why no copy can be right, or empty.
    double bitRate = 0;   ///< The bits a second that H.264 needs for the same quality. 0 if that is not known.

    // These are set before the first picture is handed out.
    std::map<AVPacketSideDataType, std::string> sideData;  ///< A panorama's projection, and HDR's light levels.
    std::optional<double> rateFactor;                      ///< The CRF, if x264 wrote the video and says so.
    double lead = 0;                                       ///< By how much the sound starts before the picture.

private:
    struct Queue {
        double from = -std::numeric_limits<double>::infinity();
        std::deque<Packet> packets{};  ///< With the container's own times.
    };

    double start_;       ///< The container's time at which its earliest stream starts.
    double origin_ = 0;  ///< The container's time of the first frame.
    mutable std::mutex mutex_;
    Inventory inventory_;
    unsigned streamsListed_ = 0;
    Size firstSize_;
    std::map<const void*, Queue> queues_{{nullptr, {}}};  ///< The null key holds packets for the next subscriber.
};

}  // namespace rankface::media
