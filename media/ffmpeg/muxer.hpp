#pragma once

#include <vector>

#include "base/files.hpp"
#include "media/ffmpeg/handles.hpp"

namespace rankface::media::ffmpeg {

/// A container being written under a temporary name.
class Muxer {
public:
    /// The container follows the extension.
    explicit Muxer(const std::filesystem::path& file);

    [[nodiscard]] AVFormatContext& output() const { return *output_; }
    [[nodiscard]] const AVOutputFormat& format() const { return *output_->oformat; }
    [[nodiscard]] bool holds(AVCodecID codec) const;

    AVStream& addStream();
    /// Opens the encoder as this container needs it, and makes the stream describe it.
    void openEncoder(AVCodecContext& encoder, Dictionary& settings, AVStream& stream) const;

    /// Call once all streams are described. Packets that came before wait until then.
    void start();
    /// Takes the packet's content. Its times are in `timeBase`.
    void write(AVPacket& packet, AVRational timeBase, const AVStream& stream);
    void finish();

private:
    static void closeOutput(AVFormatContext** output);
    void checkWritten(int result) const;

    PendingFile file_;
    std::unique_ptr<AVFormatContext, Freeing<closeOutput>> output_;
    bool started_ = false;
    std::vector<PacketPtr> waiting_;
    std::vector<std::int64_t> lastDecodeTimes_;
};

}  // namespace rankface::media::ffmpeg
