rankface_library(media
    SOURCES destination.cpp input_stream.cpp inventory.cpp source.cpp
            camera/cameras.cpp camera/raw_source.cpp
            photo/colour_profile.cpp photo/containers.cpp photo/encoding.cpp photo/exif.cpp photo/formats.cpp
            photo/grey_png.cpp photo/heif.cpp photo/jpeg.cpp photo/jpeg_xl.cpp photo/photo.cpp photo/photo_copy.cpp
            photo/photo_file.cpp photo/photo_inventory.cpp photo/pixmap.cpp photo/sequences.cpp photo/stb.cpp
            photo/tiff.cpp photo/xmp.cpp
    SYSTEM camera/cameras
    PUBLIC rankface_imaging
    PRIVATE PkgConfig::Stills tinyxml2::tinyxml2 "$<$<PLATFORM_ID:Windows>:ole32;oleaut32;strmiids>")

rankface_load_lazily(rankface_media heif libheif)
rankface_load_lazily(rankface_media tiff libtiff-4)

if(RANKFACE_WITH_DESKTOP)
    rankface_load_lazily(rankface_media avformat libavformat>=59.27)
    foreach(name avcodec avdevice avutil swresample swscale)
        rankface_load_lazily(rankface_media ${name} lib${name})
    endforeach()
    target_compile_definitions(rankface_media PRIVATE __STDC_CONSTANT_MACROS)
    target_sources(rankface_media PRIVATE
        video/audio_transcoder.cpp video/camera_output.cpp video/carried_tracks.cpp video/decoded_picture.cpp
        video/demuxer.cpp video/encoder_options.cpp video/frame_clock.cpp video/handles.cpp video/liveness.cpp
        video/microphone.cpp video/muxer.cpp video/original.cpp video/pixels.cpp video/reconnection.cpp
        video/photo_codecs.cpp video/sound_reader.cpp video/timestamp_jumps.cpp video/tls.cpp
        video/video_encoder.cpp video/video_inventory.cpp video/video_output.cpp
        video/video_source.cpp)
else()
    target_sources(rankface_media PRIVATE video/absent.cpp)
endif()
