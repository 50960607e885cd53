add_subdirectory(gui)

rankface_library(cli GLUE
    SOURCES cli/analyse.cpp cli/bench.cpp cli/benchmark.cpp cli/shape_tuner.cpp cli/detect.cpp cli/detect_output.cpp
            cli/eval.cpp cli/explain.cpp cli/filter.cpp
            cli/help.cpp cli/info.cpp cli/mine.cpp cli/render.cpp cli/run.cpp cli/terminal.cpp
            cli/train.cpp cli/validate.cpp cli/view.cpp
    PUBLIC rankface_pipeline
    PRIVATE rankface_evaluation rankface_explaining rankface_gui rankface_training rankface_validation CLI11::CLI11)

add_executable(rankface_program main.cpp)
set_target_properties(rankface_program PROPERTIES OUTPUT_NAME rankface)
target_link_libraries(rankface_program PRIVATE rankface_cli)

if(WIN32)
    add_executable(rankface_launcher WIN32 launcher_windows.cpp)
    set_target_properties(rankface_launcher PROPERTIES OUTPUT_NAME rankface-window)
    target_link_libraries(rankface_launcher PRIVATE rankface_base shlwapi)
    target_sources(rankface_program PRIVATE program_windows.cpp)
    rankface_add_resources(rankface_launcher rankface_program)
endif()
