#include "pipeline/analysis/embedder.hpp"

#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "base/system.hpp"
#include "hiding/sightings.hpp"
#include "pipeline/analysis/timing.hpp"

namespace rankface::pipeline {
namespace {

constexpr int kSightingsOfATrack = 4;
constexpr double kSecondsApart = 0.3;
/// A frame that is nearer is reached sooner by decoding on than by seeking.
constexpr double kSecondsWorthASeek = 3;
/// In a portrait, the other faces are narrower than this share of its subject's.
constexpr double kWidestBystander = 0.6;

std::vector<Sighting> clearestOf(const Track& track) {
    std::vector<Sighting> candidates = track.sightings;
    std::erase_if(candidates, [](const Sighting& sighting) { return sighting.evidence != Evidence::sure; });
    std::ranges::stable_sort(candidates, std::greater(), &Sighting::score);
    std::vector chosen{hiding::clearest(track)};
    for (const Sighting& candidate : candidates) {
        const auto isClose = [&](const Sighting& other) {
            return std::abs(other.time - candidate.time) < kSecondsApart;
        };
        if (countOf(chosen) < kSightingsOfATrack && candidate.score > chosen.front().score / 2 &&
            std::ranges::none_of(chosen, isClose))
            chosen.push_back(candidate);
    }
    return chosen;
}

}  // namespace

Embedder::Embedder(media::SourceOptions options, std::function<bool()> isStopped)
    : options_(std::move(options)),
      isStopped_(std::move(isStopped)),
      detector_(Model::builtIn(), {.backend = BackendKind::cpu, .threads = 1, .preset = Preset::thorough}) {
    options_.onWarning = [](const std::string&) {};  // The analysis has told those.
    options_.cancelled = std::make_shared<std::atomic<bool>>(false);
}

std::vector<std::optional<Embedding>> Embedder::ofTracks(const std::string& file, const std::optional<Timing>& timing,
                                                         std::span<const Track> tracks) {
    std::map<double, std::vector<Face>> wanted;  // Each face's id is the index of its track.
    for (int index = 0; index < countOf(tracks); ++index) {
        if (tracks[index].still) continue;
        for (const Sighting& sighting : clearestOf(tracks[index]))
            wanted[sighting.time].push_back({sighting, sighting.score, sighting.angle, index});
    }
    std::vector<std::optional<Embedding>> sums(tracks.size());
    const std::unique_ptr<media::Source> source = wanted.empty() ? nullptr : openInput(file, timedAs(timing, options_));
    PicturePtr picture;
    for (const auto& [time, faces] : wanted) {
        if (source->info().seekable && time > (picture ? picture->time : 0) + kSecondsWorthASeek)
            source->seek(time + hiding::kSameTime);
        while (!picture || picture->time < time - hiding::kSameTime) {
            if (isStopped_()) throw Interrupted();
            if (!(picture = source->next())) fail("{}: there is no picture at {} s", file, time);
        }
        for (const Face& face : detector_.withLandmarks(*picture, faces)) {
            if (!face.landmarks) continue;
            if (!sums[face.id]) sums[face.id].emplace();
            addTo(sums[face.id].value(), embeddingOf(picture->grey(), *face.landmarks), clarityOf(face) + 0.01);
        }
    }
    for (std::optional<Embedding>& sum : sums) {
        if (sum) sum = normalised(*sum);
    }
    return sums;
}

Embedding Embedder::ofPortrait(const std::string& file) {
    const PicturePtr picture = firstPicture(file, options_);
    std::vector<Face> faces = detector_.facesIn(*picture);
    std::ranges::sort(faces, std::greater(), &Face::w);
    if (faces.empty()) fail("{}: no face was found in it", file);
    if (faces.size() > 1 && faces[1].w > kWidestBystander * faces[0].w)
        fail("{}: it has {} faces; cut it down to the one that you mean", file, faces.size());
    return embeddingOf(picture->grey(), faces.front().landmarks.value());
}

}  // namespace rankface::pipeline
