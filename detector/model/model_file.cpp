#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "detector/cascade/classifier_rules.hpp"
#include "detector/cascade/classifier_xml.hpp"
#include "detector/model/model_content.hpp"
#include "detector/search/options.hpp"

namespace rankface {
namespace {

constexpr std::string_view kModelFormat = "rankface model";
constexpr int kModelVersion = 3;
constexpr double kMostLogOdds = 1000;
constexpr std::size_t kMostProposers = 4;
constexpr std::size_t kMostSteps = 16;

/// It keeps the XML until it is asked for.
std::shared_future<Classifier> deferredCascade(const JsonField& name, const PartReader& readPart) {
    return std::async(std::launch::deferred, [file = name.text(), xml = readPart(name.text())]() mutable {
        return parseClassifierFile(std::exchange(xml, {}), file).classifier;
    });
}

template <typename Meaning, typename File = nn::Network>
std::shared_ptr<const Meaning> readNetwork(const JsonField& name, const PartReader& readPart) {
    const std::string bytes = readPart(name.text());
    try {
        return std::make_shared<const Meaning>(File::parse(bytes));
    } catch (const Error& error) {
        fail("{}: {}", name.text(), error.what());
    }
}

ToneCurve readToneCurve(const JsonField& field) {
    ToneCurve curve;
    for (const JsonField& line : field.elements(0, 16)) {
        line.allowOnly({"slope", "offset"});
        const double steepest = 1.0 * ToneCurve::kSteepest / ToneCurve::kSlopeUnit;
        const double slope = line["slope"].number(0, steepest) * ToneCurve::kSlopeUnit;
        if (slope != std::floor(slope)) line["slope"].refuse("must be a whole number of sixteenths");
        curve.lines.push_back({static_cast<int>(slope), line["offset"].integer(0, 255)});
    }
    return curve;
}

double readScore(const JsonField& field) {
    return field.number(-kMostLogOdds, kMostLogOdds);
}

const std::shared_ptr<const FaceNetwork>& networkNamed(const JsonField& name, const Verifier& verifier) {
    const auto found = verifier.networks.find(name.text());
    if (found == verifier.networks.end()) name.refuse("must be one of the names in networks");
    return found->second;
}

int toWeight(double share) {
    return static_cast<int>(std::lround(share * (1 << fixed::FRACTION_BITS)));
}

Calibration readCalibration(const JsonField& proposer) {
    const auto line = proposer.find("calibration");
    if (!line) return kUncalibrated;
    line->allowOnly({"slope", "offset"});
    return {.slope = toWeight((*line)["slope"].number(0, 16)), .offset = toFixed(readScore((*line)["offset"]))};
}

PyramidProposer readPyramidProposer(const JsonField& field, const Verifier& verifier) {
    if (!verifier.featurePyramid) field.refuse("needs a graph named by verifier.pyramid");
    field.allowOnly({"facePixels", "levelRatio", "dropBelow", "calibration"});
    PyramidProposer proposer{.dropBelow = toFixed(readScore(field["dropBelow"])),
                             .calibration = readCalibration(field)};
    if (const auto ratio = field.find("levelRatio")) proposer.levelRatio = ratio->number(2, 16);
    // Each level must reach the smallest faces of the next.
    const double mostPixels = verifier.featurePyramid->widestFace / proposer.levelRatio;
    proposer.facePixels = field["facePixels"].number(kSmallestFace, mostPixels);
    return proposer;
}

CascadeProposer readCascadeProposer(const JsonField& field) {
    field.allowOnly({"stages", "levels", "strictness", "leniency", "smallestFace", "calibration"});
    const auto smallest = field.find("smallestFace");
    return {.stages = field["stages"].integer(1, kMaxStages),
            .levelsPerOctave = field["levels"].integer(1, kMaxLevelsPerOctave),
            .strictness = readScore(field["strictness"]),
            .leniency = field["leniency"].number(0, 8),
            .smallestFace = smallest ? smallest->number(kSmallestFace, kMaxSide) : 0,
            .calibration = readCalibration(field)};
}

void checkSlides(const FaceNetwork& network, const JsonField& name) {
    if (!network.network.slides()) name.refuse("must name a network that does not standardise its input");
}

Step readStep(const JsonField& field, const Verifier& verifier, bool isFirst) {
    field.allowOnly({"network", "mirrored", "weight", "dropBelow", "acceptAbove"});
    Step step{networkNamed(field["network"], verifier)};
    if (const auto mirrored = field.find("mirrored")) step.mirrored = mirrored->truth();
    if (const auto weight = field.find("weight")) step.weight = toWeight(weight->number(0, 1));
    if (const auto score = field.find("dropBelow")) step.dropBelow = toFixed(readScore(*score));
    if (const auto score = field.find("acceptAbove")) {
        // A tracked face enters with its score from the previous frame. The first step must not accept it unseen.
        if (isFirst || !step.dropBelow) score->refuse("needs dropBelow beside it, and cannot be in the first step");
        step.acceptAbove = toFixed(readScore(*score));
    }
    return step;
}

Shrinkage readShrinkage(const JsonField& preset) {
    const auto shrinkage = preset.find("shrinkage");
    if (!shrinkage) return {};
    shrinkage->allowOnly({"towards", "narrowerThan", "lessVisibleThan"});
    Shrinkage read{.towards = readScore((*shrinkage)["towards"])};
    if (const auto width = shrinkage->find("narrowerThan")) read.narrowerThan = width->number(0, 256);
    if (const auto share = shrinkage->find("lessVisibleThan")) read.lessVisibleThan = share->number(0, 1);
    return read;
}

PresetPlan readPreset(const JsonField& preset, const Verifier& verifier) {
    preset.allowOnly({"smallestFace", "proposers", "closeUpScore", "steps", "shrinkage", "threshold"});
    PresetPlan plan{.smallestFace = preset["smallestFace"].number(kSmallestFace, kMaxSide),
                    .shrinkage = readShrinkage(preset),
                    .threshold = readScore(preset["threshold"])};
    for (const JsonField& proposer : preset["proposers"].elements(1, kMostProposers)) {
        if (const auto cascade = proposer.find("cascade")) {
            proposer.allowOnly({"cascade"});
            if (plan.cascade) cascade->refuse("is the second in its preset, which can run the cascade only once");
            plan.cascade = readCascadeProposer(*cascade);
            continue;
        }
        if (const auto pyramid = proposer.find("pyramid")) {
            proposer.allowOnly({"pyramid"});
            if (plan.pyramid) pyramid->refuse("is the second in its preset, which can run that network only once");
            plan.pyramid = readPyramidProposer(*pyramid, verifier);
            continue;
        }
        proposer.allowOnly({"network", "levels", "dropBelow"});
        plan.sliders.push_back({.network = networkNamed(proposer["network"], verifier),
                                .levelsPerOctave = proposer["levels"].integer(1, kMaxLevelsPerOctave),
                                .dropBelow = toFixed(readScore(proposer["dropBelow"])),
                                .firstFace = plan.smallestFace});
        checkSlides(*plan.sliders.back().network, proposer["network"]);
    }
    if (const auto score = preset.find("closeUpScore")) plan.closeUpScore = readScore(*score);
    for (const JsonField& step : preset["steps"].elements(0, kMostSteps))
        plan.steps.push_back(readStep(step, verifier, plan.steps.empty()));
    return plan;
}

/// Version 1 has three networks with fixed roles: a proposer, a screen, and a refiner that runs once for each "look".
/// Every second look is at the mirror image, and the score is the mean over the looks.
PresetPlan convertVersion1(const JsonField& preset, const Verifier& verifier) {
    preset.allowOnly({"smallestFace", "cascade", "proposer", "screen", "looks", "priorWeight", "threshold"});
    PresetPlan plan{.smallestFace = preset["smallestFace"].number(kSmallestFace, kMaxSide),
                    .threshold = readScore(preset["threshold"])};
    if (const auto cascade = preset.find("cascade")) plan.cascade = readCascadeProposer(*cascade);
    if (const auto proposer = preset.find("proposer")) {
        proposer->allowOnly({"levels", "threshold"});
        if (!verifier.networks.contains("proposer")) proposer->refuse("needs a network named by verifier.proposer");
        const std::shared_ptr<const FaceNetwork>& network = verifier.networks.at("proposer");
        checkSlides(*network, *proposer);
        plan.sliders.push_back({.network = network,
                                .levelsPerOctave = (*proposer)["levels"].integer(1, kMaxLevelsPerOctave),
                                .dropBelow = toFixed(readScore((*proposer)["threshold"])),
                                .firstFace = network->narrowestFace()});
    }
    if (!plan.cascade && plan.sliders.empty()) preset.refuse("needs a cascade or a proposer, or it would find nothing");
    if (preset["screen"].truth()) plan.steps.push_back({verifier.networks.at("screen")});
    int look = 0;
    for (const JsonField& least : preset["looks"].elements(0, kMostSteps)) {
        ++look;
        const double weight = look == 1 ? 1 - preset["priorWeight"].number(0, 1) : 1.0 / look;
        plan.steps.push_back({.network = verifier.networks.at("refiner"),
                              .mirrored = look % 2 == 0,
                              .weight = toWeight(weight),
                              .dropBelow = toFixed(readScore(least))});
    }
    return plan;
}

Verifier readVerifier(const JsonField& field, int version, const PartReader& readPart) {
    const std::string proposals = field["proposals"].text();
    Verifier verifier{readToneCurve(field["toneCurve"]),
                      parseClassifierFile(readPart(proposals), proposals).classifier};
    const auto add = [&](const JsonField& files, const std::string& name) {
        verifier.networks[name] = readNetwork<FaceNetwork>(files[name], readPart);
    };
    if (version == 1) {
        field.allowOnly({"toneCurve", "proposals", "proposer", "screen", "refiner", "landmarks", "presets"});
        for (const char* name : {"screen", "refiner"}) add(field, name);
        if (field.find("proposer")) add(field, "proposer");
    } else {
        field.allowOnly({"toneCurve", "proposals", "pyramid", "networks", "landmarks", "presets"});
        if (const auto name = field.find("pyramid"))
            verifier.featurePyramid = readNetwork<FeaturePyramid, nn::Graph>(*name, readPart);
        for (const std::string& name : field["networks"].keys()) add(field["networks"], name);
    }
    if (const auto name = field.find("landmarks")) verifier.landmarks = readNetwork<LandmarkNetwork>(*name, readPart);
    for (std::size_t index = 0; index < kPresetNames.size(); ++index) {
        const JsonField preset = field["presets"][std::string(kPresetNames.at(index))];
        verifier.presets.at(index) = version == 1 ? convertVersion1(preset, verifier) : readPreset(preset, verifier);
    }
    return verifier;
}

}  // namespace

Model parseModel(std::string_view json, const std::string& origin, const PartReader& readPart, CascadeParsing parsing) {
    try {
        const std::string text = decodeText(json);
        if (trim(text).starts_with('<')) fail("this is XML; a cascade alone is loaded as a classifier");
        const JsonField root = JsonField::parse(text);
        const int version = root.requireFormat("model", kModelFormat, kModelVersion);
        root.allowOnly({"format", "version", "name", "cascade", "verifier"});

        std::uint64_t hash = stableHash(text);
        const PartReader readAndHash = [&](const std::string& name) {
            std::string bytes = readPart(name);
            hash = stableHash(bytes, hash);
            return bytes;
        };
        Model::Content content{
            .name = root["name"].text(), .cascade = deferredCascade(root["cascade"], readAndHash), .verifier = nullptr};
        if (parsing == CascadeParsing::atOnce) content.warnings = content.cascade.get().warnings;
        if (const auto verifier = root.find("verifier"))
            content.verifier = std::make_shared<const Verifier>(readVerifier(*verifier, version, readAndHash));
        content.fingerprint = fmt::format("{:016x}", hash);
        return Model(std::move(content));
    } catch (const Error& error) {
        fail("{}: {}", origin, error.what());
    }
}

}  // namespace rankface
