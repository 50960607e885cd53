# librankface: the pipeline, the masks, the stages and the C interface. It exports the public headers' symbols and no others.
set(parts rankface_base rankface_gpu rankface_imaging rankface_filters rankface_nn rankface_detector
    rankface_hiding rankface_bindings)
list(TRANSFORM parts REPLACE "(.+)" "$<TARGET_OBJECTS:\\1>" OUTPUT_VARIABLE objects)
add_library(rankface SHARED ${objects})
target_link_libraries(rankface PRIVATE ${parts})
target_compile_features(rankface INTERFACE $<$<BOOL:$<CXX_COMPILER_ID>>:cxx_std_20>)
rankface_export_c(rankface ../bindings/include/rankface.h)
# Raise this whenever a public struct changes its size or layout, so that an old binary never loads a library that does
# not fit it. Source code stays compatible for as long as the major version does.
set(abi 5)
set_target_properties(rankface PROPERTIES VERSION ${abi}.${PROJECT_VERSION} SOVERSION ${abi})

if(WIN32)
    add_subdirectory(windows)
    return()
endif()

include(CMakePackageConfigHelpers)
install(TARGETS rankface_program)
install(TARGETS rankface EXPORT rankface INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ../base/include/ ../imaging/include/ ../filters/include/ ../detector/include/ ../hiding/include/
    ../bindings/include/ ${PROJECT_BINARY_DIR}/base/include/ TYPE INCLUDE)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/rankface)
install(EXPORT rankface NAMESPACE rankface:: FILE rankfaceConfig.cmake DESTINATION ${config_folder})
write_basic_package_version_file(rankfaceConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/rankfaceConfigVersion.cmake DESTINATION ${config_folder})
# Relative to the file itself, so that it holds under any prefix.
file(RELATIVE_PATH up_to_prefix /${CMAKE_INSTALL_LIBDIR}/pkgconfig /)
configure_file(rankface.pc.in rankface.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/rankface.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# The program writes these from the same tables that it parses its arguments with.
if(NOT RANKFACE_SANITIZE AND NOT CMAKE_CROSSCOMPILING)
    add_custom_command(OUTPUT rankface.1 rankface.bash DEPENDS rankface_program
        COMMAND rankface_program --man-page > rankface.1
        COMMAND rankface_program --bash-completion > rankface.bash)
    add_custom_target(rankface_manual ALL DEPENDS rankface.1 rankface.bash)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/rankface.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/rankface.bash RENAME rankface
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endif()
install(FILES rankface.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES rankface.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(DIRECTORY ../assets/scripts ../classifiers DESTINATION ${CMAKE_INSTALL_DATADIR}/rankface)
install(DIRECTORY ../docs ../examples TYPE DOC)
install(FILES ../README.md ../CHANGELOG.md TYPE DOC)
install(DIRECTORY ${RANKFACE_NOTICES}/ TYPE DOC)
# Debian's tools look for a package's terms under this name.
file(READ NOTICE.txt notice)
file(READ ../LICENSE licence)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/copyright "${notice}\n${licence}")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The rankface authors")
set(CPACK_PACKAGE_DESCRIPTION "Finds, follows and hides faces in photos, videos and cameras, on the GPU or the CPU.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps finds only what is linked. The other libraries are named by the packages that own their files.
get_property(lazy_libraries GLOBAL PROPERTY RANKFACE_LAZY_LIBRARIES)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/lazy_libraries.txt "${lazy_libraries}") # The wheel carries them.
execute_process(COMMAND dpkg-query --search ${lazy_libraries} OUTPUT_VARIABLE owners ERROR_QUIET)
string(REGEX REPLACE ":[^\n]*\n" ", " owners "${owners}")
set(CPACK_DEBIAN_PACKAGE_DEPENDS "${owners}libc6")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libheif-plugin-aomenc, libheif-plugin-x265")
# The program does without these on the CPU.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "ca-certificates, libegl1, libegl-mesa0, libgl1, libgl1-mesa-dri, fonts-dejavu-core, fonts-font-awesome, python3-numpy, \
libheif-plugin-libde265 | libheif1 (<< 1.16), libheif-plugin-dav1d | libheif1 (<< 1.16)")
include(CPack)
