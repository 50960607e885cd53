#include <dlfcn.h>
#include <malloc.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <system_error>
#include <thread>

#include "base/system.hpp"

namespace rankface {
namespace {

std::filesystem::path xdgFolder(const char* variable, const char* belowHome) {
    // The specification says that a relative path is to be ignored.
    if (const auto folder = environmentVariable(variable); folder && folder->starts_with('/'))
        return std::filesystem::path(*folder) / "rankface";
    return homeFolder().empty() ? std::filesystem::path() : homeFolder() / belowHome / "rankface";
}

}  // namespace

std::optional<std::string> environmentVariable(const char* name) {
    const char* value = std::getenv(name);
    if (value == nullptr || *value == '\0') return std::nullopt;
    return value;
}

std::filesystem::path homeFolder() {
    return environmentVariable("HOME").value_or("");
}

std::filesystem::path cacheFolder() {
    return xdgFolder("XDG_CACHE_HOME", ".cache");
}

std::filesystem::path configFolder() {
    return xdgFolder("XDG_CONFIG_HOME", ".config");
}

std::filesystem::path dataFolder() {
    return xdgFolder("XDG_DATA_HOME", ".local/share");
}

std::filesystem::path programFolder() {
    std::error_code unknown;
    return std::filesystem::read_symlink("/proc/self/exe", unknown).parent_path();
}

std::filesystem::path findFont(const std::string& name) {
    if (auto carried = programFolder() / "fonts" / name; std::filesystem::exists(carried)) return carried;
    // Where Debian, Fedora and Arch keep the fonts that the window uses.
    for (const char* folder : {"truetype/dejavu", "truetype/font-awesome", "dejavu-sans-fonts",
                               "dejavu-sans-mono-fonts", "fontawesome", "TTF"}) {
        if (auto file = std::filesystem::path("/usr/share/fonts") / folder / name; std::filesystem::exists(file))
            return file;
    }
    return {};
}

int usableCores() {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

int processId() {
    return getpid();
}

bool processIsRunning(int id) {
    return kill(id, 0) == 0 || errno != ESRCH;
}

std::uint64_t peakMemoryBytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<std::uint64_t>(usage.ru_maxrss) * 1024;
}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

std::string outOfMemory() {
    rlimit limit{};
    if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return "out of memory";
    return "out of memory, under this process's limit of " + std::to_string(limit.rlim_cur >> 20) + " MiB";
}

std::string lastSystemError() {
    return std::generic_category().message(errno);
}

void keepFreedMemory() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 9 << 20);  // A 1080p frame in colour just fits.
    mallopt(M_TRIM_THRESHOLD, 32 << 20);
    mallopt(M_ARENA_MAX, 4);  // Each arena keeps that much, and each thread would get its own.
#endif
}

bool readerHasGone() {
    return errno == EPIPE;
}

void* findInLibrary(const char* library, const char* symbol) {
    void* handle = dlopen(library, RTLD_LAZY | RTLD_LOCAL);
    return handle != nullptr ? dlsym(handle, symbol) : nullptr;
}

void* requireInLibrary(const char* library, const char* symbol) {
    if (void* function = findInLibrary(library, symbol)) return function;
    const char* text = dlerror();
    const std::string cause = text != nullptr ? text : library;
    // The loader gives its cause only as text.
    if (cause.find("cannot open shared object file: No such file") != std::string::npos)
        throw Error("a library that this needs is not installed: " + cause +
                    (cause.starts_with("libav") || cause.starts_with("libsw")
                         ? "; install FFmpeg (on Debian, the package ffmpeg)"
                         : ""));
    const bool lacksMemory = cause.find("map") != std::string::npos || cause.find("allocate") != std::string::npos;
    throw Error("a library that this needs cannot be loaded: " + cause + (lacksMemory ? "; " + outOfMemory() : ""));
}

void prepareProgram() {
    struct sigaction action {};
    action.sa_handler = [](int) { requestInterrupt(); };
    action.sa_flags = static_cast<int>(SA_RESETHAND);
    for (const int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) {  // Under nohup it stays ignored.
        action.sa_flags = 0;                        // A closing terminal sends it twice.
        sigaction(SIGHUP, &action, nullptr);
    }
    for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);
}

}  // namespace rankface
