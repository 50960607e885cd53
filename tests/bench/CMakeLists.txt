# Debian keeps OpenCV's CMake files in a package that would bring all of OpenCV with it.
find_path(RANKFACE_OPENCV_HEADERS opencv2/objdetect.hpp PATH_SUFFIXES opencv4 REQUIRED)
pkg_check_modules(Dlib REQUIRED IMPORTED_TARGET dlib-1)

foreach(name layers peers program ratios stages tracking)
    add_executable(bench_${name} ${name}.cpp)
    target_include_directories(bench_${name} SYSTEM PRIVATE ${RANKFACE_OPENCV_HEADERS})
    target_link_libraries(bench_${name} PRIVATE rankface_pipeline rankface_evaluation PkgConfig::Highway
        opencv_core opencv_imgproc opencv_objdetect)
endforeach()
target_link_libraries(bench_program PRIVATE turbojpeg)
target_link_libraries(bench_peers PRIVATE CLI11::CLI11 PkgConfig::Dlib lapack blas)
# dlib picks its vector instructions when it is compiled, and should race at its best.
target_compile_options(bench_peers PRIVATE $<$<STREQUAL:${CMAKE_SYSTEM_PROCESSOR},x86_64>:-mavx2>)

foreach(name replay screen)
    add_executable(bench_${name} ${name}.cpp)
    target_link_libraries(bench_${name} PRIVATE rankface_gui rankface_session rankface_imgui)
endforeach()

add_executable(bench_shaders shaders.cpp)
target_link_libraries(bench_shaders PRIVATE rankface_detector)

add_library(timed_detector MODULE timed_detector.cpp)
target_link_libraries(timed_detector PRIVATE rankface_detector)
