#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "rankface/image.hpp"

struct GLFWwindow;
struct ImDrawList;

namespace rankface::gui {

/// What the user did since the last frame, apart from what Dear ImGui takes.
struct Events {
    /// In order. A character stands as the keyboard's layout gives it, and other keys as "Left", "F5" or "Ctrl+Z".
    std::vector<std::string> keys;
    std::vector<std::string> dropped;  ///< Files that were dropped on the window.
};

/// The GLFW window with its OpenGL 3.0 context and Dear ImGui. There is one, on the main thread.
class Window {
public:
    /// `scale` 0 follows the monitor. Throws, and says what works instead, if no window can be had.
    Window(Size size, double scale);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// Sleeps until something happens, or for so long at most, and starts a frame.
    Events beginFrame(std::optional<double> seconds);
    void endFrame();
    /// Between two frames: draws into a transparent picture, and reads it back top row first, with premultiplied alpha.
    static RgbaImage drawOffScreen(Size size, const std::function<void(ImDrawList&)>& draw);

    void setFullScreen(bool full);
    [[nodiscard]] bool isFullScreen() const { return windowed_.has_value(); }

    /// F4, which shows the picture without its masks.
    [[nodiscard]] bool isPeekKeyHeld() const;

    void setTitle(const std::string& title);
    void close();
    [[nodiscard]] bool closing() const;
    /// Its size at a scale of 1, and as it is when it does not fill the screen.
    [[nodiscard]] Size size() const;

    /// Ends the sleep in `beginFrame`, from any thread.
    static void wake();

private:
    struct Library {
        Library();
        ~Library();
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
    };

    void listen();
    void onKey(int key, int code, int action, int modifiers);
    void onCharacter(unsigned character);
    void applyScale();

    Library library_;
    std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> window_;
    double chosenScale_;
    float density_ = 0;  ///< How many pixels make one of the window's units.
    bool reportsResets_ = false;
    float scale_ = 0;  ///< How many of the window's units make one of the interface's.
    std::string title_;
    Events events_;
    std::vector<int> released_;     ///< Keys whose release Dear ImGui has not been told yet.
    int eagerFrames_ = 2;           ///< So many frames are drawn without waiting for an event.
    std::optional<Rect> windowed_;  ///< Where it was before it filled the screen.
    std::jthread interruptWatch_;
};

}  // namespace rankface::gui
