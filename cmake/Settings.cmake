# Compiler settings, and the one way in which a folder becomes a library.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(RANKFACE_SANITIZE)
    add_compile_options(-fsanitize=${RANKFACE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${RANKFACE_SANITIZE})
endif()
if(RANKFACE_BUILD_FUZZERS)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(WIN32)
    set(RANKFACE_SYSTEM windows)
    enable_language(RC)
    # Threads get the stack that they have on Linux. Without a time stamp, the same sources give the same files.
    add_link_options(LINKER:--stack,8388608,--no-insert-timestamp)
else()
    set(RANKFACE_SYSTEM posix)
    add_link_options($<$<PLATFORM_ID:Linux>:LINKER:--as-needed>)
endif()

add_library(rankface_settings INTERFACE)
target_include_directories(rankface_settings INTERFACE ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
target_compile_options(rankface_settings INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor
    $<$<BOOL:${RANKFACE_WERROR}>:-Werror>
    # GCC 12 raises these inside fmt and std::string, where they are wrong.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-stringop-overflow -Wno-restrict -Wno-maybe-uninitialized>
    # GCC takes the sources of a unity build for headers.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>
    # A lazy function has the type of a library's, without attributes such as "malloc".
    -Wno-ignored-attributes
    # Fused multiply-adds would make boxes depend on the processor.
    -ffp-contract=off -fno-math-errno -fno-trapping-math)
# Vectors of a size unknown at compile time cannot be kept in arrays. SSSE3 would add nothing to SSE4.
target_compile_definitions(rankface_settings INTERFACE
    "RANKFACE_UNUSED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)"
    # Every target that is better than AVX2, however many this version of Highway has.
    "RANKFACE_AVX512_TARGETS=(HWY_AVX2-1)"
    HWY_DISABLED_TARGETS=RANKFACE_UNUSED_TARGETS)

# rankface_library(<name> [GLUE] SOURCES <file>... [SYSTEM <stem>...] [HIGHWAY <file>...]
#                  [PUBLIC <library>...] [PRIVATE <library>...])
# A SYSTEM source is <stem>_posix.cpp or <stem>_windows.cpp. It stays out of unity builds, and its macros with it.
# HIGHWAY sources include themselves once for each instruction set, so they stay out of unity builds.
# A GLUE library has no loop over pixels. It is optimised less, since it would otherwise take most of the build's time.
function(rankface_library name)
    cmake_parse_arguments(ARG "GLUE" "" "SOURCES;SYSTEM;HIGHWAY;PUBLIC;PRIVATE" ${ARGN})
    list(TRANSFORM ARG_SYSTEM APPEND _${RANKFACE_SYSTEM}.cpp)
    add_library(rankface_${name} STATIC ${ARG_SOURCES} ${ARG_SYSTEM} ${ARG_HIGHWAY})
    set_source_files_properties(${ARG_SYSTEM} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_link_libraries(rankface_${name} PUBLIC rankface_settings ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    if(ARG_GLUE)
        target_compile_options(rankface_${name} PRIVATE $<$<CONFIG:Release>:-O1> $<$<CONFIG:Sanitized>:-O0>)
    endif()
    if(ARG_HIGHWAY)
        target_link_libraries(rankface_${name} PRIVATE PkgConfig::Highway)
        # With this optimisation on, GCC copies every vector accumulator in every iteration.
        set_source_files_properties(${ARG_HIGHWAY} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
            COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-fno-tree-pre>)
    endif()
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/include)
        target_include_directories(rankface_${name} PUBLIC include)
    endif()
endfunction()

# rankface_export_c(<target> <file>...) makes a DLL export the rankface_* functions that these files declare, and no
# others. Elsewhere, the sources' own marks of visibility do that.
function(rankface_export_c target)
    if(NOT WIN32)
        return()
    endif()
    foreach(file IN LISTS ARGN)
        cmake_path(ABSOLUTE_PATH file NORMALIZE)
        set_property(DIRECTORY ${PROJECT_SOURCE_DIR} APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
        file(STRINGS ${file} declarations REGEX "^[A-Za-z].*[ *]rankface_[a-z_]+\\(")
        string(REGEX MATCHALL "rankface_[a-z_]+\\(" names "${declarations}")
        string(REPLACE "(" "\n" names ${names})
        string(APPEND exports ${names})
    endforeach()
    file(CONFIGURE OUTPUT ${target}.def CONTENT "EXPORTS\n${exports}")
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.def)
    set_target_properties(${target} PROPERTIES PREFIX "")
endfunction()

# rankface_add_resources(<target>...) gives programs for Windows their icon, their version and their manifest, which
# makes UTF-8 the encoding of their arguments.
function(rankface_add_resources)
    # A target of its own, since windres would hand the programs' definitions to a shell without quotes.
    if(NOT TARGET rankface_resources)
        configure_file(${PROJECT_SOURCE_DIR}/packaging/windows/rankface.rc.in rankface.rc)
        add_library(rankface_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/rankface.rc)
    endif()
    foreach(target IN LISTS ARGN)
        target_sources(${target} PRIVATE $<TARGET_OBJECTS:rankface_resources>)
    endforeach()
endfunction()
