rankface_library(nn
    SOURCES graph.cpp network.cpp network_file.cpp operators.cpp gl/gpu_graph.cpp gl/gpu_network.cpp
        reference/reference.cpp simd/graph_executor.cpp simd/packed_convolution.cpp simd/simd_executor.cpp
    HIGHWAY simd/convolution_kernel.cpp
    PUBLIC rankface_gpu)
rankface_embed(nn gl/graph_addition.comp gl/graph_convolution.comp gl/network.glsl gl/run_tensor.comp)
