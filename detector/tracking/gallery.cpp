#include "detector/tracking/gallery.hpp"

#include <algorithm>
#include <cmath>

namespace rankface::tracking {
namespace {

constexpr std::size_t kGallerySize = 8;
/// An old frame counts for less, so that the gallery keeps up with the light.
constexpr double kSecondsToFade = 60;
constexpr double kClearGainInQuality = 0.1;

}  // namespace

/// In a slow dissolve, each blend of two faces is like the blend before it. So being like a recent entry is not enough.
bool Gallery::wouldDrift(const Embedding& embedding, double quality) const {
    // Poor founders may be unlike a good view of their own person.
    if (size() < kFounders || quality > quality_ + kClearGainInQuality) return false;
    return std::none_of(entries_.begin(), entries_.begin() + kFounders, [&](const Entry& founder) {
        return cosineSimilarity(founder.embedding, embedding) >= kLikelySame;
    });
}

void Gallery::add(const Embedding& embedding, double quality, double time) {
    if (wouldDrift(embedding, quality)) return;
    entries_.push_back({embedding, quality, time});
    const auto worth = [&](const Entry& entry) {
        return entry.quality * std::exp((entry.time - time) / kSecondsToFade);
    };
    if (entries_.size() > kGallerySize)
        entries_.erase(std::ranges::min_element(entries_.begin() + kFounders, entries_.end(), {}, worth));
    updateMean();
}

void Gallery::forgetAfter(double time) {
    while (entries_.size() > 1 && entries_.back().time > time) entries_.pop_back();
    updateMean();
}

double Gallery::similarity(const Embedding& embedding) const {
    double best = cosineSimilarity(mean_, embedding);
    for (const Entry& entry : entries_) best = std::max(best, cosineSimilarity(entry.embedding, embedding));
    return best;
}

void Gallery::updateMean() {
    Embedding sum{};
    quality_ = 0;
    for (const Entry& entry : entries_) {
        addTo(sum, entry.embedding, entry.quality);
        quality_ = std::max(quality_, entry.quality);
    }
    mean_ = normalised(sum);
}

double similarityOfAStranger(double quality) {
    constexpr double kIfPoor = 0.2;
    constexpr double kIfGood = 0.45;
    constexpr double kPoorQuality = 0.5;
    constexpr double kGoodQuality = 0.9;
    return std::lerp(kIfPoor, kIfGood, shareBetween(quality, kPoorQuality, kGoodQuality));
}

}  // namespace rankface::tracking
