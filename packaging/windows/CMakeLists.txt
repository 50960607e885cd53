# The component "zip" is the folder that people unpack. All that runs lies side by side in it.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME zip)
install(TARGETS rankface_program rankface_launcher rankface RUNTIME DESTINATION . ARCHIVE DESTINATION lib)
install(FILES ${PROJECT_BINARY_DIR}/packaging/rankface.def DESTINATION lib)
install(FILES ../../bindings/include/rankface.h DESTINATION include)
install(DIRECTORY ${CMAKE_PREFIX_PATH}/bin/ DESTINATION . FILES_MATCHING PATTERN *.dll)
install(DIRECTORY ${CMAKE_PREFIX_PATH}/fonts ${RANKFACE_NOTICES}/ ../../assets/scripts ../../classifiers ../../docs
    DESTINATION .)
install(FILES ../../README.md ../../CHANGELOG.md DESTINATION .)

# The programs in the build folder need the same beside them.
file(GLOB libraries ${CMAKE_PREFIX_PATH}/bin/*.dll)
file(COPY ${libraries} ${CMAKE_PREFIX_PATH}/fonts DESTINATION ${PROJECT_BINARY_DIR})
