# rankface_load_lazily(<target> <name> <pkg-config module>) gives a target the headers of the library <name> without
# linking it, since its code calls the library through base/lazy_function.hpp. It defines the macro
# RANKFACE_FILE_OF_<name>, and adds the file to the global property RANKFACE_LAZY_LIBRARIES, from which the packages get
# their dependencies. The file's name has the major version, since a library of another would not fit the headers.
function(rankface_load_lazily target name module)
    pkg_check_modules(Lazy_${name} REQUIRED ${module})
    target_include_directories(${target} SYSTEM PRIVATE ${Lazy_${name}_INCLUDE_DIRS})
    if(WIN32)
        file(GLOB file ${CMAKE_PREFIX_PATH}/bin/*.dll)
        string(REPLACE openal OpenAL32 name_on_windows ${name})
        list(FILTER file INCLUDE REGEX "${name_on_windows}[^/]*$")
        cmake_path(GET file FILENAME file_name)
    else()
        file(REAL_PATH ${pkgcfg_lib_Lazy_${name}_${name}} file)
        string(REGEX MATCH "lib${name}\\.so\\.[0-9]+" file_name ${file})
        # A library outside the system's folders is found through the program's run path.
        foreach(folder IN LISTS Lazy_${name}_LIBRARY_DIRS)
            if(NOT folder IN_LIST CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES)
                target_link_options(${target} INTERFACE LINKER:-rpath,${folder})
            endif()
        endforeach()
    endif()
    target_compile_definitions(${target} PUBLIC RANKFACE_FILE_OF_${name}="${file_name}")
    set_property(GLOBAL APPEND PROPERTY RANKFACE_LAZY_LIBRARIES ${file})
endfunction()
