#include "hiding/matching.hpp"

#include "base/arithmetic.hpp"

namespace rankface::hiding {
namespace {

// How well a face must fit a track's place, to belong to it.
constexpr double kLeastFitWhenSure = 0.15;
constexpr double kLeastFitWhenWeak = 0.3;

struct Match {
    std::tuple<bool, bool, double> merit;
    int track;
    int face;
};

}  // namespace

std::vector<std::optional<int>> matchFaces(const std::vector<OpenTrack>& tracks, const std::vector<Face>& faces,
                                           KeptFrame& frame, const VideoAnalysis::Options& options) {
    std::vector<Match> matches;
    for (int track = 0; track < countOf(tracks); ++track) {
        const OpenTrack& open = tracks[track];
        for (int face = 0; face < countOf(faces); ++face) {
            if (options.givenFaces && faces[face].id != open.givenId) continue;
            const bool sure = faces[face].score > options.sureScore;
            const double fit = open.fitOf(faces[face]);
            if (fit < (sure ? kLeastFitWhenSure : kLeastFitWhenWeak)) continue;
            const double correlation = open.appearance.correlation({frame, faces[face]});
            matches.push_back({{open.track.id != 0, sure, fit + correlation / 2}, track, face});
        }
    }
    std::stable_sort(matches.begin(), matches.end(), [](const Match& a, const Match& b) { return a.merit > b.merit; });

    std::vector<std::optional<int>> faceOf(tracks.size());
    std::vector<bool> claimed(faces.size());
    for (const Match& match : matches) {
        if (faceOf[match.track] || claimed[match.face]) continue;
        faceOf[match.track] = match.face;
        claimed[match.face] = true;
    }
    return faceOf;
}

}  // namespace rankface::hiding
