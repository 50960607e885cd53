#pragma once

// Every call to the operating system that standard C++ does not cover. A port replaces the *_posix.cpp files.

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>

#include "base/descriptor.hpp"
#include "rankface/error.hpp"

namespace rankface {

/// An environment variable, unless it is missing or empty.
std::optional<std::string> environmentVariable(const char* name);

/// Our folders under the XDG base directories. They may not exist yet, and are empty for a user without a home.
std::filesystem::path cacheFolder();
std::filesystem::path configFolder();
std::filesystem::path dataFolder();

int usableCores();
int processId();
bool processIsRunning(int id);
std::uint64_t peakMemoryBytes();
bool isTerminal(std::FILE* stream);

/// "out of memory", with the limit of this process if it has one.
std::string outOfMemory();

/// The text of `errno`.
std::string lastSystemError();

/// Makes the allocator keep freed buffers of up to a few megabytes. A batch of photos would otherwise have the same
/// memory mapped and cleared anew for each.
void keepFreedMemory();

/// Opens a file and takes its lock, which lasts as long as the descriptor or the process does. None if the file cannot
/// be opened, or someone else has the lock.
Descriptor lockFile(const std::filesystem::path& file);
/// The same for a new, empty file. It may be read and written by at most those whom `permissions` and the umask allow.
Descriptor createLockedFile(const std::filesystem::path& file, std::filesystem::perms permissions);
/// Waits for the lock of a folder, so that processes take turns at a file in it which each of them replaces.
/// None on a file system without locks.
Descriptor lockFolder(const std::filesystem::path& folder);

/// Returns once the file's content is on the disk, which is when a full disk may first show. False on failure.
bool syncToDisk(const Descriptor& file);

/// Renames a file in one step, unless the new name is taken. The error is then `std::errc::file_exists`.
std::error_code renameWithoutReplacing(const std::filesystem::path& from, const std::filesystem::path& to);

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

/// Turns the first Ctrl-C, termination request or hang-up into `interruptRequested()`; a second one ends the process.
/// A closed pipe and the file size limit become write errors instead of signals.
void catchSignals();
bool interruptRequested();
void throwIfInterrupted();
/// For an interrupt that was the proper end of the work, as it is for a recording.
void forgetInterrupt();

}  // namespace rankface
