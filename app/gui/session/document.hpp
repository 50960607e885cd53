#pragma once

#include "app/gui/session/messages.hpp"
#include "app/gui/session/open_project.hpp"
#include "app/gui/session/tasks.hpp"
#include "pipeline/render/render.hpp"

namespace rankface::gui {

/// Whether a file is a project, as opposed to a model. Both are JSON.
bool isProjectFile(const std::filesystem::path& file);
/// Whether a name is that of a file or a folder, as opposed to a camera, a pipe or a URL.
bool isOnDisk(const std::string& name);

/// A video, a photo or a folder with its project. It is analysed, saved and exported in the background, by the same
/// code as `analyse` and `render`. Use it from the interface's thread. Only the destructor waits.
class Document {
public:
    struct Origin {
        std::string name;  ///< A file, a folder, a sample or a project.
        /// From the command line. If that names no option of the search, the project's own are used.
        DetectionSettings detection{};
        media::SourceOptions source{};
        /// Where the project of a file or a folder is kept. Empty: it is not saved.
        std::filesystem::path projectFolder{};
        bool analysesAgain = false;  ///< Findings that were made with other settings than `detection` are replaced.
    };

    /// `previous` is destroyed in the background first, so that its last edits are on the disk by then.
    Document(Scheduler& scheduler, Messages& messages, Origin origin, std::shared_ptr<Document> previous);
    ~Document() { stop(); }
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    /// Gives up all work except saving. After this, another thread may destroy the document.
    void stop();

    [[nodiscard]] const std::string& name() const { return origin_.name; }
    /// Empty until they have been listed.
    [[nodiscard]] const std::vector<pipeline::Input>& files() const { return files_; }
    /// The `canonicalPath` of each of `files`.
    [[nodiscard]] const std::vector<std::filesystem::path>& paths() const { return paths_; }
    [[nodiscard]] const OpenProjectPtr& project() const { return project_; }

    /// Changes the project and saves it. An edit that throws changes nothing, and is told to the user.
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
    // These run in the pool.
    Project load();
    void analyse();
    void publish(std::vector<Findings> updates, const std::vector<std::filesystem::path>& checked);
    void save(const OpenProjectPtr& project);
    void runExport(pipeline::Batch batch, const pipeline::RenderSettings& settings, const std::stop_token& stop);

    void setProject(OpenProjectPtr project);
    void saveSoon();
    void followNewBoxes();
    void follow(const Project::UnfollowedBox& box, const std::string& file);
    void startExportIfReady();

    Messages& messages_;
    const Origin origin_;
    const bool isProject_;
    std::filesystem::path projectFile_;  ///< It is final once the project is loaded, before anything is saved.

    std::vector<pipeline::Input> files_;
    std::vector<std::filesystem::path> paths_;
    std::mutex projectMutex_;  ///< For writing `project_`, and for reading it in the pool.
    OpenProjectPtr project_ = std::make_shared<OpenProject>();
    std::optional<double> analysing_ = 0;
    std::optional<double> exporting_;
    std::set<int> following_;  ///< The ids of the boxes that are being followed.
    std::set<int> followed_;   ///< The ids for which that has ever been started, so that a failure is not tried again.
    std::optional<pipeline::RenderSettings> waitingExport_;
    std::stop_source exportStop_;

    Project stored_;                          ///< As it was loaded. Only the tasks of `analyst_` use it.
    std::set<std::filesystem::path> copies_;  ///< Where the project has been saved. Only those of `helper_` use it.
    TaskQueue saver_;
    TaskQueue helper_;
    TaskQueue exporter_;
    TaskQueue analyst_;
};

}  // namespace rankface::gui
