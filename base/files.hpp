#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "base/file_system.hpp"

namespace rankface {

inline constexpr std::size_t kMebibyte = std::size_t{1} << 20;

/// Throws an error that names the file and the cause.
FileHandle openForReading(const std::filesystem::path& path);

/// The whole file. A larger one than `limit` is refused without being read.
std::string readFile(const std::filesystem::path& path, std::size_t limit);

/// The same for standard input.
std::string readStandardInput(std::size_t limit);

/// Up to `count` bytes from the start of the file.
std::string readFileStart(const std::filesystem::path& path, std::size_t count);

/// A hash at the speed of memory (XXH3), which is the same on every machine. It is no defence against forgery.
std::uint64_t hashOfBytes(const void* bytes, std::size_t count, std::uint64_t seed = 0);

/// The size and a hash of every byte of a file, as text. Throws an `Error` if it cannot be read.
std::string fileFingerprint(const std::filesystem::path& path);

/// What to do if a file's name is taken when the file is finished, perhaps by another process in the meantime.
enum class IfExists { replace, refuse };

struct WriteOptions {
    IfExists ifExists = IfExists::replace;
    /// The file gets no more than these, nor than the umask allows, nor than a file that it replaces had.
    std::filesystem::perms permissions = std::filesystem::perms::all;
};

/// The permissions for something that is made of this file: nobody may read it who may not read the file. They are
/// not limited for a name that is no regular file.
std::filesystem::perms permissionsLike(const std::filesystem::path& source);

/// Writes the file in one step; see `PendingFile`.
void writeFile(const std::filesystem::path& path, std::string_view bytes, const WriteOptions& options = {});

/// Adds ".damaged" to a file's name, and a number if that is taken. Returns the new name, or throws an `Error`.
std::filesystem::path setAsideAsDamaged(const std::filesystem::path& path);

/// Makes the folder and its parents where they are missing.
void createFolder(const std::filesystem::path& folder);

/// The files below a folder, sorted, without hidden files and folders. Folders that cannot be read are listed
/// in place of their files, so that opening them reports the cause.
std::vector<std::filesystem::path> listFiles(const std::filesystem::path& folder);

/// The extension in lower case, with its dot.
std::string lowerExtension(const std::filesystem::path& path);

/// An output under a hidden temporary name beside its final one, which it gets only from `commit()`.
/// A failure, Ctrl-C or a kill therefore never leaves half a file under the final name. What a kill leaves
/// under the temporary one is removed by the next process that writes to that folder.
class PendingFile {
public:
    /// A `recording` cannot be made again. It is never removed once it has any content; see `unfinishedRecordings`.
    explicit PendingFile(std::filesystem::path target, const WriteOptions& options = {}, bool recording = false);
    ~PendingFile();
    PendingFile(const PendingFile&) = delete;
    PendingFile& operator=(const PendingFile&) = delete;

    [[nodiscard]] const std::filesystem::path& target() const { return target_; }
    [[nodiscard]] const std::filesystem::path& temporary() const { return temporary_; }
    void commit();

private:
    [[noreturn]] void keepBeside();

    std::filesystem::path target_;
    IfExists ifExists_;
    bool recording_;
    std::filesystem::path temporary_;
    Descriptor lock_;  ///< Tells other processes that the temporary file is in use.
};

/// The recordings in a folder that a kill or a failure has left under their temporary names.
std::vector<std::filesystem::path> unfinishedRecordings(const std::filesystem::path& folder);

}  // namespace rankface
