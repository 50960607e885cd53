rankface_library(nn
    SOURCES network.cpp network_file.cpp gl/gl_executor.cpp reference/reference.cpp
        simd/packed_convolution.cpp simd/simd_executor.cpp
    HIGHWAY simd/convolution_kernel.cpp
    PUBLIC rankface_gpu)
rankface_embed(nn gl/network.glsl gl/run_tensor.comp)
