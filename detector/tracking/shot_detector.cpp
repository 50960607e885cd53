#include "detector/tracking/shot_detector.hpp"

#include <numeric>
#include <utility>

namespace rankface::tracking {
namespace {

constexpr double kBlankContrast = 3;  ///< In grey levels.
// Two scenes can be alike in the large, as with a sky above each. So a smaller change is a cut too, if it is so many
// times the usual one.
constexpr double kChangeOfACut = 0.45;
constexpr double kChangeOfASuddenCut = 0.15;
constexpr double kSuddenness = 8;
/// The fine detail of two unrelated scenes stays below this correlation, however they are shifted.
constexpr double kDetailOfSameScene = 0.35;
/// A flash changes the mean brightness by at least so many grey levels.
constexpr int kLeastFlash = 12;

/// If so much of the picture stays just as it was, the camera is still, whatever moves in front of it.
constexpr double kShareOfStillBackground = 0.6;
constexpr double kContrastOfABackground = 12;

/// The part of a picture that is the same in two frames.
struct Background {
    double share = 0;
    double contrast = 0;  ///< The standard deviation of its grey levels.
};

Background unchangedIn(const Thumbnail& earlier, const Thumbnail& later, const Rect& area) {
    double count = 0;
    double sum = 0;
    double squares = 0;
    for (int y = area.y; y < area.y + area.height; ++y) {
        for (int x = area.x; x < area.x + area.width; ++x) {
            const int level = later.at(x, y);
            if (std::abs(level - earlier.at(x, y)) > 1) continue;
            ++count;
            sum += level;
            squares += level * level;
        }
    }
    if (count == 0) return {};
    const double variance = squares / count - std::pow(sum / count, 2);
    return {.share = count / (area.width * area.height), .contrast = std::sqrt(std::max(variance, 0.0))};
}

/// The area without those bars that both frames have.
Rect pictureInEither(const Rect& one, const Rect& other) {
    return {std::min(one.x, other.x), std::min(one.y, other.y), std::max(one.width, other.width),
            std::max(one.height, other.height)};
}

/// Whether the frames show the same detail, and hardly differ once they are aligned.
bool isShiftedCopy(const Thumbnail& earlier, const Thumbnail& later, const Rect& area, const Thumbnail::Match& match) {
    if (match.correlation <= kDetailOfSameScene) return false;
    const Rect before = Thumbnail::stillInside(area, match.offset);
    const Rect after{before.x + match.offset.x, before.y + match.offset.y, before.width, before.height};
    return Signature(earlier, before).changeTo({later, after}) <= kChangeOfASuddenCut;
}

int meanBrightness(const Thumbnail& thumbnail, const Rect& area) {
    int sum = 0;
    for (int y = area.y; y < area.y + area.height; ++y) {
        for (int x = area.x; x < area.x + area.width; ++x) sum += thumbnail.at(x, y);
    }
    return sum / (area.width * area.height);
}

/// The camera's motion, if the frames differ by no more than that and a flash.
std::optional<Shift> motionAcrossFlash(Thumbnail earlier, Thumbnail later, const Rect& area) {
    const int brightening = meanBrightness(later, area) - meanBrightness(earlier, area);
    if (std::abs(brightening) < kLeastFlash) return std::nullopt;
    // A flash clips, so only the darker frame can be made to look like the other.
    if (brightening > 0) {
        earlier = earlier.withHistogramOf(later, area);
    } else {
        later = later.withHistogramOf(earlier, area);
    }
    const Thumbnail::Match match = earlier.findIn(later, area);
    return isShiftedCopy(earlier, later, area, match) ? std::optional(match.exactOffset) : std::nullopt;
}

}  // namespace

ShotDetector::Summary ShotDetector::Summary::of(VideoFrame& frame) {
    const Thumbnail thumbnail(frame);
    const Rect inside = thumbnail.insideBars();
    // A frame that is dark but for a small spot has no bars.
    const bool isSpot = std::min(inside.width, inside.height) < Signature::kCells;
    const Rect picture = isSpot ? Rect{0, 0, Thumbnail::kSide, Thumbnail::kSide} : inside;
    return {thumbnail, picture, Signature(thumbnail, picture)};
}

Signature ShotDetector::Summary::signatureOf(const Rect& area) const {
    return area == picture ? signature : Signature(thumbnail, area);
}

std::optional<Shift> ShotDetector::compare(const Summary& earlier, const Summary& later) {
    const Rect area = pictureInEither(earlier.picture, later.picture);
    const double change = earlier.signatureOf(area).changeTo(later.signatureOf(area));
    const double limit = std::clamp(kSuddenness * usualChange_, kChangeOfASuddenCut, kChangeOfACut);
    // Before a plain wall, a head is all the detail that there is. It must not pass for the whole scene. A background
    // without any contrast proves nothing, though, since two dark scenes or two slides have the same.
    const Background background = unchangedIn(earlier.thumbnail, later.thumbnail, area);
    const bool isCameraStill = background.share >= kShareOfStillBackground;
    const bool isSameScene = isCameraStill && (change <= limit || background.contrast >= kContrastOfABackground);

    std::optional<Shift> motion = Shift();
    if (!isSameScene) {
        const Thumbnail::Match match = earlier.thumbnail.findIn(later.thumbnail, area);
        if (match.correlation > kDetailOfSameScene) motion = match.exactOffset;
        if (change > limit && !isShiftedCopy(earlier.thumbnail, later.thumbnail, area, match))
            motion = motionAcrossFlash(earlier.thumbnail, later.thumbnail, area);
    }
    usualChange_ = std::midpoint(usualChange_, motion ? change : std::min(change, kChangeOfACut / kSuddenness));
    return motion;
}

bool ShotDetector::add(VideoFrame& frame) {
    frame.sincePrevious.camera = {};
    bool startsShot = std::exchange(size_, frame.size) != frame.size;
    if (startsShot) previous_.reset();

    const Summary current = Summary::of(frame);
    if (current.signature.contrast() >= kBlankContrast) {
        const std::optional<Shift> motion = previous_ ? compare(*previous_, current) : Shift();
        if (motion) {
            frame.sincePrevious.camera = {motion->real() * size_.width / Thumbnail::kSide,
                                          motion->imag() * size_.height / Thumbnail::kSide};
        } else {
            startsShot = true;
        }
        previous_ = current;
    }
    if (startsShot) dissolves_ = {};
    dissolves_.add(current.signature, frame.time);
    return startsShot;
}

void ShotDetector::repeat(double time) {
    usualChange_ /= 2;
    if (previous_) dissolves_.add(previous_->signature, time);
}

}  // namespace rankface::tracking
