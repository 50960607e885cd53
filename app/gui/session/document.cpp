#include "app/gui/session/document.hpp"

#include "app/gui/session/project_folder.hpp"
#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "hiding/project_file.hpp"
#include "pipeline/analysis/analyse.hpp"
#include "pipeline/analysis/following.hpp"
#include "pipeline/analysis/timing.hpp"
#include "pipeline/render/output_names.hpp"

namespace rankface::gui {
namespace fs = std::filesystem;
namespace {

constexpr double kSecondsBetweenUpdates = 0.5;

std::vector<pipeline::Input> inputsOf(const Project& project, pipeline::Console& console) {
    std::vector<pipeline::Input> inputs;
    for (const Findings& source : project.sources()) {
        std::error_code ignored;
        if (fs::exists(source.file, ignored)) {
            inputs.emplace_back(source.file.string());
        } else {
            console.warn(fmt::format("{}: this file of the project is not there", source.file.string()));
        }
    }
    return inputs;
}

std::vector<pipeline::Input> inputsIn(const std::string& name) {
    std::vector<pipeline::Input> inputs = pipeline::expandFolders({name});
    std::erase_if(
        inputs, [](const pipeline::Input& input) { return input.fromFolder && !media::hasMediaExtension(input.name); });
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
      projectFile_(isProject_ ? fs::path(origin_.name) : projectFileIn(origin_.projectFolder, origin_.name)),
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
        // A cancelled task is no failure.
    } catch (const std::exception&) {
        inbox_.post([this, problem = pipeline::currentProblem()] { listener_.tell(problem, true); });
    }
}

pipeline::CallbackConsole::Listener Document::consoleFor(std::optional<double>& progress) {
    return {[this](const std::string& message) {
                inbox_.post([this, message] { listener_.tell(message, message.starts_with("error")); });
            },
            [this, &progress](double done) { inbox_.post([&progress, done] { progress = done; }); }};
}

Project Document::load() {
    if (isProject_) return Project::load(projectFile_);
    if (projectFile_.empty()) return Project();
    createFolder(projectFile_.parent_path());
    constexpr int kMostNames = 9;
    for (int name = 1;; ++name) {
        bool isDamaged = false;
        try {
            std::error_code problem;
            // What cannot be read is not damaged.
            if (fs::exists(projectFile_, problem) || problem) std::ignore = readFileStart(projectFile_, 1);
            isDamaged = true;
            return Project::loadOrStart(projectFile_);
        } catch (const Error& error) {
            if (name == kMostNames) throw;
            const bool setsAside = isDamaged && dynamic_cast<const LaterVersion*>(&error) == nullptr;
            const fs::path aside = setsAside ? setAsideAsDamaged(projectFile_) : "";
            if (!setsAside) projectFile_.replace_filename(fmt::format("{}+.json", projectFile_.stem().string()));
            reporting([&] {
                fail("{}; {}", error.what(),
                     setsAside ? "it was set aside as " + aside.string()
                               : "it is left as it is, and its edits are not in use");
            });
        }
    }
}

void Document::analyse() {
    stored_ = load();
    pipeline::CallbackConsole console(consoleFor(analysing_));
    pipeline::Batch batch{isProject_ ? inputsOf(stored_, console) : inputsIn(origin_.name), origin_.detection,
                          origin_.source, stop_};
    if (batch.inputs.empty()) fail("{}: there is no photo or video in it", origin_.name);
    if (!isProject_ && stored_.sources().empty()) {
        if (std::optional<Project> original = projectOfSameContent(origin_.projectFolder, batch.inputs))
            stored_ = std::move(*original);
    }
    std::vector<fs::path> paths;
    for (const pipeline::Input& input : batch.inputs) paths.push_back(canonicalPath(input.name));
    inbox_.post([this, files = batch.inputs, paths = std::move(paths)] {
        files_ = files;
        paths_ = paths;
    });

    const bool onlyOpens = !origin_.analysesAgain && pipeline::takeOptionsOf(stored_, batch, console);
    const pipeline::FaceSupply supply(batch, {}, console);
    pipeline::analyseAll(stored_, onlyOpens ? pipeline::Renew::none : pipeline::Renew::otherSettings, batch, supply,
                         console, {std::bind_front(&Document::publish, this), kSecondsBetweenUpdates});
}

void Document::publish(std::vector<Findings> updates, const std::vector<fs::path>& checked) {
    const bool changed = !updates.empty();
    const auto updated = [updates = std::move(updates),
                          files = std::set(checked.begin(), checked.end())](Project project) {
        if (!updates.empty()) pipeline::update(project, updates);
        return std::make_shared<const OpenProject>(std::move(project), files);
    };
    // Applying the edits to new findings takes a while, and is done here unless an edit comes in the meantime.
    std::unique_lock lock(projectMutex_);
    const OpenProjectPtr base = project_;
    lock.unlock();
    inbox_.post([=, this, made = updated(base->isLoaded ? base->project : stored_)] {
        reporting([&] { adopt(project_ == base ? made : updated(project_->project), changed); });
    });
}

void Document::adopt(OpenProjectPtr project, bool changed) {
    std::unique_lock lock(projectMutex_);
    project_ = std::move(project);
    lock.unlock();
    followNewBoxes();
    if (!changed || projectFile_.empty()) return;
    saver_.addNewest([this, state = project_] {
        reporting([&] {
            if (!state->project.save(projectFile_)) return;
            // Someone else has saved there too. If there has been an edit since, its own saving comes to this again.
            inbox_.post([this, state,
                         both = std::make_shared<const OpenProject>(Project::load(projectFile_), state->checkedFiles)] {
                if (project_ == state) adopt(both, false);
            });
        });
    });
}

void Document::edit(const std::function<void(Project&)>& change) {
    if (!project_->isLoaded) return;  // The stored project has not come yet, and must not be replaced.
    reporting([&] {
        Project next = project_->project;
        change(next);
        adopt(std::make_shared<const OpenProject>(std::move(next), project_->checkedFiles), true);
    });
}

void Document::followNewBoxes() {
    for (const Project::UnfollowedBox& box : project_->project.unfollowed()) {
        const auto path = std::ranges::find(paths_, project_->project.sources()[box.source].file);
        if (path == paths_.end() || !project_->sourceAt(*path) || !followed_.insert(box.id).second) continue;
        following_.insert(box.id);
        const media::SourceOptions options =
            pipeline::timedAs(project_->project.sources()[box.source].timing, origin_.source);
        helper_.add([this, box, options, name = files_[path - paths_.begin()].name] {
            reporting([&] {
                const auto way =
                    pipeline::followBothWays(*pipeline::openInput(name, options), box.drawn.time, box.drawn, *stop_);
                inbox_.post([=, this] { edit([&](Project& project) { project.follow(box.id, way); }); });
            });
            inbox_.post([this, id = box.id] { following_.erase(id); });
        });
    }
}

void Document::saveAs(const fs::path& file) {
    helper_.add([this, file, state = project_] {
        reporting([&] {
            pipeline::checkMayWrite(file, origin_.name, true);
            if (std::error_code ignored; fs::exists(file, ignored) && !copies_.contains(file))
                fail("{}: exists already; choose another name", file.string());
            state->project.save(file);
            copies_.insert(file);
            inbox_.post([this, file] { listener_.tell("Saved " + file.string(), false); });
        });
    });
}

void Document::exportCopy(pipeline::RenderSettings settings) {
    if (exporting_) return;
    waitingExport_ = std::move(settings);
    exporting_ = 0;
}

void Document::cancelExport() {
    *stopExport_ = true;
    if (std::exchange(waitingExport_, std::nullopt)) exporting_.reset();
    listener_.tell("The export was cancelled", false);
}

void Document::startExport(const pipeline::RenderSettings& settings) {
    stopExport_ = std::make_shared<std::atomic<bool>>(false);
    const pipeline::Batch batch{files_, {.detector = {.backend = BackendKind::cpu}}, origin_.source, stopExport_};
    exporter_.add([this, batch, settings] {
        reporting([&] {
            // A notice gives way to the next one, so the warnings are put up together at the end, and stay.
            std::vector<std::string> warnings;
            pipeline::CallbackConsole::Listener listener = consoleFor(exporting_);
            listener.onMessage = [&warnings, pass = listener.onMessage](const std::string& message) {
                if (message.starts_with("warning")) {
                    warnings.push_back(message);
                } else {
                    pass(message);
                }
            };
            pipeline::CallbackConsole console(listener);
            if (pipeline::render(batch, settings, console) > 0) return;
            constexpr int kMostShown = 4;
            if (const int more = countOf(warnings) - kMostShown; more > 0) {
                warnings.resize(kMostShown);
                warnings.push_back(fmt::format("and {}", counted(more, "more warning")));
            }
            inbox_.post([this, output = settings.output, warnings] {
                listener_.tell("Exported " + output.string(), false);
                if (!warnings.empty()) listener_.tell(join(warnings, "\n"), true);
            });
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
