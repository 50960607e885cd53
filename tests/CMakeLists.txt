if(RANKFACE_BUILD_BENCHMARKS)
    add_subdirectory(bench)
endif()
if(RANKFACE_BUILD_TESTS OR RANKFACE_BUILD_FUZZERS)
    add_subdirectory(fuzz)
endif()
if(NOT RANKFACE_BUILD_TESTS)
    return()
endif()

find_package(GTest REQUIRED)
include(GoogleTest)

add_executable(rankface_tests
    support/support.cpp
    base/base_test.cpp base/secrets_test.cpp
    gpu/gpu_test.cpp
    imaging/chroma_test.cpp imaging/picture_test.cpp imaging/sampling_test.cpp
    filters/filters_test.cpp filters/script_test.cpp filters/stages_test.cpp
    nn/graph_test.cpp nn/network_test.cpp nn/operators_test.cpp nn/winograd_test.cpp
    detector/backends_test.cpp detector/classifier_test.cpp detector/detector_test.cpp detector/model_test.cpp
    detector/shot_detector_test.cpp detector/assignment_test.cpp detector/change_map_test.cpp
    detector/pose_test.cpp
    detector/engine_test.cpp detector/gpu_search_test.cpp detector/pipeline_test.cpp detector/candidate_test.cpp
    detector/gallery_test.cpp detector/tracker_test.cpp
    tools/evaluation_test.cpp tools/explaining_test.cpp tools/training_test.cpp tools/validation_test.cpp
    hiding/analysis_test.cpp hiding/masks_test.cpp hiding/project_test.cpp hiding/inheritance_test.cpp
    hiding/benefit_of_doubt_test.cpp hiding/hider_test.cpp hiding/people_test.cpp
    media/stills_test.cpp pipeline/face_sources_test.cpp pipeline/frame_loop_test.cpp
    pipeline/people_test.cpp imaging/reframing_test.cpp)
target_compile_definitions(rankface_tests PRIVATE RANKFACE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Tests spend their time in the libraries, and GoogleTest is slow to optimise.
target_compile_options(rankface_tests PRIVATE -O0 -Wno-sign-compare)
set_target_properties(rankface_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(rankface_tests PRIVATE
    rankface_evaluation rankface_explaining rankface_pipeline rankface_training rankface_validation
    GTest::gmock_main PkgConfig::Highway)
if(RANKFACE_WITH_DESKTOP)
    target_sources(rankface_tests PRIVATE media/frame_clock_test.cpp media/source_test.cpp pipeline/batch_test.cpp
        app/face_memory_test.cpp app/inspect_test.cpp app/screen_picture_test.cpp
        app/session_test.cpp app/tasks_test.cpp)
    target_link_libraries(rankface_tests PRIVATE rankface_session)
endif()
if(NOT WIN32)
    target_sources(rankface_tests PRIVATE media/cameras_test_posix.cpp)
endif()
if(WIN32)
    target_sources(rankface_tests PRIVATE base/system_test_windows.cpp)
    set_source_files_properties(base/system_test_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_compile_options(rankface_tests PRIVATE -Wa,-mbig-obj)
    rankface_add_resources(rankface_tests)
elseif(RANKFACE_WITH_DESKTOP)
    add_library(stand_in_camera SHARED support/stand_in_camera.cpp)
    target_link_libraries(stand_in_camera PRIVATE rankface_settings ${CMAKE_DL_LIBS})
    target_sources(rankface_tests PRIVATE media/camera_test.cpp)
    target_link_libraries(rankface_tests PRIVATE -Wl,--push-state,--no-as-needed stand_in_camera -Wl,--pop-state)
endif()
gtest_discover_tests(rankface_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)

add_executable(c_interface_test bindings/c_interface_test.c)
set_target_properties(c_interface_test PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF UNITY_BUILD OFF)
target_compile_options(c_interface_test PRIVATE -Wall -Wextra -Wpedantic $<$<BOOL:${RANKFACE_WERROR}>:-Werror>)
target_include_directories(c_interface_test PRIVATE ../bindings/include)
target_link_libraries(c_interface_test PRIVATE rankface PkgConfig::Stills m)
add_test(NAME CInterface COMMAND c_interface_test ${PROJECT_SOURCE_DIR}/assets/astronaut.jpg)

# Lets the system tests compare our networks with PyTorch's.
add_executable(run_network nn/run_network.cpp)
target_link_libraries(run_network PRIVATE rankface_nn)

# What a build for photos only has in place of FFmpeg and the window. Here they are for clang-tidy to find.
add_library(rankface_stand_ins OBJECT EXCLUDE_FROM_ALL ../media/video/absent.cpp ../app/gui/absent.cpp)
target_link_libraries(rankface_stand_ins PRIVATE rankface_pipeline)

# The system tests build these against an installed copy. Here they are only for clang-tidy to find.
add_library(rankface_examples OBJECT EXCLUDE_FROM_ALL ../examples/find_faces.cpp ../examples/opencv_frames.cpp
    ../examples/hide_faces.cpp ../examples/find_faces_in_c.c)
set_target_properties(rankface_examples PROPERTIES UNITY_BUILD OFF)
target_include_directories(rankface_examples SYSTEM PRIVATE /usr/include/opencv4)
target_link_libraries(rankface_examples PRIVATE rankface_bindings)
