#include "base/files.hpp"

#include <algorithm>
#include <array>
#include <atomic>

#include "base/fail.hpp"
#include "base/system.hpp"
#include "base/text.hpp"

namespace rankface {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view kPendingPrefix = ".rankface-part-";

[[noreturn]] void failToWrite(const fs::path& path, const std::string& cause) {
    fail("{}: cannot write: {}", path.string(), cause);
}

void listInto(const fs::path& folder, std::vector<fs::path>& files) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (entry->path().filename().string().starts_with('.')) continue;
        std::error_code ignored;
        if (entry->is_directory(ignored)) {
            if (!entry->is_symlink(ignored)) listInto(entry->path(), files);  // Links could form a loop.
        } else if (!entry->is_other(ignored)) {                               // Opening a pipe would block.
            files.push_back(entry->path());
        }
    }
    if (error) files.push_back(folder);
}

}  // namespace

FileHandle openForReading(const fs::path& path) {
    FileHandle file(std::fopen(path.c_str(), "rb"));
    if (!file) fail("{}: cannot open: {}", path.string(), lastSystemError());
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) fail("{}: is a folder, not a file", path.string());
    return file;
}

std::string readFileStart(const fs::path& path, std::size_t count) {
    const FileHandle file = openForReading(path);
    std::string bytes;
    std::array<char, 1 << 16> chunk;  // NOLINT(cppcoreguidelines-pro-type-member-init): filled before use
    while (bytes.size() < count) {
        const std::size_t got = std::fread(chunk.data(), 1, std::min(chunk.size(), count - bytes.size()), file.get());
        if (got == 0) break;
        bytes.append(chunk.data(), got);
    }
    if (std::ferror(file.get()) != 0) fail("{}: cannot read: {}", path.string(), lastSystemError());
    return bytes;
}

std::string readFile(const fs::path& path, std::size_t limit) {
    std::error_code sizeUnknown;  // As it is for a pipe.
    if (fs::file_size(path, sizeUnknown) <= limit || sizeUnknown) {
        std::string bytes = readFileStart(path, limit + 1);
        if (bytes.size() <= limit) return bytes;
    }
    fail("{}: larger than the limit of {} MiB", path.string(), limit / kMebibyte);
}

void writeFile(const fs::path& path, std::string_view bytes) {
    PendingFile pending(path);
    const FileHandle file(std::fopen(pending.temporary().c_str(), "wb"));
    const bool written = file && (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file.get()) == 1);
    if (!written || std::fflush(file.get()) != 0) failToWrite(path, lastSystemError());
    pending.commit();
}

void createFolder(const fs::path& folder) {
    std::error_code error;
    if (!folder.empty()) fs::create_directories(folder, error);
    if (error) fail("{}: cannot create the folder: {}", folder.string(), error.message());
}

std::vector<fs::path> listFiles(const fs::path& folder) {
    std::vector<fs::path> files;
    listInto(folder, files);
    std::sort(files.begin(), files.end());
    return files;
}

std::string lowerExtension(const fs::path& path) {
    return lowerCase(path.extension().string());
}

PendingFile::PendingFile(fs::path target) : target_(std::move(target)) {
    std::error_code ignored;
    const fs::file_status existing = fs::status(target_, ignored);
    // Renaming would replace a device or a pipe instead of writing to it.
    if (fs::exists(existing) && !fs::is_regular_file(existing)) failToWrite(target_, "it is not a regular file");
    static std::atomic<unsigned> serial = 0;
    temporary_ = target_.parent_path() / fmt::format("{}{}-{}", kPendingPrefix, processId(), serial++);
    if (!FileHandle(std::fopen(temporary_.c_str(), "wb"))) failToWrite(target_, lastSystemError());
}

PendingFile::~PendingFile() {
    std::error_code ignored;
    fs::remove(temporary_, ignored);
}

void PendingFile::commit() {
    if (!syncToDisk(temporary_)) failToWrite(target_, lastSystemError());
    std::error_code error;
    fs::rename(temporary_, target_, error);
    if (error) failToWrite(target_, error.message());
}

void removeAbandonedFiles(const fs::path& folder) {
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(folder.empty() ? "." : folder, ignored)) {
        const std::string name = entry.path().filename().string();
        if (!name.starts_with(kPendingPrefix)) continue;
        const auto owner = parseInteger(split(std::string_view(name).substr(kPendingPrefix.size()), '-').front());
        // On a shared disk the owner may run on another machine, but then it has written lately.
        const auto idle = fs::file_time_type::clock::now() - entry.last_write_time(ignored);
        if (owner && !processIsRunning(*owner) && idle > std::chrono::minutes(10)) fs::remove(entry.path(), ignored);
    }
}

}  // namespace rankface
