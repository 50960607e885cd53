#include "tools/validation/validation.hpp"

#include <glad/gl.h>

#include "base/text.hpp"
#include "detector/model/verifier.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

validation::Options quickValidation() {
    validation::Options options;
    options.loadModel = [] {
        Classifier classifier = Classifier::load(sourceFile("classifiers/final-classifier.xml"));
        classifier.stages.resize(20);
        return Model(classifier);
    };
    options.loadImage = [] { return makePicture(colourPortrait()); };
    options.size = {101, 87};
    options.device = {};
    options.secondsPerTiming = 0;
    return options;
}

std::string failureOf(const validation::Report& report, const std::string& title) {
    const auto found = std::find_if(report.sections.begin(), report.sections.end(),
                                    [&](const validation::Section& section) { return section.title == title; });
    return found == report.sections.end() ? "did not run" : found->failure;
}

TEST(Validation, PassesInTilesOnTheLeastOpenGlEs) {
    validation::Options options = quickValidation();
    options.device = {.api = gpu::Api::es, .minimumLimits = true};
    options.size = {75, 301};
    const validation::Report report = validation::validate(options);
    EXPECT_TRUE(report.passed()) << report.json();
    EXPECT_THAT(report.sections, SizeIs(15));
}

TEST(Validation, NetworksThatAreNotThereAreSkippedAndNotPassed) {
    const validation::Report report = validation::validate(quickValidation());
    const auto networks = std::ranges::find(report.sections, "Validate networks", &validation::Section::title);
    ASSERT_NE(networks, report.sections.end());
    EXPECT_EQ(networks->verdict(), "SKIPPED");
    EXPECT_TRUE(report.passed());
}

TEST(Validation, TheLeastLimitsAreComparedWithTheDriversOwn) {
    validation::Options options = quickValidation();
    options.device = {.minimumLimits = true};
    options.loadModel = []() -> Model { throw Error("the first section is enough"); };
    const validation::Section openGl = validation::validate(options).sections.front();
    const std::vector<validation::Fact>& textureSide = openGl.rows.front();
    EXPECT_EQ(std::get<std::int64_t>(textureSide.at(1).value), devices().front()->limits().textureSide);
    EXPECT_GT(std::get<std::int64_t>(textureSide.at(1).value), std::get<std::int64_t>(textureSide.at(2).value));
}

TEST(Validation, AFeatureThatTheDriverLacksIsNamed) {
    devices();  // Loads the functions.
    const auto indirect = std::exchange(glad_glDispatchComputeIndirect, nullptr);
    validation::Options options = quickValidation();
    options.loadModel = []() -> Model { throw Error("the first section is enough"); };
    const validation::Section openGl = validation::validate(options).sections.front();
    glad_glDispatchComputeIndirect = indirect;
    EXPECT_EQ(openGl.failure, "the driver does not offer indirect dispatch");
    EXPECT_THAT(openGl.text(),
                HasSubstr("features: compute shaders, storage buffers, image stores, integer 3D textures\n"));
}

/// A fault is put into a shader by replacing `from` with `to`. It must fail `section`, and not fail `unaffected`.
struct Fault {
    const char* name;
    const char* shader;
    const char* from;
    const char* to;
    const char* section;
    const char* unaffected;
};

class InjectedFault : public testing::TestWithParam<Fault> {};

TEST_P(InjectedFault, ShowsInItsSectionWithAPosition) {
    const Fault& fault = GetParam();
    validation::Options options = quickValidation();
    options.device.onShader = [&](const std::string& name, std::string& source) {
        if (name.starts_with(fault.shader)) source = replaceAll(source, fault.from, fault.to);
    };
    const validation::Report report = validation::validate(options);
    EXPECT_FALSE(report.passed());
    EXPECT_THAT(failureOf(report, fault.section), HasSubstr("first difference at ("));
    EXPECT_EQ(failureOf(report, fault.unaffected), "");
}

constexpr const char* kConvolution = "Validate convolution";
constexpr const char* kSliceMatching = "Validate convolution slice matching";
constexpr const char* kInputs = "Validate classifier inputs";
constexpr const char* kSampling = "Validate feature sampling";

INSTANTIATE_TEST_SUITE_P(
    Validation, InjectedFault,
    testing::Values(
        Fault{"WrongShift", "sums", "y + row", "y + row + 1", kConvolution, kSliceMatching},
        Fault{"SwappedSlices", "sums", "block.x + shiftX)", "block.x + (shiftX ^ int(area == 4)))", kInputs, kSampling},
        Fault{"InexactCoordinates", "pyramid", "part.origin.w + y", "300 + part.origin.w + y", kConvolution,
              kSliceMatching},
        Fault{"WrongSliceChosen", "group", "feature.block.x + shift.x", "feature.block.x", kSliceMatching,
              kConvolution},
        Fault{"WrongUnpacking", "group", "ivec4(head.yzw, next)", "ivec4(head.ywz, next)", kSampling, kSliceMatching},
        Fault{"WrongRank", "group", "lessThan(grid.rows[i]", "lessThanEqual(grid.rows[i]", kSampling, kInputs},
        Fault{"WrongOctave", "halve", "ivec4(2)", "ivec4(0)", "Run AdaBoost on test image", kConvolution},
        Fault{"WrongStage", "stage-sobel", "/ 8.0", "/ 7.9", "Validate imaging stages", kConvolution}),
    [](const testing::TestParamInfo<Fault>& entry) { return entry.param.name; });

TEST(Validation, AChangedTableEntryShowsInItsGroup) {
    for (const auto& [stage, group] : {std::pair(2, "group 1"), {17, "group 5"}}) {
        validation::Options options = quickValidation();
        options.size = {256, 256};
        options.tamper = [index = stage](Cascade& cascade) { ++cascade.stages[index].predictions[10]; };
        EXPECT_THAT(failureOf(validation::validate(options), "Validate shader synthesis"),
                    AllOf(HasSubstr(group), HasSubstr("first difference at (")));
    }
}

TEST(Validation, ProbesWhatDetectionRunsAndNamesTheLayerOfAFault) {
    validation::Options options = quickValidation();
    options.loadModel = Model::builtIn;
    options.device.onShader = [](const std::string& name, std::string& source) {
        if (name.starts_with("network"))
            source = replaceAll(source, "vec4(unpackBytes(word))", "vec4(unpackBytes(word).yxzw)");
    };
    const validation::Report report = validation::validate(options);
    EXPECT_THAT(report.sections.at(1).text(), HasSubstr(Model::builtIn().verifier()->proposals.name));
    EXPECT_THAT(failureOf(report, "Validate networks"), HasSubstr("judge, layer 2: first difference at ("));
    EXPECT_EQ(failureOf(report, kSampling), "");
    EXPECT_THAT(report.verdict(), testing::ContainsRegex("\n  Validate networks +FAILED\n"));
}

TEST(Validation, AChangedChromaPlaneMakesTheBackEndsDisagree) {
    validation::Options options = quickValidation();
    options.loadModel = Model::builtIn;
    options.size = {160, 160};
    options.detector.preset = Preset::fast;
    options.detector.minSize = 20;
    options.detector.threshold = -100;
    options.device.onShader = [](const std::string& /*name*/, std::string& source) {
        source = replaceAll(source, "firstBlueOctave : firstRedOctave", "firstRedOctave : firstBlueOctave");
    };
    const validation::Report report = validation::validate(options);
    EXPECT_THAT(failureOf(report, "Run AdaBoost on test image"), HasSubstr("the faces differ"));
    EXPECT_EQ(failureOf(report, "Validate networks"), "");
}

TEST(Validation, AShaderThatDoesNotCompileEndsTheRun) {
    validation::Options options = quickValidation();
    options.device.onShader = [](const std::string& name, std::string& source) {
        if (name == "group-1") source += "}";
    };
    const validation::Report report = validation::validate(options);
    EXPECT_THAT(failureOf(report, "Create AdaBoost plan"), HasSubstr("refused the shader group-1"));
    EXPECT_EQ(failureOf(report, kInputs), "did not run");
}

}  // namespace
}  // namespace rankface::test
