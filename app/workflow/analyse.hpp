#pragma once

// Finding the tracks of inputs, for a project or for a copy that is made at once.

#include "app/workflow/batch.hpp"
#include "app/workflow/box_file.hpp"
#include "media/video_output.hpp"
#include "rankface/analysis.hpp"
#include "rankface/project.hpp"

namespace rankface::workflow {

/// Gives an analysis its faces: by a search, or from a file of boxes. Threads may share it.
class FaceSupply {
public:
    /// Sets the batch's detector up for hiding: the preset with the best recall unless one was named, and a threshold
    /// that lets weak faces through. `boxes` is the file to take the faces from, or empty.
    /// Warns of settings that leave faces unsearched.
    FaceSupply(Batch& batch, const std::filesystem::path& boxes, Console& console);

    [[nodiscard]] std::vector<Face> facesIn(BatchItem& item, const Picture& picture) const;
    /// Reads every page. The time of each is its index.
    [[nodiscard]] Findings analysePhoto(BatchItem& item, media::Source& source) const;
    [[nodiscard]] VideoAnalysis startVideo(const media::SourceInfo& info, Findings earlier = {}) const;
    /// For `Findings::settings`.
    [[nodiscard]] const std::string& digest() const { return digest_; }

private:
    Console& console_;
    std::optional<BoxFile> boxes_;
    bool onlyInput_;
    double sureScore_ = -std::numeric_limits<double>::infinity();
    std::string digest_;
};

/// Whether an input can be read a second time, as a file can and a pipe or a camera cannot.
bool isRereadable(const std::string& input);
/// `fingerprintOf` for whatever a user named. Throws `UsageError` for what is not a file.
std::string inputFingerprint(const std::string& input);

/// Analyses a video to its end, going on from `earlier`. With a `range`, only as much as its masks depend on.
/// `onFrame` is called after each frame.
Findings analyseVideo(BatchItem& item, media::Source& source, const FaceSupply& supply, Findings earlier,
                      const media::TimeRange& range, const std::function<void(const VideoAnalysis&)>& onFrame);

/// Takes the findings of all inputs as they stand. Calls come one at a time, from any thread.
struct Publisher {
    std::function<void(std::vector<Findings>)> publish;
    double interval = 0;  ///< The least seconds between two calls. One more comes at the end, or after a stop.
};

/// Finds the tracks of every input. What is `known` of the same file with the same content is kept, or carried on.
/// Returns the inputs that failed, which have been reported.
std::set<std::string> analyseAll(const std::vector<Findings>& known, const Batch& batch, const FaceSupply& supply,
                                 Console& console, const Publisher& publisher);

/// Gives the project the findings of every input. What it has already for the same content and settings is kept, or
/// carried on. If `file` is not empty, the project is saved there every few seconds, after Ctrl-C and at the end.
/// Returns the inputs that failed, which have been reported.
std::set<std::string> analyseInto(Project& project, const std::filesystem::path& file, const Batch& batch,
                                  const FaceSupply& supply, Console& console);

/// The project in `file` if there is one, or else an empty one. Throws if it was made of something else than the
/// inputs.
Project projectToUpdate(const std::filesystem::path& file, const std::vector<Input>& inputs);

/// The source of a project that an input is. Throws if there is none, or its analysis has not ended.
int finishedSourceOf(const Project& project, const std::string& input);

}  // namespace rankface::workflow
