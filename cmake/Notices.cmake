# Gathers the terms of all that is compiled into rankface in notices/ of the build folder. Every package takes that along.
set(RANKFACE_NOTICES ${PROJECT_BINARY_DIR}/notices)
configure_file(LICENSE ${RANKFACE_NOTICES}/LICENSE COPYONLY)
configure_file(docs/model-card.md ${RANKFACE_NOTICES}/model-card.md COPYONLY)

# The Windows build brings its own libraries, and packaging/libraries.sh gathers their terms.
if(WIN32)
    configure_file(packaging/windows/NOTICE.txt ${RANKFACE_NOTICES}/NOTICE.txt COPYONLY)
    file(COPY ${CMAKE_PREFIX_PATH}/licences DESTINATION ${RANKFACE_NOTICES})
    return()
endif()

configure_file(packaging/NOTICE.txt ${RANKFACE_NOTICES}/NOTICE.txt COPYONLY)
# These are compiled in whole, or have much of their code in headers.
set(compiled_in
    libcli11-dev libfmt-dev libhwy-dev libimgui-dev libstb-dev libutfcpp-dev libxxhash-dev nlohmann-json3-dev python3-glad)
foreach(package IN LISTS compiled_in)
    if(EXISTS /usr/share/doc/${package}/copyright)
        configure_file(/usr/share/doc/${package}/copyright ${RANKFACE_NOTICES}/licences/${package}.txt COPYONLY)
    endif()
endforeach()
