if(NOT RANKFACE_WITH_DESKTOP)
    rankface_library(gui SOURCES absent.cpp PUBLIC rankface_workflow)
    return()
endif()

# What the window does, without the window.
rankface_library(session
    SOURCES session/analyser.cpp session/inspector.cpp session/overlays.cpp session/player.cpp session/session.cpp
            session/settings.cpp
    PUBLIC rankface_workflow
    PRIVATE rankface_validation)

find_package(glfw3 3.3 REQUIRED)
pkg_check_modules(ImGui REQUIRED IMPORTED_TARGET imgui)
# Debian ships Dear ImGui's back ends as sources, among its documentation.
find_path(RANKFACE_IMGUI_BACKENDS imgui_impl_glfw.cpp PATHS /usr/share/doc/libimgui-dev/examples/backends REQUIRED)
find_path(RANKFACE_IMGUI_BACKEND_HEADERS imgui_impl_glfw.h HINTS ${ImGui_INCLUDE_DIRS} PATH_SUFFIXES backends REQUIRED)
add_library(rankface_imgui STATIC
    ${RANKFACE_IMGUI_BACKENDS}/imgui_impl_glfw.cpp ${RANKFACE_IMGUI_BACKENDS}/imgui_impl_opengl3.cpp)
set_target_properties(rankface_imgui PROPERTIES UNITY_BUILD OFF)
target_compile_definitions(rankface_imgui PRIVATE GLFW_INCLUDE_NONE)
target_include_directories(rankface_imgui SYSTEM PUBLIC ${RANKFACE_IMGUI_BACKEND_HEADERS})
target_link_libraries(rankface_imgui PUBLIC PkgConfig::ImGui glfw ${CMAKE_DL_LIBS})

rankface_library(gui GLUE
    SOURCES gui.cpp screen_texture.cpp window.cpp
            panels/detector_panel.cpp panels/inspector_panel.cpp panels/open_dialog.cpp panels/performance_panel.cpp
            panels/picture_view.cpp panels/preprocessing_panel.cpp panels/shortcuts.cpp panels/source_panel.cpp
            panels/transport.cpp panels/validation_window.cpp panels/view_panel.cpp panels/widgets.cpp
    PUBLIC rankface_workflow
    PRIVATE rankface_session rankface_imgui)
