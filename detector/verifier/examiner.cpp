#include "detector/verifier/examiner.hpp"

#include "base/arithmetic.hpp"
#include "detector/grouping.hpp"

namespace rankface {
namespace {

/// Of two boxes that overlap by more than this, only the better one gets the refiner's time.
constexpr double kScreenedOverlap = 0.38;

}  // namespace

Examiner::Examiner(const Verifier& verifier, Preset preset, bool vectorised, ThreadPool& pool)
    : verifier_(verifier),
      effort_(verifier.effort(preset)),
      screen_(verifier.screen.network, verifier.screen.view, vectorised, pool),
      refiner_(verifier.refiner.network, verifier.refiner.view, vectorised, pool) {
    if (verifier.landmarks) landmarks_.emplace(verifier.landmarks->network, verifier.landmarks->view, vectorised, pool);
}

std::vector<Candidate> Examiner::examine(Octaves& frame, std::vector<Candidate> candidates) {
    if (effort_.screens) {
        screen_.run(frame, candidates, false, [&](int index, const nn::Activation* channels) {
            candidates[index] = verifier_.screen.corrected(candidates[index], channels);
        });
    }
    for (int look = 0; look < countOf(effort_.looks); ++look) {
        std::erase_if(candidates, [&](const Candidate& box) { return box.score < effort_.looks[look]; });
        candidates = thinOut(std::move(candidates), kScreenedOverlap);
        const bool mirrored = look % 2 == 1;  // A mirror image is a second opinion.
        // The networks err on different patches, so a mean of their scores is better than the last one alone.
        const double weight = look == 0 ? 1 - effort_.priorWeight : 1.0 / (look + 1);
        refiner_.run(frame, candidates, mirrored, [&](int index, const nn::Activation* channels) {
            Candidate& box = candidates[index];
            const double before = box.score;
            box = verifier_.refiner.corrected(box, channels, mirrored);
            box.score = std::lerp(before, box.score, weight);
        });
    }
    return candidates;
}

void Examiner::addLandmarks(Octaves& frame, std::vector<Face>& faces) {
    if (!landmarks_ || !verifier_.landmarks) return;
    std::vector<Candidate> boxes(faces.size());
    std::transform(faces.begin(), faces.end(), boxes.begin(), Candidate::of);
    landmarks_->run(frame, boxes, false,
                    [&, &network = *verifier_.landmarks](int index, const nn::Activation* channels) {
                        faces[index].landmarks = network.landmarks(boxes[index], channels);
                    });
}

}  // namespace rankface
