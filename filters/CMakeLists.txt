# A stage is its files in stages/; nothing else has to name it.
file(GLOB stage_sources CONFIGURE_DEPENDS stages/*.cpp)
file(GLOB stage_shaders CONFIGURE_DEPENDS stages/*.comp)
foreach(source IN LISTS stage_sources)
    cmake_path(GET source STEM name)
    string(APPEND stage_declarations "void define_${name}(Registry& registry);\n")
    string(APPEND stage_calls "    define_${name}(registry);\n")
endforeach()
file(CONFIGURE OUTPUT stage_files.hpp CONTENT "#pragma once\nnamespace rankface {\n${stage_declarations}\
inline void defineAllStages(Registry& registry) {\n${stage_calls}}\n}\n")

rankface_library(filters
    SOURCES array.cpp bands.cpp conversion.cpp filter_registry.cpp npy.cpp preprocessor.cpp run_length_file.cpp
            stage.cpp stage_gpu.cpp stage_list.cpp stage_registry.cpp sensor.cpp
            script/declarations.cpp script/filter_program.cpp script/graph.cpp script/script_runner.cpp
            script/statements.cpp script/texture_format.cpp
            ${stage_sources}
    PUBLIC rankface_imaging)
rankface_embed(filters stage_prelude.glsl ${stage_shaders})

# These two are bound by arithmetic, and their tolerance allows for fused multiply-adds.
# GCC would merge pairs of the bilateral's taps into a loop that it then cannot vectorise.
set_source_files_properties(stages/bilateral.cpp stages/dft.cpp PROPERTIES
    COMPILE_OPTIONS "-ffp-contract=fast;$<$<CXX_COMPILER_ID:GNU>:-fno-loop-unroll-and-jam>")
# A square root that may set errno is not vectorised.
set_source_files_properties(stages/conversions.cpp PROPERTIES COMPILE_OPTIONS -fno-math-errno)
