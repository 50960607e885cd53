#include <nlohmann/json.hpp>

#include "base/files.hpp"
#include "base/json.hpp"
#include "detector/method.hpp"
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
    EXPECT_EQ(facesInPortrait(Classifier::builtIn()), expected);
}

TEST_F(ModelFile, ItsPresetsAndNetworksAreTheOnesThatRun) {
    EXPECT_THAT(facesInPortrait(loadWith("/verifier/presets/balanced/threshold", 99)), IsEmpty());
    EXPECT_THAT(facesInPortrait(loadWith("/verifier/presets/fast/threshold", 99)), SizeIs(1));
    EXPECT_NE(facesInPortrait(loadWith("/verifier/networks/refiner", "screen.net")), facesInPortrait(Model::builtIn()));
    EXPECT_EQ(facesInPortrait(loadWith("/verifier", nullptr)), facesInPortrait(Model::builtIn(), {.verify = false}));
}

TEST_F(ModelFile, RefusalsNameTheFileThePlaceAndTheCause) {
    for (const auto& [pointer, value, expected] : std::vector<std::tuple<const char*, Json, const char*>>{
             {"/version", 3, "format version 3 is newer"},
             {"/format", "rankface project", "not a model"},
             {"/cascade", "gone.xml", "gone.xml: cannot open"},
             {"/cascade", "screen.net", "screen.net: line 1: not XML"},
             {"/verifier/networks/screen", "face.xml", "face.xml: not a rankface network"},
             {"/verifier/presets/fast/threshold", "high", "verifier.presets.fast.threshold must be a number"},
             {"/verifier/presets/fast/treshold", 1, "verifier.presets.fast has \"treshold\""},
             {"/verifier/presets/fast/steps/0/network", "umpire", "must be one of the names in networks"},
             {"/verifier/presets/fast/steps/0/acceptAbove", 3, "cannot be in the first step"},
             {"/verifier/presets/thorough/proposers/0/network", "screen", "does not standardise"},
             {"/verifier/presets/thorough", nullptr, "verifier.presets lacks \"thorough\""}}) {
        EXPECT_THAT(errorOf([this, at = pointer, to = value] { loadWith(at, to); }),
                    AllOf(HasSubstr("model.json: "), HasSubstr(expected)));
    }
    EXPECT_THAT(errorOf([&] { Model::load(folder / "face.xml"); }), HasSubstr("this is XML"));
}

TEST(BuiltInClassifier, EveryEditTakesEffect) {
    const auto facesAfter = [](const std::function<void(Classifier&)>& edit) {
        Classifier classifier = Classifier::builtIn();
        edit(classifier);
        return facesInPortrait(classifier);
    };
    const Model model = Model::builtIn();
    EXPECT_THAT(facesAfter([](Classifier& edited) { edited.threshold = 99; }), IsEmpty());
    EXPECT_THAT(facesAfter([](Classifier& edited) { edited.stages.front().rejectBelow = 99; }), IsEmpty());
    Classifier finer = Classifier::builtIn();
    std::tie(finer.stride, finer.levelsPerOctave, finer.precision) = std::tuple(3, 7, 16);
    const Classifier run = Method::of(Model(finer), {})->classifier;
    EXPECT_EQ(std::tuple(run.stride, run.levelsPerOctave, run.precision), std::tuple(3, 7, 16));
    EXPECT_EQ(facesAfter([](Classifier& edited) { edited.verifier = nullptr; }),
              facesInPortrait(model, {.verify = false}));
    EXPECT_THROW(facesAfter([](Classifier& edited) { edited.stages.clear(); }), Error);
}

TEST(BuiltInClassifier, KeepsItsVerifierThroughXml) {
    EXPECT_EQ(facesInPortrait(Classifier::parse(Classifier::builtIn().toXml())), facesInPortrait(Model::builtIn()));
    EXPECT_EQ(Classifier::parse(Model::builtIn().cascade().toXml()).verifier, nullptr);
}

}  // namespace
}  // namespace rankface::test
