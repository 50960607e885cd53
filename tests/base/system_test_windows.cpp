#include "base/windows.hpp"
// These headers need <windows.h> before them.
#include <aclapi.h>

#include <thread>

#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/system.hpp"
#include "media/camera/cameras.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

namespace fs = std::filesystem;

/// As most programs open a file: others may read it, and no more.
Handle hold(const fs::path& file) {
    return owned(CreateFileW(file.c_str(), GENERIC_READ, FILE_SHARE_READ, nullptr, OPEN_EXISTING, 0, nullptr));
}

TEST(Windows, ASaveWaitsForAProgramThatHasTheFileOpen) {
    const TemporaryFolder folder;
    writeFile(folder / "a.json", "old");
    const std::jthread reader([held = hold(folder / "a.json")]() mutable {
        std::this_thread::sleep_for(std::chrono::milliseconds(300));
        held.reset();
    });
    writeFile(folder / "a.json", "new");
    EXPECT_EQ(readFile(folder / "a.json", 9), "new");
    EXPECT_THAT(listFiles(folder / ""), SizeIs(1));
}

TEST(Windows, ASaveThatCannotReplaceAFileLosesNeitherVersion) {
    const TemporaryFolder folder;
    writeFile(folder / "a.json", "old");
    const Handle held = hold(folder / "a.json");
    const fs::path beside = folder / fmt::format("a.new-{}.json", processId());
    EXPECT_THAT(errorOf([&] { writeFile(folder / "a.json", "new"); }),
                AllOf(HasSubstr("another program has it open"), HasSubstr(beside.string())));
    EXPECT_EQ(readFile(folder / "a.json", 9), "old");
    EXPECT_EQ(readFile(beside, 9), "new");
}

TEST(Windows, PathsAreUtf8BothWays) {
    EXPECT_EQ(fs::path("Ünal 写真 😀").native(), L"Ünal 写真 😀");
    EXPECT_EQ(fs::path(L"Ünal 写真 😀").string(), "Ünal 写真 😀");
}

TEST(Windows, NamesThatDifferOnlyInCaseAreOneFile) {
    const TemporaryFolder folder;
    writeFile(folder / "Ünal.JPG", "a");
    EXPECT_EQ(canonicalPath(folder / "ünal.jpg").filename().string(), "Ünal.JPG");
    EXPECT_EQ(comparableName(canonicalPath(folder / "neu/Ä.png")),
              comparableName(canonicalPath(folder / "NEU\\ä.PNG")));
    EXPECT_THAT(errorOf([&] { writeFile(folder / "üNAL.jpg", "b", {IfExists::refuse}); }), HasSubstr("exists already"));
}

TEST(Windows, APathOnAServerStaysThere) {
    EXPECT_EQ(absolutePath(R"(\\nas\share\films\..\a.mp4)").string(), R"(\\nas\share\a.mp4)");
    EXPECT_EQ(absolutePath("../a.mp4", R"(\\nas\share\films)").string(), R"(\\nas\share\a.mp4)");
    EXPECT_EQ(normalPath(R"(\\nas\share\films\..\a.ppl)").string(), R"(\\nas\share\a.ppl)");
    EXPECT_EQ(canonicalPath("//nas/share/a.mp4").string(), R"(\\nas\share\a.mp4)");
    EXPECT_EQ(relativeName(R"(\\nas\share\a.mp4)", R"(\\nas\share\films)"), "../a.mp4");
    EXPECT_EQ(relativeName(R"(\\nas\share\a.mp4)", R"(\\nas\other)"), "//nas/share/a.mp4");
}

TEST(Windows, FilesAreComparedByHandle) {
    const TemporaryFolder folder;
    writeFile(folder / "a.mp4", "a");
    writeFile(folder / "b.mp4", "a");
    fs::create_hard_link(folder / "a.mp4", folder / "link.mp4");
    EXPECT_TRUE(isSameFile(folder / "a.mp4", folder / "link.mp4"));
    EXPECT_FALSE(isSameFile(folder / "a.mp4", folder / "b.mp4"));
}

TEST(Windows, ACameraIsAskedForItsOwnRateAndThenForItsNextMode) {
    EXPECT_EQ(cameraCapture("Webcam", {"mjpeg", 640, 480, 120}, false).options.at("framerate"), "120");
    EXPECT_TRUE(mayTakeAnotherMode(EIO));
}

TEST(Windows, NamesThatAreNoFilesAreRefusedByName) {
    const TemporaryFolder folder;
    for (const auto& [name, cause] : {std::pair<std::string, const char*>("CON", "for a device"),
                                      {"nul.png", "for a device"},
                                      {"Com1 .txt/a.png", "for a device"},
                                      {"a:b", "':'"},
                                      {"photo.jpg:b", "':'"},
                                      {"a.png.", "ends in a dot"},
                                      {R"(\\.\pipe\a)", "named pipes"},
                                      {std::string(130, 'a') + "/" + std::string(130, 'b'), "too long"}}) {
        const fs::path path = name.starts_with('\\') ? fs::path(name) : folder / name;
        const auto namesIt = AllOf(HasSubstr(path.string()), HasSubstr(cause));
        EXPECT_THAT(errorOf([&] { writeFile(path, "a"); }), namesIt);
        EXPECT_THAT(errorOf([&] { createFolder(path); }), namesIt);
        EXPECT_THAT(errorOf([&] { readFile(path, 9); }), namesIt);
    }
    EXPECT_THAT(listFiles(folder / ""), IsEmpty());
    EXPECT_EQ(errorOf([&] { writeFile(folder / "console.png", "a"); }), "no error");
}

TEST(Windows, WhatIsMadeOfAPrivateFileIsPrivate) {
    const TemporaryFolder folder;
    writeFile(folder / "private", "a", {.permissions = fs::perms::owner_all});
    writeFile(folder / "copy", "b", {.permissions = permissionsLike(folder / "private")});
    EXPECT_EQ(permissionsOf(folder / "copy"), fs::perms::owner_all);
    writeFile(folder / "copy", "c");
    EXPECT_EQ(permissionsOf(folder / "copy"), fs::perms::owner_all) << "a file that is rewritten stays private";

    std::wstring name = folder / "private";
    ASSERT_EQ(SetNamedSecurityInfoW(name.data(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr, nullptr, nullptr,
                                    nullptr),
              ERROR_SUCCESS);
    EXPECT_EQ(permissionsLike(folder / "private"), fs::perms::all) << "a file without a list is open to all";
}

TEST(Windows, AFileThatIsBeingWrittenIsLocked) {
    const TemporaryFolder folder;
    const PendingFile pending(folder / "a.mp4");
    EXPECT_FALSE(lockFile(pending.temporary()));
    writeFile(folder / "other", "a");
    EXPECT_TRUE(lockFile(folder / "other"));
}

TEST(Windows, WhatHasNoCounterpartIsRefusedByName) {
    EXPECT_THAT(errorOf([] { const VirtualCamera camera("/dev/video10", 64, 48); }),
                HasSubstr("/dev/video10: there is no virtual camera on Windows"));
    EXPECT_THAT(errorOf([] { cameraDevice("No Such Camera"); }), HasSubstr("no such camera"));
}

}  // namespace
}  // namespace rankface::test
