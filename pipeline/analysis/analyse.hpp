#pragma once

// Bringing a project up to date with its files.

#include "pipeline/analysis/face_supply.hpp"
#include "rankface/project.hpp"

namespace rankface::pipeline {

/// Which of a project's finished findings are made anew, although their files are as they were.
enum class Renew {
    none,
    outdated,      ///< Those with the present options, from another model or an earlier release.
    otherSettings  ///< All that were not made with just the present settings.
};

/// If the batch names no option of the search, gives it those that the project's files were searched with.
/// Returns whether it named none.
bool takeOptionsOf(const Project& project, Batch& batch, Console& console);

/// Takes what an analysis has found so far. Calls come one at a time, from any thread.
struct Publisher {
    /// `updates` are for `update`. `confirmed` are all the files so far for which the project, once it has had the
    /// updates, holds findings of their present content.
    std::function<void(std::vector<Findings> updates, std::vector<std::filesystem::path> confirmed)> publish;
    double interval = 0;  ///< The least seconds between two calls. One more comes at the end, or after a stop.
};

/// Puts findings into a project. They replace those of the same file, even if it has been renamed, unless those are
/// worth more (see `hiding::supersedes`). The findings of other files stay.
void update(Project& project, std::vector<Findings> updates);

/// Finds the tracks of every input for which `known` lacks them, and carries on those that it has in part.
/// Returns the inputs that failed, which have been reported.
Failures analyseAll(const Project& known, Renew renew, const Batch& batch, const FaceSupply& supply, Console& console,
                    const Publisher& publisher);

/// Runs `analyseAll`, and puts its findings into the project. If `file` is not empty, the project is saved there every
/// few seconds, after Ctrl-C and at the end, and takes in what others have saved there meanwhile.
Failures analyseInto(Project& project, const std::filesystem::path& file, Renew renew, const Batch& batch,
                     const FaceSupply& supply, Console& console);

/// The project in `file` if there is one, or else an empty one. Throws if it has nothing to do with the inputs.
Project projectToUpdate(const std::filesystem::path& file, const std::vector<Input>& inputs);

/// The index of an item's input among a project's sources. The item's options then read it with the times that the
/// project has. Throws if there is no such source, its analysis has not ended, or its frames have other times now.
int finishedSourceOf(const Project& project, BatchItem& item);

/// Throws `UsageError` if the batch has options for a search, which a project would leave without effect.
void refuseSearchOptions(const Batch& batch, bool usesModel = false);

/// Warns if findings may lack faces that hiding finds today by default.
void warnAboutFindings(const Findings& findings, Console& console);

}  // namespace rankface::pipeline
