#include "base/windows.hpp"
// This needs what the line above declares.
#include <glad/gl.h>

#include <future>
#include <thread>
#include <vector>

#include "base/fail.hpp"
#include "gpu/context.hpp"
#include "gpu/device.hpp"
#include "gpu/errors.hpp"

namespace rankface::gpu {
namespace {

// From WGL_ARB_create_context and the extensions of it.
using CreateContext = HGLRC(WINAPI*)(HDC, HGLRC, const int*);
constexpr int kMajorVersion = 0x2091;
constexpr int kMinorVersion = 0x2092;
constexpr int kProfile = 0x9126;
constexpr int kCoreProfile = 1;
constexpr int kCompatibilityProfile = 2;
constexpr int kEsProfile = 4;
constexpr int kResetStrategy = 0x8256;
constexpr int kLoseContextOnReset = 0x8252;

/// WGL makes a context only for a window. All of ours share one, which is never shown.
struct HiddenWindow {
    HDC surface = nullptr;
    CreateContext createContext = nullptr;  ///< Null without a driver that has it.
};

HiddenWindow openHiddenWindow() {
    WNDCLASSW kind{};
    kind.style = CS_OWNDC;
    kind.lpfnWndProc = DefWindowProcW;
    kind.hInstance = GetModuleHandleW(ownModule().c_str());
    kind.lpszClassName = L"rankface hidden window";
    RegisterClassW(&kind);
    HWND window =
        CreateWindowW(kind.lpszClassName, L"", WS_POPUP, 0, 0, 1, 1, nullptr, nullptr, kind.hInstance, nullptr);
    if (window == nullptr) return {};
    HiddenWindow hidden{GetDC(window)};
    PIXELFORMATDESCRIPTOR format{};
    format.nSize = sizeof format;
    format.nVersion = 1;
    format.dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL | PFD_DOUBLEBUFFER;
    format.cColorBits = 32;
    SetPixelFormat(hidden.surface, ChoosePixelFormat(hidden.surface, &format), &format);
    // wglCreateContextAttribsARB can only be looked up while a legacy context is current.
    if (HGLRC old = wglCreateContext(hidden.surface)) {
        wglMakeCurrent(hidden.surface, old);
        hidden.createContext =
            reinterpret_cast<CreateContext>(reinterpret_cast<void*>(wglGetProcAddress("wglCreateContextAttribsARB")));
        wglMakeCurrent(nullptr, nullptr);
        wglDeleteContext(old);
    }
    return hidden;
}

/// A window must answer messages, and is destroyed when its thread ends. So this one has a thread that never ends.
const HiddenWindow& hiddenWindow() {
    static const HiddenWindow window = [] {
        std::promise<HiddenWindow> promise;
        std::future<HiddenWindow> opened = promise.get_future();
        std::thread([promise = std::move(promise)]() mutable {
            promise.set_value(openHiddenWindow());
            for (MSG message{}; GetMessageW(&message, nullptr, 0, 0) > 0;) DispatchMessageW(&message);
        }).detach();
        return opened.get();
    }();
    if (window.createContext == nullptr)
        fail<Unavailable>("no usable OpenGL: Windows has no driver for it; install your GPU's driver");
    return window;
}

/// The driver has the newer functions, and Windows itself those of OpenGL 1.1.
GLADapiproc findFunction(const char* name) {
    PROC function = wglGetProcAddress(name);
    if (function == nullptr) function = GetProcAddress(GetModuleHandleW(L"opengl32.dll"), name);
    return reinterpret_cast<GLADapiproc>(function);
}

/// Null if the driver has none of this kind.
HGLRC createContext(bool es) {
    // Compatibility first: pipeline scripts may use the GLSL of OpenGL 3.0, which a core profile need not take.
    for (const int profile : es ? std::vector{kEsProfile} : std::vector{kCompatibilityProfile, kCoreProfile}) {
        // A driver reports a reset of the GPU only to a context that has asked for that. Some refuse the attribute.
        for (const int strategy : {kResetStrategy, 0}) {
            const std::vector attributes{kMajorVersion, es ? 3 : 4, kMinorVersion,       es ? 1 : 3, kProfile,
                                         profile,       strategy,   kLoseContextOnReset, 0};
            if (HGLRC context = hiddenWindow().createContext(hiddenWindow().surface, nullptr, attributes.data()))
                return context;
        }
    }
    return nullptr;
}

}  // namespace

bool isForkOfGpuUser() {
    return false;
}

int Context::deviceCount() {
    hiddenWindow();
    return 1;
}

Context::Context(Api api, bool allowSoftware, std::optional<int> number) {
    if (number.value_or(0) != 0)
        fail<Unavailable>("there is no GPU {}: Windows offers a program one, which is chosen in its graphics settings",
                          *number);
    allowSoftware = allowSoftware || number;
    HDC surface = hiddenWindow().surface;
    if ((api != Api::es && tryCreate(surface, false, allowSoftware)) ||
        (api != Api::desktop && tryCreate(surface, true, allowSoftware)))
        return;
    fail<Unavailable>("no usable OpenGL: compute shaders need {}, which no {}driver offers; install your GPU's driver",
                      api == Api::es ? "OpenGL ES 3.1" : "OpenGL 4.3", allowSoftware ? "" : "hardware ");
}

bool Context::tryCreate(void* display, bool es, bool allowSoftware) {
    std::unique_ptr<HGLRC__, decltype(&wglDeleteContext)> context(createContext(es), wglDeleteContext);
    if (!context) return false;
    display_ = display;
    context_ = context.get();
    es_ = es;
    const Binding previous = makeCurrent();
    const bool willDo = loadFunctions(findFunction, es) &&
                        (allowSoftware || !isSoftwareRenderer(reinterpret_cast<const char*>(glGetString(GL_RENDERER))));
    restore(previous);
    context_ = willDo ? context.release() : nullptr;
    return willDo;
}

Context::~Context() {
    wglDeleteContext(static_cast<HGLRC>(context_));
}

Context::Binding Context::makeCurrent() const {
    const Binding previous{.display = wglGetCurrentDC(), .context = wglGetCurrentContext()};
    if (previous.context != context_ && wglMakeCurrent(static_cast<HDC>(display_), static_cast<HGLRC>(context_)) == 0) {
        restore(previous);
        fail<Unavailable>("no usable OpenGL: WGL cannot make its context current");
    }
    return previous;
}

void Context::restore(const Binding& previous) const {
    if (previous.context != context_)
        wglMakeCurrent(static_cast<HDC>(previous.display), static_cast<HGLRC>(previous.context));
}

}  // namespace rankface::gpu
