#include "app/gui/window.hpp"

#include <glad/gl.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <lazy_glfw.hpp>

#include <cstring>
#include <map>
#include <span>

#include "app/gui/panels/theme.hpp"
#include "app/gui/panels/widgets.hpp"
#include "app/gui/screen_texture.hpp"
#include "base/fail.hpp"
#include "base/system.hpp"
#include "detector/faces/geometry.hpp"
#include "gpu/context.hpp"
#include "gpu/errors.hpp"
#include "imaging/orientation.hpp"

namespace rankface::gui {
namespace {

[[noreturn]] void failToOpen(const char* what) {
    const char* cause = nullptr;
    glfwGetError(&cause);
    fail("{} ({}). `rankface detect` and `rankface render` work without a window.", what,
         cause != nullptr ? cause : "no cause given");
}

Window& ownerOf(GLFWwindow* window) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(window));
}

/// Empty for a key that types a character, since GLFW reports the character separately.
std::string nameOfKey(int key, int code, int modifiers) {
    static const std::map<int, std::string> kNames{
        {GLFW_KEY_LEFT, "Left"},      {GLFW_KEY_RIGHT, "Right"},         {GLFW_KEY_UP, "Up"},
        {GLFW_KEY_DOWN, "Down"},      {GLFW_KEY_HOME, "Home"},           {GLFW_KEY_PAGE_UP, "PgUp"},
        {GLFW_KEY_PAGE_DOWN, "PgDn"}, {GLFW_KEY_DELETE, "Delete"},       {GLFW_KEY_TAB, "Tab"},
        {GLFW_KEY_ESCAPE, "Esc"},     {GLFW_KEY_BACKSPACE, "Backspace"}, {GLFW_KEY_INSERT, "Insert"}};
    const bool isSideways = key == GLFW_KEY_LEFT || key == GLFW_KEY_RIGHT;
    if (isSideways && (modifiers & GLFW_MOD_CONTROL) != 0) return "Ctrl+" + kNames.at(key);
    if (isSideways && (modifiers & GLFW_MOD_SHIFT) != 0) return "Shift+" + kNames.at(key);
    if (kNames.contains(key)) return kNames.at(key);
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) return fmt::format("F{}", key - GLFW_KEY_F1 + 1);
    if ((modifiers & GLFW_MOD_CONTROL) == 0 || (modifiers & GLFW_MOD_ALT) != 0 || key < 0 || key > 'Z') return "";
    // On a layout without Latin letters, shortcuts go by the place of the key.
    const char* letter = glfwGetKeyName(key, code);
    const int character = letter != nullptr && std::strlen(letter) == 1 ? std::toupper(*letter) : key;
    return fmt::format("Ctrl+{}{:c}", (modifiers & GLFW_MOD_SHIFT) != 0 ? "Shift+" : "", character);
}

}  // namespace

Window::Library::Library() {
    if (glfwInit() != GLFW_TRUE) failToOpen("there is no display");
}

Window::Library::~Library() {
    glfwTerminate();
}

Window::Window(Size size, double scale) : window_(nullptr, glfwDestroyWindow), chosenScale_(scale) {
    // Detection has a context of its own, so the window asks for no more than drawing needs.
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, scale > 0 ? GLFW_FALSE : GLFW_TRUE);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    glfwWindowHint(GLFW_CONTEXT_ROBUSTNESS, GLFW_LOSE_CONTEXT_ON_RESET);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "rankface");
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "rankface");
#endif
    const double factor = scale > 0 ? scale : 1;
    const auto create = [&] {
        window_.reset(glfwCreateWindow(static_cast<int>(size.width * factor), static_cast<int>(size.height * factor),
                                       "rankface", nullptr, nullptr));
    };
    create();
    if (!window_) {
        glfwWindowHint(GLFW_CONTEXT_ROBUSTNESS, GLFW_NO_ROBUSTNESS);  // Not every driver can report a reset.
        create();
    }
    if (!window_) failToOpen("the window needs OpenGL 3.0");
    glfwMakeContextCurrent(window_.get());
#ifdef GLFW_PLATFORM_WAYLAND
    // With vsync, Wayland blocks a swap while the window is hidden, and Ctrl-C would go unseen. It never tears anyway.
    glfwSwapInterval(glfwGetPlatform() == GLFW_PLATFORM_WAYLAND ? 0 : 1);
#else
    glfwSwapInterval(1);
#endif
    if (!gpu::loadFunctions(glfwGetProcAddress, false)) failToOpen("OpenGL cannot be loaded");
    reportsResets_ = glGetGraphicsResetStatus != nullptr && glfwExtensionSupported("GL_KHR_robustness") == GLFW_TRUE;

    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplGlfw_InitForOpenGL(window_.get(), true);
    ImGui_ImplOpenGL3_Init("#version 130");
    listen();
    // A signal does not end GLFW's wait, and its handler may not call GLFW.
    interruptWatch_ = std::jthread([](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            if (interruptRequested()) wake();
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
        }
    });
}

Window::~Window() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

bool Window::isPeekKeyHeld() const {
    return glfwGetKey(window_.get(), GLFW_KEY_F4) == GLFW_PRESS;
}

void Window::onKey(int key, int code, int action, int modifiers) {
    // Dear ImGui looks at the keys once a frame. So it is told of a release only after the frame that saw the press.
    if (action == GLFW_RELEASE) {
        released_.push_back(key);
        return;
    }
    if (std::string name = nameOfKey(key, code, modifiers); !name.empty()) events_.keys.push_back(std::move(name));
    // Dear ImGui queues keys. If it got the shortcuts too, they would be typed into a field that opens soon after them.
    const bool isModifier = key >= GLFW_KEY_LEFT_SHIFT && key <= GLFW_KEY_RIGHT_SUPER;
    if (widgetsTakeKeys() || isModifier) ImGui_ImplGlfw_KeyCallback(window_.get(), key, code, action, modifiers);
}

void Window::onCharacter(unsigned character) {
    if (character == ' ') {
        events_.keys.emplace_back("Space");
    } else if (character < 128) {
        events_.keys.emplace_back(1, static_cast<char>(character));
    }
    if (widgetsTakeKeys()) ImGui_ImplGlfw_CharCallback(window_.get(), character);
}

void Window::listen() {
    glfwSetWindowUserPointer(window_.get(), this);
    glfwSetKeyCallback(window_.get(), [](GLFWwindow* window, int key, int code, int action, int modifiers) {
        ownerOf(window).onKey(key, code, action, modifiers);
    });
    glfwSetCharCallback(window_.get(),
                        [](GLFWwindow* window, unsigned character) { ownerOf(window).onCharacter(character); });
    glfwSetDropCallback(window_.get(), [](GLFWwindow* window, int count, const char** paths) {
        ownerOf(window).events_.dropped.assign(paths, paths + count);
    });
}

void Window::applyScale() {
    float content = 1;
    glfwGetWindowContentScale(window_.get(), &content, nullptr);
    Size points;
    Size pixels;
    glfwGetWindowSize(window_.get(), &points.width, &points.height);
    glfwGetFramebufferSize(window_.get(), &pixels.width, &pixels.height);
    // Some systems count the window in pixels, and others have scaled it already.
    const float density =
        points.width > 0 && pixels.width > 0 ? static_cast<float>(pixels.width) / static_cast<float>(points.width) : 1;
    const float scale = chosenScale_ > 0 ? static_cast<float>(chosenScale_) : std::max(content / density, 0.5F);
    if (scale == scale_ && density == density_) return;
    scale_ = scale;
    density_ = density;

    ImGui_ImplOpenGL3_DestroyDeviceObjects();  // The font's texture is among them. The next frame makes them anew.
    applyTheme(scale, density);
}

Events Window::beginFrame(std::optional<double> seconds) {
    // Dear ImGui needs a few frames to settle after anything has happened.
    if (eagerFrames_ > 0) {
        --eagerFrames_;
        glfwWaitEventsTimeout(1.0 / 60);
    } else {
        if (ImGui::GetIO().WantTextInput || ImGui::IsAnyMouseDown()) seconds = 0.1;  // For the caret, or a held button.
        if (seconds) {
            glfwWaitEventsTimeout(std::max(*seconds, 0.01));
        } else {
            glfwWaitEvents();
        }
        eagerFrames_ = 1;
    }
    applyScale();
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    ImGui::NewFrame();
    if (!events_.keys.empty() || !released_.empty() || ImGui::IsAnyMouseDown() ||
        ImGui::IsMouseReleased(ImGuiMouseButton_Left))
        eagerFrames_ = 3;
    return std::exchange(events_, {});
}

void Window::endFrame() {
    ImGui::Render();
    glClearColor(0.05F, 0.05F, 0.06F, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(window_.get());
    if (reportsResets_ && glGetGraphicsResetStatus() != GL_NO_ERROR)
        fail("the GPU was reset, so the window can show nothing more; start rankface again");
    for (const int key : std::exchange(released_, {}))
        ImGui_ImplGlfw_KeyCallback(window_.get(), key, 0, GLFW_RELEASE, 0);
}

RgbaImage Window::drawOffScreen(Size size, const std::function<void(ImDrawList&)>& draw) {
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {static_cast<float>(size.width), static_cast<float>(size.height)};
    io.DisplayFramebufferScale = {1, 1};
    ImGui::NewFrame();
    draw(*ImGui::GetBackgroundDrawList());
    ImGui::Render();

    ScreenTexture target;
    target.upload(RgbaImage(size, {0, 0, 0, 0}));
    // When this is deleted, OpenGL draws into the window again.
    const auto framebuffer = gpu::FramebufferHandle::generated(glGenFramebuffers);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target.name(), 0);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    RgbaImage pixels(size);
    glReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, pixels.view().pixels);
    gpu::checkErrors("taking a snapshot");
    return oriented(std::move(pixels), {.flipY = true});
}

void Window::setFullScreen(bool full) {
    if (full == isFullScreen()) return;
    if (const std::optional<Rect> before = std::exchange(windowed_, std::nullopt)) {
        glfwSetWindowMonitor(window_.get(), nullptr, before->x, before->y, before->width, before->height, 0);
        return;
    }
    Rect place;
    glfwGetWindowPos(window_.get(), &place.x, &place.y);
    glfwGetWindowSize(window_.get(), &place.width, &place.height);
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    GLFWmonitor* chosen = glfwGetPrimaryMonitor();
    for (GLFWmonitor* monitor : std::span(monitors, static_cast<std::size_t>(count))) {
        Rect area;
        glfwGetMonitorWorkarea(monitor, &area.x, &area.y, &area.width, &area.height);
        if (holdsCentre(toBox(area), toBox(place))) chosen = monitor;
    }
    const GLFWvidmode* mode = chosen != nullptr ? glfwGetVideoMode(chosen) : nullptr;
    if (mode == nullptr) return;
    windowed_ = place;
    glfwSetWindowMonitor(window_.get(), chosen, 0, 0, mode->width, mode->height, GLFW_DONT_CARE);
}

void Window::setTitle(const std::string& title) {
    if (title == title_) return;
    title_ = title;
    glfwSetWindowTitle(window_.get(), title.c_str());
}

void Window::close() {
    glfwSetWindowShouldClose(window_.get(), GLFW_TRUE);
}

bool Window::closing() const {
    return glfwWindowShouldClose(window_.get()) != 0;
}

void Window::wake() {
    glfwPostEmptyEvent();
}

Size Window::size() const {
    Size size;
    glfwGetWindowSize(window_.get(), &size.width, &size.height);
    if (windowed_) size = windowed_->size();
    return {static_cast<int>(static_cast<float>(size.width) / scale_),
            static_cast<int>(static_cast<float>(size.height) / scale_)};
}

}  // namespace rankface::gui
