#include "pipeline/analysis/analyse.hpp"

#include <mutex>

#include "base/fail.hpp"
#include "base/files.hpp"
#include "hiding/numbering.hpp"
#include "pipeline/analysis/timing.hpp"

namespace rankface::pipeline {
namespace {

constexpr double kSecondsBetweenSaves = 2;
/// A large project is saved less often: the work between two saves takes at least so many times as long as a save.
constexpr double kWorkForEachSave = 20;

/// Gathers the findings of a batch from its threads, and hands them to a publisher now and then.
class PendingFindings {
public:
    PendingFindings(Publisher publisher, std::size_t inputs) : publisher_(std::move(publisher)), inputs_(inputs) {}

    /// Takes the latest findings of an input, if it has new ones. `confirmed` is its path if the project will then be
    /// right about its present content, and is otherwise empty.
    void set(int index, std::optional<Findings> findings, std::filesystem::path confirmed) {
        const std::lock_guard lock(mutex_);
        inputs_[index] = {.hasReported = true, .findings = std::move(findings), .confirmed = std::move(confirmed)};
    }
    /// An input has failed, so the later ones need not wait for it.
    void giveUp(int index) {
        const std::lock_guard lock(mutex_);
        inputs_[index].hasReported = true;
    }

    /// Whether it is time for `publish`.
    [[nodiscard]] bool isDue() {
        const std::lock_guard lock(mutex_);
        return sinceSave_.seconds() > std::max(publisher_.interval, kWorkForEachSave * secondsToSave_);
    }

    /// Findings wait for those of the inputs before them, so that ids do not depend on which thread is quicker.
    void publish() { publishUpTo(Limit::firstSilentInput); }
    void publishAll() { publishUpTo(Limit::end); }

private:
    enum class Limit { firstSilentInput, end };

    struct InputState {
        bool hasReported = false;
        std::optional<Findings> findings;  ///< The latest, until they are published.
        std::filesystem::path confirmed;
    };

    void publishUpTo(Limit limit) {
        const std::lock_guard lock(mutex_);
        sinceSave_.lap();
        std::vector<Findings> updates;
        std::vector<std::filesystem::path> confirmed;
        for (InputState& input : inputs_) {
            if (!input.hasReported && limit == Limit::firstSilentInput) break;
            if (input.findings) updates.push_back(*std::exchange(input.findings, std::nullopt));
            if (!input.confirmed.empty()) confirmed.push_back(input.confirmed);
        }
        publisher_.publish(std::move(updates), std::move(confirmed));
        secondsToSave_ = sinceSave_.lap() / 1000;
    }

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

/// Analyses the inputs of a batch, each only as far as a project does not have it yet. Threads may share it.
class ProjectUpdater {
public:
    ProjectUpdater(const Project& known, Renew renew, const FaceSupply& supply, Console& console,
                   PendingFindings& pending)
        : known_(known), renew_(renew), supply_(supply), console_(console), pending_(pending) {
        for (const Findings& source : known.sources()) {
            if (source.complete()) finishedFiles_.insert(source.file);
        }
    }

    void analyse(BatchItem& item) {
        const std::string& name = item.input.name;
        const FileStamp stamp(name);
        const std::filesystem::path path = canonicalPath(name);
        Findings start = supply_.blank();
        start.fingerprint = inputFingerprint(name);

        const Findings* earlier = earlierFindings(name, start.fingerprint);
        if (earlier != nullptr && earlier->timing) adoptTiming(*earlier->timing, item.sourceOptions);
        const bool hasRightSettings = earlier != nullptr && acceptsSettingsOf(*earlier);
        const bool hasOtherTimes = hasRightSettings && matchTiming(*earlier, item).has_value();
        if (hasRightSettings && !hasOtherTimes) start = *earlier;
        start.file = path;
        const bool isKnownByPath = earlier != nullptr && earlier->file == path;
        if (start.complete()) {
            warnAboutFindings(start, console_);
            pending_.set(item.index, isKnownByPath ? std::nullopt : std::optional(start), path);
            return;
        }
        if (start.analysedUntil > 0)
            console_.note(fmt::format("{}: resuming at {}", name, clockTime(start.analysedUntil)));
        if (earlier != nullptr && earlier->complete()) noteReplacingOnce(name);

        // Until the new findings are complete, the project keeps any complete ones that it has for this path. Those
        // are right only if the file's content and its frames' times are as they were.
        const bool isProjectRight = !finishedFiles_.contains(path) || (isKnownByPath && !hasOtherTimes);
        const auto onFrame = [&](const Picture& /*frame*/, const std::function<Findings()>& soFar) {
            if (!pending_.isDue() && !item.isStopped()) return;
            pending_.set(item.index, soFar(), isProjectRight ? path : "");
            pending_.publish();
        };
        Findings findings = supply_.analyse(item, *openInput(name, item.sourceOptions), std::move(start), {}, onFrame);
        if (FileStamp(name) != stamp) fail("the file has changed while it was analysed; wait until it is finished");
        pending_.set(item.index, std::move(findings), path);
    }

private:
    /// Null if the project has none for this content.
    [[nodiscard]] const Findings* earlierFindings(const std::string& input, const std::string& fingerprint) const {
        try {
            return &known_.sources()[known_.sourceOf(input, fingerprint)];
        } catch (const Error&) {
            return nullptr;
        }
    }

    /// Whether findings were made in such a way that they can be kept if they are complete, or resumed if they are not.
    [[nodiscard]] bool acceptsSettingsOf(const Findings& earlier) const {
        const Findings& wanted = supply_.blank();
        const bool isSame = earlier.settings == wanted.settings;
        if (!earlier.complete()) return isSame && supply_.searches();
        if (isSame || renew_ == Renew::none) return true;
        const bool isOutdated = earlier.options == wanted.options && !wereGiven(earlier);
        return renew_ == Renew::outdated && !isOutdated;
    }

    void noteReplacingOnce(const std::string& name) {
        if (hasNotedReplacing_.exchange(true)) return;
        console_.note(
            fmt::format("{}: replacing the findings that were made with other settings; each file keeps its old ones "
                        "until the new ones are complete",
                        name));
    }

    const Project& known_;
    Renew renew_;
    const FaceSupply& supply_;
    Console& console_;
    PendingFindings& pending_;
    std::set<std::filesystem::path> finishedFiles_;
    std::atomic<bool> hasNotedReplacing_ = false;
};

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
    PendingFindings pending(publisher, batch.inputs.size());
    ProjectUpdater updater(known, renew, supply, console, pending);
    const auto prepare = [&](Searchers& searchers) { supply.prepare(searchers); };
    const auto analyse = [&](BatchItem& item) {
        try {
            updater.analyse(item);
        } catch (const std::exception&) {
            pending.giveUp(item.index);
            throw;
        }
        if (pending.isDue()) pending.publish();
    };
    try {
        Failures failed = batch.run(console, prepare, analyse);
        pending.publishAll();
        return failed;
    } catch (const Interrupted&) {
        pending.publishAll();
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
    const double interval = file.empty() ? std::numeric_limits<double>::infinity() : kSecondsBetweenSaves;
    const Project before = project;
    return analyseAll(before, renew, batch, supply, console, {.publish = save, .interval = interval});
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
