rankface_library(media
    SOURCES exif.cpp input_stream.cpp photo.cpp photo_formats.cpp raw_source.cpp read_ahead.cpp source.cpp
            tone_mapping.cpp
    PUBLIC rankface_imaging
    PRIVATE PkgConfig::Exif PkgConfig::Stb)

if(RANKFACE_WITH_DESKTOP)
    pkg_check_modules(FFmpeg REQUIRED IMPORTED_TARGET
        libavformat>=59.27 libavcodec libavdevice libavfilter libavutil libswscale)
    target_link_libraries(rankface_media PRIVATE PkgConfig::FFmpeg)
    target_compile_definitions(rankface_media PRIVATE __STDC_CONSTANT_MACROS)
    target_sources(rankface_media PRIVATE
        ffmpeg/audio_transcoder.cpp ffmpeg/decoded_picture.cpp ffmpeg/demuxer.cpp ffmpeg/handles.cpp ffmpeg/muxer.cpp
        ffmpeg/pixels.cpp ffmpeg/stills.cpp ffmpeg/video_encoder.cpp ffmpeg/video_output.cpp ffmpeg/video_source.cpp)
else()
    target_sources(rankface_media PRIVATE ffmpeg/absent.cpp)
endif()
