#include <dlfcn.h>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <system_error>
#include <thread>

#include "base/system.hpp"

namespace rankface {
namespace {

std::atomic<bool> interruptSeen = false;

std::filesystem::path xdgFolder(const char* variable, const char* belowHome) {
    if (const auto folder = environmentVariable(variable)) return std::filesystem::path(*folder) / "rankface";
    if (const auto home = environmentVariable("HOME")) return std::filesystem::path(*home) / belowHome / "rankface";
    return {};
}

}  // namespace

std::optional<std::string> environmentVariable(const char* name) {
    const char* value = std::getenv(name);
    if (value == nullptr || *value == '\0') return std::nullopt;
    return value;
}

std::filesystem::path cacheFolder() {
    return xdgFolder("XDG_CACHE_HOME", ".cache");
}

std::filesystem::path configFolder() {
    return xdgFolder("XDG_CONFIG_HOME", ".config");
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

std::string lastSystemError() {
    return std::generic_category().message(errno);
}

bool syncToDisk(const std::filesystem::path& file) {
    const int descriptor = open(file.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return false;
    const bool synced = fsync(descriptor) == 0 || errno == EINVAL;  // EINVAL: this file system has no such step.
    close(descriptor);
    return synced;
}

std::optional<std::size_t> readStandardInput(std::span<std::uint8_t> buffer, double seconds) {
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN, .revents = 0};
    if (poll(&input, 1, static_cast<int>(seconds * 1000)) <= 0) return std::nullopt;
    const ssize_t count = read(STDIN_FILENO, buffer.data(), buffer.size());
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno == EINTR || errno == EAGAIN) return std::nullopt;
    throw Error("cannot read standard input: " + lastSystemError());
}

void* findInLibrary(const char* library, const char* symbol) {
    void* handle = dlopen(library, RTLD_LAZY | RTLD_LOCAL);
    return handle != nullptr ? dlsym(handle, symbol) : nullptr;
}

void catchSignals() {
    struct sigaction action {};
    action.sa_handler = [](int) { interruptSeen = true; };
    action.sa_flags = static_cast<int>(SA_RESETHAND);
    for (const int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
    for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);
}

bool interruptRequested() {
    return interruptSeen;
}

void throwIfInterrupted() {
    if (interruptSeen) throw Interrupted();
}

}  // namespace rankface
