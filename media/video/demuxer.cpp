#include "media/video/demuxer.hpp"

#include <cstring>
#include <span>
#include <thread>
#include <tuple>

#include "base/fail.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "media/photo/formats.hpp"
#include "media/photo/photo.hpp"
#include "media/video/liveness.hpp"

namespace rankface::media::ffmpeg {
namespace {

using Kind = SourceName::Kind;

constexpr int kMostErrorsInARow = 64;
/// The cause of empty packets from a camera: FFmpeg drops the content of a raw frame whose length it does not expect.
constexpr const char* kEmptyFrames =
    "the camera sends frames that do not have the size which it states, as some virtual cameras do; let it send "
    "another format or size";

std::string afterColon(const std::string& text) {
    return text.substr(text.find(':') + 1);
}

/// FFmpeg can draw text files as video.
bool isDrawnText(AVCodecID codec) {
    return codec == AV_CODEC_ID_ANSI || codec == AV_CODEC_ID_BINTEXT || codec == AV_CODEC_ID_XBIN ||
           codec == AV_CODEC_ID_IDF;
}

/// MPEG transport and program streams can be concatenated as they are, so their timestamps may jump anywhere.
bool mayBeConcatenated(const AVFormatContext& input) {
    const std::string_view name = input.iformat->name;
    return name == "mpegts" || name == "mpeg";
}

Error cameraError(int code) {
    return Error(cameraProblem(code == AVERROR_EOF ? ENODEV : AVUNERROR(code))
                     .value_or("the camera failed: " + errorText(code)));
}

/// FFmpeg passes on what DirectShow says of a raw frame's colours, but not what Video4Linux says.
void completeColours(AVCodecParameters& codec, const CameraColours& colours) {
    if (codec.codec_id != AV_CODEC_ID_RAWVIDEO) return;
    if (codec.color_space == AVCOL_SPC_UNSPECIFIED)
        codec.color_space = colours.isBt709 ? AVCOL_SPC_BT709 : AVCOL_SPC_SMPTE170M;
    if (codec.color_range == AVCOL_RANGE_UNSPECIFIED)
        codec.color_range = colours.fullRange ? AVCOL_RANGE_JPEG : AVCOL_RANGE_MPEG;
}

/// A whole GIF ends with an empty block, which is a byte of zero, and then its trailer.
bool isGifCutShort(AVIOContext* io) {
    avio_seek(io, avio_size(io) - 2, SEEK_SET);
    return (avio_rl16(io) & 0xff) != 0;
}

/// An AVI is one or more RIFF lists, each of which states its length.
bool isAviCutShort(AVIOContext* io) {
    constexpr int kListHeaderBytes = 8;
    const std::int64_t size = avio_size(io);
    std::int64_t end = 0;
    while (end < size && avio_seek(io, end, SEEK_SET) >= 0 && avio_rl32(io) == MKTAG('R', 'I', 'F', 'F')) {
        const unsigned length = avio_rl32(io);
        const bool wasWrittenToPipe = length == 0 || length == UINT_MAX;
        if (wasWrittenToPipe) return false;
        end += kListHeaderBytes + std::int64_t{length};
    }
    return end > size;
}

}  // namespace

Demuxer::Demuxer(const SourceName& name, const SourceOptions& options, InputStream* stream)
    : name_(name),
      options_(options),
      stream_(stream),
      patience_(options.stallSeconds),
      seemsLive_(seemsLive(name, options)),
      tls_(options.tls) {
    ErrorLog::restart();
    if (name_.kind == Kind::camera) {
        openCamera();
    } else {
        openOther();
    }
}

void Demuxer::findVideo() {
    if (name_.kind == Kind::camera) return;  // Trying its modes has found it.
    seemsLive_ = seemsLive_ || isEndlessMjpeg(name_, *input_);
    damaged_ = endsEarly();
    // Probing would hold back the first frames, and so spoil their times of arrival.
    chooseVideo(isTimedByArrival() ? 0 : probeStreams());
}

std::string Demuxer::download() {
    constexpr int kChunkBytes = 1 << 16;
    IoPtr own;
    AVIOContext* io = input_->pb;
    if (io == nullptr) {
        // FFmpeg takes some URLs for a sequence of files by their name alone, and has then opened nothing yet.
        const int result = input_->io_open(input_.get(), &io, name_.address.c_str(), AVIO_FLAG_READ, nullptr);
        own.reset(io);
        if (result < 0) failWith(result, Doing::opening);
    }
    avio_seek(io, 0, SEEK_SET);
    std::string bytes;
    std::vector<std::uint8_t> chunk(kChunkBytes);
    for (std::size_t nextLook = kChunkBytes; bytes.size() <= kMaxPhotoBytes;) {
        if (bytes.size() >= nextLook) {
            if (!isOnePhoto(bytes)) break;
            nextLook *= 2;
        }
        const int count = avio_read(io, chunk.data(), kChunkBytes);
        // A server that states no length ends by hanging up, which FFmpeg reports as an error.
        if (count == AVERROR_EOF || (count == AVERROR(EIO) && avio_size(io) <= 0)) break;
        if (count < 0) failWith(count, Doing::reading);
        bytes.append(chunk.begin(), chunk.begin() + count);
        sinceData_.lap();
    }
    throwIfStopped();
    return bytes;
}

Access Demuxer::access() const {
    // RTSP and RTMP also serve recordings, which state their length.
    const bool statesItsLength = input_->duration > 0 && !isCamera() && !options_.live;
    if (seemsLive_ && !statesItsLength) return Access::live;
    std::error_code ignored;
    const bool isFile = name_.kind == Kind::file && std::filesystem::is_regular_file(name_.text, ignored);
    return isFile || name_.kind == Kind::embedded ? Access::file : Access::stream;
}

bool Demuxer::isTimedByArrival() const {
    const bool lacksTimestamps = isBareStream() || std::string_view(input_->iformat->name) == "mpjpeg";
    return seemsLive_ && lacksTimestamps;
}

bool Demuxer::isCamera() const {
    return name_.kind == Kind::camera || name_.kind == Kind::testCamera;
}

bool Demuxer::seekable() const {
    return !isCamera() && name_.kind != Kind::pipe && input_->pb != nullptr && input_->pb->seekable != 0;
}

bool Demuxer::isBareStream() const {
    // FFmpeg's demuxers for bare streams are exactly those that have an option for the frame rate.
    return !isCamera() && input_->iformat->priv_class != nullptr &&
           av_opt_find(input_->priv_data, "framerate", nullptr, 0, 0) != nullptr;
}

int Demuxer::readBytes(void* demuxer, std::uint8_t* buffer, int size) {
    Demuxer& self = *static_cast<Demuxer*>(demuxer);
    try {
        const std::size_t count = self.readFailure_ ? 0 : self.stream_->read({buffer, static_cast<std::size_t>(size)});
        if (count > 0) return static_cast<int>(count);
    } catch (...) {
        self.readFailure_ = std::current_exception();  // It must not unwind through FFmpeg.
    }
    return AVERROR_EOF;
}

std::int64_t Demuxer::seekBytes(void* demuxer, std::int64_t offset, int whence) {
    InputStream& stream = *static_cast<Demuxer*>(demuxer)->stream_;
    if (whence == AVSEEK_SIZE) return std::ssize(stream.held());
    if (whence != SEEK_SET || offset < 0 || offset > std::ssize(stream.held())) return AVERROR(EINVAL);
    stream.seek(static_cast<std::size_t>(offset));
    return offset;
}

void Demuxer::openCamera() {
    constexpr double kSecondsForAMode = 1;
    const std::string device = cameraDevice(isCameraPath(name_.text) ? name_.text : afterColon(name_.text));
    const CameraInfo camera = cameraAt(device).value_or(CameraInfo{});
    std::vector<CameraMode> modes = options_.cameraMode ? std::vector{*options_.cameraMode} : modesToTry(camera.modes);
    if (modes.empty()) modes.emplace_back();
    for (const CameraMode& mode : modes) {
        const Capture capture = cameraCapture(device, mode, !options_.microphone.empty());
        Dictionary settings;
        for (const auto& [name, value] : capture.options) settings.set(name.c_str(), value);
        if (mode.width > 0) settings.set("video_size", fmt::format("{}x{}", mode.width, mode.height));
        const bool isLast = &mode == &modes.back();
        const int result = open(capture.address, inputDevice(capture.inputFormat), settings, capture.codec);
        if (result < 0 && camera.needsLibcamera) throw Error(camera.problem);
        if (result < 0 && !isLast && mayTakeAnotherMode(AVUNERROR(result))) continue;
        if (result < 0) failWith(result, Doing::opening);
        chooseVideo(0);  // A camera states its format, and probing one would spin until its first frame came.
        completeColours(*video_->codecpar, camera.colours);
        firstPicture_ = newPacket();
        if (readFromCamera(*firstPicture_, isLast ? patience_ : kSecondsForAMode)) return;
    }
    throw Error(kEmptyFrames);
}

void Demuxer::openOther() {
    Dictionary settings;
    const AVInputFormat* format = nullptr;
    std::string address;
    if (name_.kind == Kind::testCamera) {
        format = inputDevice("lavfi");
        address = afterColon(name_.address) + ",realtime";
    } else if (name_.kind == Kind::url) {
        address = name_.address;
        tls_.addTo(settings.address());
        // UDP is often blocked, and loses packets where it is not.
        settings.set("rtsp_flags", "prefer_tcp");
        // A download that breaks off goes on from where it was, if the server lets it.
        settings.set("reconnect", "1");
        settings.set("pattern_type", "none");
    } else {
        // With "file:", FFmpeg takes no part of the name for a protocol. The whitelist keeps a playlist in the file
        // from reaching the network.
        address = name_.kind == Kind::file ? "file:" + name_.text : "";
        settings.set("protocol_whitelist", name_.kind == Kind::file ? "file" : "none");
        settings.set("pattern_type", "none");
    }
    if (stream_ != nullptr) {
        stream_->seek(0);
        io_ = newCustomIo(this, readBytes, nullptr, stream_->isWhole() ? seekBytes : nullptr);
    }
    // FFmpeg probes a stream for five seconds by default, which would delay the first result. Half a second is enough.
    if (seemsLive_ || name_.kind == Kind::pipe) settings.set("analyzeduration", "500000");
    if (const int result = open(address, format, settings); result < 0) failWith(result, Doing::opening);
    tls_.refuseUnverifiable(*input_);
}

bool Demuxer::shouldInterrupt() {
    const AVIOContext* io = input_ ? input_->pb : nullptr;
    if (io != nullptr && io->bytes_read != bytesSeen_) {
        bytesSeen_ = io->bytes_read;
        sinceData_.lap();
    }
    if (name_.kind == Kind::url && sinceData_.seconds() > patience_) stalled_ = true;
    return stalled_ || options_.isCancelled();
}

int Demuxer::open(const std::string& address, const AVInputFormat* format, Dictionary& settings,
                  const std::string& codec) {
    input_.reset();
    video_ = nullptr;
    AVFormatContext* input = allocated(avformat_alloc_context());
    input->pb = io_.get();
    if (!codec.empty()) input->video_codec_id = avcodec_descriptor_get_by_name(codec.c_str())->id;
    if (name_.kind == Kind::camera) input->flags |= AVFMT_FLAG_NONBLOCK;  // Else a silent camera blocks for ever.
    const auto interrupt = [](void* demuxer) { return static_cast<Demuxer*>(demuxer)->shouldInterrupt() ? 1 : 0; };
    input->interrupt_callback = {.callback = interrupt, .opaque = this};
    tls_.attachTo(*input);
    if (const int refusal = tls_.verifyRtspServer(address, input->interrupt_callback); refusal < 0) {
        avformat_free_context(input);
        return refusal;
    }
    const int result = avformat_open_input(&input, address.c_str(), format, settings.address());
    input_.reset(input);
    return result;
}

bool Demuxer::endsEarly() {
    const std::string_view format = input_->iformat->name;
    if (!seekable() || (format != "avi" && format != "gif")) return false;
    AVIOContext* io = input_->pb;
    const std::int64_t resume = avio_seek(io, 0, SEEK_CUR);
    const bool isCutShort = format == "gif" ? isGifCutShort(io) : isAviCutShort(io);
    avio_seek(io, resume, SEEK_SET);
    return isCutShort;
}

int Demuxer::probeStreams() {
    std::vector<Dictionary> limits(input_->nb_streams);
    std::vector<AVDictionary*> limitEntries;
    for (const AVStream* stream : std::span(input_->streams, input_->nb_streams)) {
        checkPictureSize({stream->codecpar->width, std::abs(stream->codecpar->height)});
        Dictionary& limit = limits[limitEntries.size()];
        limit.set("max_pixels", std::to_string(kMaxPixels));
        limitEntries.push_back(*limit.address());
    }
    const int result = avformat_find_stream_info(input_.get(), limitEntries.data());
    // FFmpeg has replaced each dictionary by one of the entries that it did not use.
    for (std::size_t index = 0; index < limits.size(); ++index) *limits[index].address() = limitEntries[index];
    throwIfStopped();
    return result;
}

void Demuxer::chooseVideo(int probeResult) {
    const auto merit = [](const AVStream* stream) {
        const bool moves = stream->nb_frames != 1;
        const Size size{stream->codecpar->width, stream->codecpar->height};
        const bool isDefault = (stream->disposition & AV_DISPOSITION_DEFAULT) != 0;
        return std::tuple(moves, size.area(), isDefault);
    };
    for (AVStream* stream : std::span(input_->streams, input_->nb_streams)) {
        if (stream->codecpar->codec_type != AVMEDIA_TYPE_VIDEO ||
            (stream->disposition & AV_DISPOSITION_ATTACHED_PIC) != 0)
            continue;
        if (isDrawnText(stream->codecpar->codec_id)) fail<NotMedia>("not a photo or a video");
        if (video_ == nullptr || merit(stream) > merit(video_)) video_ = stream;
    }
    if (video_ == nullptr && probeResult < 0) failWith(probeResult, Doing::opening);
    if (video_ == nullptr) fail<NotMedia>("has no video stream");
    checkPictureSize({video_->codecpar->width, video_->codecpar->height});
}

void Demuxer::throwIfStopped() const {
    throwIfCancelled(options_);
    if (readFailure_) std::rethrow_exception(readFailure_);
    if (!stalled_) return;
    const bool isTimeout = patience_ == options_.stallSeconds;
    fail("the stream stalled: no data for {:.3g} s{}", patience_, isTimeout ? " (--timeout sets this)" : "");
}

void Demuxer::failWith(int code, Doing doing) const {
    const bool opening = doing == Doing::opening;
    throwIfStopped();
    if (name_.kind == Kind::camera) throw cameraError(code);
    if (opening && name_.kind != Kind::testCamera &&
        (code == AVERROR_INVALIDDATA || code == AVERROR_EOF || code == AVERROR(EINVAL))) {
        fail<NotMedia>("not a photo or a video that can be read: {}", errorText(code));
    }
    fail("cannot {}: {}", opening ? "open" : "read", errorText(code));
}

bool Demuxer::readAsStored(AVPacket& packet) {
    sinceData_.lap();
    for (int errors = 0; errors < kMostErrorsInARow;) {
        const ErrorLog& log = ErrorLog::restart();
        const int result = av_read_frame(input_.get(), &packet);
        throwIfStopped();
        damaged_ = damaged_ || (log.count > 0 && name_.kind != Kind::testCamera);
        // FFmpeg skips a segment of a playlist whose certificate it refuses, and reports no error.
        if (log.refusedCertificate) failWith(AVERROR(EIO), Doing::reading);
        if (result >= 0) return true;
        if (result == AVERROR(EAGAIN)) {
            stalled_ = sinceData_.seconds() > patience_;
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
            continue;
        }
        if (isCamera()) throw cameraError(result);
        if (input_->pb != nullptr && input_->pb->error < 0 && input_->pb->error != AVERROR_EOF)
            failWith(input_->pb->error, Doing::reading);
        if (result == AVERROR_EOF) return false;
        damaged_ = true;
        ++errors;
    }
    return false;
}

bool Demuxer::readFromCamera(AVPacket& packet, double patience) {
    std::optional<Stopwatch> sinceEmpty;
    for (const PacketPtr given = newPacket(); readAsStored(*given); av_packet_unref(given.get())) {
        if (given->size > 0) {
            // The packet is copied, since it points into one of the driver's few buffers, which go with the device.
            check(av_new_packet(&packet, given->size), "cannot hold a frame");
            check(av_packet_copy_props(&packet, given.get()), "cannot hold a frame");
            std::copy_n(given->data, given->size, packet.data);
            return true;
        }
        if (!sinceEmpty) sinceEmpty.emplace();
        if (sinceEmpty->seconds() > patience) break;
    }
    return false;
}

bool Demuxer::read(AVPacket& packet) {
    if (!input_) fail("it has been closed");
    if (firstPicture_) {
        av_packet_move_ref(&packet, std::exchange(firstPicture_, nullptr).get());
        return true;
    }
    if (name_.kind == Kind::camera) {
        if (!readFromCamera(packet, patience_)) throw Error(kEmptyFrames);
        return true;
    }
    if (!readAsStored(packet)) {
        hasAllSeekPoints_ = true;
        return false;
    }
    if (!mayBeConcatenated(*input_)) return true;
    const bool isKeyFrame = packet.stream_index == video_->index && (packet.flags & AV_PKT_FLAG_KEY) != 0;
    jumps_.remove(packet, *input_->streams[packet.stream_index]);
    if (isKeyFrame && seekable() && packet.pos >= 0 && packet.dts != AV_NOPTS_VALUE)
        seekPoints_.try_emplace(packet.dts, SeekPoint{packet.pos, jumps_});
    return true;
}

bool Demuxer::goToSeekPoint(std::int64_t timestamp) {
    const auto after = seekPoints_.upper_bound(timestamp);
    if (after == seekPoints_.begin()) return false;
    const SeekPoint& point = std::prev(after)->second;
    jumps_ = point.jumps;
    return av_seek_frame(input_.get(), -1, point.byte, AVSEEK_FLAG_BYTE) >= 0;
}

bool Demuxer::isIndexInOrder() const {
    // An MP4 states how long each frame lasts, so its times rise in whatever order the frames are stored.
    if (std::string_view(input_->iformat->name).starts_with("mov")) return true;
    // FFmpeg sorts its index by time. If the timestamps step back, the entries' byte positions are then out of order.
    const int count = avformat_index_get_entries_count(video_);
    for (int entry = 1; entry < count; ++entry) {
        const std::int64_t before = avformat_index_get_entry(video_, entry - 1)->pos;
        if (avformat_index_get_entry(video_, entry)->pos < before) return false;
    }
    return true;
}

bool Demuxer::seek(std::int64_t timestamp) {
    sinceData_.lap();
    if (!mayBeConcatenated(*input_)) {
        // Some formats read their index only for the first seek.
        return av_seek_frame(input_.get(), video_->index, timestamp, AVSEEK_FLAG_BACKWARD) >= 0 && isIndexInOrder();
    }
    // A packet's time depends on every jump of the timestamps before it. So the file is read up to the wanted time
    // once, without decoding, which collects the seek points on the way.
    const auto isMapped = [&] { return hasAllSeekPoints_ || seekPoints_.upper_bound(timestamp) != seekPoints_.end(); };
    if (!isMapped() && !goToSeekPoint(timestamp)) return false;
    for (const PacketPtr packet = newPacket(); !isMapped() && read(*packet);) av_packet_unref(packet.get());
    return goToSeekPoint(timestamp);
}

}  // namespace rankface::media::ffmpeg
