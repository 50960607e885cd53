#pragma once

// Every call to the operating system that standard C++ does not cover. A port replaces system_posix.cpp.

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include "rankface/error.hpp"

namespace rankface {

/// An environment variable, unless it is missing or empty.
std::optional<std::string> environmentVariable(const char* name);

/// Our folders under the XDG base directories. They may not exist yet, and are empty for a user without a home.
std::filesystem::path cacheFolder();
std::filesystem::path configFolder();

int usableCores();
int processId();
bool processIsRunning(int id);
std::uint64_t peakMemoryBytes();
bool isTerminal(std::FILE* stream);

/// The text of `errno`.
std::string lastSystemError();

/// Returns once the file's content is on the disk, which is when a full disk may first show. False on failure.
bool syncToDisk(const std::filesystem::path& file);

/// Reads what has arrived on standard input: the number of bytes, 0 at its end, nothing after `seconds` of silence.
std::optional<std::size_t> readStandardInput(std::span<std::uint8_t> buffer, double seconds);

/// A function of a shared library, which stays loaded. Null if either is missing.
void* findInLibrary(const char* library, const char* symbol);

/// Thrown to unwind after Ctrl-C, so that destructors remove unfinished files.
class Interrupted : public Error {
public:
    Interrupted() : Error("interrupted") {}
};

/// Turns the first Ctrl-C or termination request into `interruptRequested()`; a second one ends the process.
/// A closed pipe and the file size limit become write errors instead of signals.
void catchSignals();
bool interruptRequested();
void throwIfInterrupted();

}  // namespace rankface
