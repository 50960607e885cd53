#pragma once

#include <memory>
#include <string>
#include <vector>

#include "rankface/image.hpp"

struct GLFWwindow;

namespace rankface::gui {

/// What the user did since the last frame, apart from what Dear ImGui takes.
struct Events {
    std::string typed;      ///< Characters, as the keyboard's layout gives them.
    std::vector<int> keys;  ///< GLFW's codes of the keys that were pressed or repeated.
    std::vector<std::string> dropped;
};

/// The GLFW window with its OpenGL 3.0 context and Dear ImGui. There is one, on the main thread.
class Window {
public:
    /// `scale` 0 follows the monitor. Throws, and says what works instead, if no window can be had.
    Window(Size size, double scale);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// Sleeps until something happens, and starts a frame.
    Events beginFrame();
    void endFrame();

    void setTitle(const std::string& title);
    void close();
    [[nodiscard]] bool closing() const;
    /// Before scaling.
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
    void applyScale();

    Library library_;
    std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> window_;
    double chosenScale_;
    float scale_ = 0;  // Interface units to the window's coordinates.
    std::string title_;
    Events events_;
    std::vector<int> released_;
    int eagerFrames_ = 2;
};

}  // namespace rankface::gui
