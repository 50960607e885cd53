if(NOT RANKFACE_WITH_DESKTOP)
    rankface_library(gui SOURCES absent.cpp PUBLIC rankface_pipeline)
    return()
endif()

# What the window does, without the window.
rankface_library(session GLUE
    SOURCES session/analysed_picture.cpp session/cascade_pictures.cpp session/comparison.cpp session/data_export.cpp
            session/detector_control.cpp session/document.cpp session/face_finder.cpp session/face_memory.cpp
            session/filter_rows.cpp session/inspector.cpp session/lookalikes.cpp session/messages.cpp
            session/model_choices.cpp session/output.cpp session/output_control.cpp session/overlays.cpp
            session/people.cpp session/pipeline_strip.cpp session/playback.cpp session/played_source.cpp
            session/player.cpp session/project_folder.cpp session/raw_file.cpp session/replay.cpp session/review.cpp
            session/scan.cpp session/screen.cpp session/screen_picture.cpp session/session.cpp session/settings.cpp
            session/slice_sheet.cpp session/sound_player.cpp session/speaker.cpp session/status_text.cpp
            session/tasks.cpp session/thumbnails.cpp session/user_folders.cpp session/validation_run.cpp
            session/viewed_faces.cpp session/workspace.cpp
    PUBLIC rankface_pipeline rankface_explaining rankface_validation)
rankface_load_lazily(rankface_session openal openal)

pkg_check_modules(ImGui REQUIRED IMPORTED_TARGET imgui)
# Debian ships Dear ImGui's back ends as sources, among its documentation.
find_path(RANKFACE_IMGUI_BACKENDS imgui_impl_glfw.cpp PATHS /usr/share/doc/libimgui-dev/examples/backends
    PATH_SUFFIXES imgui/backends REQUIRED)
find_path(RANKFACE_IMGUI_BACKEND_HEADERS imgui_impl_glfw.h HINTS ${ImGui_INCLUDE_DIRS} PATH_SUFFIXES backends REQUIRED)
add_library(rankface_imgui STATIC
    ${RANKFACE_IMGUI_BACKENDS}/imgui_impl_glfw.cpp ${RANKFACE_IMGUI_BACKENDS}/imgui_impl_opengl3.cpp)
set_target_properties(rankface_imgui PROPERTIES UNITY_BUILD OFF)
target_include_directories(rankface_imgui SYSTEM PUBLIC ${RANKFACE_IMGUI_BACKEND_HEADERS})
target_link_libraries(rankface_imgui PUBLIC PkgConfig::ImGui ${CMAKE_DL_LIBS} PRIVATE rankface_base)
target_compile_options(rankface_imgui PRIVATE -w)

# GLFW brings the display's libraries with it, so it is loaded only for a window. Dear ImGui's back end calls it too,
# and is not ours to change: a header that comes before it turns each of GLFW's functions into a lazy one.
rankface_load_lazily(rankface_imgui glfw glfw3>=3.3)
find_file(RANKFACE_GLFW_HEADER GLFW/glfw3.h HINTS ${Lazy_glfw_INCLUDE_DIRS} REQUIRED)
file(STRINGS ${RANKFACE_GLFW_HEADER} glfw_functions REGEX "^GLFWAPI ")
list(TRANSFORM glfw_functions REPLACE ".* \\*?(glfw[A-Za-z0-9]+)\\(.*"
    "#define \\1 (::rankface::LazyFunction<decltype(::\\1), RANKFACE_FILE_OF_glfw, \"\\1\">{})")
list(JOIN glfw_functions "\n" glfw_functions)
file(CONFIGURE OUTPUT lazy/lazy_glfw.hpp CONTENT "#pragma once\n#define GLFW_INCLUDE_NONE\n#include <GLFW/glfw3.h>\n\
#include \"base/lazy_function.hpp\"\n${glfw_functions}\n")
target_include_directories(rankface_imgui SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/lazy)
set_source_files_properties(${RANKFACE_IMGUI_BACKENDS}/imgui_impl_glfw.cpp PROPERTIES
    COMPILE_OPTIONS "-include;lazy_glfw.hpp")
# On Windows the back end also calls a native function, which is not in that header. GLFW is small there.
target_link_libraries(rankface_imgui PRIVATE $<$<PLATFORM_ID:Windows>:${CMAKE_PREFIX_PATH}/lib/libglfw3dll.a>)

rankface_library(gui GLUE
    SOURCES gui.cpp plane_converter.cpp screen_texture.cpp window.cpp panels/actions.cpp panels/comparison_panel.cpp
            panels/control_names.cpp panels/data_dialog.cpp panels/detector_panel.cpp panels/export_dialog.cpp
            panels/face_graph.cpp panels/face_grid.cpp panels/face_marks.cpp panels/file_dialog.cpp
            panels/file_strip.cpp panels/go_to_dialog.cpp panels/help_window.cpp panels/inspect_tabs.cpp
            panels/inspector_panel.cpp panels/layout.cpp panels/live_panel.cpp panels/mask_editor.cpp
            panels/mask_window.cpp panels/menu_bar.cpp panels/people_panel.cpp panels/performance_panel.cpp
            panels/picture_view.cpp panels/preprocessing_panel.cpp panels/raw_dialog.cpp panels/send_dialog.cpp
            panels/shader_window.cpp panels/signs.cpp panels/state_log.cpp panels/status_line.cpp panels/strip_panel.cpp
            panels/theme.cpp panels/thumbnail_textures.cpp panels/timeline.cpp panels/toolbar.cpp panels/transport.cpp
            panels/unhide_dialog.cpp panels/validation_window.cpp panels/why_panel.cpp panels/widgets.cpp
    PUBLIC rankface_pipeline
    PRIVATE rankface_session rankface_imgui)
rankface_embed(gui planes_to_rgba.frag whole_viewport.vert)

# The window offers the shipped classifiers, which it looks for beside the program.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/classifiers ${PROJECT_BINARY_DIR}/classifiers SYMBOLIC)
