#include "app/cli/shared_options.hpp"

#include "base/fail.hpp"
#include "base/text.hpp"
#include "detector/cascade/classifier_rules.hpp"
#include "detector/geometry.hpp"

namespace rankface::cli {

Options deviceOptions(DetectorOptions& options) {
    return {
        choiceOption("--backend", workflow::kBackendNames,
                     "Where to run; auto takes the CPU, or for a long job a GPU that proves quicker", options.backend),
        integerOption("--threads", "N", "Worker threads (default: one for each core)", options.threads)};
}

Options searchOptions(workflow::DetectionSettings& settings) {
    DetectorOptions& options = settings.detector;
    return {
        {"--model", "FILE", "A model's JSON file, or its folder, instead of the built-in model",
         [&](const std::string& file) { settings.useModel(file); }},
        {"--classifier", "FILE", "An XML cascade instead of the built-in model",
         [&](const std::string& file) { settings.useClassifier(file); }},
        {"--preset", listChoices(kPresetNames), "Speed against recall (default: balanced, and thorough for hiding)",
         [&](const std::string& text) {
             options.preset = static_cast<Preset>(toChoice(text, kPresetNames));
             settings.presetNamed = true;
         }},
        flagOption("--no-verify", "Run the model's cascade alone, without its networks", options.verify, false),
        numberOption("--min-size", "PX", "The narrowest face to look for", options.minSize),
        numberOption("--max-size", "PX", "The widest face to look for", options.maxSize),
        {"--roi", "X,Y,W,H", "Look only in this rectangle; may be repeated",
         [&](const std::string& text) {
             const std::vector<double> box = toNumbers(text, 4);
             (options.roi ? options.moreRegions.emplace_back() : options.roi.emplace()) =
                 enclosingRect({box[0], box[1], box[2], box[3]});
         }},
        numberOption("--threshold", "SCORE",
                     "Report only faces that score more; --threshold=-inf reports every candidate", options.threshold),
        {"--angles", "A,B,...|all", "In-plane rotations to search, in degrees clockwise (default: 0)",
         [&](const std::string& text) {
             options.angles = lowerCase(text) == "all" ? DetectorOptions::allAngles() : toNumbers(text);
         }},
        integerOption("--stride", "N", "The scan step, in pixels of a pyramid level", options.stride, 1, kMaxStride),
        integerOption("--levels", "N", "Pyramid levels in each octave", options.levelsPerOctave, 1,
                      kMaxLevelsPerOctave),
        integerOption("--precision", "8|16", "Compare rounded block means, or exact sums", options.precision),
        flagOption("--raw", "One scale; no padding, verifier, grouping or tracking", options.raw),
    };
}

Options preprocessOptions(PreprocessOptions& options) {
    return {
        textOption("--preprocess", "STAGES", "Stages to apply, as in 'bilateral(sigma_r=0.05)>>gaussian_horizontal'",
                   options.stages),
        textOption("--script", "FILE", "A pipeline script to apply, before any stages", options.script),
        textOption("--script-output", "NAME", "The script's output to use (default: its first)", options.scriptOutput),
        {"--set", "NAME=VALUE,...", "Set a uniform of the script; may be repeated",
         [&](const std::string& text) {
             const std::size_t equals = text.find('=');
             if (equals == std::string::npos) fail<UsageError>("'{}' is not NAME=VALUE", text);
             options.uniforms[text.substr(0, equals)] = toNumbers(text.substr(equals + 1));
         }},
    };
}

Options detectionOptions(workflow::DetectionSettings& settings) {
    return deviceOptions(settings.detector) + searchOptions(settings) +
           Options{flagOption("--no-track", "Treat each frame of a video on its own", settings.track, false)} +
           preprocessOptions(settings.preprocess);
}

Option boxesOption(std::filesystem::path& file) {
    return textOption("--from", "FILE", "Take the faces from these JSON Lines or CSV, as detect prints them", file);
}

Options SourceArguments::options() {
    Options raw{
        choiceOption("--packing", kPackingNames, "How raw samples are packed (default: raw8)", layout_.format.packing),
        {"--size", "WxH", "The size of a raw frame",
         [this](const std::string& text) { layout_.format.size = toSize(text); }},
        integerOption("--bit-depth", "N", "The bits that a raw16 sample uses (default: 16)", bitDepth_, 1, 16),
        integerOption("--row-bytes", "N", "The bytes in a raw row, if rows are padded", layout_.rowBytes, 1),
        numberOption("--frame-rate", "FPS", "The rate of raw frames (default: 30)", layout_.frameRate),
    };
    for (Option& option : raw) {
        option.apply = [this, apply = option.apply](const std::string& text) {
            apply(text);
            describesRaw_ = true;
        };
    }
    return Options{numberOption("--timeout", "SECONDS", "Give up on a stream that is silent for so long (default: 15)",
                                source_.stallSeconds, 0.01),
                   {"--bayer", listChoices(kPatternNames), "The source is raw sensor frames with this pattern",
                    [this](const std::string& text) {
                        layout_.format.pattern = static_cast<BayerPattern>(toChoice(text, kPatternNames));
                        bayer_ = true;
                    }}} +
           raw;
}

media::SourceOptions SourceArguments::resolve(workflow::Console& console) const {
    if (describesRaw_ && !bayer_)
        throw UsageError(
            "--packing, --size, --bit-depth, --row-bytes and --frame-rate describe raw frames, and need --bayer");
    media::SourceOptions options = source_;
    options.onWarning = [&console](const std::string& message) { console.warn(message); };
    if (!bayer_) return options;
    media::RawLayout& layout = options.raw.emplace(layout_);
    layout.format.bitDepth = bitDepth_ != 0 ? bitDepth_ : bitsPerSample(layout.format.packing);
    layout.check();
    return options;
}

Options BatchArguments::options() {
    return Options{{"--files-from", "FILE", "Also take the sources listed in this file, or on standard input for -",
                    [this](const std::string& file) { lists_.push_back(file); }}} +
           detectionOptions(detection_) + source_.options();
}

workflow::Batch BatchArguments::resolve(std::vector<std::string> operands, workflow::Console& console) const {
    if (operands.empty() && lists_.empty()) throw UsageError("name a source, or give --files-from");
    const media::SourceOptions source = source_.resolve(console);
    for (const std::string& list : lists_) {
        for (std::string& name : workflow::readNameList(list)) operands.push_back(std::move(name));
    }
    if (std::count(operands.begin(), operands.end(), "-") + std::count(lists_.begin(), lists_.end(), "-") > 1)
        throw UsageError("standard input can be read only once");
    workflow::Batch batch{workflow::expandFolders(operands), detection_, source};
    if (batch.inputs.empty()) console.warn("there are no files to work on");
    return batch;
}

}  // namespace rankface::cli
