#include "rankface/stages.hpp"

#include "base/arithmetic.hpp"
#include "filters/run_length_file.hpp"
#include "filters/stage_gpu.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

// The values of every stage are compared with NumPy in tests/system/test_stages.py. These test the interface.

std::vector<Processor> processors() {
    return {Processor::cpu(), Processor(std::make_shared<StageGpu>(devices()[0])),
            Processor(std::make_shared<StageGpu>(devices()[1]))};
}

template <typename T>
std::vector<T> listOf(const Array& array) {
    return {array.values<T>().begin(), array.values<T>().end()};
}

Array words(const std::vector<std::uint32_t>& values) {
    return Array::of(Element::uint, {countOf(values)}, values);
}

TEST(Stages, ErrorsNameTheStageAndThePort) {
    const Array floats(Element::float32, {4, 4});
    const Processor cpu = Processor::cpu();
    EXPECT_THAT(errorOf([] { Stage("smear"); }), HasSubstr("no stage 'smear'"));
    EXPECT_THAT(errorOf([&] { Stage("sobel").run(cpu); }),
                HasSubstr("sobel: nothing is bound to the port input_values"));
    EXPECT_THAT(errorOf([&] { Stage("luminance").bind("colors", floats); }),
                HasSubstr("luminance: the port colors takes vec4, not float"));
    EXPECT_THAT(errorOf([&] { Stage("sobel").bind("input_values", floats).set("width", 5).set("height", 4).run(cpu); }),
                HasSubstr("input_values is short"));
    const auto errorOfWriting = [&](const char* stage, const Array& output) {
        return errorOf([&] { Stage(stage).bind("input_values", floats).bind("output_values", output).run(cpu); });
    };
    EXPECT_THAT(errorOfWriting("sobel", Array(Element::vec2, {3})), HasSubstr("output_values is short"));
    EXPECT_THAT(errorOfWriting("gaussian_vertical", floats), HasSubstr("the same buffer"));
    EXPECT_THAT(errorOf([] { Stage("bilateral").set("alpha", 2); }), HasSubstr("bilateral: alpha is 2"));
    EXPECT_THAT(errorOf([] { Chain::parse("sobel >> nonmax(threshold 3)"); }), HasSubstr("column 27"));
}

TEST(Stages, AChainIsCheckedBeforeAnyOfItRuns) {
    const Array target(Element::float32, {2});
    Chain chain = Stage("gaussian_vertical").bind("output_values", target) >> Stage("harris_tensor");
    const Array ones = Array::of(Element::float32, {2}, std::array{1.0F, 1.0F});
    EXPECT_THAT(errorOf([&] { chain.run(Processor::cpu(), ones); }), HasSubstr("harris_tensor"));
    EXPECT_THAT(listOf<float>(target), ElementsAre(0, 0));
}

TEST(Stages, KernelsCanChangeAndKeptResultsStay) {
    for (const Processor& processor : processors()) {
        Stage stage("convolution3d");
        stage.bind("input_values", Array::of(Element::float32, {3}, std::array{1.0F, 2.0F, 4.0F}));
        const Array doubled =
            stage.bind("coefficients", Array::of(Element::float32, {1}, std::array{2.0F})).run(processor);
        const Array shifted =
            stage.bind("coefficients", Array::of(Element::float32, {2}, std::array{1.0F, 0.0F})).run(processor);
        EXPECT_THAT(listOf<float>(doubled), ElementsAre(2, 4, 8));
        EXPECT_THAT(listOf<float>(shifted), ElementsAre(2, 4, 4));
    }
}

TEST(Stages, UnpremultiplyLeavesTheRestOfALargerTarget) {
    for (const Processor& processor : processors()) {
        const Array target(RgbaImage({11, 10}, {9, 9, 9, 9}));
        Stage("unpremultiply")
            .bind("input_values", Array(RgbaImage({9, 12}, {50, 100, 200, 100})))
            .bind("output_values", target)
            .run(processor);
        for (int index = 0; index < 110; ++index) {
            const bool isUnderTheInput = index % 11 < 9;
            const Rgba expected = isUnderTheInput ? Rgba{128, 255, 255, 100} : Rgba{9, 9, 9, 9};
            ASSERT_EQ(target.values<Rgba>()[index], expected) << index;
        }
    }
}

TEST(Stages, ADamagedRunLengthStreamIsAnError) {
    for (const Processor& processor : processors()) {
        const auto decode = [&](const std::vector<std::uint32_t>& encoded, const std::vector<std::uint32_t>& offsets) {
            return listOf<std::uint32_t>(Stage("rle_decode")
                                             .set("block_size", 3)
                                             .bind("encoded", words(encoded))
                                             .bind("offsets", words(offsets))
                                             .run(processor));
        };
        EXPECT_THAT(decode({7, 2, 8, 1, 9, 2}, {0, 4, 6}), ElementsAre(7, 7, 8, 9, 9));
        EXPECT_THAT(errorOf([&] {
                        decode({7, 2, 8, 4'000'000'000, 9, 2}, {0, 4, 6});
                    }),
                    HasSubstr("encoded is damaged"));
        EXPECT_THAT(errorOf([&] { decode({7, 2, 8, 1, 9, 2}, {0, 4, 60}); }), HasSubstr("offsets is damaged"));
    }
    const std::string file = encodeRunLengthFile(words({1, 1, 2}));
    EXPECT_THAT(listOf<std::uint32_t>(decodeRunLengthFile(file, "map")), ElementsAre(1, 1, 2));
    EXPECT_THAT(errorOf([&] { decodeRunLengthFile(file.substr(0, file.size() - 4), "map"); }),
                HasSubstr("map: the file is damaged"));
}

}  // namespace
}  // namespace rankface::test
