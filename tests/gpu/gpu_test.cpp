#include <numeric>

#include "base/files.hpp"
#include "gpu/program.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

constexpr const char* kCountingShader = R"(
    layout(local_size_x = GROUP_SIZE) in;
    layout(std430, binding = 0) writeonly buffer Out { int values[]; };
    uniform int count;
    void main() { if (gl_LocalInvocationIndex == 0u && groupIndex() < count) values[groupIndex()] = groupIndex(); })";

bool countsTo(const gpu::Device& device, int count) {
    const gpu::CurrentContext current(device);
    const gpu::Program program(device, "counting", kCountingShader);
    std::vector<int> values(static_cast<std::size_t>(count), -1);
    gpu::Buffer buffer;
    buffer.write(std::span(values));
    buffer.bindStorage(0);
    program.set("count", count);
    program.dispatch(count);
    buffer.read(std::span(values));
    std::vector<int> expected(values.size());
    std::iota(expected.begin(), expected.end(), 0);
    return values == expected;
}

TEST(Gpu, DispatchesMoreGroupsThanADimensionHolds) {
    for (const auto& device : devices()) EXPECT_TRUE(countsTo(*device, 70'001)) << device->version();
    EXPECT_THAT(devices()[1]->version(), HasSubstr("OpenGL ES 3."));
}

TEST(Gpu, ADamagedProgramCacheIsRebuilt) {
    const TemporaryFolder folder;
    const gpu::Device device({.programCache = folder / "cache"});
    if (!device.storesPrograms()) GTEST_SKIP() << "this driver does not hand out compiled programs";
    ASSERT_TRUE(countsTo(device, 5));
    const std::vector<std::filesystem::path> entries = listFiles(folder / "cache");
    ASSERT_THAT(entries, SizeIs(2)) << "this shader, and the one that ends a read-back";
    const std::filesystem::path entry = std::ranges::max(
        entries, {}, [](const std::filesystem::path& file) { return std::filesystem::file_size(file); });
    const std::string good = readFile(entry, kMebibyte);
    const auto written = std::filesystem::last_write_time(entry);
    EXPECT_TRUE(countsTo(device, 5));
    EXPECT_EQ(std::filesystem::last_write_time(entry), written) << "a good entry is used, not written again";
    for (const std::string& damaged :
         {std::string(), good.substr(0, 40), good.substr(0, 30) + std::string(good.size() - 30, 'x')}) {
        writeFile(entry, damaged);
        EXPECT_TRUE(countsTo(device, 5));
        EXPECT_NE(readFile(entry, kMebibyte), damaged);
    }
}

}  // namespace
}  // namespace rankface::test
