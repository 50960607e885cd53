#include "pipeline/options/input_options.hpp"

#include "base/fail.hpp"
#include "base/text.hpp"

namespace rankface::pipeline {

Size toSize(const std::string& text) {
    constexpr std::string_view kMultiplicationSign = "\xc3\x97";
    const std::string plain = replaceAll(lowerCase(text), kMultiplicationSign, "x");
    const std::vector<std::string_view> sides = split(plain, 'x');
    if (sides.size() != 2) fail<UsageError>("'{}' is not a size such as 640x480", text);
    const Size size{toInteger(std::string(sides[0]), 1), toInteger(std::string(sides[1]), 1)};
    checkPictureSize(size);
    return size;
}

Options detectionOptions(DetectionSettings& settings, std::initializer_list<OptionRow::Kind> kinds) {
    Options options;
    for (const OptionRow& row : settings.rows()) {
        if (kinds.size() > 0 && std::ranges::count(kinds, row.kind) == 0) continue;
        options.push_back({fmt::format("--{}", row.name), std::string(row.value), std::string(row.help),
                           [&settings, name = row.name](const std::string& text) { settings.set(name, text); }});
    }
    return options;
}

Option boxesOption(std::filesystem::path& file) {
    return textOption("--from", "FILE", "Take the faces from these JSON Lines or CSV, as detect prints them", file);
}

Options rangeOptions(media::TimeRange& range) {
    return {{"--start", "TIME", "Leave out the video before this time, in seconds or as H:MM:SS",
             [&range](const std::string& text) { range.start = toSeconds(text); }},
            {"--end", "TIME", "Leave out the video from this time on",
             [&range](const std::string& text) { range.end = toSeconds(text); }}};
}

Options SourceArguments::options() {
    Options raw{
        choiceOption("--packing", kPackingNames, "How raw samples are packed (default: raw8)", layout_.format.packing),
        {"--size", "WxH", "The size of a raw frame",
         [this](const std::string& text) { layout_.format.size = toSize(text); }},
        integerOption("--bit-depth", "N", "The bits that a raw16 sample uses (default: 16)", bitDepth_, 1, 16),
        integerOption("--row-bytes", "N", "The bytes in a raw row, if rows are padded", layout_.rowBytes, 1),
    };
    for (Option& option : raw) {
        option.apply = [this, apply = option.apply](const std::string& text) {
            apply(text);
            describesRaw_ = true;
        };
    }
    return Options{
               numberOption("--timeout", "SECONDS",
                            "Give up on a stream or a camera that gives no frame for so long (default: 15)",
                            source_.stallSeconds, 0.01),
               flagOption("--live", "The pipe or the URL is live: drop frames rather than fall behind", source_.live),
               textOption("--ca-file", "FILE",
                          "Trust the certificates in this PEM file for TLS, such as a camera's own, in place of the "
                          "system's",
                          source_.tls.caFile),
               flagOption("--insecure", "Do not verify a server's TLS certificate, as for a self-signed camera",
                          source_.tls.insecure),
               numberOption("--frame-rate", "FPS",
                            "The rate of raw frames (default: 30), or of a bare stream such as a .h265 or .mjpeg file",
                            source_.frameRate, 0.001, 10'000),
               textOption("--microphone", "DEVICE",
                          "Give a camera sound: default, or a device such as pulse:NAME, alsa:hw:1 or dshow:NAME",
                          source_.microphone),
               {"--bayer", listChoices(kPatternNames), "The source is raw sensor frames with this pattern",
                [this](const std::string& text) {
                    layout_.format.pattern = static_cast<BayerPattern>(toChoice(text, kPatternNames));
                    bayer_ = true;
                }}} +
           raw;
}

media::SourceOptions SourceArguments::resolve(Console& console) const {
    if (describesRaw_ && !bayer_)
        throw UsageError("--packing, --size, --bit-depth and --row-bytes describe raw frames, and need --bayer");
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

Batch BatchArguments::resolve(std::vector<std::string> operands, Console& console) const {
    if (operands.empty() && lists_.empty()) throw UsageError("name a source, or give --files-from");
    const media::SourceOptions source = source_.resolve(console);
    for (const std::string& list : lists_) {
        for (std::string& name : readNameList(list)) operands.push_back(std::move(name));
    }
    if (std::count(operands.begin(), operands.end(), "-") + std::count(lists_.begin(), lists_.end(), "-") > 1)
        throw UsageError("standard input can be read only once");
    Batch batch{expandFolders(operands), detection_, source};
    if (batch.inputs.empty()) console.warn("there are no files to work on");
    return batch;
}

}  // namespace rankface::pipeline
