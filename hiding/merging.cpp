#include "hiding/merging.hpp"

#include <utility>

#include "hiding/numbering.hpp"

namespace rankface::hiding {
namespace {

/// A new analysis may have changed an edit's file and fingerprint, and a merge its new id.
bool isSameEdit(const Edit& a, const Edit& b) {
    const auto essence = [](const Edit& edit) {
        return std::tie(edit.kind, edit.person.time, edit.person.box, edit.person.id, edit.other.id, edit.start,
                        edit.end, edit.box, edit.path, edit.awaitsFollowing, edit.name, edit.style, edit.dismissed);
    };
    return essence(a) == essence(b);
}

std::map<std::string, const Findings*> byName(const std::vector<Findings>& sources) {
    std::map<std::string, const Findings*> named;
    for (const Findings& source : sources) named[source.file.string()] = &source;
    return named;
}

std::vector<Findings> mergedSources(const ProjectContent& base, const ProjectContent& ours,
                                    const ProjectContent& theirs) {
    auto before = byName(base.sources);
    auto mine = byName(ours.sources);
    std::set<std::string> theirContent;
    std::vector<Findings> sources;
    for (const Findings& their : theirs.sources) {
        const std::string name = their.file.string();
        const Findings* old = before[name];
        const Findings* our = std::exchange(mine[name], nullptr);
        theirContent.insert(their.fingerprint);
        if (our == nullptr && old != nullptr && *old == their) continue;  // We have renamed or dropped it.
        const bool oursIsNewer = our != nullptr && (old == nullptr || *our != *old || !their.complete());
        sources.push_back(oursIsNewer && supersedes(*our, their) ? *our : their);
    }
    for (const Findings& our : ours.sources) {
        const std::string name = our.file.string();
        const bool theyRenamedIt = before[name] != nullptr && theirContent.contains(our.fingerprint);
        if (mine[name] != nullptr && !theyRenamedIt) sources.push_back(our);
    }
    return sources;
}

}  // namespace

ProjectContent merged(const ProjectContent& base, const ProjectContent& ours, ProjectContent theirs) {
    replaceSources(theirs, mergedSources(base, ours, theirs));
    auto [undone, added] = std::ranges::mismatch(base.edits, ours.edits, isSameEdit);
    std::set<int> ownIds;  // An edit that we have changed is taken out and added again, with its id.
    for (; undone != base.edits.end(); ++undone) {
        const auto same = std::find_if(theirs.edits.rbegin(), theirs.edits.rend(),
                                       [&edit = *undone](const Edit& their) { return isSameEdit(their, edit); });
        if (same == theirs.edits.rend()) continue;
        ownIds.insert(same->newId);
        theirs.edits.erase(std::next(same).base());
    }
    for (; added != ours.edits.end(); ++added) {
        Edit& edit = theirs.edits.emplace_back(*added);
        if (theirs.usedIds.contains(edit.newId) && !ownIds.contains(edit.newId))
            edit.newId = std::max(theirs.nextId(), ours.nextId());
        if (edit.newId != 0) theirs.usedIds.insert(edit.newId);
    }
    theirs.usedIds.insert(ours.usedIds.begin(), ours.usedIds.end());
    return theirs;
}

}  // namespace rankface::hiding
