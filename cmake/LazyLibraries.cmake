# rankface_load_lazily(<target> <name> <pkg-config module>) gives a target the headers of the library lib<name> without
# linking it, since its code calls the library through base/lazy_function.hpp. It sets RANKFACE_SONAME_<name>, and adds
# the library's file to the global property RANKFACE_LAZY_LIBRARIES, from which the package gets its dependencies.
function(rankface_load_lazily target name module)
    pkg_check_modules(Lazy_${name} REQUIRED ${module})
    target_include_directories(${target} SYSTEM PRIVATE ${Lazy_${name}_INCLUDE_DIRS})
    file(REAL_PATH ${pkgcfg_lib_Lazy_${name}_${name}} file)
    string(REGEX MATCH "lib${name}\\.so\\.[0-9]+" soname ${file})
    set(RANKFACE_SONAME_${name} ${soname} PARENT_SCOPE)
    set_property(GLOBAL APPEND PROPERTY RANKFACE_LAZY_LIBRARIES ${file})
    # A library outside the system's folders is found through the program's run path.
    foreach(folder IN LISTS Lazy_${name}_LIBRARY_DIRS)
        if(NOT folder IN_LIST CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES)
            target_link_options(${target} INTERFACE LINKER:-rpath,${folder})
        endif()
    endforeach()
endfunction()
