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
constexpr int kMostAttemptsToLoad = 9;
constexpr int kMostWarningsShown = 4;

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

std::string summaryOf(std::vector<std::string> warnings) {
    if (const int more = countOf(warnings) - kMostWarningsShown; more > 0) {
        warnings.resize(kMostWarningsShown);
        warnings.push_back(fmt::format("and {}", counted(more, "more warning")));
    }
    return join(warnings, "\n");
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

bool isOnDisk(const std::string& name) {
    std::error_code ignored;
    return fs::is_regular_file(name, ignored) || fs::is_directory(name, ignored);
}

Document::Document(Scheduler& scheduler, Messages& messages, Origin origin, std::shared_ptr<Document> previous)
    : messages_(messages),
      origin_(std::move(origin)),
      isProject_(isProjectFile(origin_.name)),
      projectFile_(isProject_ ? fs::path(origin_.name) : projectFileIn(origin_.projectFolder, origin_.name)),
      saver_(scheduler),
      helper_(scheduler),
      exporter_(scheduler),
      analyst_(scheduler) {
    if (previous) previous->stop();
    analyst_.run([previous = std::move(previous)]() mutable { previous.reset(); });
    const auto onEnd = [this] {
        analysing_.reset();
        startExportIfReady();
    };
    analyst_.run([this] { analyse(); }, onEnd);
}

void Document::stop() {
    exportStop_.request_stop();
    for (TaskQueue* queue : {&saver_, &helper_, &exporter_, &analyst_}) queue->stop();
}

Project Document::load() {
    if (isProject_) return Project::load(projectFile_);
    if (projectFile_.empty()) return Project();
    createFolder(projectFile_.parent_path());
    const auto complain = analyst_.posting([this](const std::string& problem) { messages_.complain(problem); });
    // A stored project that cannot be used is never overwritten. A damaged one is set aside. One that cannot be read,
    // or is of a later version, stays where it is, and this document takes another name.
    for (int attempt = 1;; ++attempt) {
        bool isReadable = false;
        try {
            std::error_code problem;
            if (fs::exists(projectFile_, problem) || problem) std::ignore = readFileStart(projectFile_, 1);
            isReadable = true;
            return Project::loadOrStart(projectFile_);
        } catch (const Error& error) {
            if (attempt == kMostAttemptsToLoad) throw;
            const bool isDamaged = isReadable && dynamic_cast<const LaterVersion*>(&error) == nullptr;
            if (isDamaged) {
                const fs::path aside = setAsideAsDamaged(projectFile_);
                complain(fmt::format("{}; it was set aside as {}", error.what(), aside.string()));
            } else {
                projectFile_.replace_filename(fmt::format("{}+.json", projectFile_.stem().string()));
                complain(fmt::format("{}; it is left as it is, and its edits are not in use", error.what()));
            }
        }
    }
}

void Document::analyse() {
    stored_ = load();
    pipeline::CallbackConsole console(
        {.onMessage = analyst_.posting([this](const std::string& line) { messages_.tell(messageFromConsole(line)); }),
         .onProgress = analyst_.posting([this](double done) { analysing_ = done; })});
    const StopFlag stop(analyst_.stopToken());
    pipeline::Batch batch{.inputs = isProject_ ? inputsOf(stored_, console) : inputsIn(origin_.name),
                          .detection = origin_.detection,
                          .source = origin_.source,
                          .stop = stop.flag()};
    if (batch.inputs.empty()) fail("{}: there is no photo or video in it", origin_.name);
    if (!isProject_ && stored_.sources().empty()) {
        if (std::optional<Project> original = projectOfSameContent(origin_.projectFolder, batch.inputs))
            stored_ = std::move(*original);
    }
    std::vector<fs::path> paths;
    for (const pipeline::Input& input : batch.inputs) paths.push_back(canonicalPath(input.name));
    analyst_.post([this, files = batch.inputs, paths = std::move(paths)] {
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
    // Applying the edits to new findings takes a while, so it is done here in the pool. Only if the user makes another
    // edit meanwhile must the interface's thread do it again.
    std::unique_lock lock(projectMutex_);
    const OpenProjectPtr base = project_;
    lock.unlock();
    const OpenProjectPtr made = updated(base->isLoaded ? base->project : stored_);
    analyst_.post([=, this] {
        setProject(project_ == base ? made : updated(project_->project));
        if (changed) saveSoon();
    });
}

void Document::setProject(OpenProjectPtr project) {
    std::unique_lock lock(projectMutex_);
    project_ = std::move(project);
    lock.unlock();
    followNewBoxes();
}

void Document::saveSoon() {
    if (!projectFile_.empty()) saver_.runNewest([this, project = project_] { save(project); });
}

void Document::save(const OpenProjectPtr& project) {
    const bool othersHaveSavedToo = project->project.save(projectFile_);
    if (!othersHaveSavedToo) return;
    // The file now holds their work and ours, so the window takes it over. If the user has made an edit in the
    // meantime, that is left until the edit has been saved.
    const auto merged = std::make_shared<const OpenProject>(Project::load(projectFile_), project->checkedFiles);
    saver_.post([this, project, merged] {
        if (project_ == project) setProject(merged);
    });
}

void Document::edit(const std::function<void(Project&)>& change) {
    if (!project_->isLoaded) return;  // The stored project has not come yet, and must not be replaced.
    try {
        Project next = project_->project;
        change(next);
        setProject(std::make_shared<const OpenProject>(std::move(next), project_->checkedFiles));
        saveSoon();
    } catch (const std::exception&) {
        messages_.complain(pipeline::currentProblem());
    }
}

void Document::followNewBoxes() {
    for (const Project::UnfollowedBox& box : project_->project.unfollowed()) {
        const auto path = std::ranges::find(paths_, project_->project.sources()[box.source].file);
        if (path == paths_.end() || !project_->sourceAt(*path) || followed_.contains(box.id)) continue;
        follow(box, files_[path - paths_.begin()].name);
    }
}

void Document::follow(const Project::UnfollowedBox& box, const std::string& file) {
    followed_.insert(box.id);
    following_.insert(box.id);
    const media::SourceOptions options =
        pipeline::timedAs(project_->project.sources()[box.source].timing, origin_.source);
    const auto work = [this, box, file, options] {
        const StopFlag stop(helper_.stopToken());
        const std::unique_ptr<media::Source> source = pipeline::openInput(file, options);
        const std::vector<Sighting> way = pipeline::followBothWays(*source, box.drawn.time, box.drawn, *stop.flag());
        helper_.post([this, id = box.id, way] { edit([&](Project& project) { project.follow(id, way); }); });
    };
    const auto onEnd = [this, id = box.id] {
        following_.erase(id);
        startExportIfReady();
    };
    helper_.run(work, onEnd);
}

void Document::saveAs(const fs::path& file) {
    helper_.run([this, file, project = project_] {
        pipeline::checkMayWrite(file, origin_.name, true);
        if (std::error_code ignored; fs::exists(file, ignored) && !copies_.contains(file))
            fail("{}: exists already; choose another name", file.string());
        project->project.save(file);
        copies_.insert(file);
        helper_.post([this, file] { messages_.notify("Saved " + file.string()); });
    });
}

void Document::exportCopy(pipeline::RenderSettings settings) {
    if (exporting_) return;
    waitingExport_ = std::move(settings);
    exporting_ = 0;
    startExportIfReady();
}

void Document::cancelExport() {
    exportStop_.request_stop();
    if (waitingExport_) {
        waitingExport_.reset();
        exporting_.reset();
    }
    messages_.notify("The export was cancelled");
}

void Document::startExportIfReady() {
    if (!waitingExport_ || analysing_ || following()) return;
    pipeline::RenderSettings settings = std::move(*waitingExport_);
    waitingExport_.reset();
    settings.openProject = {project_, &project_->project};
    const pipeline::Batch batch{
        .inputs = files_, .detection = {.detector = {.backend = BackendKind::cpu}}, .source = origin_.source};
    exportStop_ = std::stop_source();
    const auto work = [this, batch, settings, stop = exportStop_.get_token()] { runExport(batch, settings, stop); };
    exporter_.run(work, [this] { exporting_.reset(); });
}

void Document::runExport(pipeline::Batch batch, const pipeline::RenderSettings& settings, const std::stop_token& stop) {
    const StopFlag stopFlag(stop);
    batch.stop = stopFlag.flag();
    const auto tell = exporter_.posting([this](const Message& message) { messages_.tell(message); });
    // In the status line, each warning would give way to the next. So they are shown together at the end, and stay.
    std::vector<std::string> warnings;
    const auto onMessage = [&](const std::string& line) {
        const Message message = messageFromConsole(line);
        if (message.severity == Severity::warning) {
            warnings.push_back(message.text);
        } else {
            tell(message);
        }
    };
    pipeline::CallbackConsole console(
        {.onMessage = onMessage, .onProgress = exporter_.posting([this](double done) { exporting_ = done; })});
    const int failures = pipeline::render(batch, settings, console);
    if (failures > 0) return;
    tell(Message{Severity::notice, "Exported " + settings.output.string()});
    if (!warnings.empty()) tell(Message{Severity::problem, "The export has warnings:\n" + summaryOf(warnings)});
}

}  // namespace rankface::gui
