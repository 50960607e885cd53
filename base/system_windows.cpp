#include "base/windows.hpp"
// These headers need <windows.h> before them.
#include <fcntl.h>
#include <io.h>
#include <psapi.h>

#include <algorithm>
#include <bit>
#include <cerrno>
#include <system_error>

#include "base/fail.hpp"
#include "base/system.hpp"

namespace rankface {
namespace fs = std::filesystem;
namespace {

fs::path folderBelow(const char* variable, const fs::path& name) {
    const auto folder = environmentVariable(variable);
    return folder ? *folder / name : fs::path();
}

HANDLE handleOf(std::FILE* stream) {
    return std::bit_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

BOOL WINAPI onConsoleEvent(DWORD event) {
    const bool isKey = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
    if (isKey && interruptRequested()) return FALSE;
    requestInterrupt();
    // When its console closes, a process is ended as soon as this returns. It has a few seconds to finish by itself.
    if (!isKey) Sleep(INFINITE);
    return TRUE;
}

/// Makes the console read UTF-8 and the codes of the progress bar, and gives it back to the shell as it was.
class ConsoleSettings {
public:
    ConsoleSettings() : hasMode_(GetConsoleMode(errors_, &mode_) != 0) {
        SetConsoleOutputCP(CP_UTF8);
        if (hasMode_) SetConsoleMode(errors_, mode_ | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    ~ConsoleSettings() {
        SetConsoleOutputCP(codePage_);
        if (hasMode_) SetConsoleMode(errors_, mode_);
    }
    ConsoleSettings(const ConsoleSettings&) = delete;
    ConsoleSettings& operator=(const ConsoleSettings&) = delete;

private:
    HANDLE errors_ = handleOf(stderr);
    UINT codePage_ = GetConsoleOutputCP();
    DWORD mode_ = 0;
    bool hasMode_;
};

}  // namespace

fs::path ownModule() {
    HMODULE module = nullptr;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN,
                       reinterpret_cast<const wchar_t*>(&ownModule), &module);
    return wideResult([&](wchar_t* text, DWORD size) { return GetModuleFileNameW(module, text, size); });
}

// The wide functions are used throughout, since a program that loads the DLL need not have UTF-8 in its manifest.
std::optional<std::string> environmentVariable(const char* name) {
    const fs::path value = wideResult(
        [&](wchar_t* text, DWORD size) { return GetEnvironmentVariableW(fs::path(name).c_str(), text, size); });
    return value.empty() ? std::nullopt : std::optional(value.string());
}

fs::path homeFolder() {
    return environmentVariable("USERPROFILE").value_or("");
}

fs::path cacheFolder() {
    return folderBelow("LOCALAPPDATA", R"(rankface\cache)");
}

fs::path configFolder() {
    return folderBelow("APPDATA", "rankface");
}

fs::path dataFolder() {
    return folderBelow("LOCALAPPDATA", R"(rankface\data)");
}

fs::path programFolder() {
    return ownModule().parent_path();
}

fs::path findFont(const std::string& name) {
    const fs::path file = programFolder() / "fonts" / name;
    return fs::exists(file) ? file : fs::path();
}

int usableCores() {
    DWORD_PTR allowed = 0;
    DWORD_PTR all = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
    return allowed != 0 ? std::popcount(allowed) : static_cast<int>(GetActiveProcessorCount(ALL_PROCESSOR_GROUPS));
}

int processId() {
    return static_cast<int>(GetCurrentProcessId());
}

bool processIsRunning(int id) {
    const Handle process = owned(OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(id)));
    return process ? WaitForSingleObject(process.get(), 0) == WAIT_TIMEOUT : GetLastError() == ERROR_ACCESS_DENIED;
}

std::uint64_t peakMemoryBytes() {
    PROCESS_MEMORY_COUNTERS counters{};
    K32GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return counters.PeakWorkingSetSize;
}

bool isTerminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != 0;
}

std::string outOfMemory() {
    return "out of memory";
}

std::string lastSystemError() {
    return errno == EBUSY ? "another program has it open" : std::generic_category().message(errno);
}

bool readerHasGone() {
    const DWORD error = GetLastError();
    return error == ERROR_NO_DATA || error == ERROR_BROKEN_PIPE || error == ERROR_PIPE_NOT_CONNECTED;
}

void keepFreedMemory() {}  // The allocator of Windows has no such setting.

// Only our own folder is looked in, so that no DLL of the same name among the user's files is ever run.
void* findInLibrary(const char* library, const char* symbol) {
    HMODULE module = LoadLibraryExW((ownModule().parent_path() / library).c_str(), nullptr,
                                    LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR | LOAD_LIBRARY_SEARCH_SYSTEM32);
    return module != nullptr ? reinterpret_cast<void*>(GetProcAddress(module, symbol)) : nullptr;
}

void* requireInLibrary(const char* library, const char* symbol) {
    if (void* function = findInLibrary(library, symbol)) return function;
    const std::string cause = std::system_category().message(static_cast<int>(GetLastError()));
    fail("{} cannot be loaded from {} ({}); unpack all of rankface into one folder", library,
         ownModule().parent_path().string(), cause);
}

void prepareProgram() {
    for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
    // Without a buffer, a console gets one byte at a time, which tears characters apart.
    for (std::FILE* stream : {stdout, stderr}) std::setvbuf(stream, nullptr, _IOFBF, 1 << 14);
    static const ConsoleSettings console;
    SetConsoleCtrlHandler(onConsoleEvent, TRUE);
    SetErrorMode(SEM_FAILCRITICALERRORS);  // An empty card reader is an error, not a dialog.
}

}  // namespace rankface
