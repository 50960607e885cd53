#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "detector/cascade/classifier_rules.hpp"
#include "detector/model_content.hpp"
#include "detector/options.hpp"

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

template <typename Meaning>
Meaning readNetwork(const JsonField& name, const PartReader& readPart) {
    const std::string bytes = readPart(name.text());
    try {
        return Meaning(nn::Network::parse(bytes));
    } catch (const Error& error) {
        fail("{}: {}", name.text(), error.what());
    }
}

ToneCurve readToneCurve(const JsonField& field) {
    ToneCurve curve;
    for (const JsonField& line : field.elements(0, 16)) {
        line.allowOnly({"slope", "offset"});
        const double slope =
            line["slope"].number(0, 1.0 * ToneCurve::kSteepest / ToneCurve::kSlopeUnit) * ToneCurve::kSlopeUnit;
        if (slope != std::floor(slope)) line["slope"].refuse("must be a whole number of sixteenths");
        curve.lines.push_back({static_cast<int>(slope), line["offset"].integer(0, 255)});
    }
    return curve;
}

double readScore(const JsonField& field) {
    return field.number(-kMostLogOdds, kMostLogOdds);
}

Effort readEffort(const JsonField& preset, bool hasProposer) {
    preset.allowOnly({"smallestFace", "cascade", "proposer", "screen", "looks", "priorWeight", "threshold"});
    Effort effort{.smallestFace = preset["smallestFace"].number(kSmallestFace, kMaxSide),
                  .screens = preset["screen"].truth(),
                  .priorWeight = preset["priorWeight"].number(0, 1),
                  .threshold = readScore(preset["threshold"])};
    if (const auto cascade = preset.find("cascade")) {
        cascade->allowOnly({"stages", "levels", "strictness", "leniency"});
        effort.cascade = {(*cascade)["stages"].integer(1, kMaxStages),
                          (*cascade)["levels"].integer(1, kMaxLevelsPerOctave), readScore((*cascade)["strictness"]),
                          (*cascade)["leniency"].number(0, 8)};
    }
    if (const auto proposer = preset.find("proposer")) {
        if (!hasProposer) proposer->refuse("needs a network named by verifier.proposer");
        proposer->allowOnly({"levels", "threshold"});
        effort.proposer = {(*proposer)["levels"].integer(1, kMaxLevelsPerOctave), readScore((*proposer)["threshold"])};
    }
    if (!effort.cascade && !effort.proposer) preset.refuse("needs a cascade or a proposer, or it would find nothing");
    for (const JsonField& look : preset["looks"].elements(0, 8)) effort.looks.push_back(readScore(look));
    return effort;
}

Verifier readVerifier(const JsonField& field, const PartReader& readPart) {
    field.allowOnly({"toneCurve", "proposals", "proposer", "screen", "refiner", "landmarks", "presets"});
    Verifier verifier{.toneCurve = readToneCurve(field["toneCurve"]),
                      .proposals = readCascade(field["proposals"], readPart),
                      .proposer = std::nullopt,
                      .screen = readNetwork<FaceNetwork>(field["screen"], readPart),
                      .refiner = readNetwork<FaceNetwork>(field["refiner"], readPart),
                      .landmarks = std::nullopt};
    if (const auto name = field.find("proposer")) {
        if (!verifier.proposer.emplace(readNetwork<FaceNetwork>(*name, readPart)).network.slides())
            name->refuse("must name a network that does not standardise its input");
    }
    if (const auto name = field.find("landmarks")) verifier.landmarks = readNetwork<LandmarkNetwork>(*name, readPart);
    for (std::size_t index = 0; index < kPresetNames.size(); ++index) {
        verifier.presets.at(index) =
            readEffort(field["presets"][std::string(kPresetNames.at(index))], verifier.proposer.has_value());
    }
    return verifier;
}

}  // namespace

Model parseModel(std::string_view json, const std::string& origin, const PartReader& readPart) {
    try {
        const std::string text = decodeText(json);
        if (trim(text).starts_with('<')) fail("this is XML; a cascade alone is loaded as a classifier");
        const JsonField root = JsonField::parse(text);
        root.requireFormat("model", kModelFormat, kModelVersion);
        root.allowOnly({"format", "version", "name", "cascade", "verifier"});

        std::uint64_t hash = stableHash(text);
        const PartReader readAndHash = [&](const std::string& name) {
            std::string bytes = readPart(name);
            hash = stableHash(bytes, hash);
            return bytes;
        };
        Model::Content content{root["name"].text(), readCascade(root["cascade"], readAndHash), nullptr};
        if (const auto verifier = root.find("verifier"))
            content.verifier = std::make_shared<const Verifier>(readVerifier(*verifier, readAndHash));
        content.fingerprint = fmt::format("{:016x}", hash);
        return Model(std::move(content));
    } catch (const Error& error) {
        fail("{}: {}", origin, error.what());
    }
}

}  // namespace rankface
