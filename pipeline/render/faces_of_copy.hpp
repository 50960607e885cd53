#pragma once

#include "base/files.hpp"
#include "pipeline/analysis/embedder.hpp"
#include "pipeline/render/render_plan.hpp"

namespace rankface::pipeline {

/// The one place that decides where the faces of a copy come from:
///
/// - from the detector or the tracker, if they are only marked;
/// - from the plan's project, if it has one;
/// - from a project of this input alone, which a first pass makes, if the input can be read twice;
/// - and otherwise from an analysis that runs while the input is copied.
class FacesOfCopy {
public:
    /// Makes the first pass, if there is one. `stamp` is the input's from before anything was read, and `sourceInPlan`
    /// its number in the plan's project, if there is one. The plan and the item must outlive it.
    FacesOfCopy(const RenderPlan& plan, BatchItem& item, media::Source& source, const FileStamp& stamp,
                int sourceInPlan);

    [[nodiscard]] FaceSource& faces() const { return *faces_; }

    /// Call it for each picture. Throws an `Error` if the masks were made for other frames than are being read now.
    void checkStillValid() const;
    /// Call it after the last picture. Makes a project of an analysis that ran meanwhile, and throws an `Error` if
    /// nobody has had an id that was selected.
    void conclude();

    /// The project behind the masks, and the input's number in it. It is null if there is none, or none yet.
    [[nodiscard]] const Project* project() const { return project_; }
    [[nodiscard]] int source() const { return source_; }
    /// Whether the masks come from another reading of the file than the pictures do.
    [[nodiscard]] bool readsTwice() const { return readsTwice_; }

    Embedder& embedder();

private:
    /// False if the file is still being written. It is then searched anew as it is copied, as a stream is.
    bool analyseFirst(const FaceSupply& supply);
    void analyseWhileCopying(const FaceSupply& supply, const media::SourceInfo& info);
    void takeFacesFrom(const Project& project, int source);
    void checkLookalikesCanBeSought() const;

    const RenderPlan& plan_;
    const Selection& selection_;
    BatchItem& item_;
    const std::string& name_;
    FileStamp stamp_;

    const Project* project_ = nullptr;
    int source_ = 0;
    bool readsTwice_ = false;
    Project own_;
    /// These two are set if the video is analysed while it is copied.
    std::optional<FaceSupply::Video> passingVideo_;
    const AnalysedFaces* passingFaces_ = nullptr;
    std::unique_ptr<FaceSource> faces_;
    std::optional<Embedder> embedder_;
};

/// Throws the `UsageError` for ids that mean nothing without a project, which says how to make one.
[[noreturn]] void refuseIds(std::string_view cause);

}  // namespace rankface::pipeline
