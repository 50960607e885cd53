rankface_library(imaging
    SOURCES image.cpp octaves.cpp resident_grey.cpp sampling.cpp
    HIGHWAY sampling_simd.cpp
    PUBLIC rankface_gpu)
