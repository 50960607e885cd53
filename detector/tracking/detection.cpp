#include "detector/tracking/detection.hpp"

#include "detector/tracking/heads.hpp"

namespace rankface::tracking {
namespace {

constexpr double kLeastClarityToEmbed = 0.45;
constexpr double kLeastShareInside = 0.9;
// The networks' scores are log-odds. Blur and cover lower them long before a face is in doubt.
constexpr double kLeastScoreToEmbed = 6.5;
constexpr double kScoreOfAPlainFace = 11;

}  // namespace

const Patch& Detection::patch() {
    if (!patch_) patch_.emplace(frame, face);
    return *patch_;
}

double Detection::quality() {
    if (!quality_) {
        const bool isWhole = shareInside(face, frame.size) > kLeastShareInside;
        const double clarity = isWhole && face.score > kLeastScoreToEmbed ? clarityOf(face) : 0;
        quality_ = clarity > kLeastClarityToEmbed ? clarity * std::min(1.0, face.score / kScoreOfAPlainFace) : 0;
    }
    return *quality_;
}

const Embedding& Detection::embedding() {
    if (!embedding_) embedding_ = embeddingOf(frame.octave(0), face.landmarks.value());
    return *embedding_;
}

}  // namespace rankface::tracking
