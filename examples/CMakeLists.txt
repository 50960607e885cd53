# A project of its own, built against an installed rankface.
cmake_minimum_required(VERSION 3.25)
project(rankface_examples LANGUAGES C CXX)

find_package(rankface 1.2 REQUIRED)

foreach(name find_faces hide_faces)
    add_executable(${name} ${name}.cpp)
    target_link_libraries(${name} PRIVATE rankface::rankface)
endforeach()

add_executable(find_faces_in_c find_faces_in_c.c)
target_link_libraries(find_faces_in_c PRIVATE rankface::rankface)

find_path(OPENCV_HEADERS opencv2/core.hpp PATH_SUFFIXES opencv4)
if(OPENCV_HEADERS)
    add_executable(opencv_frames opencv_frames.cpp)
    target_include_directories(opencv_frames SYSTEM PRIVATE ${OPENCV_HEADERS})
    target_link_libraries(opencv_frames PRIVATE rankface::rankface opencv_core)
endif()
