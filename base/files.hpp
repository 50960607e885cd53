#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/descriptor.hpp"

namespace rankface {

inline constexpr std::size_t kMebibyte = std::size_t{1} << 20;

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using FileHandle = std::unique_ptr<std::FILE, FileCloser>;

/// Throws an error that names the file and the cause.
FileHandle openForReading(const std::filesystem::path& path);

/// The whole file. A larger one than `limit` is refused without being read.
std::string readFile(const std::filesystem::path& path, std::size_t limit);

/// Up to `count` bytes from the start of the file.
std::string readFileStart(const std::filesystem::path& path, std::size_t count);

/// What to do if a file's name is taken when the file is finished, perhaps by another process in the meantime.
enum class IfExists { replace, refuse };

/// Writes the file in one step; see `PendingFile`.
void writeFile(const std::filesystem::path& path, std::string_view bytes, IfExists ifExists = IfExists::replace);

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
    explicit PendingFile(std::filesystem::path target, IfExists ifExists = IfExists::replace);
    ~PendingFile();
    PendingFile(const PendingFile&) = delete;
    PendingFile& operator=(const PendingFile&) = delete;

    [[nodiscard]] const std::filesystem::path& target() const { return target_; }
    [[nodiscard]] const std::filesystem::path& temporary() const { return temporary_; }
    void commit();

private:
    std::filesystem::path target_;
    IfExists ifExists_;
    std::filesystem::path temporary_;
    Descriptor lock_;  ///< Tells other processes that the temporary file is in use.
};

/// Removes the temporary files that killed processes left in a folder, unless this process has looked there before.
void removeAbandonedFiles(const std::filesystem::path& folder);

}  // namespace rankface
