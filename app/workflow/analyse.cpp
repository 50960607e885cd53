#include "app/workflow/analyse.hpp"

#include <fmt/ranges.h>

#include <mutex>

#include "app/workflow/hiding_warnings.hpp"
#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/system.hpp"
#include "hiding/project_file.hpp"
#include "media/read_ahead.hpp"
#include "rankface/version.hpp"

namespace rankface::workflow {
namespace {

constexpr double kSecondsBetweenSaves = 2;
/// A large project is saved less often, so that saving takes at most one part in this many of the time.
constexpr double kWorkForEachSave = 20;
/// What lies farther from a range than this has next to no effect on the masks in it.
constexpr double kSecondsAroundARange = 5;

/// Of everything that changes which faces a search gives.
std::string searchDigest(const DetectionSettings& settings) {
    const DetectorOptions& options = settings.detector;
    const Rect roi = options.roi.value_or(Rect{});
    const auto content = [](const std::filesystem::path& file) {
        return isRereadable(file) ? fingerprintOf(file) : file.string();
    };
    std::string text = fmt::format(
        "{} {} {} {} {} {} {} {} {} {} {} {} {} {} {} {} {} {} {}", kVersion, static_cast<int>(options.preset),
        options.verify, options.minSize.value_or(0), options.maxSize.value_or(0), roi.x, roi.y, roi.width, roi.height,
        options.angles, options.threshold.value_or(0), options.stride.value_or(0), options.levelsPerOctave.value_or(0),
        options.precision.value_or(0), options.raw, content(settings.preprocess.script),
        settings.preprocess.scriptOutput, settings.preprocess.uniforms, settings.preprocess.stages);
    for (const Rect& more : options.moreRegions)
        text += fmt::format(" {} {} {} {}", more.x, more.y, more.width, more.height);
    text += settings.classifierFile.empty() ? settings.loadModel().fingerprint() : content(settings.classifierFile);
    return fmt::format("search {:016x}", stableHash(text));
}

/// The findings of a batch as they come in, from several threads.
class Progress {
public:
    Progress(Publisher publisher, std::vector<std::optional<Findings>> findings)
        : publisher_(std::move(publisher)), findings_(std::move(findings)) {}

    [[nodiscard]] std::optional<Findings> of(int index) {
        const std::lock_guard lock(mutex_);
        return findings_[index];
    }

    /// Nothing drops the input from the project.
    void set(int index, std::optional<Findings> findings) {
        const std::lock_guard lock(mutex_);
        findings_[index] = std::move(findings);
    }

    /// Whether it is time for `save`.
    [[nodiscard]] bool due() {
        const std::lock_guard lock(mutex_);
        return sinceSave_.seconds() > std::max(publisher_.interval, kWorkForEachSave * secondsToSave_);
    }

    void save() {
        const std::lock_guard lock(mutex_);
        sinceSave_.lap();
        std::vector<Findings> sources;
        for (const std::optional<Findings>& findings : findings_) {
            if (findings) sources.push_back(*findings);
        }
        if (sources.empty()) return;
        publisher_.publish(std::move(sources));
        secondsToSave_ = sinceSave_.lap() / 1000;
    }

private:
    std::mutex mutex_;
    Publisher publisher_;
    std::vector<std::optional<Findings>> findings_;
    Stopwatch sinceSave_;
    double secondsToSave_ = 0;
};

/// For each input, what is known of it, or empty findings. Nothing for an input that cannot be read,
/// whose error comes when it is opened.
std::vector<std::optional<Findings>> startingPoints(const std::vector<Findings>& earlier, const Batch& batch,
                                                    const FaceSupply& supply) {
    std::map<std::pair<std::filesystem::path, std::string>, const Findings*> known;
    for (const Findings& source : earlier) known[{source.file, source.fingerprint}] = &source;
    std::vector<std::optional<Findings>> points;
    for (const Input& input : batch.inputs) {
        batch.throwIfStopped();
        std::optional<Findings>& point = points.emplace_back();
        try {
            point = {hiding::settledPath(input.name), inputFingerprint(input.name), supply.digest()};
        } catch (const UsageError&) {
            throw;
        } catch (const Error&) {
            continue;
        }
        if (const auto found = known.find({point->file, point->fingerprint}); found != known.end())
            point = *found->second;
    }
    return points;
}

Findings analyseItem(BatchItem& item, const FaceSupply& supply, Findings earlier, Progress& progress) {
    const std::unique_ptr<media::Source> source = openInput(item.input.name, item.sourceOptions);
    if (!source->info().still) {
        return analyseVideo(item, *source, supply, std::move(earlier), {}, [&](const VideoAnalysis& analysis) {
            if (!progress.due() && !item.isStopped()) return;
            progress.set(item.index, analysis.soFar());
            progress.save();
        });
    }
    Findings findings = supply.analysePhoto(item, *source);
    std::tie(findings.file, findings.fingerprint, findings.settings) =
        std::tie(earlier.file, earlier.fingerprint, earlier.settings);
    return findings;
}

}  // namespace

FaceSupply::FaceSupply(Batch& batch, const std::filesystem::path& boxes, Console& console)
    : console_(console), onlyInput_(batch.inputs.size() == 1) {
    if (!boxes.empty()) {
        boxes_.emplace(boxes);
        // A pipe has no fingerprint, and may give other boxes each time.
        digest_ = "boxes " + (isRereadable(boxes) ? fingerprintOf(boxes) : std::to_string(std::time(nullptr)));
        return;
    }
    checkOptions(batch.detection.detector);
    const std::optional<double> threshold = batch.detection.detector.threshold;
    sureScore_ = batch.detection.setUpForHiding(batch.detection.loadModel());
    DetectionSettings asGiven = batch.detection;
    asGiven.detector.threshold = threshold;
    for (const std::string& warning : warningsAbout(asGiven)) console.warn(warning);
    digest_ = searchDigest(batch.detection);
}

std::vector<Face> FaceSupply::facesIn(BatchItem& item, const Picture& picture) const {
    const std::optional<std::string> warning = regionWarning(item.settings.detector, picture.size(), item.input.name);
    if (warning && !boxes_ && picture.index == 0) console_.warn(*warning);
    return boxes_ ? boxes_->of(item.input.name, onlyInput_).facesIn(picture) : item.pipeline.detect(picture);
}

Findings FaceSupply::analysePhoto(BatchItem& item, media::Source& source) const {
    Findings all = rankface::analysePhoto(facesIn(item, *source.next()), sureScore_);
    while (const PicturePtr page = source.next()) {
        item.advance(*page, source.info());
        Findings found = rankface::analysePhoto(facesIn(item, *page), sureScore_);
        int lastId = 0;
        for (const Track& track : all.tracks) lastId = std::max(lastId, track.id);
        for (Track& track : found.tracks) {
            track.id += lastId;
            track.sightings.front().time = page->time;
            all.tracks.push_back(std::move(track));
        }
        for (Doubt& doubt : found.doubts) {
            doubt.time = page->time;
            if (doubt.kind != Doubt::Kind::noFace) all.doubts.push_back(doubt);
        }
    }
    return all;
}

VideoAnalysis FaceSupply::startVideo(const media::SourceInfo& info, Findings earlier) const {
    return VideoAnalysis({info.frameRate, sureScore_, boxes_.has_value()}, std::move(earlier));
}

bool isRereadable(const std::string& input) {
    std::error_code ignored;
    return isSample(input) || (input != "-" && std::filesystem::is_regular_file(input, ignored));
}

std::string inputFingerprint(const std::string& input) {
    if (isSample(input)) return input;
    std::error_code ignored;
    if (media::SourceName(input).kind != media::SourceName::Kind::file ||
        (std::filesystem::exists(input, ignored) && !isRereadable(input) &&
         !std::filesystem::is_directory(input, ignored)))
        fail<UsageError>("{}: a project needs a file that can be read again; record a pipe or a camera first", input);
    return fingerprintOf(input);
}

Findings analyseVideo(BatchItem& item, media::Source& source, const FaceSupply& supply, Findings earlier,
                      const media::TimeRange& range, const std::function<void(const VideoAnalysis&)>& onFrame) {
    const media::SourceInfo info = source.info();
    const double done = earlier.analysedUntil;
    const double from = std::max(done, range.start - kSecondsAroundARange);
    VideoAnalysis analysis = supply.startVideo(info, std::move(earlier));
    if (from > 0) source.seek(from);
    media::ReadAhead ahead(source, item.sourceOptions);
    for (PicturePtr picture; (picture = ahead.next()) && picture->time < range.end + kSecondsAroundARange;) {
        if (picture->time < done - 1e-5) continue;  // The source cannot seek.
        item.pipeline.expect(ahead.upcoming());
        analysis.add(picture->grey(), picture->time, supply.facesIn(item, *picture));
        onFrame(analysis);
        item.advance(*picture, info);
    }
    return analysis.finish();
}

std::set<std::string> analyseAll(const std::vector<Findings>& known, const Batch& batch, const FaceSupply& supply,
                                 Console& console, const Publisher& publisher) {
    Progress progress(publisher, startingPoints(known, batch, supply));
    if (!known.empty()) progress.save();
    std::set<std::string> failed;
    try {
        failed = batch.run(console, [&](BatchItem& item) {
            const std::optional<Findings> earlier = progress.of(item.index);
            if (!earlier) inputFingerprint(item.input.name);  // Throws the error that it had.
            if (!earlier || earlier->complete()) return;
            if (earlier->analysedUntil > 0)
                console.note(fmt::format("{}: resuming at {}", item.input.name, clockTime(earlier->analysedUntil)));
            try {
                progress.set(item.index, analyseItem(item, supply, *earlier, progress));
            } catch (const media::NotMedia&) {
                progress.set(item.index, std::nullopt);
                throw;
            }
            if (progress.due()) progress.save();
        });
    } catch (const Interrupted&) {
        progress.save();
        throw;
    }
    progress.save();
    return failed;
}

std::set<std::string> analyseInto(Project& project, const std::filesystem::path& file, const Batch& batch,
                                  const FaceSupply& supply, Console& console) {
    std::vector<Findings> known = project.sources();
    std::erase_if(known, [&](const Findings& source) { return source.settings != supply.digest(); });
    const auto save = [&](std::vector<Findings> sources) {
        project.setSources(std::move(sources));
        if (!file.empty()) project.save(file);
    };
    return analyseAll(known, batch, supply, console,
                      {save, file.empty() ? std::numeric_limits<double>::infinity() : kSecondsBetweenSaves});
}

Project projectToUpdate(const std::filesystem::path& file, const std::vector<Input>& inputs) {
    std::error_code ignored;
    if (!std::filesystem::exists(file, ignored)) return Project();
    Project project = Project::load(file);
    std::optional<Error> firstDifference;
    for (const Input& input : inputs) {
        try {
            std::ignore = project.sourceOf(input.name, inputFingerprint(input.name));
            return project;
        } catch (const Error& error) {
            if (!firstDifference) firstDifference = error;
        }
    }
    if (!firstDifference || project.sources().empty()) return project;
    fail("{}; {} is left as it is, unless --force is given", firstDifference->what(), file.string());
}

int finishedSourceOf(const Project& project, const std::string& input) {
    const int source = project.sourceOf(input, inputFingerprint(input));
    if (!project.sources()[source].complete())
        fail("its analysis has not ended; run `rankface analyse` again to finish it");
    return source;
}

}  // namespace rankface::workflow
