#pragma once

extern "C" {
#include <libavfilter/avfilter.h>
}

#include "media/ffmpeg/muxer.hpp"

namespace rankface::media::ffmpeg {

/// Carries a sound track into a container that cannot hold its codec.
class AudioTranscoder {
public:
    /// The muxer must outlive it.
    AudioTranscoder(const AVStream& from, Muxer& muxer, AVStream& to);

    /// A packet in the source stream's time base, or null at the end.
    void write(const AVPacket* packet);

private:
    void buildGraph(const AVFrame& first);
    void filter(AVFrame* frame);

    AVRational timeBase_;
    Muxer& muxer_;
    AVStream& stream_;
    CodecPtr decoder_;
    CodecPtr encoder_;
    std::unique_ptr<AVFilterGraph, Freeing<avfilter_graph_free>> graph_;
    AVFilterContext* entrance_ = nullptr;
    AVFilterContext* exit_ = nullptr;
};

}  // namespace rankface::media::ffmpeg
