#pragma once

// What files need from the operating system, where std::filesystem has nothing or differs between systems.

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/descriptor.hpp"

namespace rankface {

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using FileHandle = std::unique_ptr<std::FILE, FileCloser>;

enum class Access { read, write };

/// Opens a file that exists, for its bytes as they are. It may still be renamed or removed. Null on failure.
FileHandle openFile(const std::filesystem::path& file, Access access);
/// False on failure.
bool seekTo(std::FILE* file, std::int64_t offset);

/// Why this system would take a name for something other than a file, or could not open it. Nothing for a good name.
std::optional<std::string> problemWithName(const std::filesystem::path& path);
/// Text such as "camera:0", with '-' for each character that this system allows in no file's name.
std::string asFileName(std::string text);

// Use the next two in place of `lexically_normal` and `std::filesystem::absolute`, which under MinGW take
// "\\server\share" for a local folder.

/// Without dots. A relative path stays relative.
std::filesystem::path normalPath(const std::filesystem::path& path);
/// Absolute and without dots. A relative path starts at `folder`, or else at the working folder.
std::filesystem::path absolutePath(const std::filesystem::path& path, const std::filesystem::path& folder = {});
/// The reverse, with forward slashes. Both must be absolute. The result is too if no way leads from the folder there.
std::string relativeName(const std::filesystem::path& path, const std::filesystem::path& folder);
/// Whether both exist and are one file, under whatever names.
bool isSameFile(const std::filesystem::path& first, const std::filesystem::path& second);

/// Absolute, without dots and with links followed, so that a file has one name.
std::filesystem::path canonicalPath(const std::filesystem::path& path);
/// The same for all spellings that the system takes for one name, whether or not there is such a file yet.
std::filesystem::path comparableName(const std::filesystem::path& path);
/// A name of the file that standard input reads, if it reads one.
std::filesystem::path standardInputFile();
/// The drives, on a system that has several trees of files.
std::vector<std::filesystem::path> drives();

bool isHidden(const std::filesystem::path& path);
bool isLink(const std::filesystem::path& path);

/// Who may use a regular file. On Windows, that is either everybody or only its owner.
std::optional<std::filesystem::perms> permissionsOf(const std::filesystem::path& file);

/// What shows at once that a file has been written to. All that are not regular files have the same.
struct FileStamp {
    explicit FileStamp(const std::filesystem::path& path);

    std::uintmax_t size = 0;
    std::int64_t written = 0;  ///< In the system's own units.

    bool operator==(const FileStamp&) const = default;
};

/// Opens a file and takes its lock, which lasts as long as the descriptor or the process does. None if the file cannot
/// be opened, or someone else has the lock.
Descriptor lockFile(const std::filesystem::path& file);
/// The same for a new, empty file. It may be read and written by at most those whom `permissions` allow, and the umask
/// or the folder.
Descriptor createLockedFile(const std::filesystem::path& file, std::filesystem::perms permissions);
/// Waits for the lock of a folder, so that processes take turns at a file in it which each of them replaces.
/// None on a file system without locks.
Descriptor lockFolder(const std::filesystem::path& folder);

/// Returns once the file's content is on the disk, which is when a full disk may first show. False on failure.
bool syncToDisk(const Descriptor& file);

/// Renames a file in one step. The error is `std::errc::device_or_resource_busy` if another program holds on to the
/// file that it would replace.
std::error_code renameAndReplace(const std::filesystem::path& from, const std::filesystem::path& to);
/// Renames a file in one step, unless the new name is taken. The error is then `std::errc::file_exists`.
std::error_code renameWithoutReplacing(const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace rankface
