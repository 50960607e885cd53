#include "hiding/numbering.hpp"

#include <deque>

#include "detector/faces/geometry.hpp"
#include "hiding/inheritance.hpp"
#include "hiding/masking.hpp"
#include "hiding/sightings.hpp"
#include "hiding/track_index.hpp"

namespace rankface::hiding {
namespace {

constexpr double kInheritingIou = 0.4;

/// For each source, the old one that shows the same, or null. No old one is given twice.
std::vector<const Findings*> predecessorsOf(const std::vector<Findings>& sources, const std::vector<Findings>& old) {
    std::vector<const Findings*> found(sources.size());
    std::set<const Findings*> taken;
    // An empty key matches nothing.
    const auto pairBy = [&](const auto& keyOfOld, const auto& keyOfNew) {
        std::map<std::string, std::deque<const Findings*>> waiting;
        for (const Findings& source : old) {
            if (!taken.contains(&source)) waiting[keyOfOld(source)].push_back(&source);
        }
        waiting.erase("");
        for (std::size_t index = 0; index < sources.size() && !waiting.empty(); ++index) {
            const auto same = found[index] == nullptr ? waiting.find(keyOfNew(sources[index])) : waiting.end();
            if (same == waiting.end()) continue;
            taken.insert(found[index] = same->second.front());
            same->second.pop_front();
            if (same->second.empty()) waiting.erase(same);
        }
    };
    const auto both = [](const Findings& source) { return source.fingerprint + " " + source.file.string(); };
    const auto content = [](const Findings& source) { return source.fingerprint; };
    const auto pixels = [](const Findings& source) {
        return source.pixels != 0 ? fmt::format("{} {}", source.pixels, source.file.string()) : "";
    };
    pairBy(both, both);
    pairBy(content, content);
    pairBy(pixels, pixels);
    const FingerprintAliases aliases(old);
    pairBy(content, [&](const Findings& source) { return aliases.of(source.file).value_or(""); });
    return found;
}

/// From the ids of new findings to those that the same people had in the old ones.
/// Only first appearances count, since an id names whoever is in that one.
std::map<int, int> inheritedIds(const Findings& newFindings, const Findings& oldFindings) {
    const auto firstAppearancesOf = [](const Findings& all) {
        Findings firsts;
        std::ranges::copy_if(all.tracks, std::back_inserter(firsts.tracks),
                             [](const Track& track) { return track.appearance == Appearance::first; });
        return firsts;
    };
    const Findings findings = firstAppearancesOf(newFindings);
    const Findings old = firstAppearancesOf(oldFindings);
    std::map<int, int> ids;
    std::set<int> taken;
    const auto inherit = [&](int id, int oldId) {
        if (!ids.contains(id) && taken.insert(oldId).second) ids[id] = oldId;
    };
    // A resumed analysis extends tracks, so their first sightings identify them.
    const auto startOf = [](const Track& track) {
        const Sighting& first = track.sightings.front();
        return std::tuple(first.time, first.x, first.y, first.w);
    };
    std::multimap<std::tuple<double, double, double, double>, int> starts;
    for (const Track& track : old.tracks) starts.emplace(startOf(track), track.id);
    for (const Track& track : findings.tracks) {
        for (auto [same, end] = starts.equal_range(startOf(track)); same != end; ++same)
            inherit(track.id, same->second);
    }
    // Either track may be the longer, so each is looked for in the other findings at its own clearest sighting. 0 is
    // nobody.
    const auto whoIsAt = [](const Track& track, const Findings& others, const TrackIndex& byTime) {
        const Sighting& place = clearest(track);
        std::pair best(kInheritingIou, 0);
        for (const Face& face : facesOf(byTime.at(place.time, others.tracks), place.time))
            best = std::max(best, std::pair(iou(face, place), face.id));
        return best.second;
    };
    const TrackIndex newByTime(findings.tracks);
    const TrackIndex oldByTime(old.tracks);
    for (const Track& track : old.tracks) {
        if (const int id = taken.contains(track.id) ? 0 : whoIsAt(track, findings, newByTime)) inherit(id, track.id);
    }
    for (const Track& track : findings.tracks) {
        if (const int oldId = ids.contains(track.id) ? 0 : whoIsAt(track, old, oldByTime)) inherit(track.id, oldId);
    }
    return ids;
}

void number(Findings& findings, const Findings* old, std::set<int>& used) {
    std::map<int, int> ids = old != nullptr ? inheritedIds(findings, *old) : std::map<int, int>();
    std::set<int> newcomers;
    for (const Track& track : findings.tracks) {
        if (!ids.contains(track.id)) newcomers.insert(track.id);
    }
    const bool areFree = std::ranges::none_of(newcomers, [&](int id) { return used.contains(id); });
    for (const int id : newcomers) {
        ids[id] = areFree ? id : *used.rbegin() + 1;
        if (id < 1 || ids[id] > kLargestId) fail("ids must be from 1 to {}", kLargestId);
        used.insert(ids[id]);
    }
    for (Track& track : findings.tracks) track.id = ids[track.id];
    for (Doubt& doubt : findings.doubts) {
        doubt.id = ids[doubt.id];
        doubt.otherId = ids[doubt.otherId];
    }
}

}  // namespace

void replaceSources(ProjectContent& project, std::vector<Findings> sources, std::span<Edit> moreEdits) {
    const std::vector<const Findings*> predecessors = predecessorsOf(sources, project.sources);
    std::set<int> used = project.usedIds;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        const Findings* old = predecessors[index];
        if (old == nullptr || *old != sources[index]) number(sources[index], old, used);
    }
    const Succession succession{project.sources, sources, predecessors};
    inheritEdits(project.edits, succession);
    inheritEdits(moreEdits, succession);
    project.sources = std::move(sources);
    project.usedIds = std::move(used);
}

bool supersedes(const Findings& later, const Findings& earlier) {
    return later.complete() || (!earlier.complete() && (later.analysedUntil >= earlier.analysedUntil ||
                                                        later.fingerprint != earlier.fingerprint));
}

}  // namespace rankface::hiding
