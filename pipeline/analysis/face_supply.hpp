#pragma once

#include "media/time_range.hpp"
#include "pipeline/batch/batch.hpp"
#include "pipeline/records/box_file.hpp"

namespace rankface::pipeline {

/// Makes the findings of inputs: by hiding's search, or from a file of boxes. Threads may share it.
class FaceSupply {
public:
    /// Finds the faces for the analysis of one video. The supply and the item must outlive it.
    class Video {
    public:
        Video(const FaceSupply& supply, BatchItem& item, const media::SourceInfo& info);

        /// From `blank()`, or from unfinished findings with its settings.
        VideoAnalysis start(Findings earlier);
        void add(const Picture& frame, VideoAnalysis& analysis);
        /// Adds how the frames were timed.
        [[nodiscard]] Findings withTiming(Findings findings) const;
        /// The same for complete findings, which also get the doubts about how they were made.
        Findings conclude(Findings complete);

    private:
        const FaceSupply& supply_;
        BatchItem& item_;
        media::SourceInfo info_;
        std::optional<BoxFile::Reader> boxes_;
        bool started_ = false;
    };

    /// `boxes` is the file to take the faces from, or empty. Warns of settings that may leave faces unfound, and throws
    /// for those that are wrong. The console must outlive it.
    FaceSupply(const Batch& batch, const std::filesystem::path& boxes, Console& console);

    /// For `Batch::run`.
    void prepare(Searchers& searchers) const;
    /// Findings with nothing in them but how they are to be made.
    [[nodiscard]] const Findings& blank() const { return blank_; }
    [[nodiscard]] bool searches() const { return !boxes_; }

    /// Called after each frame of a video, with a way to get the findings that are final so far.
    using OnFrame = std::function<void(const Picture&, const std::function<Findings()>& soFar)>;

    /// Starts from `blank()`, or goes on from unfinished findings with its settings. It reads the source to its end, or
    /// as far as the masks in `range` depend on. The time of a photo's page is its index.
    [[nodiscard]] Findings analyse(BatchItem& item, media::Source& source, Findings earlier, media::TimeRange range,
                                   const OnFrame& onFrame) const;

private:
    class PageSink;
    class VideoSink;

    [[nodiscard]] Findings withReservations(Findings findings) const;
    void checkRegions(const BatchItem& item, Size picture) const;

    Console& console_;
    std::optional<BoxFile> boxes_;
    Findings blank_;
    bool narrow_ = false;
};

/// Whether findings were made of a file of boxes.
bool wereGiven(const Findings& findings);

}  // namespace rankface::pipeline
