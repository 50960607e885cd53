# Debian's glad belongs to the system's Python, which need not be the first on PATH.
function(has_glad result python)
    execute_process(COMMAND ${python} -c "import glad.generator" RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
    if(failed)
        set(${result} FALSE PARENT_SCOPE)
    endif()
endfunction()
find_program(RANKFACE_GLAD_PYTHON NAMES python3 python HINTS /usr/bin VALIDATOR has_glad)
if(NOT RANKFACE_GLAD_PYTHON)
    message(FATAL_ERROR "No Python with glad 2 was found. On Debian, install python3-glad.")
endif()

set(glad ${CMAKE_CURRENT_BINARY_DIR}/glad)
set(extensions GL_ARB_buffer_storage,GL_EXT_buffer_storage,GL_KHR_robustness)
if(NOT EXISTS ${glad}/src/gl.c OR NOT extensions STREQUAL RANKFACE_GLAD_EXTENSIONS)
    execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND ${RANKFACE_GLAD_PYTHON} -m glad --quiet --reproducible
        --api gl:core=4.3,gles2=3.1 --merge --extensions=${extensions} --out-path ${glad} c)
    set(RANKFACE_GLAD_EXTENSIONS ${extensions} CACHE INTERNAL "Those that the loader was generated with")
endif()
add_library(rankface_glad STATIC ${glad}/src/gl.c)
target_include_directories(rankface_glad SYSTEM PUBLIC ${glad}/include)

rankface_library(gpu
    SOURCES buffer.cpp context.cpp device.cpp errors.cpp program.cpp program_cache.cpp read_back.cpp staging.cpp
            texture.cpp tuning.cpp upload_ring.cpp
    SYSTEM context
    PUBLIC rankface_base rankface_glad
    PRIVATE $<$<PLATFORM_ID:Windows>:opengl32>)
rankface_embed(gpu epilogue.glsl prelude.glsl)
