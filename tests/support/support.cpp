#include "tests/support/support.hpp"

#define HWY_WANT_AVX3_DL
#include <hwy/targets.h>

#include <atomic>

#include "base/fail.hpp"
#include "base/system.hpp"
#include "imaging/octaves.hpp"
#include "media/photo/photo.hpp"

namespace rankface {

void PrintTo(const Face& face, std::ostream* stream) {
    *stream << fmt::format("#{} at ({}, {}), {} wide, score {}, angle {}", face.id, face.x, face.y, face.w, face.score,
                           face.angle);
}

namespace test {

std::filesystem::path sourceFile(const std::string& name) {
    return std::filesystem::path(RANKFACE_SOURCE_DIR) / name;
}

std::filesystem::path dataFile(const std::string& name) {
    return sourceFile(environmentVariable("RANKFACE_DATA").value_or("../shared/data")) / name;
}

void forManySeeds(void (*check)(std::uint64_t seed)) {
    const int count = std::stoi(environmentVariable("RANKFACE_CASES").value_or("100"));
    const auto first = static_cast<std::uint64_t>(GTEST_FLAG_GET(random_seed)) << 32;
    for (std::uint64_t seed = first; seed < first + count && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE(fmt::format("seed {}", seed));
        check(seed);
    }
}

TemporaryFolder::TemporaryFolder() {
    static std::atomic<int> serial = 0;
    path_ = std::filesystem::temp_directory_path() / fmt::format("rankface-test-{}-{}", processId(), serial++);
    std::filesystem::remove_all(path_);
    std::filesystem::create_directories(path_);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::string errorOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

GreyImage randomPicture(Size size, Random& random) {
    GreyImage picture(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const int patch = (x / 19 + y / 13) % 6;
            const int greyLevels = patch == 1 ? 3 : 256;
            picture.at(x, y) = static_cast<std::uint8_t>(patch == 0 ? 255 : random.below(greyLevels));
        }
    }
    return picture;
}

const GreyImage& portrait() {
    static const GreyImage picture = toGrey(colourPortrait());
    return picture;
}

const RgbaImage& colourPortrait() {
    static const RgbaImage picture = media::readPhoto(sourceFile("assets/astronaut.jpg"));
    return picture;
}

void drawHead(GreyImage& picture, double x, double y, double width, double degrees, Sitter sitter) {
    static const GreyImage admiral = toGrey(media::readPhoto(sourceFile("assets/grace_hopper.jpg")));
    constexpr Box kAdmiralsFace{169, 133, 190, 190};
    const Box& face = sitter == Sitter::admiral ? kAdmiralsFace : kPortraitFace;
    const int side = 2 * static_cast<int>(0.8 * width);
    const int left = static_cast<int>(x) - side / 2;
    const int top = static_cast<int>(y) - side / 2;
    const Rect area = clipped({left, top, side, side}, picture.size());
    GreyImage head({side, side});
    Octaves(sitter == Sitter::admiral ? admiral : portrait())
        .extract(face.centreX(), face.centreY(), face.w / width, -degrees, head.view());
    for (int row = area.y; row < area.y + area.height; ++row) {
        for (int column = area.x; column < area.x + area.width; ++column)
            picture.at(column, row) = head.at(column - left, row - top);
    }
}

GreyImage headAt(double x, double y, double width, double degrees) {
    GreyImage picture({320, 240}, 90);
    drawHead(picture, x, y, width, degrees);
    return picture;
}

void forEachVectorTarget(const std::function<void()>& body) {
    const std::int64_t supported = hwy::SupportedTargets();
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        SCOPED_TRACE(hwy::TargetName(target));
        // A processor also has the worse targets, which are the higher bits. Code without this one then takes the next.
        hwy::SetSupportedTargetsForTest(supported & -target);
        body();
    }
    hwy::SetSupportedTargetsForTest(0);
}

const std::vector<std::shared_ptr<gpu::Device>>& devices() {
    static const std::vector all{
        std::make_shared<gpu::Device>(gpu::DeviceOptions{.api = gpu::Api::desktop, .treatAsCard = true}),
        std::make_shared<gpu::Device>(gpu::DeviceOptions{.api = gpu::Api::es}),
        std::make_shared<gpu::Device>(
            gpu::DeviceOptions{.api = gpu::Api::es, .minimumLimits = true, .treatAsCard = true})};
    return all;
}

}  // namespace test
}  // namespace rankface
