#include "app/cli/detect_output.hpp"

#include "base/fail.hpp"
#include "base/files.hpp"
#include "media/photo/photo_file.hpp"
#include "pipeline/records/people_records.hpp"
#include "pipeline/render/output_names.hpp"
#include "pipeline/sinks/presence_sink.hpp"

namespace rankface::cli {
namespace {

using OutputFormat = DetectOutputOptions::Format;

void checkOutputOfPeople(const DetectOutputOptions& options, const pipeline::Batch& batch) {
    if (options.events && options.summary) throw UsageError("--events and --summary cannot be given together");
    if (options.events && options.format != OutputFormat::jsonl)
        throw UsageError("--events prints JSON Lines, and no other --format");
    if (options.format != OutputFormat::jsonl && options.format != OutputFormat::csv)
        throw UsageError("--summary prints JSON Lines or CSV, and no other --format");
    if (!batch.detection.tracks()) throw UsageError("--events and --summary need tracking, which --no-track turns off");
    if (options.pose || options.landmarks)
        throw UsageError("--pose and --landmarks describe faces, which --events and --summary do not print");
}

/// YOLO names a label file after its picture without the extension, so "a.jpg" and "a.png" would share one.
void checkLabelNamesDiffer(const std::vector<pipeline::Input>& inputs) {
    std::map<std::filesystem::path, std::string> taken;
    for (const pipeline::Input& input : inputs) {
        if (input.fromFolder && !media::hasMediaExtension(input.name)) continue;
        const auto [entry, isNew] = taken.emplace(pipeline::yoloFileOf(input.relative, std::nullopt), input.name);
        if (!isNew) fail<UsageError>("{} and {} would have the same file of labels", entry->second, input.name);
    }
}

void checkOutputOfLabels(const DetectOutputOptions& options, const pipeline::Batch& batch) {
    const OutputFormat format = options.format;
    const bool hasBoxesAlone = format == OutputFormat::yolo || format == OutputFormat::mot;
    if (options.pose && (hasBoxesAlone || format == OutputFormat::coco))
        throw UsageError("COCO, YOLO and MOT have no place for --pose");
    if (options.landmarks && hasBoxesAlone) throw UsageError("YOLO and MOT have no place for --landmarks");
    if (format == OutputFormat::mot && batch.inputs.size() > 1)
        throw UsageError("a MOT file describes one video, so give one at a time");
    if (format != OutputFormat::yolo) return;
    if (options.labelFolder.empty() && batch.inputs.size() > 1)
        throw UsageError("YOLO has a file for each picture; name their folder with -o");
    checkLabelNamesDiffer(batch.inputs);
}

bool isOneOfMany(const Picture& picture) {
    return picture.photoPage() == nullptr || picture.photoPage()->file().pageCount() > 1;
}

}  // namespace

DetectOutput::DetectOutput(DetectOutputOptions options, const pipeline::Batch& batch)
    : options_(std::move(options)), hasSeveralInputs_(batch.inputs.size() > 1) {
    if (!options_.labelFolder.empty() && options_.format != OutputFormat::yolo)
        throw UsageError("-o is for --format yolo; the other formats go to standard output");
    if (options_.events || options_.summary) checkOutputOfPeople(options_, batch);
    checkOutputOfLabels(options_, batch);
}

pipeline::RecordFormat DetectOutput::recordFormat() const {
    return {.csv = options_.format == OutputFormat::csv, .landmarks = options_.landmarks, .pose = options_.pose};
}

std::unique_ptr<pipeline::FrameSink> DetectOutput::sinkForPeople(pipeline::BatchItem& item) const {
    pipeline::PresenceSink::Listener listener;
    if (options_.events) {
        listener.onEvent = [this, &item](const pipeline::PresenceEvent& event) {
            item.print(pipeline::formatEvent(hasSeveralInputs_ ? item.input.name : "", event));
        };
    } else {
        listener.onFinish = [this, &item](const pipeline::Presence& presence) {
            item.print(pipeline::formatSummary(recordFormat(), item.input.name, presence.stays()));
        };
    }
    return std::make_unique<pipeline::PresenceSink>(std::move(listener));
}

std::unique_ptr<pipeline::FrameSink> DetectOutput::sinkFor(pipeline::BatchItem& item) {
    if (item.index == 0)
        item.print(options_.summary ? pipeline::summaryHeader(recordFormat()) : pipeline::recordHeader(recordFormat()));
    if (options_.events || options_.summary) return sinkForPeople(item);
    return std::make_unique<pipeline::CallbackSink>(
        [this, &item](const pipeline::MaskedPicture& masked) { write(item, masked); });
}

void DetectOutput::writeYolo(pipeline::BatchItem& item, const pipeline::MaskedPicture& masked) const {
    const Picture& picture = *masked.picture;
    const std::string lines = pipeline::yoloLines(picture.size(), masked.faces);
    if (options_.labelFolder.empty()) {
        if (isOneOfMany(picture)) fail("YOLO has a file for each of its pictures; name their folder with -o");
        item.print(lines);
        return;
    }
    const std::optional<std::int64_t> frame = isOneOfMany(picture) ? std::optional(picture.index) : std::nullopt;
    const std::filesystem::path file = options_.labelFolder / pipeline::yoloFileOf(item.input.relative, frame);
    pipeline::checkMayWrite(file, item.input.name, options_.force);
    createFolder(file.parent_path());
    writeFile(file, lines, {options_.force ? IfExists::replace : IfExists::refuse, permissionsLike(item.input.name)});
}

void DetectOutput::write(pipeline::BatchItem& item, const pipeline::MaskedPicture& masked) {
    const Picture& picture = *masked.picture;
    switch (options_.format) {
        case OutputFormat::jsonl:
        case OutputFormat::csv:
            item.print(pipeline::formatRecord(recordFormat(), item.input.name, picture, masked.faces));
            break;
        case OutputFormat::coco:
            // Tools look for a picture below the folder that they are given.
            coco_.add(item.index,
                      {.name = item.input.fromFolder ? item.input.relative.generic_string() : item.input.name,
                       .place = pipeline::placeOf(picture),
                       .isOneOfMany = isOneOfMany(picture),
                       .isTracked = picture.photoPage() == nullptr && item.settings.tracks(),
                       .faces = masked.faces});
            break;
        case OutputFormat::yolo: writeYolo(item, masked); break;
        case OutputFormat::mot: item.print(pipeline::motLines(pipeline::placeOf(picture), masked.faces));
    }
}

void DetectOutput::finish(Terminal& console) const {
    if (options_.format == OutputFormat::coco) console.print(coco_.text(options_.landmarks));
    const std::filesystem::path classes = options_.labelFolder / pipeline::kYoloClassesFile;
    const bool hasLabels = !options_.labelFolder.empty() && std::filesystem::is_directory(options_.labelFolder);
    if (hasLabels && !std::filesystem::exists(classes)) writeFile(classes, "face\n");
}

}  // namespace rankface::cli
