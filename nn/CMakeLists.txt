rankface_library(nn
    SOURCES graph.cpp network.cpp network_file.cpp operators.cpp
        gl/gpu_graph.cpp gl/packed_network.cpp gl/patch_network.cpp gl/sliding_network.cpp
        reference/reference.cpp simd/graph_executor.cpp simd/packed_convolution.cpp simd/simd_executor.cpp
        simd/winograd_weights.cpp
    HIGHWAY simd/addition_kernel.cpp simd/convolution_kernel.cpp simd/winograd_kernel.cpp
    PUBLIC rankface_gpu rankface_imaging)
# Highway 1.0 compiles for AVX-512 with VNNI only if it is asked to.
target_compile_definitions(rankface_nn PRIVATE HWY_WANT_AVX3_DL)

file(GLOB shaders CONFIGURE_DEPENDS gl/*.comp gl/*.glsl)
rankface_embed(nn ${shaders})
