#include "hiding/edits.hpp"

#include "base/fail.hpp"
#include "detector/faces/geometry.hpp"
#include "hiding/painting.hpp"
#include "hiding/sightings.hpp"
#include "hiding/warnings.hpp"

namespace rankface::hiding {
namespace {

void checkOwnStyle(const MaskStyle& style) {
    const double margin = marginOf(style);
    const bool isStrongEnough = style.strength >= 1 && style.strength <= 100;
    const bool isWideEnough = margin >= kSmallestSafeMargin && margin <= 10;
    if (!style.hides() || !isStrongEnough || !isWideEnough) {
        fail("a person's own mask must hide, with a strength from 1 to 100 and a margin from {} to 10",
             kSmallestSafeMargin);
    }
}

}  // namespace

double Edit::latestTime() const {
    if (draws()) return path.back().time;
    return std::max({person.time, other.time, start, end});
}

void checkBox(const Box& box) {
    const bool isNear = std::abs(box.x) <= kFarthestPlace && std::abs(box.y) <= kFarthestPlace;
    const bool hasSize = box.w >= 1 && box.w <= kFarthestPlace && box.h >= 1 && box.h <= kFarthestPlace;
    if (!isNear || !hasSize) {
        fail("a box of {} by {} at ({}, {}) is less than a pixel, or far outside any picture", box.w, box.h, box.x,
             box.y);
    }
}

void checkSightings(const std::vector<Sighting>& sightings) {
    if (sightings.empty()) fail("a track must have a sighting");
    double last = -std::numeric_limits<double>::infinity();
    for (const Sighting& sighting : sightings) {
        checkBox(sighting);
        if (!(std::abs(sighting.time) <= kLatestTime && sighting.time > last))
            fail("the times of a track must rise, but {} follows {}", sighting.time, last);
        if (!(std::abs(sighting.angle) <= 360 && std::abs(sighting.score) <= 1e9))
            fail("a sighting at {} s has an angle or a score out of range", sighting.time);
        last = sighting.time;
    }
}

void checkEdit(const Edit& edit) {
    if (edit.draws()) checkSightings(edit.path);
    if (edit.kind == Edit::Kind::correct) checkBox(edit.box);
    if (edit.style) checkOwnStyle(*edit.style);
    if (edit.hasTimeRange() && !(edit.start <= edit.end))
        fail("the start, {} s, lies after the end, {} s", edit.start, edit.end);
}

bool canShowIn(const Findings& source, const std::vector<Sighting>& drawing) {
    const bool isTooLate = source.complete() && drawing.front().time > source.lastFrame + kSameTime;
    const bool isTooEarly = drawing.back().time < source.firstFrame - kSameTime;
    // Only the size of the first frame is known, and a video may grow at a cut.
    const bool isSizeKnown = source.size.area() > 0 && source.cuts.empty();
    const Box picture = toBox({0, 0, source.size.width, source.size.height});
    const auto isInside = [&](const Sighting& sighting) { return intersectionArea(sighting, picture) > 0; };
    return !isTooLate && !isTooEarly && (!isSizeKnown || std::ranges::any_of(drawing, isInside));
}

bool fitsTimes(const Edit& edit, double first, double last) {
    if (edit.kind == Edit::Kind::split) return edit.start > first + kSplitGap && edit.start <= last + kSameTime;
    return !edit.hasTimeRange() || (edit.start <= last && edit.end >= first);
}

}  // namespace rankface::hiding
