#include "base/windows.hpp"
// These headers need <windows.h> before them.
#include <aclapi.h>
#include <fcntl.h>
#include <io.h>
#include <sddl.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <locale>
#include <regex>

#include "base/fail.hpp"
#include "base/file_system.hpp"
#include "base/stopwatch.hpp"
#include "base/text.hpp"

namespace rankface {
namespace fs = std::filesystem;
namespace {

/// As on Linux, others may read, write and delete a file that we have open.
constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
/// Virus scanners and indexers open every new file, and let go of it in a moment.
constexpr double kSecondsOfPatience = 3;

constexpr std::string_view kForbidden = R"(<>:"|?*)";

struct LocalFreer {
    void operator()(void* memory) const { LocalFree(memory); }
};
using LocalMemory = std::unique_ptr<void, LocalFreer>;

std::error_code lastError() {
    const DWORD error = GetLastError();
    if (error == ERROR_SHARING_VIOLATION) return make_error_code(std::errc::device_or_resource_busy);
    return {static_cast<int>(error), std::system_category()};
}

/// Opens a file or a folder. On failure it sets `errno` too.
Handle open(const fs::path& path, DWORD access, DWORD disposition = OPEN_EXISTING,
            SECURITY_ATTRIBUTES* security = nullptr) {
    Handle file =
        owned(CreateFileW(path.c_str(), access, kShareAll, security, disposition, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
    if (!file) {
        const std::error_condition cause = lastError().default_error_condition();
        errno = cause.category() == std::generic_category() ? cause.value() : EIO;
    }
    return file;
}

int toNumber(Handle file) {
    return file ? _open_osfhandle(std::bit_cast<std::intptr_t>(file.release()), _O_BINARY | _O_NOINHERIT) : -1;
}

Descriptor locked(Handle file) {
    // On Windows, others cannot read locked bytes. So the lock lies far beyond the end of any file.
    OVERLAPPED place{};
    place.OffsetHigh = 0x7fff'ffff;
    const bool taken =
        file && LockFileEx(file.get(), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place) == 0 &&
        GetLastError() == ERROR_LOCK_VIOLATION;
    return Descriptor(taken ? -1 : toNumber(std::move(file)));
}

/// A path with the case that it has on the disk, and without short names and links. Empty if it is no file.
fs::path finalName(HANDLE file) {
    const std::wstring name = wideResult(
        [&](wchar_t* text, DWORD size) { return GetFinalPathNameByHandleW(file, text, size, VOLUME_NAME_DOS); });
    if (name.starts_with(LR"(\\?\UNC\)")) return LR"(\\)" + name.substr(8);
    return name.starts_with(LR"(\\?\)") ? name.substr(4) : name;
}

bool isOnNetwork(const fs::path& path) {
    return fs::path(path).make_preferred().native().starts_with(LR"(\\)");
}

/// The drive of an absolute path, or its server and share.
fs::path volumeOf(const fs::path& path) {
    if (!isOnNetwork(path)) return comparableName(path.root_name());
    const std::wstring name = comparableName(path);
    const std::size_t endOfServer = name.find(L'\\', 2);
    return name.substr(0, name.find(L'\\', endOfServer + 1));
}

/// What the file system knows a file by. Nothing if there is no such file.
std::optional<std::array<DWORD, 3>> identityOf(const fs::path& path) {
    const Handle file = open(path, 0);
    BY_HANDLE_FILE_INFORMATION facts{};
    if (!file || GetFileInformationByHandle(file.get(), &facts) == 0) return std::nullopt;
    return std::array{facts.dwVolumeSerialNumber, facts.nFileIndexHigh, facts.nFileIndexLow};
}

bool hasAttribute(const fs::path& path, DWORD attribute) {
    const DWORD attributes = GetFileAttributesW(path.c_str());
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute) != 0;
}

bool letsEverybodyRead(ACL* list) {
    bool allowed = false;
    for (DWORD index = 0; index < list->AceCount; ++index) {
        ACCESS_ALLOWED_ACE* entry = nullptr;  // An entry that denies has the same layout.
        if (GetAce(list, index, reinterpret_cast<void**>(&entry)) == 0) return false;
        if ((entry->Mask & (FILE_READ_DATA | GENERIC_READ | GENERIC_ALL)) == 0) continue;
        if (entry->Header.AceType != ACCESS_ALLOWED_ACE_TYPE) return false;
        for (const WELL_KNOWN_SID_TYPE group : {WinWorldSid, WinAuthenticatedUserSid, WinBuiltinUsersSid})
            allowed = allowed || IsWellKnownSid(&entry->SidStart, group) != 0;
    }
    return allowed;
}

/// Access for this user, and for the system and its administrators as root has it. Nothing comes from the folder.
LocalMemory privateAccess() {
    HANDLE token = nullptr;
    OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token);
    const Handle closer = owned(token);
    alignas(TOKEN_USER) std::array<char, sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE> user{};
    DWORD size = 0;
    wchar_t* name = nullptr;
    void* descriptor = nullptr;
    if (GetTokenInformation(token, TokenUser, user.data(), static_cast<DWORD>(user.size()), &size) != 0 &&
        ConvertSidToStringSidW(reinterpret_cast<TOKEN_USER*>(user.data())->User.Sid, &name) != 0) {
        const LocalMemory freer(name);
        const std::wstring text = L"D:P(A;;FA;;;SY)(A;;FA;;;BA)(A;;FA;;;" + std::wstring(name) + L")";
        ConvertStringSecurityDescriptorToSecurityDescriptorW(text.c_str(), SDDL_REVISION_1, &descriptor, nullptr);
    }
    if (descriptor == nullptr) fail("cannot make a file private: {}", lastError().message());
    return LocalMemory(descriptor);
}

/// Unlike MoveFileEx, this replaces a file that others are reading. Only NTFS has it.
bool renameAsPosixDoes(const fs::path& from, const fs::path& to) {
    constexpr auto kRenameInfoEx = static_cast<FILE_INFO_BY_HANDLE_CLASS>(22);  // MinGW's headers lack these.
    constexpr DWORD kReplaceWithPosixSemantics = 0x1 | 0x2;
    struct {
        DWORD flags = kReplaceWithPosixSemantics;
        HANDLE root = nullptr;
        DWORD nameBytes = 0;
        std::array<wchar_t, MAX_PATH + 1> name{};
    } request;
    const std::size_t length = absolutePath(to).native().copy(request.name.data(), MAX_PATH);
    request.nameBytes = static_cast<DWORD>(length * sizeof(wchar_t));
    const Handle file = open(from, DELETE);
    return file && length < MAX_PATH &&
           SetFileInformationByHandle(file.get(), kRenameInfoEx, &request, sizeof request) != 0;
}

/// Tries again while either file is held by another program.
template <typename Rename>
std::error_code patiently(const fs::path& to, Rename rename) {
    for (const Stopwatch watch; !rename(); Sleep(20)) {
        const std::error_code error = lastError();
        // A target that is open gives the same error as one that is forbidden, but its holder can be asked.
        const bool isHeld = error == std::errc::device_or_resource_busy ||
                            (error == std::errc::permission_denied && !hasAttribute(to, FILE_ATTRIBUTE_READONLY) &&
                             (open(to, DELETE) || errno == EBUSY));
        if (!isHeld) return error;
        if (watch.seconds() > kSecondsOfPatience) return make_error_code(std::errc::device_or_resource_busy);
    }
    return {};
}

}  // namespace

/// The `std::filesystem::path` of GCC 12.2 gives UTF-8 but takes Latin-1, whatever the manifest says. The linker puts
/// this in place of the `std::codecvt::do_in` that it reads with. GCC 12.3 needs none of this.
std::codecvt_base::result widenUtf8(const void* facet, std::mbstate_t& state, const char* from, const char* fromEnd,
                                    const char*& fromNext, wchar_t* to, wchar_t* toEnd,
                                    wchar_t*& toNext) __asm__("__wrap__ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_");

std::codecvt_base::result widenUtf8(const void* /*facet*/, std::mbstate_t& /*state*/, const char* from,
                                    const char* fromEnd, const char*& fromNext, wchar_t* to, wchar_t* toEnd,
                                    wchar_t*& toNext) {
    toNext =
        to + MultiByteToWideChar(CP_UTF8, 0, from, static_cast<int>(fromEnd - from), to, static_cast<int>(toEnd - to));
    fromNext = toNext != to ? fromEnd : from;
    return fromNext == fromEnd ? std::codecvt_base::ok : std::codecvt_base::error;
}

FileHandle openFile(const fs::path& file, Access access) {
    const bool reads = access == Access::read;
    const int number = toNumber(open(file, reads ? GENERIC_READ : GENERIC_WRITE));
    return FileHandle(number >= 0 ? _fdopen(number, reads ? "rb" : "wb") : nullptr);
}

bool seekTo(std::FILE* file, std::int64_t offset) {
    return _fseeki64(file, offset, SEEK_SET) == 0;
}

std::optional<std::string> problemWithName(const fs::path& path) {
    static const std::regex kDevice(R"((con|conin\$|conout\$|prn|aux|nul|(com|lpt)(\d|¹|²|³)) *(\..*)?)");
    if (const std::wstring start = fs::path(path).make_preferred().native().substr(0, 4);
        start == LR"(\\.\)" || start == LR"(\\?\)")
        return "devices and named pipes cannot be used on Windows; '-' stands for standard input or output";
    if (path.has_root_name() && !path.has_root_directory() && path.root_name().native().ends_with(L':'))
        return "Windows allows ':' only after the letter of a drive, as in C:\\";
    for (const fs::path& part : path.relative_path()) {
        const std::string name = part.string();
        if (name == "." || name == "..") continue;
        if (const std::size_t at = name.find_first_of(kForbidden); at != std::string::npos)
            return fmt::format("Windows allows no '{}' in a name", name[at]);
        if (name.ends_with('.') || name.ends_with(' ')) return "Windows allows no name that ends in a dot or a space";
        if (std::regex_match(lowerCase(name), kDevice))
            return fmt::format("Windows takes the name {} for a device", name);
    }
    if (std::max(path.native().size(), absolutePath(path).native().size()) >= MAX_PATH)
        return fmt::format(
            "the path is too long for Windows, which allows {} characters; use a folder with a shorter one",
            MAX_PATH - 1);
    return std::nullopt;
}

std::string asFileName(std::string text) {
    std::ranges::replace_if(
        text, [](char letter) { return kForbidden.find(letter) != std::string_view::npos; }, '-');
    return text;
}

fs::path normalPath(const fs::path& path) {
    return isOnNetwork(path) ? absolutePath(path) : path.lexically_normal();
}

fs::path absolutePath(const fs::path& path, const fs::path& folder) {
    const fs::path joined = isOnNetwork(path) ? path : folder / path;
    return wideResult([&](wchar_t* text, DWORD size) { return GetFullPathNameW(joined.c_str(), size, text, nullptr); });
}

std::string relativeName(const fs::path& path, const fs::path& folder) {
    const bool onSameVolume = volumeOf(path) == volumeOf(folder);
    return replaceAll((onSameVolume ? path.lexically_proximate(folder) : path).string(), "\\", "/");
}

bool isSameFile(const fs::path& first, const fs::path& second) {
    const auto identity = identityOf(first);
    if (!identity || identity != identityOf(second)) return false;
    // Some servers give every file the number 0.
    const auto [volume, numberHigh, numberLow] = *identity;
    const bool isNumbered = numberHigh != 0 || numberLow != 0;
    return isNumbered || comparableName(canonicalPath(first)) == comparableName(canonicalPath(second));
}

fs::path canonicalPath(const fs::path& path) {
    fs::path absolute = absolutePath(path);
    if (!absolute.has_filename() && absolute.has_relative_path()) absolute = absolute.parent_path();
    const Handle file = open(absolute, 0);
    if (fs::path name = file ? finalName(file.get()) : fs::path(); !name.empty()) return name;
    const bool isRoot = !absolute.has_relative_path() || comparableName(absolute) == volumeOf(absolute);
    return isRoot ? absolute : canonicalPath(absolute.parent_path()) / absolute.filename();
}

fs::path comparableName(const fs::path& path) {
    std::wstring name = fs::path(path).make_preferred();
    CharUpperBuffW(name.data(), static_cast<DWORD>(name.size()));
    return name;
}

fs::path standardInputFile() {
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    return GetFileType(input) == FILE_TYPE_DISK ? finalName(input) : fs::path();
}

std::vector<fs::path> drives() {
    std::vector<fs::path> roots;
    const DWORD present = GetLogicalDrives();
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        if ((present >> (letter - 'A') & 1) != 0) roots.emplace_back(std::string{letter, ':', '\\'});
    }
    return roots;
}

bool isHidden(const fs::path& path) {
    return path.filename().native().starts_with(L'.') || hasAttribute(path, FILE_ATTRIBUTE_HIDDEN);
}

// Not every reparse point is a link: the folders of a cloud drive are reparse points too.
bool isLink(const fs::path& path) {
    WIN32_FIND_DATAW found{};
    HANDLE search = FindFirstFileW(path.c_str(), &found);
    if (search == INVALID_HANDLE_VALUE) return false;
    FindClose(search);
    return (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
           IsReparseTagNameSurrogate(found.dwReserved0) != 0;
}

std::optional<fs::perms> permissionsOf(const fs::path& file) {
    std::error_code ignored;
    if (!fs::is_regular_file(file, ignored)) return std::nullopt;
    ACL* list = nullptr;
    void* descriptor = nullptr;
    const DWORD error = GetNamedSecurityInfoW(file.c_str(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr, nullptr,
                                              &list, nullptr, &descriptor);
    const LocalMemory freer(descriptor);
    // A file without an access control list, such as one on a memory card, is open to all.
    return error == ERROR_SUCCESS && (list == nullptr || letsEverybodyRead(list)) ? fs::perms::all
                                                                                  : fs::perms::owner_all;
}

// The file itself is asked, since its entry in the folder lags behind while it is being written.
FileStamp::FileStamp(const fs::path& path) {
    const Handle file = open(path, FILE_READ_ATTRIBUTES);
    BY_HANDLE_FILE_INFORMATION facts{};
    if (!file || GetFileInformationByHandle(file.get(), &facts) == 0 ||
        (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0)
        return;
    size = std::uintmax_t{facts.nFileSizeHigh} << 32 | facts.nFileSizeLow;
    written = std::bit_cast<std::int64_t>(facts.ftLastWriteTime);
}

Descriptor::~Descriptor() {
    if (number_ >= 0) _close(number_);
}

Descriptor lockFile(const fs::path& file) {
    return locked(open(file, GENERIC_WRITE));
}

Descriptor createLockedFile(const fs::path& file, fs::perms permissions) {
    // An earlier process with the same id may have left a file of this name, which would keep its own permissions.
    DeleteFileW(file.c_str());
    const LocalMemory access = (permissions & fs::perms::others_read) == fs::perms::none ? privateAccess() : nullptr;
    SECURITY_ATTRIBUTES security{sizeof security, access.get(), FALSE};
    return locked(open(file, GENERIC_WRITE, CREATE_NEW, &security));
}

// A folder cannot be locked, so the lock is a file in it that nobody else can open, and that goes with its holder.
Descriptor lockFolder(const fs::path& folder) {
    for (int refusals = 0; refusals < 10; Sleep(10)) {
        Handle file = owned(CreateFileW((folder / ".rankface-lock").c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS,
                                        FILE_FLAG_DELETE_ON_CLOSE, nullptr));
        if (file) return Descriptor(toNumber(std::move(file)));
        if (GetLastError() != ERROR_SHARING_VIOLATION) ++refusals;  // It is also refused while it is being deleted.
    }
    return Descriptor();
}

bool syncToDisk(const Descriptor& file) {
    if (FlushFileBuffers(std::bit_cast<HANDLE>(_get_osfhandle(file.number()))) != 0) return true;
    const DWORD error = GetLastError();
    errno = error == ERROR_DISK_FULL ? ENOSPC : EIO;
    return error == ERROR_INVALID_FUNCTION;  // This file system has no such step.
}

std::error_code renameAndReplace(const fs::path& from, const fs::path& to) {
    return patiently(to, [&] {
        return renameAsPosixDoes(from, to) || MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) != 0;
    });
}

std::error_code renameWithoutReplacing(const fs::path& from, const fs::path& to) {
    return patiently(to, [&] { return MoveFileExW(from.c_str(), to.c_str(), 0) != 0; });
}

}  // namespace rankface
