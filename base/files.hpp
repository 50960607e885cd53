#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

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

/// Replaces the file in one step; see `PendingFile`.
void writeFile(const std::filesystem::path& path, std::string_view bytes);

/// Makes the folder and its parents where they are missing.
void createFolder(const std::filesystem::path& folder);

/// The files below a folder, sorted, without hidden files and folders. Folders that cannot be read are listed
/// in place of their files, so that opening them reports the cause.
std::vector<std::filesystem::path> listFiles(const std::filesystem::path& folder);

/// The extension in lower case, with its dot.
std::string lowerExtension(const std::filesystem::path& path);

/// An output under a hidden temporary name beside its final one, which it gets only from `commit()`.
/// A failure, Ctrl-C or a kill therefore never leaves half a file under the final name.
class PendingFile {
public:
    explicit PendingFile(std::filesystem::path target);
    ~PendingFile();
    PendingFile(const PendingFile&) = delete;
    PendingFile& operator=(const PendingFile&) = delete;

    [[nodiscard]] const std::filesystem::path& target() const { return target_; }
    [[nodiscard]] const std::filesystem::path& temporary() const { return temporary_; }
    void commit();

private:
    std::filesystem::path target_;
    std::filesystem::path temporary_;
};

/// Removes the temporary files that killed processes left in a folder.
void removeAbandonedFiles(const std::filesystem::path& folder);

}  // namespace rankface
