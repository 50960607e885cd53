#include <glad/gl.h>
#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <atomic>
#include <span>
#include <string_view>
#include <vector>

#include "base/fail.hpp"
#include "base/lazy_function.hpp"
#include "gpu/context.hpp"
#include "gpu/device.hpp"
#include "gpu/errors.hpp"

namespace rankface::gpu {
namespace {

constexpr const char* kWhatToInstall =
    "install your GPU's driver, or on Debian the packages libegl1, libegl-mesa0 and libgl1-mesa-dri";

#define RANKFACE_FILE_OF_EGL "libEGL.so.1"
RANKFACE_LAZY(EGL, eglBindAPI);
RANKFACE_LAZY(EGL, eglCreateContext);
RANKFACE_LAZY(EGL, eglDestroyContext);
RANKFACE_LAZY(EGL, eglGetCurrentContext);
RANKFACE_LAZY(EGL, eglGetCurrentDisplay);
RANKFACE_LAZY(EGL, eglGetCurrentSurface);
RANKFACE_LAZY(EGL, eglGetPlatformDisplay);
RANKFACE_LAZY(EGL, eglGetProcAddress);
RANKFACE_LAZY(EGL, eglInitialize);
RANKFACE_LAZY(EGL, eglMakeCurrent);
RANKFACE_LAZY(EGL, eglQueryAPI);

/// Best first. Asking the devices is quick, while starting a software renderer only to turn it down is not.
std::vector<EGLDisplay> candidateDisplays(bool allowSoftware) {
    const auto queryDevices = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    const auto queryDeviceString =
        reinterpret_cast<PFNEGLQUERYDEVICESTRINGEXTPROC>(eglGetProcAddress("eglQueryDeviceStringEXT"));
    std::array<EGLDeviceEXT, 16> devices{};
    EGLint count = 0;
    if (queryDevices != nullptr && queryDeviceString != nullptr) queryDevices(devices.size(), devices.data(), &count);
    std::vector<EGLDisplay> displays;
    for (EGLDeviceEXT device : std::span(devices).first(static_cast<std::size_t>(count))) {
        const char* extensions = queryDeviceString(device, EGL_EXTENSIONS);
        if (extensions == nullptr ||
            std::string_view(extensions).find("EGL_MESA_device_software") == std::string_view::npos) {
            displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr));
        }
    }
    if (allowSoftware || count == 0)
        displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
    return displays;
}

/// Which process loaded the driver; 0 if none has.
std::atomic<int> driverOwner{0};

void loadDriver() {
    if (isForkOfGpuUser()) fail<Unavailable>("no usable OpenGL: this process is a fork of one that had used it");
    if (findInLibrary(RANKFACE_FILE_OF_EGL, "eglGetPlatformDisplay") == nullptr)
        fail<Unavailable>("no usable OpenGL: libEGL.so.1 is missing or too old; {}", kWhatToInstall);
    driverOwner = processId();
}

/// Null if the display has none of this kind.
EGLContext createContext(EGLDisplay display, bool es) {
    // Compatibility first: pipeline scripts may use the GLSL of OpenGL 3.0, which a core profile need not take.
    for (const EGLint profile : {EGL_CONTEXT_OPENGL_COMPATIBILITY_PROFILE_BIT, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT}) {
        // A driver reports a reset of the GPU only to a context that has asked. It may know either name, or neither.
        for (const EGLint strategy : {EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY,
                                      EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY_EXT, EGL_NONE}) {
            std::vector<EGLint> attributes{EGL_CONTEXT_MAJOR_VERSION, es ? 3 : 4, EGL_CONTEXT_MINOR_VERSION,
                                           es ? 1 : 3};
            if (!es) attributes.insert(attributes.end(), {EGL_CONTEXT_OPENGL_PROFILE_MASK, profile});
            attributes.insert(attributes.end(), {strategy, EGL_LOSE_CONTEXT_ON_RESET, EGL_NONE});
            if (EGLContext context = eglCreateContext(display, nullptr, EGL_NO_CONTEXT, attributes.data()))
                return context;
        }
    }
    return EGL_NO_CONTEXT;
}

}  // namespace

bool isForkOfGpuUser() {
    const int owner = driverOwner.load();
    return owner != 0 && owner != processId();
}

int Context::deviceCount() {
    loadDriver();
    return static_cast<int>(candidateDisplays(true).size());
}

Context::Context(Api api, bool allowSoftware, std::optional<int> number) {
    loadDriver();
    std::vector<EGLDisplay> displays = candidateDisplays(allowSoftware || number);
    if (number && (*number < 0 || *number >= std::ssize(displays)))
        fail<Unavailable>("there is no GPU {}; `rankface info` lists them", *number);
    if (number) displays = {displays[static_cast<std::size_t>(*number)]};
    bool anyDriver = false;
    for (EGLDisplay display : displays) {
        // Displays are shared by the whole process and not counted, so they are never terminated.
        if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE) continue;
        anyDriver = true;
        if ((api != Api::es && tryCreate(display, false, allowSoftware)) ||
            (api != Api::desktop && tryCreate(display, true, allowSoftware)))
            return;
    }
    if (!anyDriver || !allowSoftware)
        fail<Unavailable>("no usable OpenGL: EGL found no {}driver; {}", allowSoftware ? "" : "hardware ",
                          kWhatToInstall);
    const char* needed = api == Api::any  ? "OpenGL 4.3 or OpenGL ES 3.1"
                         : api == Api::es ? "OpenGL ES 3.1"
                                          : "OpenGL 4.3";
    fail<Unavailable>("no usable OpenGL: compute shaders need {}, which the driver does not offer; {}", needed,
                      kWhatToInstall);
}

bool Context::tryCreate(void* display, bool es, bool allowSoftware) {
    const EGLenum previousApi = eglQueryAPI();
    if (eglBindAPI(es ? EGL_OPENGL_ES_API : EGL_OPENGL_API) == EGL_FALSE) return false;
    context_ = createContext(display, es);
    eglBindAPI(previousApi);
    if (context_ == EGL_NO_CONTEXT) return false;
    display_ = display;
    es_ = es;
    try {
        const Binding previous = makeCurrent();
        // A device whose own driver is missing turns out to be a software renderer only now.
        const bool willDo =
            loadFunctions(eglGetProcAddress, es) &&
            (allowSoftware || !isSoftwareRenderer(reinterpret_cast<const char*>(glGetString(GL_RENDERER))));
        restore(previous);
        if (willDo) return true;
    } catch (const Unavailable&) {
        // This driver has no contexts without a surface. The next may.
    }
    eglDestroyContext(display_, std::exchange(context_, EGL_NO_CONTEXT));
    return false;
}

Context::~Context() {
    eglDestroyContext(display_, context_);
}

Context::Binding Context::makeCurrent() const {
    const Binding previous{eglQueryAPI(), eglGetCurrentDisplay(), eglGetCurrentContext(),
                           eglGetCurrentSurface(EGL_DRAW), eglGetCurrentSurface(EGL_READ)};
    if (previous.context == context_) return previous;
    eglBindAPI(es_ ? EGL_OPENGL_ES_API : EGL_OPENGL_API);
    if (eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_FALSE) {
        eglBindAPI(previous.api);
        fail<Unavailable>(
            "no usable OpenGL: EGL cannot make its context current; a thread that has a GLX context current cannot use "
            "it");
    }
    return previous;
}

void Context::restore(const Binding& previous) const {
    if (previous.context == context_) return;
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglBindAPI(previous.api);
    if (previous.context != EGL_NO_CONTEXT)
        eglMakeCurrent(previous.display, previous.draw, previous.read, previous.context);
}

}  // namespace rankface::gpu
