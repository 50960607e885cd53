#pragma once

#include <optional>
#include <string_view>

namespace rankface::gpu {

enum class Api { any, desktop, es };

/// An OpenGL 4.3 or OpenGL ES 3.1 context that shows nothing. On Linux it comes from EGL, which is loaded at run
/// time so that a machine without it can still use the CPU. On Windows it comes from WGL and a hidden window.
class Context {
public:
    /// What a thread had current before.
    struct Binding {
        unsigned api = 0;
        void* display = nullptr;
        void* context = nullptr;
        void* draw = nullptr;
        void* read = nullptr;
    };

    /// Takes the device with this `number`, or else the first that works, hardware first. Throws `Unavailable`.
    Context(Api api, bool allowSoftware, std::optional<int> number);
    ~Context();
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;

    /// Throws `Unavailable` if there is no OpenGL at all.
    static int deviceCount();

    [[nodiscard]] bool isEs() const { return es_; }
    [[nodiscard]] Binding makeCurrent() const;
    void restore(const Binding& previous) const;

private:
    /// Tries to create a suitable context on the display, and keeps it. Returns whether that has worked.
    bool tryCreate(void* display, bool es, bool allowSoftware);

    void* display_ = nullptr;
    void* context_ = nullptr;
    bool es_ = false;
};

bool isSoftwareRenderer(std::string_view renderer);

/// Loads the OpenGL functions through the current context, once for each of the two APIs.
using FunctionLoader = void (*(*)(const char*))();
bool loadFunctions(FunctionLoader loader, bool es);

}  // namespace rankface::gpu
