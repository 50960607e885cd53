#include "hiding/motion.hpp"

#include "base/vectorised.hpp"
#include "detector/faces/geometry.hpp"

namespace rankface::hiding {
namespace {

constexpr std::int64_t kMostKeptPixels = 2'200'000;
/// A patch is little more than the face. With more of the surroundings, it would stay with a still background.
constexpr double kPatchInBoxes = 1.1;
/// A head that turns away carries its face to one side, while its outline stays. So the outline is followed.
constexpr double kHeadInBoxes = 1.8;
constexpr int kSide = Appearance::kSide;
/// How far a patch is looked for around where it is expected, in its own pixels. That is about half a face.
constexpr int kReach = 11;
constexpr int kSearchSide = kSide + 2 * kReach;
/// What each pixel of distance from the expected place costs. It decides between places that look alike.
constexpr double kCostOfDistance = 0.004;
constexpr double kLeastCorrelation = 0.55;
constexpr double kScaleStep = 1.06;
constexpr double kMostScaleDrift = 1.3;
/// With less of it in the picture, a patch is mostly repeated edge, which does not move.
constexpr double kLeastShareToFollow = 0.6;
constexpr double kNewestShareOfRecent = 0.35;
constexpr double kNewestShareOfUsual = 0.1;

RANKFACE_VECTORISED double normalisedCrossCorrelation(const std::uint8_t* first, const std::uint8_t* second,
                                                      std::ptrdiff_t pitch) {
    constexpr int kCount = kSide * kSide;
    std::array<std::uint8_t, kCount> packed;  // NOLINT(cppcoreguidelines-pro-type-member-init): filled next
    for (int y = 0; y < kSide; ++y) std::copy_n(second + y * pitch, kSide, &packed[y * kSide]);
    int sumA = 0;
    int sumB = 0;
    int squaresA = 0;
    int squaresB = 0;
    int products = 0;
    for (int i = 0; i < kCount; ++i) {
        const std::int16_t a = first[i];
        const std::int16_t b = packed[i];
        sumA += a;
        sumB += b;
        squaresA += a * a;
        squaresB += b * b;
        products += a * b;
    }
    const auto centred = [](double both, double left, double right) { return both - left * right / kCount; };
    constexpr double kNoise = 0.5 * kCount;  // Rounding, which is all that a flat patch has.
    return centred(products, sumA, sumB) /
           std::sqrt((centred(squaresA, sumA, sumA) + kNoise) * (centred(squaresB, sumB, sumB) + kNoise));
}

/// Where a parabola through three values at −1, 0 and 1 is highest, within that range.
double peakOf(double before, double at, double after) {
    const double curvature = 2 * at - before - after;
    return curvature > 1e-9 ? std::clamp((after - before) / (2 * curvature), -1.0, 1.0) : 0;
}

/// The place near `expected` that looks most like `wanted`, if any does.
std::optional<Box> findLike(const Appearance& wanted, KeptFrame& frame, const Box& expected) {
    const double step = Appearance::stepFor(expected);
    std::array<std::uint8_t, std::size_t{kSearchSide} * kSearchSide> around{};
    frame.extract(expected.centreX(), expected.centreY(), step, {around.data(), kSearchSide, kSearchSide});
    const auto correlationAt = [&](int x, int y) {
        return normalisedCrossCorrelation(wanted.pixels.data(), &around[(y + kReach) * kSearchSide + x + kReach],
                                          kSearchSide);
    };
    int bestX = 0;
    int bestY = 0;
    double best = -1;
    for (int y = 1 - kReach; y < kReach; ++y) {
        for (int x = 1 - kReach; x < kReach; ++x) {
            const double merit = correlationAt(x, y) - kCostOfDistance * std::sqrt(x * x + y * y);
            if (merit > best) {
                best = merit;
                bestX = x;
                bestY = y;
            }
        }
    }
    const double correlation = correlationAt(bestX, bestY);
    if (correlation < kLeastCorrelation) return std::nullopt;
    Box found = expected;
    found.x += step * (bestX + peakOf(correlationAt(bestX - 1, bestY), correlation, correlationAt(bestX + 1, bestY)));
    found.y += step * (bestY + peakOf(correlationAt(bestX, bestY - 1), correlation, correlationAt(bestX, bestY + 1)));
    const auto correlationAtScale = [&](double factor) { return wanted.correlation({frame, scaled(found, factor)}); };
    return scaled(found, std::pow(kScaleStep, peakOf(correlationAtScale(1 / kScaleStep), correlationAtScale(1),
                                                     correlationAtScale(kScaleStep))));
}

}  // namespace

void KeptFrame::assign(GreyView frame, double itsTime) {
    time = itsTime;
    size = frame.size();
    int octave = 0;
    while (size.area() >> (2 * octave) > kMostKeptPixels) ++octave;
    scale_ = std::ldexp(1, -octave);
    octaves_.reset(frame);
    pixels_.assign(octaves_.at(octave));
    octaves_ = Octaves(pixels_);
}

void KeptFrame::extract(double centreX, double centreY, double step, ImageView<std::uint8_t> patch) {
    octaves_.extract(centreX * scale_, centreY * scale_, step * scale_, 0, patch);
}

Appearance::Appearance(KeptFrame& frame, const Box& box) {
    frame.extract(box.centreX(), box.centreY(), stepFor(box), {pixels.data(), kSide, kSide});
}

double Appearance::stepFor(const Box& box) {
    return std::sqrt(box.w * box.h) * kPatchInBoxes / kSide;
}

double Appearance::correlation(const std::uint8_t* corner, std::ptrdiff_t pitch) const {
    return normalisedCrossCorrelation(pixels.data(), corner, pitch);
}

double wayToHead(const Face& face) {
    if (!face.landmarks || std::abs(face.angle) > 60)
        return 0;  // A head on its side does not turn to the left or right.
    double right = 0;
    for (const FacePoint& point : *face.landmarks)
        right += (point.x - face.centreX()) / face.w / countOf(*face.landmarks);
    return std::clamp(-2.5 * right, -0.5, 0.5);
}

double shareInside(const Box& box, Size picture) {
    return intersectionArea(box, toBox({0, 0, picture.width, picture.height})) / (box.w * box.h);
}

void MovingBox::follow(KeptFrame& from, KeptFrame& to, Part part) {
    const Box expected = after(recent_);
    if (shareInside(expected, to.size) < std::min(kLeastShareToFollow, shareInside(box_, to.size) - 0.02)) {
        box_ = after(last_ = recent_);  // The face is leaving the picture, and keeps its speed.
        return;
    }
    const auto patch = [&](const Box& face) {
        return part == Part::head ? scaled(towardsHead(face, toHead_), kHeadInBoxes) : face;
    };
    const Box before = patch(box_);
    const std::optional<Box> found = findLike({from, before}, to, patch(expected));
    if (!found) {
        ++framesLost_;
        return coast();
    }
    last_ = {found->centreX() - before.centreX(), found->centreY() - before.centreY()};
    ++steps_;
    recent_ += (last_ - recent_) * std::max(kNewestShareOfRecent, 1.0 / steps_);
    usual_ += (last_ - usual_) * std::max(kNewestShareOfUsual, 1.0 / steps_);
    const double width =
        std::clamp(box_.w * found->w / before.w, widthWhenSeen_ / kMostScaleDrift, widthWhenSeen_ * kMostScaleDrift);
    box_ = scaled(after(last_), width / box_.w);
    if (framesLost_ < kMostFramesLost) framesLost_ = 0;  // After a longer loss, a match is probably something else.
}

void MovingBox::coast() {
    box_ = after(last_ = recent_ = usual_);
}

void MovingBox::coastBehind(const MovingBox& front) {
    if (!gainOnFront_) gainOnFront_ = usual_ - front.usual_;
    recent_ = front.recent_ + *gainOnFront_;
    box_ = after(last_ = front.last_ + *gainOnFront_);
}

void MovingBox::moveTo(const Box& seen, double toHead, bool measured) {
    toHead_ = toHead;
    box_ = seen;
    if (measured) widthWhenSeen_ = seen.w;
    framesLost_ = 0;
    gainOnFront_.reset();
}

MovingBox MovingBox::reversedAt(const Box& start, double toHead) const {
    MovingBox reversed(start, toHead);
    reversed.recent_ = reversed.usual_ = -usual_;
    return reversed;
}

}  // namespace rankface::hiding
