#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

#include "base/file_system.hpp"

namespace rankface {
namespace fs = std::filesystem;
namespace {

Descriptor locked(Descriptor descriptor) {
    // Some network file systems have no locks, which is no reason not to write to them.
    const bool taken = descriptor && flock(descriptor.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    return taken ? Descriptor() : std::move(descriptor);
}

}  // namespace

FileHandle openFile(const fs::path& file, Access access) {
    return FileHandle(std::fopen(file.c_str(), access == Access::read ? "rbe" : "wbe"));
}

bool seekTo(std::FILE* file, std::int64_t offset) {
    return fseeko(file, offset, SEEK_SET) == 0;
}

std::optional<std::string> problemWithName(const fs::path& /*path*/) {
    return std::nullopt;
}

std::string asFileName(std::string text) {
    return text;
}

fs::path normalPath(const fs::path& path) {
    return path.lexically_normal();
}

fs::path absolutePath(const fs::path& path, const fs::path& folder) {
    std::error_code ignored;
    return fs::absolute(folder / path, ignored).lexically_normal();
}

std::string relativeName(const fs::path& path, const fs::path& folder) {
    return path.lexically_proximate(folder).string();
}

bool isSameFile(const fs::path& first, const fs::path& second) {
    std::error_code ignored;
    return fs::equivalent(first, second, ignored);
}

fs::path canonicalPath(const fs::path& path) {
    std::error_code problem;
    const fs::path absolute = fs::absolute(path, problem);
    const fs::path canonical = fs::weakly_canonical(absolute, problem);
    return problem ? absolute.lexically_normal() : canonical;
}

fs::path comparableName(const fs::path& path) {
    return path;
}

fs::path standardInputFile() {
    return "/dev/stdin";
}

std::vector<fs::path> drives() {
    return {};
}

bool isHidden(const fs::path& path) {
    return path.filename().string().starts_with('.');
}

bool isLink(const fs::path& path) {
    std::error_code ignored;
    return fs::is_symlink(path, ignored);
}

std::optional<fs::perms> permissionsOf(const fs::path& file) {
    std::error_code ignored;
    const fs::file_status status = fs::status(file, ignored);
    return fs::is_regular_file(status) ? std::optional(status.permissions()) : std::nullopt;
}

FileStamp::FileStamp(const fs::path& path) {
    std::error_code notRegular;
    size = fs::file_size(path, notRegular);
    if (!notRegular) written = fs::last_write_time(path, notRegular).time_since_epoch().count();
}

Descriptor::~Descriptor() {
    if (number_ >= 0) close(number_);
}

Descriptor lockFile(const fs::path& file) {
    return locked(Descriptor(open(file.c_str(), O_WRONLY | O_CLOEXEC | O_NONBLOCK)));
}

Descriptor createLockedFile(const fs::path& file, fs::perms permissions) {
    unlink(file.c_str());  // What a process of the same number left would keep its own permissions.
    const mode_t mode = static_cast<mode_t>(permissions) & 0666;
    return locked(Descriptor(open(file.c_str(), O_WRONLY | O_CLOEXEC | O_CREAT | O_EXCL, mode)));
}

Descriptor lockFolder(const fs::path& folder) {
    Descriptor descriptor(open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_CLOEXEC | O_DIRECTORY));
    while (descriptor && flock(descriptor.number(), LOCK_EX) != 0) {
        if (errno != EINTR) return Descriptor();
    }
    return descriptor;
}

bool syncToDisk(const Descriptor& file) {
    return fsync(file.number()) == 0 || errno == EINVAL;  // EINVAL: this file system has no such step.
}

std::error_code renameAndReplace(const fs::path& from, const fs::path& to) {
    std::error_code error;
    fs::rename(from, to, error);
    return error;
}

std::error_code renameWithoutReplacing(const fs::path& from, const fs::path& to) {
    std::error_code error;
#ifdef RENAME_NOREPLACE
    if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) return {};
#endif
    // On a file system without that, taking the name first does the same.
    if (!Descriptor(open(to.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)))
        return {errno, std::generic_category()};
    fs::rename(from, to, error);
    return error;
}

}  // namespace rankface
