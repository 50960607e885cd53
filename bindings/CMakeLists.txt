rankface_library(bindings
    SOURCES c_boundary.cpp c_detector.cpp c_faces.cpp caller_pixels.cpp hiding_tracker.cpp
    PUBLIC rankface_hiding)

# The Python package calls the C interface through ctypes, so one build serves every version of Python.
# It is put together in python/ of the build folder, where PYTHONPATH can point.
set(package ${PROJECT_BINARY_DIR}/python/rankface)
add_library(rankface_python MODULE
    python/job_functions.cpp python/open_video.cpp python/photo_functions.cpp python/running_job.cpp
    python/video_functions.cpp $<TARGET_OBJECTS:rankface_bindings>)
target_link_libraries(rankface_python PRIVATE rankface_bindings rankface_pipeline)
# Another rankface in the same process must not be mixed up with this one.
target_link_options(rankface_python PRIVATE "$<$<PLATFORM_ID:Linux>:LINKER:-Bsymbolic,--exclude-libs,ALL>")
rankface_export_c(rankface_python include/rankface.h
    python/job_functions.cpp python/photo_functions.cpp python/video_functions.cpp)
set_target_properties(rankface_python PROPERTIES OUTPUT_NAME rankface-python LIBRARY_OUTPUT_DIRECTORY ${package})

file(MAKE_DIRECTORY ${package})
file(GLOB modules CONFIGURE_DEPENDS python/rankface/*.py python/rankface/*.pyi python/rankface/py.typed)
foreach(module IN LISTS modules)
    configure_file(${module} ${package}/ COPYONLY)
endforeach()

# Below /usr, every Python of Debian's looks here.
set(folder lib/python3/dist-packages)
install(TARGETS rankface_python DESTINATION ${folder}/rankface COMPONENT python)
install(FILES ${modules} DESTINATION ${folder}/rankface COMPONENT python)
install(DIRECTORY ${RANKFACE_NOTICES}/ DESTINATION ${folder}/rankface COMPONENT python)

if(WIN32)
    install(DIRECTORY ${CMAKE_PREFIX_PATH}/bin/ DESTINATION ${folder}/rankface COMPONENT python
        FILES_MATCHING PATTERN *.dll PATTERN glfw* EXCLUDE PATTERN OpenAL* EXCLUDE)
    return()
endif()

# Below /usr/local it looks only in a folder that has its version in the name, so a .pth file there points the way.
execute_process(COMMAND ${RANKFACE_GLAD_PYTHON} -c "import sysconfig; print(sysconfig.get_path('purelib'))"
    OUTPUT_VARIABLE site OUTPUT_STRIP_TRAILING_WHITESPACE)
install(CODE "
    cmake_path(IS_PREFIX CMAKE_INSTALL_PREFIX \"${site}\" looks_here)
    if(looks_here AND NOT CMAKE_INSTALL_PREFIX STREQUAL /usr)
        file(WRITE \"\$ENV{DESTDIR}${site}/rankface.pth\" \"\${CMAKE_INSTALL_PREFIX}/${folder}\\n\")
        list(APPEND CMAKE_INSTALL_MANIFEST_FILES \"${site}/rankface.pth\")
    endif()")
