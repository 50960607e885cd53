#include "pipeline/analysis/analyse.hpp"

#include <mutex>

#include "base/fail.hpp"
#include "base/files.hpp"
#include "hiding/numbering.hpp"
#include "pipeline/analysis/timing.hpp"

namespace rankface::pipeline {
namespace {

constexpr double kSecondsBetweenSaves = 2;
/// A large project is saved less often, so that saving takes at most one part in this many of the time.
constexpr double kWorkForEachSave = 20;

/// The findings of a batch as they come in, from several threads.
class Progress {
public:
    Progress(Publisher publisher, std::size_t inputs) : publisher_(std::move(publisher)), inputs_(inputs) {}

    /// Says that an input need not be waited for. `confirmed` is its path, if that is to be told; see `Publisher`.
    void set(int index, std::optional<Findings> findings, std::filesystem::path confirmed) {
        const std::lock_guard lock(mutex_);
        inputs_[index] = {true, std::move(findings), std::move(confirmed)};
    }
    void giveUp(int index) {
        const std::lock_guard lock(mutex_);
        inputs_[index].heardOf = true;
    }

    /// Whether it is time for `publish`.
    [[nodiscard]] bool due() {
        const std::lock_guard lock(mutex_);
        return sinceSave_.seconds() > std::max(publisher_.interval, kWorkForEachSave * secondsToSave_);
    }

    /// Until the end, findings wait for those of the inputs before them, so that ids do not depend on the threads'
    /// luck.
    void publish(bool isLast) {
        const std::lock_guard lock(mutex_);
        sinceSave_.lap();
        std::vector<Findings> updates;
        std::vector<std::filesystem::path> confirmed;
        for (InputState& input : inputs_) {
            if (!input.heardOf && !isLast) break;
            if (input.findings) updates.push_back(*std::exchange(input.findings, std::nullopt));
            if (!input.confirmed.empty()) confirmed.push_back(input.confirmed);
        }
        publisher_.publish(std::move(updates), std::move(confirmed));
        secondsToSave_ = sinceSave_.lap() / 1000;
    }

private:
    struct InputState {
        bool heardOf = false;
        std::optional<Findings> findings;  ///< The latest, until they are published.
        std::filesystem::path confirmed;
    };

    std::mutex mutex_;
    Publisher publisher_;
    std::vector<InputState> inputs_;
    Stopwatch sinceSave_;
    double secondsToSave_ = 0;
};

/// Finds the sources of a project whose files have only been renamed.
class RenamedFiles {
public:
    /// The sources must outlive it.
    explicit RenamedFiles(std::span<const Findings> sources) : sources_(sources), aliases_(sources) {}

    /// The index of a source whose own file is gone, and whose content the file of these findings has. No source is
    /// given twice.
    std::optional<std::size_t> take(const Findings& findings) {
        if (!std::exchange(hasLooked_, true)) lookForMissingFiles();
        if (missing_.empty()) return std::nullopt;
        if (const std::optional<std::size_t> index = takeWith(findings.fingerprint)) return index;
        const std::optional<std::string> alias = aliases_.of(findings.file);
        return alias ? takeWith(*alias) : std::nullopt;
    }

private:
    void lookForMissingFiles() {
        for (std::size_t index = 0; index < sources_.size(); ++index) {
            std::error_code problem;
            const bool isMissing = !std::filesystem::exists(sources_[index].file, problem) && !problem;
            if (isMissing) missing_[sources_[index].fingerprint].emplace(sources_[index].file, index);
        }
    }

    /// Of several copies, it takes the first by name.
    std::optional<std::size_t> takeWith(const std::string& fingerprint) {
        const auto copies = missing_.find(fingerprint);
        if (copies == missing_.end() || copies->second.empty()) return std::nullopt;
        return copies->second.extract(copies->second.begin()).mapped();
    }

    std::span<const Findings> sources_;
    hiding::FingerprintAliases aliases_;
    bool hasLooked_ = false;
    std::map<std::string, std::map<std::filesystem::path, std::size_t>> missing_;  ///< By fingerprint, then by name.
};

const Findings* findingsFor(const Project& project, const std::string& input, const std::string& fingerprint) try {
    return &project.sources()[project.sourceOf(input, fingerprint)];
} catch (const Error&) {
    return nullptr;
}

bool isToBeRenewed(const Findings& findings, Renew renew, const Findings& wanted) {
    if (renew == Renew::none || findings.settings == wanted.settings) return false;
    return renew == Renew::otherSettings || (findings.options == wanted.options && !wereGiven(findings));
}

}  // namespace

bool takeOptionsOf(const Project& project, Batch& batch, Console& console) {
    if (!batch.detection.namedForSearch().empty()) return false;
    if (project.sources().empty() || batch.inputs.empty()) return true;
    const auto own = std::ranges::find(project.sources(), canonicalPath(batch.inputs.front().name), &Findings::file);
    const NamedOptions& options = (own != project.sources().end() ? *own : project.sources().back()).options;
    for (const auto& [name, value] : options) batch.detection.set(name, value);
    if (!options.empty()) console.note("searching with the project's own options: " + typed(options));
    return true;
}

void update(Project& project, std::vector<Findings> updates) {
    std::vector<Findings> sources = project.sources();
    std::map<std::filesystem::path, std::size_t> byFile;
    for (std::size_t index = 0; index < sources.size(); ++index) byFile[sources[index].file] = index;
    RenamedFiles renamed(project.sources());
    for (Findings& findings : updates) {
        const auto named = byFile.find(findings.file);
        const std::optional<std::size_t> index = named != byFile.end() ? named->second : renamed.take(findings);
        byFile[findings.file] = index.value_or(sources.size());
        if (!index) {
            sources.push_back(std::move(findings));
        } else if (hiding::supersedes(findings, sources[*index])) {
            sources[*index] = std::move(findings);
        } else {
            sources[*index].file = findings.file;
        }
    }
    project.setSources(std::move(sources));
}

Failures analyseAll(const Project& known, Renew renew, const Batch& batch, const FaceSupply& supply, Console& console,
                    const Publisher& publisher) {
    for (const Input& input : batch.inputs) {
        if (!input.fromFolder) refuseStream(input.name);
    }
    std::set<std::filesystem::path> finished;
    for (const Findings& source : known.sources()) {
        if (source.complete()) finished.insert(source.file);
    }
    Progress progress(publisher, batch.inputs.size());
    std::once_flag saidReplacing;
    const auto analyse = [&](BatchItem& item) {
        const std::string& name = item.input.name;
        const FileStamp stamp(name);
        const std::filesystem::path path = canonicalPath(name);
        Findings start = supply.blank();
        start.fingerprint = inputFingerprint(name);
        const Findings* earlier = findingsFor(known, name, start.fingerprint);
        if (earlier != nullptr && earlier->timing) adoptTiming(*earlier->timing, item.sourceOptions);
        const bool hasRightSettings =
            earlier != nullptr && (earlier->complete() ? !isToBeRenewed(*earlier, renew, start)
                                                       : earlier->settings == start.settings && supply.searches());
        const bool serves = hasRightSettings && !matchTiming(*earlier, item);
        if (serves) start = *earlier;
        start.file = path;
        if (start.complete()) {
            warnAboutFindings(start, console);
            return progress.set(item.index, earlier->file != path ? std::optional(start) : std::nullopt, path);
        }
        if (serves && start.analysedUntil > 0)
            console.note(fmt::format("{}: resuming at {}", name, clockTime(start.analysedUntil)));
        const bool isRenewed = earlier != nullptr && earlier->complete();
        if (isRenewed) {
            std::call_once(saidReplacing, [&] {
                console.note(
                    fmt::format("{}: replacing the findings that were made with other settings; each file keeps "
                                "its old ones until the new ones are complete",
                                name));
            });
        }
        // Meanwhile the project holds the old findings, which are right only if the file is as it was.
        const bool isRetimed = hasRightSettings && !serves;
        const bool showsProgress =
            !finished.contains(path) || (earlier != nullptr && earlier->file == path && !isRetimed);
        const auto onFrame = [&](const Picture& /*frame*/, const std::function<Findings()>& soFar) {
            if (!progress.due() && !item.isStopped()) return;
            progress.set(item.index, soFar(), showsProgress ? path : "");
            progress.publish(false);
        };
        Findings findings = supply.analyse(item, *openInput(name, item.sourceOptions), std::move(start), {}, onFrame);
        if (FileStamp(name) != stamp) fail("the file has changed while it was analysed; wait until it is finished");
        progress.set(item.index, std::move(findings), path);
    };
    try {
        Failures failed = batch.run(
            console, [&](Searchers& searchers) { supply.prepare(searchers); },
            [&](BatchItem& item) {
                try {
                    analyse(item);
                } catch (const std::exception&) {
                    progress.giveUp(item.index);
                    throw;
                }
                if (progress.due()) progress.publish(false);
            });
        progress.publish(true);
        return failed;
    } catch (const Interrupted&) {
        progress.publish(true);
        throw;
    }
}

Failures analyseInto(Project& project, const std::filesystem::path& file, Renew renew, const Batch& batch,
                     const FaceSupply& supply, Console& console) {
    const auto save = [&](std::vector<Findings> updates, const std::vector<std::filesystem::path>& /*confirmed*/) {
        if (updates.empty()) return;
        update(project, std::move(updates));
        if (!file.empty() && project.save(file)) project = Project::load(file);
    };
    return analyseAll(Project(project), renew, batch, supply, console,
                      {save, file.empty() ? std::numeric_limits<double>::infinity() : kSecondsBetweenSaves});
}

Project projectToUpdate(const std::filesystem::path& file, const std::vector<Input>& inputs) {
    Project project = Project::loadOrStart(file);
    std::set<std::filesystem::path> folders;
    for (const Findings& source : project.sources()) folders.insert(source.file.parent_path());
    const auto isBeside = [&](const Input& input) { return folders.contains(canonicalPath(input.name).parent_path()); };
    if (folders.empty() || std::ranges::any_of(inputs, isBeside)) return project;
    std::optional<Error> firstDifference;
    for (const Input& input : inputs) {
        try {
            std::ignore = project.sourceOf(input.name, inputFingerprint(input.name));
            return project;
        } catch (const Error& error) {
            if (!firstDifference) firstDifference = error;
        }
    }
    if (!firstDifference) return project;
    fail("{}; {} is left as it is, unless --force is given", firstDifference->what(), file.string());
}

int finishedSourceOf(const Project& project, BatchItem& item) {
    const std::string& input = item.input.name;
    // A file of a folder that holds no picture is in no project. Opening it says so, and it is passed over.
    if (item.input.fromFolder && !media::hasMediaExtension(input)) openInput(input, item.sourceOptions);
    const int source = project.sourceOf(input, inputFingerprint(input));
    if (!project.sources()[source].complete())
        fail("its analysis has not ended; run `rankface analyse` again to finish it");
    if (const std::optional<std::string> cause = matchTiming(project.sources()[source], item))
        fail("{}; run `rankface analyse` on it again, which keeps its edits", *cause);
    return source;
}

void refuseSearchOptions(const Batch& batch, bool usesModel) {
    NamedOptions options = batch.detection.namedForSearch();
    std::erase_if(options, [&](const auto& option) { return usesModel && option.first == "model"; });
    if (!options.empty())
        fail<UsageError>("a project is not searched again; to use {}, give it to `rankface analyse`", typed(options));
}

void warnAboutFindings(const Findings& findings, Console& console) {
    if (findings.settings == hiding::kUnrecordedSearch) {
        console.warnOnce(
            "the project is from an earlier release, which did not look for turned faces and did not record "
            "its settings; analyse it again to be sure");
    }
    if (std::ranges::count(findings.doubts, Doubt::Kind::narrowSearch, &Doubt::kind) > 0)
        console.warnOnce(
            fmt::format("the project was made with {}, which may leave faces unfound", typed(findings.options)));
}

}  // namespace rankface::pipeline
