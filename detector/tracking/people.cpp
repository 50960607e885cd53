#include "detector/tracking/people.hpp"

#include <algorithm>
#include <cmath>

#include "base/arithmetic.hpp"

namespace rankface::tracking {
namespace {

constexpr int kMostPeopleKnown = 200;
/// With one other person known, this similarity is enough.
constexpr double kRecognisedAbove = 0.7;
/// Small and blurred faces all look somewhat alike, so their similarity counts for less.
constexpr double kDiscountIfPoor = 0.25;
/// Each further person is another chance of a lookalike. So much more similarity halves that chance.
constexpr double kSimilarityForEachDoubling = 0.025;

}  // namespace

int People::newId() {
    return ++lastId_;
}

int People::idFor(int givenId) {
    const bool isMade = givenId > highestGivenId_ && givenId <= lastId_ && !givenIds_.contains(givenId);
    if (isMade) return newId();
    givenIds_.insert(givenId);
    lastId_ = std::max(lastId_, givenId);
    return givenId;
}

void People::see(int id, const Gallery& gallery, double time) {
    Person& person = known_[id];
    person.lastSeen = time;
    if (!gallery.empty()) {
        person.embedding = gallery.mean();
        person.quality = gallery.quality();
    }
    if (countOf(known_) > kMostPeopleKnown)
        known_.erase(std::ranges::min_element(known_, {}, [](const auto& entry) { return entry.second.lastSeen; }));
}

std::optional<int> People::recognise(const Gallery& gallery, double absentSince) const {
    std::optional<int> best;
    double bestSimilarity = -1;
    int candidates = 0;
    for (const auto& [id, person] : known_) {
        if (!person.embedding || person.lastSeen >= absentSince) continue;
        ++candidates;
        const double quality = std::min(gallery.quality(), person.quality);
        const double similarity = cosineSimilarity(gallery.mean(), *person.embedding) - kDiscountIfPoor * (1 - quality);
        if (similarity > bestSimilarity) {
            best = id;
            bestSimilarity = similarity;
        }
    }
    if (!best || bestSimilarity < kRecognisedAbove + kSimilarityForEachDoubling * std::log2(candidates))
        return std::nullopt;
    return best;
}

}  // namespace rankface::tracking
