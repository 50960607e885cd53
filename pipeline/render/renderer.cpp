#include "pipeline/render/renderer.hpp"

#include "base/fail.hpp"
#include "hiding/sightings.hpp"
#include "pipeline/analysis/analyse.hpp"
#include "pipeline/render/faces_of_copy.hpp"
#include "pipeline/render/output_guard.hpp"
#include "pipeline/sinks/delivery_meter.hpp"
#include "pipeline/sinks/encoder_sink.hpp"
#include "pipeline/sinks/photo_sink.hpp"
#include "pipeline/sinks/visit_sink.hpp"

namespace rankface::pipeline {

namespace fs = std::filesystem;

namespace {

bool writesEachVisit(const RenderPlan& plan, const media::SourceInfo& info) {
    return plan.settings.whenFaces && plan.names.toFolder() && info.passesOnce() && !info.still;
}

/// Joins one input's source, its faces and its sinks in a loop, and runs that.
class Renderer {
public:
    /// `copy` is empty if only the crops and the report are wanted.
    Renderer(const RenderPlan& plan, BatchItem& item, const OutputGuard& guard, media::Source& source,
             FacesOfCopy& faces, fs::path copy, CopyReport& report)
        : plan_(plan),
          settings_(plan.settings),
          item_(item),
          name_(item.input.name),
          guard_(guard),
          source_(source),
          faces_(faces),
          framed_(faces.faces(), settings_.framing),
          copy_(std::move(copy)),
          report_(report),
          validity_([&faces](const MaskedPicture& /*masked*/) { faces.checkStillValid(); }),
          reporter_([&report](const MaskedPicture& masked) { report.see(masked); }) {
        if (!plan.manifest) return;
        crops_.emplace(CropSink::Parts{.settings = settings_.crops,
                                       .manifest = *plan.manifest,
                                       .source = name_,
                                       .info = source.info(),
                                       .stem = plan.names.cropsOf(item.index),
                                       .detector = std::bind_front(&Searchers::detector, &item.searchers),
                                       .writeFile = std::bind_front(&OutputGuard::writeCrop, &guard)});
    }

    void renderPhoto() {
        std::optional<PhotoSink> photo;
        if (!copy_.empty()) photo.emplace(copy_, source_.info().pages, copyOptions(), settings_.mask);
        bool isWanted = !settings_.whenFaces;
        CallbackSink pages([&](const MaskedPicture& masked) {
            isWanted = isWanted || isAnyoneThere(masked.faces);
            if (photo) photo->write(masked);
        });
        FrameReader reader(source_, item_.sourceOptions);
        FrameLoop(reader, framed_, sinksAround(&pages)).run();
        if (!photo || !isWanted) return;
        photo->finish();
        written_.push_back(copy_);
    }

    void renderVideo() {
        std::unique_ptr<FrameSink> encoder = copy_.empty() ? nullptr : startCopy();
        if (settings_.range.start > 0) source_.seek(settings_.range.start);
        // On demand, so that the source can read on to the end of the range's sound.
        FrameReader reader(source_, item_.sourceOptions, FrameReader::Decoding::onDemand);
        DeliveryMeter meter(reader);
        try {
            runVideoLoop(reader, encoder.get(), meter);
            faces_.conclude();
        } catch (const OutputClosed&) {
            throw;
        } catch (const std::exception&) {
            noteDropped(plan_.console, name_, meter.dropped(), meter.delivered());
            if (encoder && !plan_.names.isLive()) closeAfterFailure(std::move(encoder));
            throw;
        }
        if (plan_.names.isLive()) {
            plan_.console.note(meter.summary());
        } else {
            noteDropped(plan_.console, name_, meter.dropped(), meter.delivered());
        }
    }

    /// The copies that have been finished. There may be none or several, if they are only of visits.
    [[nodiscard]] const std::vector<fs::path>& written() const { return written_; }

private:
    /// `copy` may be null. It comes before the crops, so that no failure of theirs can cost a recording.
    std::vector<FrameSink*> sinksAround(FrameSink* copy) {
        std::vector<FrameSink*> sinks{&validity_};
        if (copy != nullptr) sinks.push_back(copy);
        sinks.push_back(&reporter_);
        if (crops_) sinks.push_back(&*crops_);
        return sinks;
    }

    media::CopyOptions copyOptions() {
        media::CopyOptions options = settings_.copy;
        options.file = guard_.writeOptions();
        options.onLosses = [this](const media::Losses& losses) {
            report_.losses = losses;
            if (!losses.lost.empty()) plan_.console.warn(fmt::format("{}: {}", name_, losses.lostText()));
        };
        return options;
    }

    std::unique_ptr<EncoderSink> startEncoder(const fs::path& file) {
        const media::SourceInfo& info = source_.info();
        const media::VideoSettings video{.copy = copyOptions(),
                                         .source = info,
                                         .range = settings_.range,
                                         .lowLatency = info.isLive(),
                                         .threads = item_.sourceOptions.threads,
                                         .recording = info.passesOnce(),
                                         .hasGaps = settings_.whenFaces,
                                         .tls = item_.sourceOptions.tls};
        auto encoder = std::make_unique<EncoderSink>(media::Destination(file.string()), video, settings_.mask);
        encoder->onFinished = [this, file] { written_.push_back(file); };
        return encoder;
    }

    std::unique_ptr<FrameSink> startCopy() {
        if (settings_.mask.hides() && settings_.copy.keepSubtitles) {
            for (const std::string& track : source_.info().subtitles) {
                plan_.console.warn(fmt::format(
                    "{}: the subtitles in {} may tell names or places; --no-subtitles drops them", name_, track));
            }
        }
        if (!settings_.whenFaces) return startEncoder(copy_);
        if (!writesEachVisit(plan_, source_.info()))
            return std::make_unique<VisitSink>(settings_.visitMargins, startEncoder(copy_));
        // The first visitor may come in hours, so a folder that cannot be written is found out now.
        { const PendingFile writable(nameOfVisit(copy_, 1)); }
        return std::make_unique<VisitSink>(settings_.visitMargins,
                                           [this] { return startEncoder(nameOfVisit(copy_, countOf(written_) + 1)); });
    }

    void runVideoLoop(FrameReader& reader, FrameSink* encoder, DeliveryMeter& meter) {
        std::vector<FrameSink*> sinks = sinksAround(encoder);
        sinks.push_back(&meter);
        const auto advance = [&](const Picture& picture) { item_.advance(picture, reader.info()); };
        FrameLoop loop(reader, framed_, sinks, {.range = settings_.range, .afterReading = advance});
        try {
            loop.run();
        } catch (const Interrupted&) {
            // Ctrl-C is the usual end of a recording, and no failure. With several inputs it must stop the others too.
            const bool hasEndedRecording = loop.hasFinishedSinks() && meter.delivered() > 0;
            if (!hasEndedRecording || !plan_.onlyInput) throw;
            forgetInterrupt();
        }
        if (meter.delivered() == 0) fail("no frame lies between the start and the end");
    }

    /// Says what is left on the disk.
    void closeAfterFailure(std::unique_ptr<FrameSink> encoder) const {
        encoder.reset();
        if (!written_.empty()) plan_.console.note(fmt::format("{} holds what was recorded", written_.back().string()));
        warnOfUnfinishedRecordings(copy_.parent_path(), plan_.console);
    }

    const RenderPlan& plan_;
    const RenderSettings& settings_;
    BatchItem& item_;
    const std::string& name_;
    const OutputGuard& guard_;
    media::Source& source_;
    FacesOfCopy& faces_;
    FramedFaces framed_;
    fs::path copy_;
    CopyReport& report_;

    std::vector<fs::path> written_;

    CallbackSink validity_;
    CallbackSink reporter_;
    std::optional<CropSink> crops_;
};

/// Says where a copy that hides does not have the masks that the user has asked for.
void warnAboutMasks(const RenderPlan& plan, const CopyReport& report, const FacesOfCopy& faces) {
    for (const auto& [id, person] : report.people) {
        if (person.mixedUpTimes.empty()) continue;
        plan.console.warn(fmt::format("{}: person {} is kept, but hidden from {}, where it may be someone else",
                                      report.name, id, describeTimes(person.mixedUpTimes)));
    }
    if (faces.project() == nullptr) return;
    const media::TimeRange& range = plan.settings.range;
    for (const Track& track : faces.project()->tracks(faces.source())) {
        const bool isInRange = track.start() >= range.start && track.end() < range.end - hiding::kSameTime;
        if (!isInRange || report.people.contains(track.id)) continue;
        plan.console.warn(fmt::format("{}: the mask of person {} at {} s lies in no frame, and hides nothing",
                                      report.name, track.id, track.start()));
    }
}

/// Says who may be visible because only some people were to be hidden.
void warnAboutThoseLeftVisible(const RenderPlan& plan, const CopyReport& report) {
    for (const CopyReport::DoubtfulPlace& place : report.places.value_or(std::vector<CopyReport::DoubtfulPlace>())) {
        if (place.doubt.kind == Doubt::Kind::lookalike)
            plan.console.warn(fmt::format("{}: {}", report.name, describe(place.doubt)));
    }
    const std::set<int>& only = plan.settings.selection.only;
    const bool hidesByIdAlone = !only.empty() && plan.sought.empty();
    if (report.isVideo && hidesByIdAlone && report.people.size() > only.size()) {
        plan.console.warn(report.name +
                          ": someone who comes back into the picture gets a new id, which --only leaves visible");
    }
}

void warnIfSubjectIsMissing(const RenderPlan& plan, const CopyReport& report) {
    const std::optional<Subject>& subject = plan.settings.framing.follows;
    if (subject && subject->kind == Subject::Kind::person && !report.people.contains(subject->id))
        plan.console.warn(fmt::format("{}: there is no person {} to follow", report.name, subject->id));
}

/// Before the input is opened, it is not known whether its copy has the name of a photo or of a video.
bool hasCopyAlready(const OutputNames& names, const BatchItem& item, const OutputGuard& guard) {
    if (names.isLive()) return false;
    return guard.isDone(names.copyOf(item.index, /*isPhoto=*/true)) ||
           guard.isDone(names.copyOf(item.index, /*isPhoto=*/false));
}

}  // namespace

CopyReport renderOne(const RenderPlan& plan, BatchItem& item) {
    const RenderSettings& settings = plan.settings;
    const OutputNames& names = plan.names;
    const FileStamp stamp(item.input.name);
    int sourceInPlan = 0;
    if (plan.project) {
        sourceInPlan = finishedSourceOf(*plan.project, item);
        if (!plan.supply) warnAboutFindings(plan.project->sources()[sourceInPlan], plan.console);
    }
    const OutputGuard guard(plan, item, stamp, sourceInPlan);

    const bool isSkipped = hasCopyAlready(names, item, guard);
    CopyReport report{.name = item.input.name, .wantsThumbnails = !settings.report.empty()};
    if (!settings.output.empty()) {
        report.outcome = isSkipped ? CopyReport::Outcome::skipped : CopyReport::Outcome::written;
        report.hides = settings.mask.hides();
    }
    if (isSkipped && !report.wantsThumbnails) return report;

    const std::unique_ptr<media::Source> source = openInput(item.input.address, item.sourceOptions);
    report.isVideo = !source->info().still;
    const fs::path copy = isSkipped ? fs::path() : names.copyOf(item.index, source->info().still);
    const bool writesFile = !copy.empty() && !names.isLive();
    if (writesFile) {
        if (!writesEachVisit(plan, source->info())) guard.checkWritable(copy);
        if (names.toFolder()) createFolder(copy.parent_path());
    }

    FacesOfCopy faces(plan, item, *source, stamp, sourceInPlan);
    if (faces.project() != nullptr) report.expectPlaces(*faces.project(), faces.source());
    Renderer renderer(plan, item, guard, *source, faces, copy, report);
    if (report.isVideo) {
        renderer.renderVideo();
    } else {
        renderer.renderPhoto();
    }
    if (!copy.empty() && renderer.written().empty())
        plan.console.note(report.name + ": nobody was seen, so nothing was written");
    // This comes after the crops, so a later run that knows the copy can skip those too.
    if (writesFile) {
        for (const fs::path& file : renderer.written()) guard.noteWritten(file);
    }

    if (const Project* project = faces.project()) {
        report.conclude(*project, faces.source());
        if (report.wantsThumbnails && faces.readsTwice())
            report.embedPeople(*project, faces.source(), faces.embedder());
    }
    warnIfSubjectIsMissing(plan, report);
    if (report.hides) warnAboutMasks(plan, report, faces);
    warnAboutThoseLeftVisible(plan, report);
    return report;
}

void warnOfUnfinishedRecordings(const fs::path& folder, Console& console) {
    for (const fs::path& file : unfinishedRecordings(folder))
        console.warnOnce(
            fmt::format("{} is a recording that was broken off; rename it to keep it, or delete it", file.string()));
}

}  // namespace rankface::pipeline
