#pragma once

#include "app/workflow/batch.hpp"
#include "app/workflow/box_file.hpp"
#include "media/video_output.hpp"

namespace rankface::workflow {

/// Makes the findings of inputs: by hiding's search, or from a file of boxes. Threads may share it.
class FaceSupply {
public:
    /// The analysis of one video. The supply and the item must outlive it.
    class Video {
    public:
        /// Takes the next frame, and the one after it if that has been decoded.
        void add(const Picture& frame, PicturePtr next = nullptr);
        [[nodiscard]] const VideoAnalysis& analysis() const { return analysis_; }
        /// As `VideoAnalysis` gives them, with how the frames were timed.
        [[nodiscard]] Findings soFar() const;
        Findings finish();

    private:
        friend class FaceSupply;
        Video(const FaceSupply& supply, BatchItem& item, const media::SourceInfo& info, Findings earlier);

        const FaceSupply& supply_;
        BatchItem& item_;
        media::SourceInfo info_;
        std::optional<BoxFile::Reader> boxes_;
        VideoAnalysis analysis_;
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

    /// Each of these starts from `blank()`, or goes on from unfinished findings with its settings. `analyse` reads the
    /// source to its end, or as far as the masks in `range` depend on. It calls `onFrame` after each frame of a video.
    /// The time of a photo's page is its index.
    [[nodiscard]] Video startVideo(BatchItem& item, const media::SourceInfo& info, Findings earlier) const;
    [[nodiscard]] Findings analyse(BatchItem& item, media::Source& source, Findings earlier, media::TimeRange range,
                                   const std::function<void(const Picture&, const Video&)>& onFrame) const;

private:
    [[nodiscard]] Findings analysePages(BatchItem& item, media::Source& source, Findings all) const;
    [[nodiscard]] Findings withReservations(Findings findings) const;
    void checkRegions(const BatchItem& item, Size picture) const;

    Console& console_;
    std::optional<BoxFile> boxes_;
    Findings blank_;
    bool narrow_ = false;
};

/// Whether findings were made of a file of boxes.
bool wereGiven(const Findings& findings);

}  // namespace rankface::workflow
