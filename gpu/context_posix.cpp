#include <glad/gl.h>
#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <algorithm>
#include <atomic>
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
RANKFACE_LAZY(EGL, eglGetDisplay);
RANKFACE_LAZY(EGL, eglGetPlatformDisplay);
RANKFACE_LAZY(EGL, eglGetProcAddress);
RANKFACE_LAZY(EGL, eglInitialize);
RANKFACE_LAZY(EGL, eglMakeCurrent);
RANKFACE_LAZY(EGL, eglQueryAPI);

/// Empty if this EGL cannot list its devices.
std::vector<EGLDeviceEXT> listedDevices() {
    const auto queryDevices = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    constexpr EGLint kMostDevices = 16;
    std::vector<EGLDeviceEXT> devices(kMostDevices);
    EGLint count = 0;
    if (queryDevices != nullptr) queryDevices(kMostDevices, devices.data(), &count);
    devices.resize(count);
    return devices;
}

bool isSoftwareDevice(EGLDeviceEXT device) {
    const auto query = reinterpret_cast<PFNEGLQUERYDEVICESTRINGEXTPROC>(eglGetProcAddress("eglQueryDeviceStringEXT"));
    const char* extensions = query != nullptr ? query(device, EGL_EXTENSIONS) : nullptr;
    return extensions != nullptr &&
           std::string_view(extensions).find("EGL_MESA_device_software") != std::string_view::npos;
}

/// EGL_NO_DISPLAY if this EGL does not know the platform. Version 1.4 knows none.
EGLDisplay platformDisplay(EGLenum platform, void* device) {
    if (findInLibrary(RANKFACE_FILE_OF_EGL, "eglGetPlatformDisplay") == nullptr) return EGL_NO_DISPLAY;
    return eglGetPlatformDisplay(platform, device, nullptr);
}

/// Hardware comes first. Software devices are left out by their extensions, since that is quick, and starting one only
/// to turn it down is slow.
std::vector<EGLDisplay> candidateDisplays(bool allowSoftware) {
    const std::vector<EGLDeviceEXT> devices = listedDevices();
    std::vector<EGLDisplay> displays;
    for (EGLDeviceEXT device : devices) {
        if (!isSoftwareDevice(device)) displays.push_back(platformDisplay(EGL_PLATFORM_DEVICE_EXT, device));
    }
    if (allowSoftware || devices.empty()) displays.push_back(platformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr));
    // The drivers of many embedded GPUs have neither of those platforms. The default display is only a last resort,
    // since it may connect to a window system.
    if (std::ranges::count(displays, EGL_NO_DISPLAY) == std::ssize(displays) && !displays.empty())
        displays = {eglGetDisplay(EGL_DEFAULT_DISPLAY)};
    return displays;
}

/// Which process loaded the driver; 0 if none has.
std::atomic<int> driverOwner{0};

void loadDriver() {
    if (isForkOfGpuUser()) fail<Unavailable>("no usable OpenGL: this process is a fork of one that had used it");
    if (findInLibrary(RANKFACE_FILE_OF_EGL, "eglQueryAPI") == nullptr)
        fail<Unavailable>("no usable OpenGL: libEGL.so.1 is missing or too old; {}", kWhatToInstall);
    driverOwner = processId();
}

const char* versionsOf(Api api) {
    if (api == Api::es) return "OpenGL ES 3.1";
    if (api == Api::desktop) return "OpenGL 4.3";
    return "OpenGL 4.3 or OpenGL ES 3.1";
}

/// EGL_NO_CONTEXT if the display does not offer this API in a version with compute shaders.
EGLContext createContext(EGLDisplay display, bool es) {
    // Compatibility first: pipeline scripts may use the GLSL of OpenGL 3.0, which a core profile need not take.
    for (const EGLint profile : {EGL_CONTEXT_OPENGL_COMPATIBILITY_PROFILE_BIT, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT}) {
        // A driver reports a reset of the GPU only to a context that has asked for that. It may know the attribute by
        // either name, or not at all; EGL_NONE ends the list before it.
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
        // The whole process shares a display, and EGL does not count its users. So we never call eglTerminate.
        if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE) continue;
        anyDriver = true;
        if (api != Api::es && tryCreate(display, /*es=*/false, allowSoftware)) return;
        if (api != Api::desktop && tryCreate(display, /*es=*/true, allowSoftware)) return;
    }
    if (!anyDriver || !allowSoftware)
        fail<Unavailable>("no usable OpenGL: EGL found no {}driver; {}", allowSoftware ? "" : "hardware ",
                          kWhatToInstall);
    fail<Unavailable>("no usable OpenGL: compute shaders need {}, which the driver does not offer; {}", versionsOf(api),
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
        const bool isSuitable =
            loadFunctions(eglGetProcAddress, es) &&
            (allowSoftware || !isSoftwareRenderer(reinterpret_cast<const char*>(glGetString(GL_RENDERER))));
        restore(previous);
        if (isSuitable) return true;
    } catch (const Unavailable&) {
        // This driver has no contexts without a surface. The next may.
    }
    eglDestroyContext(display_, context_);
    context_ = EGL_NO_CONTEXT;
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
