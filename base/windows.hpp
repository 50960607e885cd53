#pragma once
// For the *_windows.cpp files alone.

#define NOMINMAX 1
#define UNICODE
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <filesystem>
#include <memory>
#include <string>

namespace rankface {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// Null for either of the two values with which Windows reports a failure.
inline Handle owned(HANDLE handle) {
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

/// Calls a function that fills a buffer of wide characters and returns their number. Empty on failure.
template <typename Function>
std::wstring wideResult(Function fill) {
    std::wstring text(32'768, L'\0');  // No name or variable is longer.
    const DWORD length = fill(text.data(), static_cast<DWORD>(text.size()));
    return text.substr(0, length < text.size() ? length : 0);
}

/// The file that this code was loaded from: the program, or a DLL in another's program, which then stays loaded.
std::filesystem::path ownModule();

}  // namespace rankface
