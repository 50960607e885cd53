#include "app/gui/session/document.hpp"

#include "app/workflow/following.hpp"
#include "app/workflow/output_names.hpp"
#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

namespace rankface::gui {
namespace fs = std::filesystem;
namespace {

constexpr double kSecondsBetweenUpdates = 0.25;

fs::path projectFileFor(const Document::Origin& origin) {
    if (origin.projectFolder.empty()) return {};
    const fs::path path = (hiding::settledPath(origin.name) / "").parent_path();
    return origin.projectFolder / fmt::format("{:016x}.json", stableHash(path.string()));
}

std::vector<workflow::Input> inputsOf(const Project& project) {
    std::vector<workflow::Input> inputs;
    for (const Findings& source : project.sources()) {
        // To go on without a file would drop what is known of it from the user's project.
        if (!fs::exists(source.file)) fail("{}: the project needs this file, which is not there", source.file.string());
        inputs.push_back({source.file.string(), source.file.filename()});
    }
    return inputs;
}

std::vector<workflow::Input> inputsIn(const std::string& name) {
    std::vector<workflow::Input> inputs = workflow::expandFolders({name});
    std::erase_if(
        inputs, [](const workflow::Input& input) { return input.fromFolder && !media::hasMediaExtension(input.name); });
    return inputs;
}

}  // namespace

bool isProjectFile(const fs::path& file) {
    std::error_code ignored;
    if (lowerExtension(file) != ".json" || !fs::is_regular_file(file, ignored)) return false;
    try {
        return decodeText(readFileStart(file, 4096)).find(hiding::kProjectFormat) != std::string::npos;
    } catch (const Error&) {
        return false;  // Loading it as a model says why it cannot be read.
    }
}

Document::Document(Origin origin, std::shared_ptr<Document> previous, Listener listener)
    : origin_(std::move(origin)),
      isProject_(isProjectFile(origin_.name)),
      projectFile_(isProject_ ? fs::path(origin_.name) : projectFileFor(origin_)),
      listener_(std::move(listener)),
      inbox_(listener_.wake) {
    if (previous) previous->stop();
    analyst_.add([this, previous = std::make_shared<std::shared_ptr<Document>>(std::move(previous))] {
        previous->reset();
        reporting([&] { analyse(); });
        inbox_.post([this] { analysing_.reset(); });
    });
}

void Document::stop() {
    *stop_ = *stopExport_ = true;
}

void Document::reporting(const std::function<void()>& work) {
    try {
        work();
    } catch (const Interrupted&) {
        // That was asked for.
    } catch (const std::exception&) {
        inbox_.post([this, problem = workflow::currentProblem()] { listener_.tell(problem, true); });
    }
}

workflow::Console::Listener Document::consoleFor(std::optional<double>& progress) {
    return {[this](const std::string& message) {
                inbox_.post([this, message] { listener_.tell(message, message.starts_with("error")); });
            },
            [this, &progress](double done) { inbox_.post([&progress, done] { progress = done; }); }};
}

Project Document::load() {
    std::error_code ignored;
    if (isProject_) return Project::load(projectFile_);
    if (projectFile_.empty()) return Project();
    createFolder(projectFile_.parent_path());
    if (!fs::exists(projectFile_, ignored)) return Project();
    try {
        return Project::load(projectFile_);
    } catch (const Error& error) {
        fs::rename(projectFile_, projectFile_.string() + ".damaged");
        reporting([&] { fail("{}; it was set aside, with .damaged added to its name", error.what()); });
        return Project();
    }
}

void Document::analyse() {
    Project project = load();
    workflow::Batch batch{isProject_ ? inputsOf(project) : inputsIn(origin_.name), origin_.detection, origin_.source,
                          stop_};
    if (batch.inputs.empty()) fail("{}: there is no photo or video in it", origin_.name);
    inbox_.post([this, files = batch.inputs] { files_ = files; });

    workflow::Console console(consoleFor(analysing_));
    const workflow::FaceSupply supply(batch, {}, console);
    std::vector<Findings> known = project.sources();
    std::erase_if(known, [&](const Findings& source) {
        return source.settings != supply.digest() && !(isProject_ && source.complete());
    });
    stored_ = std::move(project);
    workflow::analyseAll(
        known, batch, supply, console,
        {[this](std::vector<Findings> sources) { publish(std::move(sources)); }, kSecondsBetweenUpdates});
}

void Document::publish(std::vector<Findings> sources) {
    // Applying the edits to new findings takes a while, and is done here unless an edit comes in the meantime.
    std::unique_lock lock(projectMutex_);
    const OpenProjectPtr base = project_;
    lock.unlock();
    Project next = base->project.sources().empty() ? stored_ : base->project;
    next.setSources(sources);
    inbox_.post(
        [this, base, made = std::make_shared<const OpenProject>(std::move(next)), sources = std::move(sources)] {
            project_ == base ? adopt(made) : edit([&](Project& project) { project.setSources(sources); });
        });
}

void Document::adopt(OpenProjectPtr project) {
    const std::lock_guard lock(projectMutex_);
    project_ = std::move(project);
    if (!projectFile_.empty())
        saver_.addNewest([this, state = project_] { reporting([&] { state->project.save(projectFile_); }); });
}

void Document::edit(const std::function<void(Project&)>& change) {
    if (project_->project.sources().empty()) return;  // The stored project has not come yet, and must not be replaced.
    reporting([&] {
        Project next = project_->project;
        change(next);
        adopt(std::make_shared<const OpenProject>(std::move(next)));
    });
}

void Document::drawFace(const std::string& file, double time, const Box& box) {
    ++following_;
    helper_.add([=, this] {
        reporting([&] {
            const std::vector<Sighting> path =
                workflow::followBothWays(*workflow::openInput(file, origin_.source), time, box, *stop_);
            inbox_.post([=, this] {
                edit([&](Project& project) { project.draw(project_->sourceOf(file).value_or(-1), path); });
            });
        });
        inbox_.post([this] { --following_; });
    });
}

void Document::saveAs(const fs::path& file) {
    helper_.add([this, file, state = project_] {
        reporting([&] {
            workflow::checkMayWrite(file, origin_.name, isProjectFile(file));
            state->project.save(file);
            inbox_.post([this, file] { listener_.tell("Saved " + file.string(), false); });
        });
    });
}

void Document::exportCopy(workflow::RenderSettings settings) {
    if (exporting_) return;
    waitingExport_ = std::move(settings);
    exporting_ = 0;
}

void Document::cancelExport() {
    *stopExport_ = true;
    if (std::exchange(waitingExport_, std::nullopt)) exporting_.reset();
    listener_.tell("The export was cancelled", false);
}

void Document::startExport(const workflow::RenderSettings& settings) {
    stopExport_ = std::make_shared<std::atomic<bool>>(false);
    const workflow::Batch batch{files_, {.detector = {.backend = BackendKind::cpu}}, origin_.source, stopExport_};
    exporter_.add([this, batch, settings] {
        reporting([&] {
            workflow::Console console(consoleFor(exporting_));
            if (workflow::render(batch, settings, console) > 0) return;
            inbox_.post([this, output = settings.output] { listener_.tell("Exported " + output.string(), false); });
        });
        inbox_.post([this] { exporting_.reset(); });
    });
}

void Document::update() {
    inbox_.drain();
    if (!waitingExport_ || analysing_ || following()) return;
    waitingExport_->openProject = {project_, &project_->project};
    startExport(*waitingExport_);
    waitingExport_.reset();
}

}  // namespace rankface::gui
