rankface_library(media
    SOURCES destination.cpp input_stream.cpp inventory.cpp photo.cpp photo_copy.cpp photo_file.cpp raw_source.cpp
            source.cpp tone_mapping.cpp
            stills/colour_profile.cpp stills/containers.cpp stills/exif.cpp stills/formats.cpp stills/heif.cpp
            stills/jpeg.cpp stills/jpeg_xl.cpp stills/photo_inventory.cpp stills/stb.cpp stills/tiff.cpp stills/xmp.cpp
    PUBLIC rankface_imaging
    PRIVATE PkgConfig::Stills tinyxml2::tinyxml2)

rankface_load_lazily(rankface_media heif libheif)
rankface_load_lazily(rankface_media tiff libtiff-4)

if(RANKFACE_WITH_DESKTOP)
    rankface_load_lazily(rankface_media avformat libavformat>=59.27)
    foreach(name avcodec avdevice avutil swresample swscale)
        rankface_load_lazily(rankface_media ${name} lib${name})
    endforeach()
    target_compile_definitions(rankface_media PRIVATE __STDC_CONSTANT_MACROS)
    target_sources(rankface_media PRIVATE
        ffmpeg/audio_transcoder.cpp ffmpeg/camera_output.cpp ffmpeg/carried_tracks.cpp ffmpeg/decoded_picture.cpp
        ffmpeg/demuxer.cpp ffmpeg/encoder_options.cpp ffmpeg/frame_clock.cpp ffmpeg/handles.cpp ffmpeg/liveness.cpp
        ffmpeg/microphone.cpp ffmpeg/muxer.cpp ffmpeg/original.cpp ffmpeg/pixels.cpp ffmpeg/reconnection.cpp
        ffmpeg/stills.cpp ffmpeg/timestamp_jumps.cpp
        ffmpeg/tls.cpp ffmpeg/video_encoder.cpp ffmpeg/video_inventory.cpp ffmpeg/video_output.cpp
        ffmpeg/video_source.cpp)
else()
    target_sources(rankface_media PRIVATE ffmpeg/absent.cpp)
endif()
