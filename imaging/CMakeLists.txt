rankface_library(imaging
    SOURCES chroma.cpp image.cpp narrow_band.cpp octaves.cpp picture.cpp reframing.cpp resident_grey.cpp
            sampling.cpp tone_curve.cpp tone_mapping.cpp
    HIGHWAY interleaved_colours.cpp sampling_simd.cpp
    PUBLIC rankface_gpu)
