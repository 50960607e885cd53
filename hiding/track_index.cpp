#include "hiding/track_index.hpp"

#include <algorithm>
#include <cmath>

#include "base/arithmetic.hpp"
#include "hiding/sightings.hpp"

namespace rankface::hiding {

TrackIndex::TrackIndex(const std::vector<Track>& tracks) {
    for (int number = 0; number < countOf(tracks); ++number) add(tracks[number], number);
}

void TrackIndex::add(const Track& track, int number) {
    constexpr double kShortestClass = 0.125;
    const double length = std::max(track.end() - track.start(), kShortestClass);
    byLength_[std::exp2(std::ceil(std::log2(length)))].emplace(track.start(), number);
}

std::vector<const Track*> TrackIndex::at(double time, const std::vector<Track>& tracks) const {
    constexpr double kSlack = 2 * kSameTime;
    std::vector<const Track*> found;
    for (const auto& [longest, byStart] : byLength_) {
        for (auto entry = byStart.lower_bound(time - longest - kSlack);
             entry != byStart.end() && entry->first <= time + kSlack; ++entry) {
            const Track& track = tracks[entry->second];
            if (!track.sightings.empty() && spans(track, time)) found.push_back(&track);
        }
    }
    std::ranges::sort(found);
    return found;
}

}  // namespace rankface::hiding
