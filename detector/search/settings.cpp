#include "detector/search/settings.hpp"

#include <fmt/ranges.h>

#include "base/files.hpp"
#include "base/text.hpp"
#include "base/values.hpp"
#include "detector/faces/geometry.hpp"
#include "detector/model/verifier.hpp"

namespace rankface {
namespace {

void readInto(const std::string& text, int& field) {
    field = toInteger(text);
}
void readInto(const std::string& text, std::optional<int>& field) {
    field = toInteger(text);
}
void readInto(const std::string& text, std::optional<double>& field) {
    field = toNumber(text);
}
void readInto(const std::string& text, Preset& field) {
    field = static_cast<Preset>(toChoice(text, kPresetNames));
}
void readInto(const std::string& text, BackendKind& field) {
    field = static_cast<BackendKind>(toChoice(text, kBackendNames));
}
void readInto(const std::string& text, std::vector<double>& angles) {
    angles = lowerCase(text) == "all" ? DetectorOptions::allAngles() : toNumbers(text);
}
void readInto(const std::string& text, std::vector<Rect>& regions) {
    const std::vector<double> box = toNumbers(text, 4);
    regions.push_back(enclosingRect({box[0], box[1], box[2], box[3]}));
}
void readInto(const std::string& text, UniformValues& uniforms) {
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos) fail<UsageError>("'{}' is not NAME=VALUE", text);
    uniforms[text.substr(0, equals)] = toNumbers(text.substr(equals + 1));
}

template <typename Value>
std::string forDigest(const Value& value) {
    if constexpr (std::is_enum_v<Value>) {
        return std::to_string(static_cast<int>(value));
    } else {
        return fmt::format("{}", value);
    }
}
template <typename Value>
std::string forDigest(const std::optional<Value>& value) {
    return value ? forDigest(*value) : "unset";
}
std::string forDigest(const std::vector<Rect>& regions) {
    std::string text;
    for (const Rect& region : regions)
        text += fmt::format("{} {} {} {} ", region.x, region.y, region.width, region.height);
    return text;
}
std::string forDigest(const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(file, ignored) ? fileFingerprint(file) : "";
}

bool changesFaces(const OptionRow& row) {
    return row.kind == OptionRow::Kind::search || row.kind == OptionRow::Kind::preprocessing;
}

OptionRow rowNamed(std::string_view name, DetectionSettings& settings) {
    const std::vector<OptionRow> rows = settings.rows();
    const auto row = std::ranges::find(rows, name, &OptionRow::name);
    if (row == rows.end()) fail<UsageError>("there is no option --{}", name);
    return *row;
}

}  // namespace

std::vector<OptionRow> DetectionSettings::rows() {
    using enum OptionRow::Kind;
    return {
        {"backend", "auto|gpu|cpu|reference",
         "Where to run; auto takes the CPU, or for a long job a GPU that proves quicker", device, &detector.backend,
         "backend"},
        {"gpu", "N", "Which GPU to use, as `rankface info` numbers them (default: the first that works)", device,
         &detector.gpu},
        {"threads", "N", "Worker threads (default: one for each core)", device, &detector.threads},
        {"model", "FILE", "A model's JSON file, or its folder, instead of the built-in model", search, &modelFile,
         "model"},
        {"classifier", "FILE", "An XML cascade instead of the built-in model", search, &classifierFile, "classifier"},
        {"preset", "fast|balanced|thorough", "Speed against recall (default: balanced, and thorough for hiding)",
         search, &detector.preset, "preset"},
        {"no-verify", "", "Run the model's cascade alone, without its networks", search, &detector.verify, "verify"},
        {"min-size", "PX", "The narrowest face to look for", search, &detector.minSize, "min_size"},
        {"max-size", "PX", "The widest face to look for", search, &detector.maxSize, "max_size"},
        {"roi", "X,Y,W,H", "Look only in this rectangle; may be repeated", search, &detector.regions},
        {"threshold", "SCORE", "Report only faces that score more; --threshold=-inf reports every candidate", search,
         &detector.threshold, "threshold"},
        {"angles", "A,B,...|all", "In-plane rotations to search, in degrees clockwise (default: 0, and all for hiding)",
         search, &detector.angles, "angles"},
        {"stride", "N", "The scan step, in pixels of a pyramid level", search, &detector.stride},
        {"levels", "N", "Pyramid levels in each octave", search, &detector.levelsPerOctave},
        {"precision", "8|16", "Compare rounded block means, or exact sums", search, &detector.precision},
        {"raw", "", "One scale; no padding, verifier, grouping or tracking", search, &detector.raw},
        {"no-track", "", "Treat each frame of a video on its own", tracking, &track, "track"},
        {"preprocess", "STAGES", "Stages to apply, as in 'bilateral(sigma_r=0.05)>>gaussian_horizontal'", preprocessing,
         &preprocess.stages, "preprocess"},
        {"script", "FILE", "A pipeline script to apply, before any stages", preprocessing, &preprocess.script,
         "script"},
        {"script-output", "NAME", "The script's output to use (default: its first)", preprocessing,
         &preprocess.scriptOutput, "script_output"},
        {"set", "NAME=VALUE,...", "Set a uniform of the script; may be repeated", preprocessing, &preprocess.uniforms},
    };
}

void DetectionSettings::set(std::string_view name, const std::string& value) {
    if (name == "model" || name == "classifier") useModel({});
    std::visit(
        [&]<typename Field>(Field* field) {
            if constexpr (std::is_same_v<Field, bool>) {
                *field = !name.starts_with("no-");
            } else if constexpr (requires { readInto(value, *field); }) {
                readInto(value, *field);
            } else {
                *field = value;
            }
        },
        rowNamed(name, *this).field);
    named.emplace_back(name, value);
}

bool DetectionSettings::isNamed(std::string_view name) const {
    return std::ranges::any_of(named, [&](const auto& option) { return option.first == name; });
}

NamedOptions DetectionSettings::namedForSearch() const {
    DetectionSettings any;
    NamedOptions options;
    for (const auto& [name, value] : named) {
        const OptionRow row = rowNamed(name, any);
        if (!changesFaces(row)) continue;
        const bool isFlag = row.value.empty();
        const bool isPath = row.value == "FILE" && !value.empty();
        std::string recorded = isFlag ? "" : value;
        if (isPath) recorded = canonicalPath(value).string();
        options.emplace_back(name, std::move(recorded));
    }
    return options;
}

std::uint64_t DetectionSettings::digest(const Model& model) const {
    DetectionSettings copy = *this;
    copy.modelFile.clear();  // Its own fingerprint also covers the files that it names.
    std::uint64_t hash = stableHash(model.fingerprint());
    for (const OptionRow& row : copy.rows()) {
        const std::string value = std::visit([](const auto* field) { return forDigest(*field); }, row.field);
        if (changesFaces(row)) hash = stableHash(value + "\n", hash);
    }
    return hash;
}

Model DetectionSettings::loadModel() const {
    if (!modelFile.empty()) return Model::load(modelFile);
    return classifierFile.empty() ? Model::builtIn() : Model::loadClassifier(classifierFile);
}

std::string typed(const NamedOptions& options) {
    std::vector<std::string> words;
    for (const auto& [name, value] : options)
        words.push_back(fmt::format("--{}{}{}", name, value.empty() ? "" : " ", value));
    return join(words, " ");
}

}  // namespace rankface
