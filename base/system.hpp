#pragma once

// What the operating system knows about the process, its console and its libraries. Like every call that standard C++
// does not cover, these stand in a *_posix.cpp and a *_windows.cpp file.

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>

#include "rankface/error.hpp"

namespace rankface {

/// An environment variable, unless it is missing or empty.
std::optional<std::string> environmentVariable(const char* name);

/// Empty for a user without one.
std::filesystem::path homeFolder();
/// Our folders below the XDG base directories, or below %APPDATA% and %LOCALAPPDATA%. They may not exist yet, and are
/// empty for a user without a home.
std::filesystem::path cacheFolder();
std::filesystem::path configFolder();
std::filesystem::path dataFolder();
/// Where the running program lies. Empty if that is not known.
std::filesystem::path programFolder();
/// Where a font of this file name is, among the system's or beside the program. Empty if it is nowhere.
std::filesystem::path findFont(const std::string& name);

int usableCores();
int processId();
bool processIsRunning(int id);
std::uint64_t peakMemoryBytes();
bool isTerminal(std::FILE* stream);

/// "out of memory", with the limit of this process if it has one.
std::string outOfMemory();

/// The text of `errno`.
std::string lastSystemError();
/// Whether the last write failed because nobody reads the pipe any more.
bool readerHasGone();

/// Makes the allocator keep freed buffers of up to a few megabytes. A batch of photos would otherwise have the same
/// memory mapped and cleared anew for each.
void keepFreedMemory();

/// A function of a shared library, which stays loaded. Null if either is missing.
void* findInLibrary(const char* library, const char* symbol);
/// The same, but it throws an `Error` that names what is missing.
void* requireInLibrary(const char* library, const char* symbol);

/// Whoever was reading the output has gone. That is their choice and no failure.
class OutputClosed : public std::exception {};

/// Thrown to unwind after Ctrl-C, so that destructors remove unfinished files.
class Interrupted : public Error {
public:
    Interrupted() : Error("interrupted") {}
};

/// What a program does first, and a library never. The first Ctrl-C, termination request or hang-up becomes
/// `interruptRequested()`; a second one ends the process. The standard streams carry bytes as they are, and a closed
/// pipe or a file size limit is a write error.
void prepareProgram();

/// May be called from a signal handler.
void requestInterrupt();
bool interruptRequested();
void throwIfInterrupted();
/// For an interrupt that was the proper end of the work, as it is for a recording.
void forgetInterrupt();

}  // namespace rankface
