#include "hiding/inheritance.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "hiding/sightings.hpp"

namespace rankface::hiding {
namespace {

constexpr double kNever = std::numeric_limits<double>::infinity();

/// From which time on the frames of one video have other times in the later findings.
double retimedFrom(const Findings& earlier, const Findings& later) {
    if (!later.timing) return kNever;
    if (earlier.timing) return earlier.timing->givenFrameRate == later.timing->givenFrameRate ? kNever : 0;
    // The earlier ones do not say which rate they were given, but their last frame shows it.
    const bool hasOtherRate = later.timing->givenFrameRate > 0 && earlier.complete() && later.complete() &&
                              std::isfinite(earlier.lastFrame) &&
                              std::abs(earlier.lastFrame - later.lastFrame) > kSameTime;
    return hasOtherRate ? 0 : later.timing->firstRepair;
}

bool appliesTo(const Edit& edit, const Findings& source) {
    const FileVersion version = FileVersion::of(source);
    return edit.person.source == version || std::ranges::count(edit.copies, version) > 0;
}

void addCopy(Edit& edit, const Findings& source) {
    if (!appliesTo(edit, source)) edit.copies.push_back(FileVersion::of(source));
}

class Inheritance {
public:
    explicit Inheritance(const Succession& succession) {
        for (std::size_t index = 0; index < succession.after.size(); ++index) {
            const Findings& source = succession.after[index];
            const Findings* predecessor = succession.predecessors[index];
            byFile_[source.file] = &source;
            if (predecessor != nullptr) moves_[predecessor->file] = {predecessor, &source};
            if (source.fingerprint.empty()) continue;
            Content& content = byContent_[source.fingerprint];
            // When a project is loaded, nothing has arrived.
            const bool hasArrived = predecessor == nullptr && !succession.before.empty();
            if (hasArrived) {
                content.arrived.push_back(&source);
            } else {
                content.known.push_back(&source);
            }
        }
    }

    void passOn(Edit& edit) const {
        follow(edit.other.source, edit);
        follow(edit.person.source, edit);
        for (FileVersion& copy : edit.copies) follow(copy, edit);
        std::erase_if(edit.copies, [&](const FileVersion& copy) {
            const auto named = byFile_.find(copy.file);
            return named != byFile_.end() && named->second->fingerprint != copy.fingerprint;
        });
        findHome(edit);

        const bool joinsTwoFiles = edit.kind == Edit::Kind::join && edit.other.source != edit.person.source;
        if (joinsTwoFiles) return;
        std::set<std::string> fingerprints{edit.person.source.fingerprint};
        for (const FileVersion& copy : edit.copies) fingerprints.insert(copy.fingerprint);
        for (const std::string& fingerprint : fingerprints) {
            if (const auto content = byContent_.find(fingerprint); content != byContent_.end())
                addCopies(edit, content->second);
        }
    }

private:
    /// The sources that have one fingerprint.
    struct Content {
        std::vector<const Findings*> known;
        std::vector<const Findings*> arrived;

        /// Copies may have different edits. A new one takes those that `Project::sourceOf` gave it before it joined.
        [[nodiscard]] const Findings* originalOf(const Findings& copy) const {
            const auto sameName = std::ranges::find(known, copy.file.filename(),
                                                    [](const Findings* source) { return source->file.filename(); });
            if (sameName != known.end()) return *sameName;
            return known.empty() ? nullptr : known.front();
        }
    };

    static void markIfRetimed(Edit& edit, const Findings& earlier, const Findings& later) {
        if (edit.latestTime() >= retimedFrom(earlier, later) - kSameTime) edit.retimed = true;
    }

    /// Through a new name, a new tag or a new analysis.
    void follow(FileVersion& version, Edit& edit) const {
        const auto move = moves_.find(version.file);
        if (move == moves_.end()) return;
        const auto [earlier, later] = move->second;
        version.file = later->file;
        if (version.fingerprint != earlier->fingerprint) return;
        version.fingerprint = later->fingerprint;
        markIfRetimed(edit, *earlier, *later);
    }

    /// An anchor that names no source of the project goes to one that has its content.
    void findHome(Edit& edit) const {
        for (FileVersion* version : {&edit.person.source, &edit.other.source}) {
            const auto content = byContent_.find(version->fingerprint);
            if (byFile_.contains(version->file) || content == byContent_.end()) continue;
            const auto& [known, arrived] = content->second;
            version->file = (arrived.empty() ? known : arrived).front()->file;
        }
        std::erase(edit.copies, edit.person.source);
    }

    static void addCopies(Edit& edit, const Content& content) {
        for (const Findings* copy : content.arrived) {
            const Findings* original = content.originalOf(*copy);
            if (!edit.draws() && original != nullptr && !appliesTo(edit, *original)) continue;
            addCopy(edit, *copy);
            if (original != nullptr) markIfRetimed(edit, *original, *copy);
        }
        if (!edit.draws()) return;
        for (const Findings* copy : content.known) addCopy(edit, *copy);
    }

    std::map<std::filesystem::path, const Findings*> byFile_;
    /// By the file's earlier name: the earlier findings, and the later.
    std::map<std::filesystem::path, std::pair<const Findings*, const Findings*>> moves_;
    std::map<std::string, Content> byContent_;
};

}  // namespace

void inheritEdits(std::span<Edit> edits, const Succession& succession) {
    if (edits.empty()) return;
    const Inheritance inheritance(succession);
    for (Edit& edit : edits) inheritance.passOn(edit);
}

void shareWithCopies(Edit& edit, const std::vector<Findings>& sources) {
    for (const Findings& source : sources) {
        if (!source.fingerprint.empty() && source.fingerprint == edit.person.source.fingerprint) addCopy(edit, source);
    }
}

}  // namespace rankface::hiding
