#include "base/text.hpp"
#include "detector/reference/reference.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

const std::string kOneStage = R"(<ROOT><state big="1 2 3"/>
<WaldBoostClassifier classifierName="one" imageSizeX="12" imageSizeY="6" minStdDev="0">
<stage posT="1e+50" negT="-0.5">
<HistogramWeakHypothesis predictionValues="-8 -7 -6 -5 -4 -3 -2 -1 0.25 1 2 3 4 5 6 7 8 ">
<LRDFeature positionX="0" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
</HistogramWeakHypothesis></stage></WaldBoostClassifier></ROOT>)";

TEST(Classifier, ReadsEveryField) {
    const Classifier classifier = Classifier::parse(kOneStage);
    EXPECT_EQ(classifier.window, (Size{12, 6}));
    EXPECT_EQ(classifier.name, "one");
    EXPECT_EQ(classifier.stride, 1);
    EXPECT_EQ(classifier.levelsPerOctave, 4);
    EXPECT_EQ(classifier.precision, 16);
    EXPECT_EQ(classifier.threshold, 0);
    ASSERT_THAT(classifier.stages, SizeIs(1));
    EXPECT_EQ(classifier.stages[0].feature, (Feature{.block = {4, 2}, .grid = 3, .blockA = 2, .blockB = 3}));
    EXPECT_EQ(classifier.stages[0].rejectBelow, -0.5);
    EXPECT_TRUE(std::isinf(classifier.stages[0].acceptAbove));
    EXPECT_EQ(classifier.stages[0].predictions[8], 0.25);
    EXPECT_THAT(Classifier::parse(replaceAll(kOneStage, "minStdDev=\"0", "minStdDev=\"9")).warnings,
                ElementsAre(HasSubstr("minStdDev")));
}

TEST(Classifier, IsTheSameHoweverItWasSaved) {
    std::string utf16 = "\xff\xfe";
    for (const char letter : kOneStage) utf16 += {letter, '\0'};
    for (const std::string& text :
         {utf16, "\xef\xbb\xbf" + replaceAll(kOneStage, "\n", "\r\n<!-- note -->"), replaceAll(kOneStage, "\"", "'"),
          replaceAll(kOneStage, "0.", "0,"), Classifier::parse(kOneStage).toXml()}) {
        EXPECT_EQ(Classifier::parse(text).stages, Classifier::parse(kOneStage).stages);
    }
}

TEST(Classifier, ADecisionTreeGoesThroughItsBinMap) {
    const std::string tree =
        replaceAll(replaceAll(kOneStage, "Histogram", "DecisionTree"),
                   "predictionValues=", R"(binMap="16 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 8" predictionValues=)");
    const std::vector<double> table = Classifier::parse(tree).stages[0].predictions;
    EXPECT_EQ(table[0], 8);
    EXPECT_EQ(table[1], -8);
    EXPECT_EQ(table[16], 0.25);
}

TEST(Classifier, RefusalsNameTheFileTheLineAndTheCause) {
    for (const auto& [from, to, expected] : std::vector<std::array<const char*, 3>>{
             {"</stage>", "", "not XML"},
             {"WaldBoostClassifier", "Other", "line 1: no classifier element"},
             {"WaldBoostClassifier", "opencv_storage", "OpenCV cascade"},
             {"stage", "Stage", "line 3: a classifier holds only <stage> elements, but this is <Stage>"},
             {"negT", "negt", "line 3: the attribute negt must be spelt negT"},
             {"</stage>", "<Other/></stage>", "can have only one weak hypothesis"},
             {"LRDFeature", "LBPFeature", "line 5: the feature type <LBPFeature>"},
             {"7 8 ", "7", "line 4: the table has the wrong length"},
             {"positionX=\"0", "positionX=\"1", "line 5: the feature of 12x6 pixels at (1, 0) leaves"},
             {"blockA=\"2", "blockA=\"9", "line 5: block index 9 is outside"},
             {"0.25", "nan", "line 4: predictionValues: 'nan' is not a finite number"},
             {"-0.5", "1e999", "line 3: negT"},
             {"minStdDev=\"0", "formatVersion=\"2", "line 2: format version 2 is newer"}}) {
        const std::string text = replaceAll(kOneStage, from, to);
        EXPECT_THAT(errorOf([&] { Classifier::parse(text, "a.xml"); }),
                    AllOf(HasSubstr("a.xml: line "), HasSubstr(expected)));
    }
}

TEST(Classifier, AnUnknownAttributeIsNamedAndThousandsAreRefused) {
    EXPECT_THAT(Classifier::parse(replaceAll(kOneStage, "negT", "negThreshold")).warnings,
                ElementsAre(HasSubstr("negThreshold")));
    std::string attributes;
    for (int count = 0; count < 3000; ++count) attributes += fmt::format(" a{}='>'", count);
    EXPECT_THAT(errorOf([&] { Classifier::parse("<WaldBoostClassifier" + attributes + "/>"); }),
                HasSubstr("more attributes than the limit"));
}

TEST(Classifier, RanksCountStrictlyDarkerBlocks) {
    const Feature feature{.blockA = 0, .blockB = 8};
    EXPECT_EQ(reference::outcome({5, 5, 5, 5, 5, 5, 5, 5, 5}, feature), 8);
    EXPECT_EQ(reference::outcome({9, 1, 1, 9, 3, 3, 3, 3, 3}, feature), 8 + 7 - 2);
    const std::array<std::uint8_t, 2> pixels{1, 2};
    EXPECT_EQ(reference::blockValue({pixels.data(), 2, 1}, 0, 0, {2, 1}, 16), 3);
    EXPECT_EQ(reference::blockValue({pixels.data(), 2, 1}, 0, 0, {2, 1}, 8), 2);
}

TEST(Classifier, FixedPointStaysCloseOverAThousandStagesThatAllRoundOneWay) {
    Classifier classifier = Classifier::parse(kOneStage);
    constexpr double kWorst = 0.1 + 0.699 / kScoreUnit;  // This is 205.499 units, so it loses most in rounding.
    classifier.stages.assign(1000,
                             {.feature = classifier.stages[0].feature, .predictions = std::vector<double>(17, kWorst)});
    const std::vector<Face> faces = Detector(classifier, onCpu({.raw = true})).detect(GreyImage({12, 6}));
    ASSERT_THAT(faces, SizeIs(1));
    EXPECT_NEAR(faces[0].score, 1000 * kWorst, 0.3);
}

TEST(Classifier, ReadsFilesFromBrno) {
    REQUIRE_DATA();
    EXPECT_THAT(Classifier::load(dataFile("classifiers/frontal-face-lrd2x2-a20.xml")).stages, SizeIs(1000));
    EXPECT_EQ(Classifier::load(dataFile("classifiers/EYES-LRD-sz20-a10-q09-train.xml")).window, (Size{20, 12}));
}

}  // namespace
}  // namespace rankface::test
