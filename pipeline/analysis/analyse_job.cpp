#include "pipeline/analysis/analyse_job.hpp"

#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "pipeline/analysis/analyse.hpp"
#include "pipeline/render/output_names.hpp"

namespace rankface::pipeline {

std::optional<Project> analyseToFile(Batch batch, const AnalyseSettings& settings, Console& console) {
    const std::filesystem::path& file = settings.output;
    if (file.empty()) throw UsageError("say where to write the project, with -o");
    std::erase_if(batch.inputs, [&](const Input& input) {
        return input.fromFolder && !media::hasMediaExtension(input.name) && isSameFile(input.name, file);
    });
    for (const Input& input : batch.inputs) checkMayWrite(file, input.name, true);
    checkMayWrite(file, settings.boxes.string(), true);
    { const PendingFile writable(file); }  // Fails now rather than after the work.

    Project project = settings.force ? Project() : projectToUpdate(file, batch.inputs);
    const bool asBefore = settings.boxes.empty() && takeOptionsOf(project, batch, console);
    const FaceSupply supply(batch, settings.boxes, console);
    const Renew renew = asBefore ? Renew::outdated : Renew::otherSettings;
    if (!analyseInto(project, file, renew, batch, supply, console).empty()) return std::nullopt;
    if (project.sources().empty()) fail("there is no photo or video to analyse");
    std::int64_t doubts = 0;
    for (int source = 0; source < std::ssize(project.sources()); ++source) doubts += std::ssize(project.doubts(source));
    console.note(fmt::format("wrote {}: {}; {}", file.string(),
                             counted(std::ssize(project.people()), "person", "people"),
                             counted(doubts, "doubtful place")));
    return project;
}

}  // namespace rankface::pipeline
