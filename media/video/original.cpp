#include "media/video/original.hpp"

#include <span>

#include "base/text.hpp"
#include "media/video/versions.hpp"

namespace rankface::media {
namespace ffmpeg {
namespace {

constexpr double kSecondsOfSoundKept = 10;

std::string refusalOf(const AVStream& video) {
    const std::string_view dolby = sideDataOf(video, AV_PKT_DATA_DOVI_CONF);
    if (dolby.empty() || reinterpret_cast<const AVDOVIDecoderConfigurationRecord*>(dolby.data())->dv_profile != 5)
        return {};
    return "Dolby Vision of profile 5 is not supported, since its colours would come out wrong; convert it to HDR10";
}

double bitRateOf(const AVFormatContext& input, const AVStream& video) {
    const AVCodecID codec = video.codecpar->codec_id;
    // Newer codecs need fewer bits for the same picture.
    const bool isNewerThanH264 = codec == AV_CODEC_ID_HEVC || codec == AV_CODEC_ID_VP9 || codec == AV_CODEC_ID_AV1;
    const double factor = isNewerThanH264 ? 1.4 : 1;
    const bool statesItsOwn = video.codecpar->bit_rate > 0 && input.bit_rate > 0;
    if (statesItsOwn) return factor * static_cast<double>(std::min(video.codecpar->bit_rate, input.bit_rate));
    // Otherwise the video has what the other streams leave of the container's bit rate.
    std::int64_t rate = input.bit_rate;
    for (const AVStream* stream : std::span(input.streams, input.nb_streams)) {
        if (stream != &video && stream->codecpar->bit_rate < rate) rate -= stream->codecpar->bit_rate;
    }
    return factor * static_cast<double>(rate);
}

/// x264 writes its settings into the first frame.
std::optional<double> rateFactorIn(const AVFrame& frame) {
    for (const AVFrameSideData* data : std::span(frame.side_data, static_cast<std::size_t>(frame.nb_side_data))) {
        if (data->type != AV_FRAME_DATA_SEI_UNREGISTERED) continue;
        const std::string_view text(reinterpret_cast<const char*>(data->data), data->size);
        const std::size_t found = text.find(" crf=");
        if (text.find("x264") != std::string_view::npos && found != std::string_view::npos)
            return parseNumber(split(text.substr(found + 5), ' ').front());
    }
    return std::nullopt;
}

}  // namespace
}  // namespace ffmpeg

Original::Original(const AVFormatContext& input, const AVStream& video)
    : tags(ffmpeg::tagsIn(input.metadata)),
      timecode(tags.contains("timecode") ? tags["timecode"] : ""),
      timeBase(video.time_base),
      codec(video.codecpar->codec_id),
      profile(video.codecpar->profile),
      refusal(ffmpeg::refusalOf(video)),
      bitRate(ffmpeg::bitRateOf(input, video)),
      start_(input.start_time == AV_NOPTS_VALUE ? 0
                                                : std::max(0.0, static_cast<double>(input.start_time) / AV_TIME_BASE)) {
    for (const auto type :
         {AV_PKT_DATA_SPHERICAL, AV_PKT_DATA_MASTERING_DISPLAY_METADATA, AV_PKT_DATA_CONTENT_LIGHT_LEVEL}) {
        if (const std::string_view data = ffmpeg::sideDataOf(video, type); !data.empty()) sideData[type] = data;
    }
    for (const AVStream* stream : std::span(input.streams, input.nb_streams)) {
        ffmpeg::Tags own = ffmpeg::tagsIn(stream->metadata);
        if (timecode.empty() && own.contains("timecode")) timecode = own["timecode"];
        const AVMediaType type = stream->codecpar->codec_type;
        if (type == AVMEDIA_TYPE_AUDIO || type == AVMEDIA_TYPE_SUBTITLE)
            tracks[stream->index] = {ffmpeg::cloned(*stream->codecpar), stream->time_base, stream->disposition,
                                     std::move(own)};
    }
}

void Original::addMicrophone(const AVStream& stream) {
    tracks[kMicrophone] = {ffmpeg::cloned(*stream.codecpar), stream.time_base, AV_DISPOSITION_DEFAULT, {}};
    start_ = std::numeric_limits<double>::infinity();  // Sound from before the first frame is left out.
}

void Original::inspect(const AVFrame& frame, const AVFormatContext& input, const AVStream& video) {
    const std::lock_guard lock(mutex_);
    if (streamsListed_ != input.nb_streams) {
        streamsListed_ = input.nb_streams;
        Inventory listed = ffmpeg::inventoryOf(input, video);
        if (inventory_.empty()) {
            firstSize_ = {frame.width, frame.height};
        } else {
            listed.front() = inventory_.front();  // The picture keeps what its earlier frames have shown.
        }
        inventory_ = std::move(listed);
    }
    ffmpeg::addTraitsOf(frame, inventory_.front());
    if (Size{frame.width, frame.height} != firstSize_) inventory_.front().add("changes of size");
}

void Original::addTrait(const std::string& trait) {
    const std::lock_guard lock(mutex_);
    if (!inventory_.empty()) inventory_.front().add(trait);
}

Inventory Original::inventory() const {
    const std::lock_guard lock(mutex_);
    return inventory_;
}

void Original::begin(const AVFrame& first) {
    const std::lock_guard lock(mutex_);
    origin_ = static_cast<double>(first.pts) * av_q2d(timeBase);
    lead = tracks.empty() ? 0 : std::max(0.0, origin_ - start_);
    rateFactor = ffmpeg::rateFactorIn(first);
    for (const auto& [inFrame, inStream] :
         {std::pair(AV_FRAME_DATA_MASTERING_DISPLAY_METADATA, AV_PKT_DATA_MASTERING_DISPLAY_METADATA),
          {AV_FRAME_DATA_CONTENT_LIGHT_LEVEL, AV_PKT_DATA_CONTENT_LIGHT_LEVEL}}) {
        if (const AVFrameSideData* data = ffmpeg::av_frame_get_side_data(&first, inFrame))
            sideData.try_emplace(inStream, reinterpret_cast<const char*>(data->data), data->size);
    }
}

void Original::add(const AVPacket& packet) {
    const auto track = tracks.find(packet.stream_index);
    const std::int64_t timestamp = packet.pts != AV_NOPTS_VALUE ? packet.pts : packet.dts;
    if (track == tracks.end() || timestamp == AV_NOPTS_VALUE) return;
    const Packet entry{track->first, static_cast<double>(timestamp) * av_q2d(track->second.timeBase),
                       ffmpeg::PacketPtr(ffmpeg::allocated(ffmpeg::av_packet_clone(&packet)))};
    const std::lock_guard lock(mutex_);
    for (auto& [copy, queue] : queues_) {
        if (entry.time - origin_ >= queue.from) queue.packets.push_back(entry);
    }
}

void Original::forgetLongBefore(double time) {
    const std::lock_guard lock(mutex_);
    std::deque<Packet>& recent = queues_[nullptr].packets;
    while (!recent.empty() && recent.front().time - origin_ < time - ffmpeg::kSecondsOfSoundKept) recent.pop_front();
}

void Original::forgetAll() {
    const std::lock_guard lock(mutex_);
    for (auto& [copy, queue] : queues_) queue.packets.clear();
}

std::optional<double> Original::timeOfSound(const AVPacket& packet) const {
    const auto track = tracks.find(packet.stream_index);
    if (track == tracks.end() || track->second.codec->codec_type != AVMEDIA_TYPE_AUDIO || packet.pts == AV_NOPTS_VALUE)
        return std::nullopt;
    return static_cast<double>(packet.pts) * av_q2d(track->second.timeBase) - origin_;
}

double Original::origin() const {
    const std::lock_guard lock(mutex_);
    return origin_;
}

bool Original::isBeingCopied() const {
    const std::lock_guard lock(mutex_);
    return queues_.size() > 1;
}

void Original::subscribe(const void* copy, double from) {
    const std::lock_guard lock(mutex_);
    queues_[copy] = {from, queues_[nullptr].packets};
}

void Original::unsubscribe(const void* copy) {
    const std::lock_guard lock(mutex_);
    queues_.erase(copy);
}

std::vector<Original::Packet> Original::take(const void* copy, double from, double until) {
    const std::lock_guard lock(mutex_);
    std::vector<Packet> taken;
    std::erase_if(queues_[copy].packets, [&](const Packet& packet) {
        const double time = packet.time - origin_;
        const bool isWanted = time >= from && time < until;
        if (isWanted) taken.push_back({packet.track, time, packet.content});
        return isWanted;
    });
    return taken;
}

}  // namespace rankface::media
