#pragma once

#include "app/gui/session/inbox.hpp"
#include "app/gui/session/open_project.hpp"
#include "pipeline/render/render.hpp"

namespace rankface::gui {

/// Whether a file is a project, as opposed to a model. Both are JSON.
bool isProjectFile(const std::filesystem::path& file);

/// A video, a photo or a folder with its project. It is analysed, saved and exported in the background, by the same
/// code as `analyse` and `render`. Use it from the interface's thread. Only the destructor waits.
class Document {
public:
    struct Origin {
        std::string name;  ///< A file, a folder, a sample or a project.
        /// From the command line. If that names no option of the search, the project's own are used.
        DetectionSettings detection{};
        media::SourceOptions source{};
        /// Holds a project for each name that is not one itself. Empty: those are not saved.
        std::filesystem::path projectFolder{};
        bool analysesAgain = false;  ///< Findings that were made with other settings than `detection` are replaced.
    };
    struct Listener {
        std::function<void()> wake;
        std::function<void(std::string, bool isProblem)> tell;  ///< Called from `update`.
    };

    /// `previous` is destroyed in the background first, so that its last edits are on the disk by then.
    Document(Origin origin, std::shared_ptr<Document> previous, Listener listener);
    ~Document() { stop(); }
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    /// Takes in what the threads have made.
    void update();
    /// Gives up on the analysis, and on anything else that is running but saving.
    void stop();

    [[nodiscard]] const std::string& name() const { return origin_.name; }
    /// Empty until they have been listed.
    [[nodiscard]] const std::vector<pipeline::Input>& files() const { return files_; }
    /// The `canonicalPath` of each of `files`.
    [[nodiscard]] const std::vector<std::filesystem::path>& paths() const { return paths_; }
    [[nodiscard]] const OpenProjectPtr& project() const { return project_; }

    /// Changes the project and saves it. An edit that throws changes nothing, and is told to the listener.
    /// A box from `Project::drawToFollow` is saved at once, and then followed both ways in time.
    void edit(const std::function<void(Project&)>& change);
    /// Refuses a file that exists, unless this document has saved there before.
    void saveAs(const std::filesystem::path& file);
    /// It starts once the analysis and all following have ended.
    void exportCopy(pipeline::RenderSettings settings);
    void cancelExport();

    /// Each goes from 0 to 1, and is unset while there is no such work.
    [[nodiscard]] std::optional<double> analysing() const { return analysing_; }
    [[nodiscard]] std::optional<double> exporting() const { return exporting_; }
    [[nodiscard]] bool following() const { return !following_.empty(); }

private:
    using Flag = std::shared_ptr<std::atomic<bool>>;

    /// Runs background work, and reports how it failed if it did.
    void reporting(const std::function<void()>& work);
    pipeline::CallbackConsole::Listener consoleFor(std::optional<double>& progress);
    Project load();
    void analyse();
    void publish(std::vector<Findings> updates, const std::vector<std::filesystem::path>& checked);
    void adopt(OpenProjectPtr project, bool changed);
    void followNewBoxes();
    void startExport(const pipeline::RenderSettings& settings);

    const Origin origin_;
    const bool isProject_;
    std::filesystem::path projectFile_;  ///< It is settled when the project is loaded, before anything is saved.
    Listener listener_;
    Inbox inbox_;
    const Flag stop_ = std::make_shared<std::atomic<bool>>(false);

    std::vector<pipeline::Input> files_;
    std::vector<std::filesystem::path> paths_;
    std::mutex projectMutex_;  ///< For writing `project_`, and for reading it on another thread.
    OpenProjectPtr project_ = std::make_shared<OpenProject>();
    std::optional<double> analysing_ = 0;
    std::optional<double> exporting_;
    std::set<int> following_;  ///< The ids of the boxes that are being followed.
    std::set<int> followed_;   ///< Those for which it has been started, so that a failure is not retried.
    std::optional<pipeline::RenderSettings> waitingExport_;
    Flag stopExport_ = std::make_shared<std::atomic<bool>>(false);

    Project stored_;                          ///< As it was loaded. Only the analysing thread uses it.
    std::set<std::filesystem::path> copies_;  ///< Where the project has been saved. Only the helper thread uses it.
    Worker saver_{1};
    Worker helper_;
    Worker exporter_;
    Worker analyst_;
};

}  // namespace rankface::gui
