# rankface_embed(<name> <file>...) compiles files into the library rankface_<name>.
# "embedded/<name>.hpp" then declares each as a std::string_view: sums.comp is rankface::embedded::sums_comp.
# <name>_files lists them all by file name.

if(CMAKE_SCRIPT_MODE_FILE)
    file(READ ${INPUT} bytes HEX)
    string(LENGTH "${bytes}" digits)
    math(EXPR size "${digits} / 2")
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    file(WRITE ${OUTPUT} "#include <string_view>\nnamespace rankface::embedded {\n"
        "extern const std::string_view ${SYMBOL};\n"
        "constinit const std::string_view ${SYMBOL}(\"${bytes}\", ${size});\n}\n")
    return()
endif()

function(rankface_embed name)
    set(folder ${PROJECT_BINARY_DIR}/embedded)
    foreach(file IN LISTS ARGN)
        cmake_path(ABSOLUTE_PATH file)
        cmake_path(GET file FILENAME file_name)
        string(MAKE_C_IDENTIFIER ${file_name} symbol)
        string(APPEND entries "    std::pair(std::string_view(\"${file_name}\"), &${symbol}),\n")
        string(APPEND declarations "extern const std::string_view ${symbol};\n")
        add_custom_command(OUTPUT ${folder}/${name}/${symbol}.cpp
            COMMAND ${CMAKE_COMMAND} -DINPUT=${file} -DOUTPUT=${folder}/${name}/${symbol}.cpp -DSYMBOL=${symbol}
                    -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
            DEPENDS ${file} ${CMAKE_CURRENT_FUNCTION_LIST_FILE} VERBATIM)
        list(APPEND sources ${folder}/${name}/${symbol}.cpp)
    endforeach()
    set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-overlength-strings)
    target_sources(rankface_${name} PRIVATE ${sources})
    file(CONFIGURE OUTPUT ${folder}/${name}.hpp
        CONTENT "#pragma once\n#include <array>\n#include <string_view>\nnamespace rankface::embedded {\n\
${declarations}inline constexpr std::array ${name}_files{\n${entries}};\n}\n")
endfunction()
