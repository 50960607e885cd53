#include "base/fail.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "detector/cascade/classifier_rules.hpp"
#include "detector/model_content.hpp"
#include "detector/search.hpp"

namespace rankface {
namespace {

constexpr std::string_view kModelFormat = "rankface model";
constexpr int kModelVersion = 1;
constexpr double kMostLogOdds = 1000;

Classifier readCascade(const JsonField& name, const PartReader& readPart) {
    Classifier cascade = Classifier::parse(readPart(name.text()), name.text());
    cascade.verifier = nullptr;
    return cascade;
}

FaceNetwork readFaceNetwork(const JsonField& name, const PartReader& readPart) {
    const std::string bytes = readPart(name.text());
    try {
        return FaceNetwork(nn::Network::parse(bytes));
    } catch (const Error& error) {
        fail("{}: {}", name.text(), error.what());
    }
}

Effort readEffort(const JsonField& preset) {
    preset.allowOnly({"smallestFace", "stages", "levels", "leniency", "rejectionsPerMegapixel", "screenThreshold",
                      "looks", "threshold"});
    return {.smallestFace = preset["smallestFace"].number(kSmallestFace, kMaxSide),
            .proposalStages = preset["stages"].integer(1, kMaxStages),
            .levelsPerOctave = preset["levels"].integer(1, kMaxLevelsPerOctave),
            .leniency = preset["leniency"].number(0, 8),
            .rejectionsPerMegapixel = preset["rejectionsPerMegapixel"].number(0, 1e6),
            .screenThreshold = preset["screenThreshold"].number(-kMostLogOdds, kMostLogOdds),
            .looks = preset["looks"].integer(1, 8),
            .threshold = preset["threshold"].number(-kMostLogOdds, kMostLogOdds)};
}

Verifier readVerifier(const JsonField& field, const PartReader& readPart) {
    field.allowOnly({"proposals", "screen", "refiner", "presets"});
    Verifier verifier{readCascade(field["proposals"], readPart), readFaceNetwork(field["screen"], readPart),
                      readFaceNetwork(field["refiner"], readPart)};
    for (std::size_t index = 0; index < kPresetNames.size(); ++index)
        verifier.presets.at(index) = readEffort(field["presets"][std::string(kPresetNames.at(index))]);
    return verifier;
}

}  // namespace

Model parseModel(std::string_view json, const std::string& origin, const PartReader& readPart) {
    try {
        const std::string text = decodeText(json);
        if (trim(text).starts_with('<')) fail("this is XML; a cascade alone is loaded as a classifier");
        const JsonField root = JsonField::parse(text);
        if (const auto format = root.find("format"); !format || format->text() != kModelFormat)
            fail("not a model: it lacks \"format\": \"{}\"", kModelFormat);
        if (const int version = root["version"].integer(1, 1'000'000); version > kModelVersion)
            fail("format version {} is newer than this rankface reads, which is {}", version, kModelVersion);
        root.allowOnly({"format", "version", "name", "cascade", "verifier"});

        Model::Content content{root["name"].text(), readCascade(root["cascade"], readPart), nullptr};
        if (const auto verifier = root.find("verifier"))
            content.verifier = std::make_shared<const Verifier>(readVerifier(*verifier, readPart));
        return Model(std::move(content));
    } catch (const Error& error) {
        fail("{}: {}", origin, error.what());
    }
}

}  // namespace rankface
