rankface_library(nn
    SOURCES network.cpp network_file.cpp reference/reference.cpp simd/simd_executor.cpp
    HIGHWAY simd/convolution_kernel.cpp
    PUBLIC rankface_base)
