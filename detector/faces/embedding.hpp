#pragma once

// Comparing faces within one project. An embedding is biometric data, so it is never stored, printed or offered
// through the library. Any thread may call these functions.

#include <array>

#include "rankface/face.hpp"

namespace rankface {

/// What a small network makes of a face. It has a length of 1, unless it is a sum that is yet to be `normalised`.
using Embedding = std::array<float, 64>;

// Levels of `cosineSimilarity`. docs/model-card.md gives their error rates.
inline constexpr double kLikelySame = 0.7;
inline constexpr double kPossiblySame = 0.52;
inline constexpr double kNearlyPossible = 0.47;

/// Of the face with these landmarks.
Embedding embeddingOf(GreyView picture, const Landmarks& landmarks);

/// From 0 to 1: how well a face can be described. A profile, a small face and one without landmarks give little.
double clarityOf(const Face& face);

/// From −1 to 1. It is about 0.1 for two people at random.
double cosineSimilarity(const Embedding& first, const Embedding& second);

void addTo(Embedding& sum, const Embedding& more, double weight = 1);
Embedding normalised(Embedding sum);

}  // namespace rankface
