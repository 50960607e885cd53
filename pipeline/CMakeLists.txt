rankface_library(pipeline GLUE
    SOURCES face_sources.cpp frame_loop.cpp frame_reader.cpp
    PUBLIC rankface_hiding rankface_media)
