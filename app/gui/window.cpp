#include "app/gui/window.hpp"

#include <glad/gl.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <lazy_glfw.hpp>

#include <array>
#include <filesystem>

#include "base/fail.hpp"
#include "gpu/egl_context.hpp"

namespace rankface::gui {
namespace {

constexpr float kFontSize = 16;
constexpr double kIdleSeconds = 0.1;

[[noreturn]] void failToOpen(const char* what) {
    const char* cause = nullptr;
    glfwGetError(&cause);
    fail("{} ({}). `rankface detect` and `rankface render` work without a window.", what,
         cause != nullptr ? cause : "no cause given");
}

Window& ownerOf(GLFWwindow* window) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(window));
}

void loadFont(float pixels) {
    ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
    fonts.Clear();
    static constexpr std::array<ImWchar, 5> kLatinGreekCyrillic{0x20, 0x4ff, 0x2010, 0x2027, 0};
    for (const char* file :
         {"/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
          "/usr/share/fonts/TTF/DejaVuSans.ttf"}) {
        if (std::filesystem::exists(file) &&
            fonts.AddFontFromFileTTF(file, pixels, nullptr, kLatinGreekCyrillic.data()) != nullptr)
            return;
    }
    ImFontConfig builtIn;
    builtIn.SizePixels = pixels;
    fonts.AddFontDefault(&builtIn);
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
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "rankface");
    const double factor = scale > 0 ? scale : 1;
    window_.reset(glfwCreateWindow(static_cast<int>(size.width * factor), static_cast<int>(size.height * factor),
                                   "rankface", nullptr, nullptr));
    if (!window_) failToOpen("the window needs OpenGL 3.0");
    glfwMakeContextCurrent(window_.get());
    glfwSwapInterval(1);
    if (!gpu::loadFunctions(glfwGetProcAddress, false)) failToOpen("OpenGL cannot be loaded");

    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplGlfw_InitForOpenGL(window_.get(), true);
    ImGui_ImplOpenGL3_Init("#version 130");
    listen();
}

Window::~Window() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

void Window::listen() {
    glfwSetWindowUserPointer(window_.get(), this);
    glfwSetKeyCallback(window_.get(), [](GLFWwindow* window, int key, int code, int action, int modifiers) {
        // Dear ImGui looks at the keys once a frame, so a release waits until it has seen the press.
        if (action == GLFW_RELEASE) return ownerOf(window).released_.push_back(key);
        ownerOf(window).events_.keys.push_back(key);
        ImGui_ImplGlfw_KeyCallback(window, key, code, action, modifiers);
    });
    glfwSetCharCallback(window_.get(), [](GLFWwindow* window, unsigned character) {
        if (character < 128) ownerOf(window).events_.typed += static_cast<char>(character);
        ImGui_ImplGlfw_CharCallback(window, character);
    });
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
    if (std::exchange(scale_, scale) == scale) return;

    ImGui_ImplOpenGL3_DestroyDeviceObjects();  // With the old font's texture; the next frame makes them again.
    loadFont(kFontSize * scale * density);
    ImGui::GetIO().FontGlobalScale = 1 / density;
    ImGuiStyle& style = ImGui::GetStyle() = ImGuiStyle();
    style.WindowBorderSize = 0;
    style.FrameRounding = style.GrabRounding = 3;
    style.Colors[ImGuiCol_WindowBg] = style.Colors[ImGuiCol_PopupBg] = {0.11F, 0.12F, 0.14F, 1};
    style.Colors[ImGuiCol_PlotHistogram] = style.Colors[ImGuiCol_Button];
    style.ScaleAllSizes(scale);
}

Events Window::beginFrame() {
    // Dear ImGui needs a few frames to settle after anything has happened.
    if (const double start = glfwGetTime(); eagerFrames_ > 0) {
        --eagerFrames_;
        glfwWaitEventsTimeout(1.0 / 60);
    } else if (glfwWaitEventsTimeout(kIdleSeconds); glfwGetTime() - start < kIdleSeconds) {
        eagerFrames_ = 1;
    }
    applyScale();
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    ImGui::NewFrame();
    return std::exchange(events_, {});
}

void Window::endFrame() {
    ImGui::Render();
    glClearColor(0.05F, 0.05F, 0.06F, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(window_.get());
    for (const int key : std::exchange(released_, {}))
        ImGui_ImplGlfw_KeyCallback(window_.get(), key, 0, GLFW_RELEASE, 0);
}

void Window::setTitle(const std::string& title) {
    if (std::exchange(title_, title) != title) glfwSetWindowTitle(window_.get(), title.c_str());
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
    return {static_cast<int>(static_cast<float>(size.width) / scale_),
            static_cast<int>(static_cast<float>(size.height) / scale_)};
}

}  // namespace rankface::gui
