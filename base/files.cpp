#include "base/files.hpp"

#include <xxhash.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <set>

#include "base/fail.hpp"
#include "base/system.hpp"
#include "base/text.hpp"

namespace rankface {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view kPendingPrefix = ".rankface-part-";
constexpr std::string_view kRecordingPrefix = ".rankface-recording-";

[[noreturn]] void failToWrite(const fs::path& path, const std::string& cause) {
    fail("{}: cannot write: {}", path.string(), cause);
}

void checkNameToWrite(const fs::path& name, const fs::path& shown) {
    if (const auto problem = problemWithName(name)) failToWrite(shown, *problem);
}

/// Up to `count` bytes. If the file has `likely` bytes, they are read into one buffer without copying.
std::string readStart(std::FILE* file, const std::string& name, std::size_t count, std::uintmax_t likely = 1 << 16) {
    std::string bytes;
    // One byte more than is likely shows the end of the file in the same call.
    for (std::size_t wanted = likely + 1; bytes.size() < count; wanted *= 2) {
        const std::size_t had = bytes.size();
        const std::size_t missing = std::min(wanted, count) - had;
        bytes.resize(had + missing);
        const std::size_t got = std::fread(&bytes[had], 1, missing, file);
        bytes.resize(had + got);
        if (got < missing) break;
    }
    if (std::ferror(file) != 0) fail("{}: cannot read: {}", name, lastSystemError());
    return bytes;
}

[[noreturn]] void failAsTooLarge(const std::string& name, std::size_t limit) {
    fail("{}: larger than the limit of {} MiB", name, limit / kMebibyte);
}

void listInto(const fs::path& folder, std::vector<fs::path>& files) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (isHidden(entry->path())) continue;
        std::error_code ignored;
        if (entry->is_directory(ignored)) {
            if (!isLink(entry->path())) listInto(entry->path(), files);  // Links could form a loop.
        } else if (!entry->is_other(ignored)) {                          // Opening a pipe would block.
            files.push_back(entry->path());
        }
    }
    if (error) files.push_back(folder);
}

/// Removes the temporary files that killed processes left in a folder, unless this process has looked there before.
void removeAbandonedFiles(const fs::path& folder) {
    static std::mutex mutex;
    static std::set<fs::path> swept;  // A batch writes thousands of files to one folder.
    if (const std::lock_guard lock(mutex); !swept.insert(folder).second) return;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(folder.empty() ? "." : folder, ignored)) {
        const std::string name = entry.path().filename().string();
        if (!name.starts_with(kPendingPrefix)) continue;
        const auto owner = parseInteger(split(std::string_view(name).substr(kPendingPrefix.size()), '-').front());
        // The file of a running process is left alone even without a lock, which it may be just about to take. But a
        // process id is used again, so an old file's says nothing.
        const bool old = fs::file_time_type::clock::now() - entry.last_write_time(ignored) > std::chrono::minutes(10);
        if (owner && (old || !processIsRunning(*owner)) && lockFile(entry.path())) fs::remove(entry.path(), ignored);
    }
}

}  // namespace

FileHandle openForReading(const fs::path& path) {
    if (const auto problem = problemWithName(path)) fail("{}: cannot open: {}", path.string(), *problem);
    FileHandle file = openFile(path, Access::read);
    if (!file) fail("{}: cannot open: {}", path.string(), lastSystemError());
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) fail("{}: is a folder, not a file", path.string());
    return file;
}

std::string readFileStart(const fs::path& path, std::size_t count) {
    const FileHandle file = openForReading(path);
    std::error_code sizeUnknown;  // A pipe has no size.
    const std::uintmax_t stated = fs::file_size(path, sizeUnknown);
    return sizeUnknown ? readStart(file.get(), path.string(), count)
                       : readStart(file.get(), path.string(), count, stated);
}

std::string readStandardInput(std::size_t limit) {
    std::string bytes = readStart(stdin, "standard input", limit + 1);
    if (bytes.size() > limit) failAsTooLarge("standard input", limit);
    return bytes;
}

std::string readFile(const fs::path& path, std::size_t limit) {
    std::error_code sizeUnknown;  // A pipe has no size.
    if (fs::file_size(path, sizeUnknown) <= limit || sizeUnknown) {
        std::string bytes = readFileStart(path, limit + 1);
        if (bytes.size() <= limit) return bytes;
    }
    failAsTooLarge(path.string(), limit);
}

std::uint64_t hashOfBytes(const void* bytes, std::size_t count, std::uint64_t seed) {
    return XXH3_64bits_withSeed(bytes, count, seed);
}

std::string fileFingerprint(const fs::path& path) {
    const FileHandle file = openForReading(path);
    std::vector<char> block(kMebibyte / 4);
    std::uint64_t size = 0;
    std::uint64_t hash = 0;
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        throwIfInterrupted();
        size += count;
        hash = hashOfBytes(block.data(), count, hash);
    }
    if (std::ferror(file.get()) != 0) fail("{}: cannot read: {}", path.string(), lastSystemError());
    return fmt::format("{}:xxh3:{:016x}", size, hash);
}

fs::perms permissionsLike(const fs::path& source) {
    return permissionsOf(source == "-" ? standardInputFile() : source).value_or(fs::perms::all) | fs::perms::owner_all;
}

fs::path setAsideAsDamaged(const fs::path& path) {
    for (int number = 1;; ++number) {
        fs::path name = path.string() + (number == 1 ? ".damaged" : fmt::format(".damaged-{}", number));
        const std::error_code error = renameWithoutReplacing(path, name);
        if (!error) return name;
        if (error != std::errc::file_exists) failToWrite(name, error.message());
    }
}

void writeFile(const fs::path& path, std::string_view bytes, const WriteOptions& options) {
    PendingFile pending(path, options);
    const FileHandle file = openFile(pending.temporary(), Access::write);
    const bool written = file && (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file.get()) == 1);
    if (!written || std::fflush(file.get()) != 0) failToWrite(path, lastSystemError());
    pending.commit();
}

void createFolder(const fs::path& folder) {
    std::error_code error;
    if (folder.empty()) return;
    checkNameToWrite(folder, folder);
    fs::create_directories(folder, error);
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

PendingFile::PendingFile(fs::path target, const WriteOptions& options, bool recording)
    : target_(std::move(target)), ifExists_(options.ifExists), recording_(recording) {
    checkNameToWrite(target_, target_);
    std::error_code ignored;
    const fs::file_status existing = fs::status(target_, ignored);
    // Renaming would replace a device or a pipe instead of writing to it.
    if (fs::exists(existing) && !fs::is_regular_file(existing)) failToWrite(target_, "it is not a regular file");
    static std::atomic<unsigned> serial = 0;
    // A process's number is used again, but a recording must not be overwritten.
    const std::string name = recording ? fmt::format("{}{}-{}-{}{}", kRecordingPrefix, std::time(nullptr), processId(),
                                                     serial++, target_.extension().string())
                                       : fmt::format("{}{}-{}", kPendingPrefix, processId(), serial++);
    temporary_ = target_.parent_path() / name;
    checkNameToWrite(temporary_, target_);
    removeAbandonedFiles(target_.parent_path());
    const fs::perms before = permissionsOf(target_).value_or(fs::perms::all);
    lock_ = createLockedFile(temporary_, options.permissions & (before | fs::perms::owner_all));
    if (!lock_) failToWrite(target_, lastSystemError());
    // The umask must not take from a file that is rewritten what its owner had given it.
    if (fs::exists(existing))
        fs::permissions(temporary_, (before & options.permissions) | fs::perms::owner_write, ignored);
}

PendingFile::~PendingFile() {
    std::error_code ignored;
    if (!recording_ || fs::is_empty(temporary_, ignored)) fs::remove(temporary_, ignored);
}

void PendingFile::commit() {
    if (!syncToDisk(lock_)) failToWrite(target_, lastSystemError());
    const bool mayReplace = ifExists_ == IfExists::replace;
    const std::error_code error =
        mayReplace ? renameAndReplace(temporary_, target_) : renameWithoutReplacing(temporary_, target_);
    if (mayReplace && error == std::errc::device_or_resource_busy) keepBeside();
    if (!mayReplace && error == std::errc::file_exists)
        fail("{}: exists already; --force replaces it", target_.string());
    if (error) failToWrite(target_, error.message());
}

void PendingFile::keepBeside() {
    // One name for each process, so that a file that is saved again and again does not fill the folder.
    fs::path beside = target_;
    beside.replace_filename(
        fmt::format("{}.new-{}{}", target_.stem().string(), processId(), target_.extension().string()));
    const bool kept = !renameAndReplace(temporary_, beside);
    failToWrite(target_, "another program has it open" + (kept ? ", so the new file is " + beside.string() : ""));
}

std::vector<fs::path> unfinishedRecordings(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(folder.empty() ? "." : folder, ignored)) {
        if (entry.path().filename().string().starts_with(kRecordingPrefix) && entry.file_size(ignored) > 0 &&
            lockFile(entry.path()))
            files.push_back(entry.path());
    }
    return files;
}

}  // namespace rankface
