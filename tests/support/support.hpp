#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <functional>

#include "base/random.hpp"
#include "gpu/device.hpp"
#include "rankface/detector.hpp"

namespace rankface {

void PrintTo(const Face& face, std::ostream* stream);

namespace test {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;
using testing::UnorderedElementsAre;

/// A file below RANKFACE_DATA. Tests that need one start with REQUIRE_DATA().
std::filesystem::path dataFile(const std::string& name);
#define REQUIRE_DATA() \
    if (!std::filesystem::exists(::rankface::test::dataFile("fddb"))) GTEST_SKIP() << "RANKFACE_DATA has no data"

std::filesystem::path sourceFile(const std::string& name);

/// Calls `check` with one seed after another until it fails. There are 100, unless RANKFACE_CASES says otherwise, and
/// GTEST_RANDOM_SEED picks others.
void forManySeeds(void (*check)(std::uint64_t seed));
/// A test whose body must hold for every `seed`.
#define PROPERTY(suite, name)                    \
    void check##suite##name(std::uint64_t seed); \
    TEST(suite, name) {                          \
        forManySeeds(check##suite##name);        \
    }                                            \
    void check##suite##name(std::uint64_t seed)

/// Made empty, and removed at the end.
class TemporaryFolder {
public:
    TemporaryFolder();
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    [[nodiscard]] std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

private:
    std::filesystem::path path_;
};

/// The message of the `Error` that `work` throws, or "no error".
std::string errorOf(const std::function<void()>& work);

/// Noise with flat and saturated patches, in which ranks tie and sums reach their ends.
GreyImage randomPicture(Size size, Random& random);

/// The astronaut, 512×512. Her face is about `kPortraitFace`.
const GreyImage& portrait();
const RgbaImage& colourPortrait();
inline constexpr Box kPortraitFace{178, 76, 92, 92};

/// Whose head `drawHead` draws: the portrait's, or Grace Hopper's.
enum class Sitter { astronaut, admiral };

/// Draws a head with its face centred on (`x`, `y`), `width` wide and turned clockwise.
void drawHead(GreyImage& picture, double x, double y, double width, double degrees = 0,
              Sitter sitter = Sitter::astronaut);

/// A plain picture of 320×240 with one such head.
GreyImage headAt(double x, double y, double width, double degrees = 0);

/// Calls `body` once for each instruction set that the processor has.
void forEachVectorTarget(const std::function<void()>& body);

/// A device of each kind: desktop OpenGL, OpenGL ES, and that with the least limits.
const std::vector<std::shared_ptr<gpu::Device>>& devices();

inline DetectorOptions onCpu(DetectorOptions options = {}) {
    options.backend = BackendKind::cpu;
    return options;
}

}  // namespace test
}  // namespace rankface
