#include <nlohmann/json.hpp>

#include "base/files.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "detector/search/method.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

template <typename ModelOrClassifier>
std::vector<Face> facesInPortrait(const ModelOrClassifier& model, const DetectorOptions& options = {}) {
    return Detector(model, onCpu(options)).detect(portrait());
}

/// A copy of the built-in model's files, to be edited.
class ModelFile : public testing::Test {
protected:
    ModelFile() {
        for (const auto& file : std::filesystem::directory_iterator(sourceFile("classifiers")))
            std::filesystem::copy_file(file, folder / file.path().filename().string());
    }

    /// The model with one value changed.
    Model loadWith(const std::string& pointer, const Json& value) const {
        Json model = Json::parse(readFile(sourceFile("classifiers/model.json"), kMebibyte));
        model[Json::json_pointer(pointer)] = value;
        writeFile(folder / "model.json", jsonText(model));
        return Model::load(folder / "model.json");
    }

    TemporaryFolder folder;
};

TEST_F(ModelFile, TheBuiltInModelIsSuchAFile) {
    const std::vector<Face> expected = facesInPortrait(Model::builtIn());
    ASSERT_THAT(expected, SizeIs(1));
    EXPECT_EQ(facesInPortrait(Model::load(folder / "")), expected);
}

TEST_F(ModelFile, ItsPresetsAndNetworksAreTheOnesThatRun) {
    EXPECT_THAT(facesInPortrait(loadWith("/verifier/presets/balanced/threshold", 99)), IsEmpty());
    EXPECT_THAT(facesInPortrait(loadWith("/verifier/presets/fast/threshold", 99)), SizeIs(1));
    EXPECT_NE(facesInPortrait(loadWith("/verifier/networks/refiner", "judge.net")), facesInPortrait(Model::builtIn()));
    EXPECT_EQ(facesInPortrait(loadWith("/verifier", nullptr)), facesInPortrait(Model::builtIn(), {.verify = false}));
}

TEST_F(ModelFile, ShrinkageLowersOnlyTheHigherScoresOfNarrowerFaces) {
    const Face plain = facesInPortrait(Model::builtIn()).at(0);
    const auto scoreWith = [&](double width, double towards) {
        const Json shrinkage{{"narrowerThan", width}, {"towards", towards}};
        return facesInPortrait(loadWith("/verifier/presets/balanced/shrinkage", shrinkage)).at(0).score;
    };
    EXPECT_EQ(scoreWith(0.8 * plain.w, 0), plain.score);
    EXPECT_EQ(scoreWith(2.25 * plain.w, plain.score + 1), plain.score);
    EXPECT_NEAR(scoreWith(2.25 * plain.w, plain.score - 3), plain.score - 1, 0.1);
}

TEST_F(ModelFile, ShrinkageLowersTheScoreOfACutFaceInProportion) {
    const GreyImage cut(portrait().view().crop({220, 20, 160, 220}));
    const auto faceWith = [&](double share) {
        const Model model =
            loadWith("/verifier/presets/balanced/shrinkage", {{"lessVisibleThan", share}, {"towards", -10}});
        return Detector(model, onCpu({.threshold = -10})).detect(cut).at(0);
    };
    const Face plain = faceWith(0);
    const double visible = plain.w / plain.h;
    ASSERT_THAT(visible, testing::DoubleNear(0.55, 0.15));
    EXPECT_EQ(faceWith(0.3).score, plain.score);
    EXPECT_NEAR(faceWith(1).score + 10, (plain.score + 10) * visible, 0.3);
}

TEST_F(ModelFile, ACalibrationIsALineThroughAProposersScores) {
    for (const auto& [kind, proposer] :
         {std::pair("pyramid", Json{{"facePixels", 12}, {"dropBelow", 0}}),
          {"cascade", Json{{"stages", 96}, {"levels", 2}, {"strictness", 0}, {"leniency", 0}}}}) {
        const auto bestScore = [this, key = kind, settings = proposer](double slope, double offset) {
            Json calibrated = settings;
            calibrated["calibration"] = {{"slope", slope}, {"offset", offset}};
            const Json preset{{"smallestFace", 24},
                              {"proposers", Json::array({Json{{key, calibrated}}})},
                              {"steps", Json::array()},
                              {"threshold", 0}};
            return facesInPortrait(loadWith("/verifier/presets/balanced", preset)).at(0).score;
        };
        EXPECT_NEAR(bestScore(2, 3), 2 * bestScore(1, 0) + 3, 0.01) << kind;
    }
}

TEST_F(ModelFile, AFaceThatFillsThePictureEntersTheStepsWithTheCloseUpScore) {
    const GreyImage closeUp(portrait().view().crop({175, 70, 104, 104}));
    const auto scoreFrom = [&](double closeUpScore) {
        const Json proposesNothing{{"pyramid", {{"facePixels", 12}, {"dropBelow", 99}}}};
        const Json preset{{"smallestFace", 24},
                          {"proposers", Json::array({proposesNothing})},
                          {"closeUpScore", closeUpScore},
                          {"steps", Json::array({Json{{"network", "refiner"}, {"weight", 0.75}}})},
                          {"threshold", 0}};
        return Detector(loadWith("/verifier/presets/balanced", preset), onCpu({})).detect(closeUp).at(0).score;
    };
    EXPECT_NEAR(scoreFrom(4), scoreFrom(0) + 1, 0.01);
}

TEST_F(ModelFile, RefusalsNameTheFileThePlaceAndTheCause) {
    for (const auto& [pointer, value, expected] : std::vector<std::tuple<const char*, Json, const char*>>{
             {"/version", 4, "format version 4 is newer"},
             {"/format", "rankface project", "not a model"},
             {"/cascade", "gone.xml", "gone.xml: cannot open"},
             {"/cascade", "judge.net", "judge.net: line 1: not XML"},
             {"/verifier/networks/judge", "face.xml", "face.xml: not a rankface network"},
             {"/verifier/presets/fast/threshold", "high", "verifier.presets.fast.threshold must be a number"},
             {"/verifier/presets/fast/treshold", 1, "verifier.presets.fast has \"treshold\""},
             {"/verifier/presets/fast/steps/0/network", "umpire", "must be one of the names in networks"},
             {"/verifier/presets/fast/steps/0/acceptAbove", 3, "cannot be in the first step"},
             {"/verifier/pyramid", "judge.net", "judge.net: not a rankface graph"},
             {"/verifier/pyramid", nullptr, "proposers[1].pyramid needs a graph named by verifier.pyramid"},
             {"/verifier/presets/thorough/proposers/0/pyramid/facePixels", 33, "must be a number from 4 to 32"},
             {"/verifier/presets/thorough/proposers/0/pyramid/levelRatio", 12, "must be a number from 4 to 8"},
             {"/verifier/presets/thorough/proposers/0/pyramid/levelRatio", 1, "must be a number from 2 to 16"},
             {"/verifier/presets/fast/proposers/1/pyramid/calibration/slope", -1, "slope must be a number from 0"},
             {"/verifier/presets/thorough/proposers/0", Json{{"network", "judge"}, {"levels", 1}, {"dropBelow", 0}},
              "does not standardise"},
             {"/verifier/presets/thorough", nullptr, "verifier.presets lacks \"thorough\""}}) {
        EXPECT_THAT(errorOf([this, at = pointer, to = value] { loadWith(at, to); }),
                    AllOf(HasSubstr("model.json: "), HasSubstr(expected)));
    }
    EXPECT_THAT(errorOf([&] { Model::load(folder / "face.xml"); }), HasSubstr("this is XML"));
}

/// What release 1.3 saved for the built-in model with an edited cascade.
class ClassifierWithVerifier : public testing::Test {
protected:
    [[nodiscard]] std::string xml() const {
        return replaceAll(cascade.toXml(), "<WaldBoostClassifier", R"(<WaldBoostClassifier verifier="built-in")");
    }
    [[nodiscard]] Model loaded() const {
        writeFile(folder / "saved.xml", xml());
        return Model::loadClassifier(folder / "saved.xml");
    }

    Classifier cascade = Classifier::load(RANKFACE_SOURCE_DIR "/tests/releases/1.3/face.xml");
    TemporaryFolder folder;
};

TEST_F(ClassifierWithVerifier, IsTheBuiltInModel) {
    EXPECT_EQ(facesInPortrait(loaded()), facesInPortrait(Model::builtIn()));
}

TEST_F(ClassifierWithVerifier, KeepsItsThreshold) {
    cascade.threshold = 99;
    EXPECT_THAT(facesInPortrait(loaded()), IsEmpty());
}

TEST_F(ClassifierWithVerifier, ProposesWithItsOwnStages) {
    cascade.stages.front().rejectBelow = 99;
    EXPECT_THAT(facesInPortrait(loaded()), IsEmpty());
}

TEST_F(ClassifierWithVerifier, KeepsItsWayOfScanning) {
    cascade.stride = 3;
    cascade.levelsPerOctave = 7;
    cascade.precision = 16;
    const Classifier proposer = Method::of(loaded(), {})->classifier;
    EXPECT_EQ(proposer.stride, 3);
    EXPECT_EQ(proposer.levelsPerOctave, 7);
    EXPECT_EQ(proposer.precision, 16);
}

TEST_F(ClassifierWithVerifier, SaysThatItIsOnlyACascadeIfItIsReadAsOne) {
    EXPECT_THAT(Classifier::parse(xml()).warnings, ElementsAre(HasSubstr("Model::loadClassifier")));
}

}  // namespace
}  // namespace rankface::test
