#include "base/channel.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "base/thread_pool.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

TEST(Text, DecodesWhatEditorsSave) {
    using namespace std::string_view_literals;
    EXPECT_EQ(decodeText("\xef\xbb\xbfg\r\nh\ri"), "g\nh\ni");
    EXPECT_EQ(decodeText("\xff\xfe<\0\xd6\0\x3d\xd8\x00\xde"sv), "<Ö😀");
    EXPECT_EQ(decodeText("\0<\0x"sv), "<x");
    EXPECT_EQ(decodeText("\xd6l"), "Öl");
    EXPECT_THAT(errorOf([] { decodeText("\xff\xfe<\0\x3d\xd8"sv); }), HasSubstr("starts like UTF-16"));
}

TEST(Text, ParsesWholeNumbersOnly) {
    EXPECT_EQ(parseNumber(" +1e2 "), 100);
    EXPECT_EQ(parseInteger("24.0"), 24);
    for (const char* text : {"", "1x", "1.5", "1e20", "nan", "+-1"})
        EXPECT_EQ(parseInteger(text), std::nullopt) << text;
}

TEST(Files, AnUncommittedFileLeavesNothingBehind) {
    const TemporaryFolder folder;
    writeFile(folder / "out", "old");
    { const PendingFile abandoned(folder / "out"); }
    EXPECT_EQ(readFile(folder / "out", 10), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder / ""), {}), 1);
    EXPECT_THAT(errorOf([&] { readFile(folder / "out", 2); }), HasSubstr("larger than the limit"));
}

TEST(Threads, PoolRunsEveryTaskOnceAndRethrows) {
    ThreadPool pool(4);
    for (int count = 0; count < 200; ++count) {
        std::vector<int> runs(static_cast<std::size_t>(count));
        pool.forEach(count, [&](int index, int /*worker*/) { ++runs[index]; });
        ASSERT_THAT(runs, testing::Each(1));
    }
    EXPECT_EQ(errorOf([&] {
                  pool.forEach(50, [](int index, int /*worker*/) {
                      if (index == 7) throw Error("seven");
                  });
              }),
              "seven");
}

TEST(Threads, ChannelKeepsOrderOrOnlyTheNewest) {
    Channel<int> channel(2);
    const std::jthread producer([&] {
        for (int value = 0; value < 500; ++value) channel.push(value);
    });
    for (int value = 0; value < 500; ++value) ASSERT_EQ(channel.pop(), value);
    for (const int value : {1, 2, 3}) channel.pushNewest(value);
    EXPECT_EQ(channel.tryPop(), 2);
}

}  // namespace
}  // namespace rankface::test
