#include "pipeline/analysis/hide_like.hpp"

#include "hiding/sightings.hpp"

namespace rankface::pipeline {

Project hidingLookalikes(const Project& project, int source, const std::string& file, std::span<const Embedding> sought,
                         const std::set<int>& alsoHidden, Embedder& embedder) {
    Findings findings = project.sources()[source];
    findings.tracks = project.tracks(source);
    // Whether a doubt about two people counts depends on who is hidden. Of the others, the user may have closed some.
    const auto isAboutTwo = [](const Doubt& doubt) { return doubt.otherId != 0; };
    std::erase_if(findings.doubts, std::not_fn(isAboutTwo));
    std::ranges::copy_if(project.doubts(source), std::back_inserter(findings.doubts), std::not_fn(isAboutTwo));

    const auto embeddings = embedder.ofTracks(file, findings.timing, findings.tracks);
    std::map<int, std::pair<double, const Sighting*>> closest;
    for (std::size_t index = 0; index < embeddings.size(); ++index) {
        const Track& track = findings.tracks[index];
        const Sighting& clearest = hiding::clearest(track);
        const bool isHiddenAnyway = alsoHidden.contains(track.id) ||
                                    std::ranges::count(track.sightings, Evidence::drawn, &Sighting::evidence) > 0;
        auto& best = closest.try_emplace(track.id, -1, &clearest).first->second;
        for (const Embedding& face : sought) {
            const std::optional<Embedding>& own = embeddings[index];
            const double similarity = own && !isHiddenAnyway ? cosineSimilarity(*own, face) : 1;
            if (similarity > best.first) best = {similarity, &clearest};
        }
    }
    std::vector<int> visible;
    for (const auto& [id, best] : closest) {
        const auto [similarity, place] = best;
        if (similarity >= kPossiblySame) continue;
        visible.push_back(id);
        if (similarity >= kNearlyPossible) findings.doubts.push_back({Doubt::Kind::lookalike, place->time, *place, id});
    }
    Project chosen({findings});
    chosen.keepThroughout(visible);
    for (const int id : chosen.people()) {
        if (const std::optional<MaskStyle> own = project.styleOf(id)) chosen.setStyle(id, own);
    }
    return chosen;
}

}  // namespace rankface::pipeline
