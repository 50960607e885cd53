#pragma once
// Every function of FFmpeg that rankface calls. The program is not linked to FFmpeg: in this namespace each name stands
// for a `LazyFunction`, so a function that is missing from the list fails to link.

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavdevice/avdevice.h>
#include <libavformat/avformat.h>
#include <libavutil/audio_fifo.h>
#include <libavutil/dovi_meta.h>
#include <libavutil/imgutils.h>
#include <libavutil/opt.h>
#include <libavutil/pixdesc.h>
#include <libavutil/spherical.h>
#include <libavutil/timecode.h>
#include <libswresample/swresample.h>
#include <libswscale/swscale.h>
}

#include "base/lazy_function.hpp"

// A library of another major version would not fit the headers. libavformat brings libavcodec and libavutil with it.
#define RANKFACE_FROM_FFMPEG(name) RANKFACE_LAZY("libavformat.so." AV_STRINGIFY(LIBAVFORMAT_VERSION_MAJOR), name)
#define RANKFACE_FROM_AVDEVICE(name) RANKFACE_LAZY("libavdevice.so." AV_STRINGIFY(LIBAVDEVICE_VERSION_MAJOR), name)
#define RANKFACE_FROM_SWRESAMPLE(name) \
    RANKFACE_LAZY("libswresample.so." AV_STRINGIFY(LIBSWRESAMPLE_VERSION_MAJOR), name)
#define RANKFACE_FROM_SWSCALE(name) RANKFACE_LAZY("libswscale.so." AV_STRINGIFY(LIBSWSCALE_VERSION_MAJOR), name)

namespace rankface::media::ffmpeg {

RANKFACE_FROM_FFMPEG(av_audio_fifo_alloc);
RANKFACE_FROM_FFMPEG(av_audio_fifo_free);
RANKFACE_FROM_FFMPEG(av_audio_fifo_read);
RANKFACE_FROM_FFMPEG(av_audio_fifo_size);
RANKFACE_FROM_FFMPEG(av_audio_fifo_write);
RANKFACE_FROM_FFMPEG(av_channel_layout_default);
RANKFACE_FROM_FFMPEG(av_d2q);
RANKFACE_FROM_FFMPEG(av_dict_free);
RANKFACE_FROM_FFMPEG(av_dict_get);
RANKFACE_FROM_FFMPEG(av_dict_set);
RANKFACE_FROM_FFMPEG(av_find_input_format);
RANKFACE_FROM_FFMPEG(av_fourcc_make_string);
RANKFACE_FROM_FFMPEG(av_frame_alloc);
RANKFACE_FROM_FFMPEG(av_frame_apply_cropping);
RANKFACE_FROM_FFMPEG(av_frame_copy);
RANKFACE_FROM_FFMPEG(av_frame_free);
RANKFACE_FROM_FFMPEG(av_frame_get_buffer);
RANKFACE_FROM_FFMPEG(av_frame_get_side_data);
RANKFACE_FROM_FFMPEG(av_frame_side_data_name);
RANKFACE_FROM_FFMPEG(av_freep);
RANKFACE_FROM_FFMPEG(av_get_bits_per_sample);
RANKFACE_FROM_FFMPEG(av_get_pix_fmt);
RANKFACE_FROM_FFMPEG(av_guess_format);
RANKFACE_FROM_FFMPEG(av_guess_frame_rate);
RANKFACE_FROM_FFMPEG(av_guess_sample_aspect_ratio);
RANKFACE_FROM_FFMPEG(av_image_fill_arrays);
RANKFACE_FROM_FFMPEG(av_image_get_buffer_size);
RANKFACE_FROM_FFMPEG(av_image_get_linesize);
RANKFACE_FROM_FFMPEG(av_interleaved_write_frame);
RANKFACE_FROM_FFMPEG(av_log_set_callback);
RANKFACE_FROM_FFMPEG(av_malloc);
RANKFACE_FROM_FFMPEG(av_new_packet);
RANKFACE_FROM_FFMPEG(av_opt_set_int);
RANKFACE_FROM_FFMPEG(av_packet_alloc);
RANKFACE_FROM_FFMPEG(av_packet_clone);
RANKFACE_FROM_FFMPEG(av_packet_copy_props);
RANKFACE_FROM_FFMPEG(av_packet_free);
RANKFACE_FROM_FFMPEG(av_packet_move_ref);
RANKFACE_FROM_FFMPEG(av_packet_rescale_ts);
RANKFACE_FROM_FFMPEG(av_packet_side_data_name);
RANKFACE_FROM_FFMPEG(av_packet_unref);
RANKFACE_FROM_FFMPEG(av_pix_fmt_desc_get);
RANKFACE_FROM_FFMPEG(av_read_frame);
RANKFACE_FROM_FFMPEG(av_read_image_line2);
RANKFACE_FROM_FFMPEG(av_rescale_q);
RANKFACE_FROM_FFMPEG(av_seek_frame);
RANKFACE_FROM_FFMPEG(av_strerror);
RANKFACE_FROM_FFMPEG(av_timecode_init_from_string);
RANKFACE_FROM_FFMPEG(av_timecode_make_string);
RANKFACE_FROM_FFMPEG(av_version_info);
RANKFACE_FROM_FFMPEG(av_write_frame);
RANKFACE_FROM_FFMPEG(av_write_trailer);
RANKFACE_FROM_FFMPEG(avcodec_alloc_context3);
RANKFACE_FROM_FFMPEG(avcodec_descriptor_get);
RANKFACE_FROM_FFMPEG(avcodec_descriptor_get_by_name);
RANKFACE_FROM_FFMPEG(avcodec_find_decoder);
RANKFACE_FROM_FFMPEG(avcodec_find_decoder_by_name);
RANKFACE_FROM_FFMPEG(avcodec_find_encoder);
RANKFACE_FROM_FFMPEG(avcodec_find_encoder_by_name);
RANKFACE_FROM_FFMPEG(avcodec_flush_buffers);
RANKFACE_FROM_FFMPEG(avcodec_free_context);
RANKFACE_FROM_FFMPEG(avcodec_get_name);
RANKFACE_FROM_FFMPEG(avcodec_open2);
RANKFACE_FROM_FFMPEG(avcodec_parameters_alloc);
RANKFACE_FROM_FFMPEG(avcodec_parameters_copy);
RANKFACE_FROM_FFMPEG(avcodec_parameters_free);
RANKFACE_FROM_FFMPEG(avcodec_parameters_from_context);
RANKFACE_FROM_FFMPEG(avcodec_parameters_to_context);
RANKFACE_FROM_FFMPEG(avcodec_receive_frame);
RANKFACE_FROM_FFMPEG(avcodec_receive_packet);
RANKFACE_FROM_FFMPEG(avcodec_send_frame);
RANKFACE_FROM_FFMPEG(avcodec_send_packet);
RANKFACE_FROM_FFMPEG(avformat_alloc_context);
RANKFACE_FROM_FFMPEG(avformat_alloc_output_context2);
RANKFACE_FROM_FFMPEG(avformat_close_input);
RANKFACE_FROM_FFMPEG(avformat_find_stream_info);
RANKFACE_FROM_FFMPEG(avformat_free_context);
RANKFACE_FROM_FFMPEG(avformat_new_stream);
RANKFACE_FROM_FFMPEG(avformat_open_input);
RANKFACE_FROM_FFMPEG(avformat_query_codec);
RANKFACE_FROM_FFMPEG(avformat_write_header);
RANKFACE_FROM_FFMPEG(avio_alloc_context);
RANKFACE_FROM_FFMPEG(avio_closep);
RANKFACE_FROM_FFMPEG(avio_context_free);
RANKFACE_FROM_FFMPEG(avio_flush);
RANKFACE_FROM_FFMPEG(avio_open2);
RANKFACE_FROM_FFMPEG(avio_rl16);
RANKFACE_FROM_FFMPEG(avio_rl32);
RANKFACE_FROM_FFMPEG(avio_seek);
RANKFACE_FROM_FFMPEG(avio_size);
RANKFACE_FROM_AVDEVICE(avdevice_register_all);
RANKFACE_FROM_SWRESAMPLE(swr_alloc);
RANKFACE_FROM_SWRESAMPLE(swr_convert_frame);
RANKFACE_FROM_SWRESAMPLE(swr_free);
RANKFACE_FROM_SWSCALE(sws_alloc_context);
RANKFACE_FROM_SWSCALE(sws_freeContext);
RANKFACE_FROM_SWSCALE(sws_getCoefficients);
RANKFACE_FROM_SWSCALE(sws_init_context);
RANKFACE_FROM_SWSCALE(sws_scale);
RANKFACE_FROM_SWSCALE(sws_setColorspaceDetails);

}  // namespace rankface::media::ffmpeg
