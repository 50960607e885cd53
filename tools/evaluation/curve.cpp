#include "tools/evaluation/curve.hpp"

#include <set>

#include "base/arithmetic.hpp"
#include "detector/faces/geometry.hpp"

namespace rankface::evaluation {
namespace {

constexpr double kClearMatchIou = 0.3;
constexpr double kIgnoredLabelIou = 0.2;
constexpr double kWiderHitIou = 0.5;

struct RankedBox : Box {
    double score = 0;
    int image = 0;
};

/// The detections of all images in one list, best first.
std::vector<RankedBox> ranked(const Detections& found) {
    std::vector<RankedBox> all;
    for (int image = 0; image < countOf(found); ++image) {
        for (const Face& face : found[image]) all.push_back({face, face.score, image});
    }
    std::ranges::stable_sort(all, std::greater(), &RankedBox::score);
    return all;
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

void reframeAll(std::vector<RankedBox>& all, const std::vector<LabelledImage>& labels) {
    std::vector<double> shiftsY;
    std::vector<double> scalesX;
    std::vector<double> scalesY;
    // Only the best detections are asked, as many as there are images, since nearly all of those are faces.
    for (std::size_t index = 0; index < std::min(all.size(), labels.size()); ++index) {
        const RankedBox& box = all[index];
        const LabelledImage& image = labels[box.image];
        std::vector<Box> everyLabel = image.boxes;
        everyLabel.insert(everyLabel.end(), image.ignored.begin(), image.ignored.end());
        for (const Box& label : everyLabel) {
            if (iou(box, label) <= kClearMatchIou) continue;
            shiftsY.push_back((label.centreY() - box.centreY()) / box.h);
            scalesX.push_back(label.w / box.w);
            scalesY.push_back(label.h / box.h);
        }
    }
    if (shiftsY.empty()) return;
    const double shiftY = median(shiftsY);
    const double scaleX = median(scalesX);
    const double scaleY = median(scalesY);
    for (RankedBox& box : all)
        box = withBox(box, Box::around(box.centreX(), box.centreY() + box.h * shiftY, box.w * scaleX, box.h * scaleY));
}

/// The last of the leading points that satisfy a condition. If none does, the point at which nothing is detected.
template <typename Condition>
CurvePoint lastWhere(const std::vector<CurvePoint>& points, Condition condition) {
    const auto end = std::ranges::partition_point(points, condition);
    if (end == points.begin()) return {.lowestScore = std::numeric_limits<double>::infinity()};
    return *(end - 1);
}

/// The label that a detection overlaps most, or null if it overlaps none enough.
const GradedBox* widerMatch(const Box& detection, const std::vector<GradedBox>& labels) {
    // The benchmark counts the pixels at both ends of a side.
    const auto inclusive = [](const Box& box) { return Box{box.x, box.y, box.w + 1, box.h + 1}; };
    const GradedBox* best = nullptr;
    double bestIou = kWiderHitIou;
    for (const GradedBox& label : labels) {
        const double labelIou = iou(inclusive(detection), inclusive(label.box));
        if (labelIou < bestIou) continue;
        best = &label;
        bestIou = labelIou;
    }
    return best;
}

}  // namespace

Curve::Curve(const std::vector<LabelledImage>& labels, const Detections& found, const MatchRules& rules)
    : images(countOf(labels)) {
    for (const LabelledImage& image : labels) faces += countOf(image.boxes);
    std::vector<RankedBox> all = ranked(found);
    if (rules.reframe) reframeAll(all, labels);

    std::vector<LabelledImage> unmatched = labels;
    int hits = 0;
    int falsePositives = 0;
    for (int index = 0; index < countOf(all); ++index) {
        const RankedBox& face = all[index];
        LabelledImage& image = unmatched[face.image];
        const auto best = std::ranges::max_element(image.boxes, {}, [&](const Box& label) { return iou(face, label); });
        const auto liesOn = [&](const Box& label) { return iou(face, label) > kIgnoredLabelIou; };
        if (best != image.boxes.end() && iou(face, *best) > rules.hitIou) {
            image.boxes.erase(best);
            ++hits;
        } else if (std::ranges::none_of(image.ignored, liesOn)) {
            ++falsePositives;
        }
        // No threshold can split equal scores.
        const bool isLastOfItsScore = index + 1 == countOf(all) || all[index + 1].score != face.score;
        if (isLastOfItsScore) points.push_back({face.score, falsePositives, 1.0 * hits / faces});
    }
}

CurvePoint Curve::atRate(double falsePositivesPerImage) const {
    return lastWhere(points,
                     [&](const CurvePoint& point) { return point.falsePositives <= falsePositivesPerImage * images; });
}

CurvePoint Curve::atThreshold(double threshold) const {
    return lastWhere(points, [&](const CurvePoint& point) { return point.lowestScore > threshold; });
}

std::optional<double> averagePrecision(const std::vector<LabelledImage>& labels, const Detections& found,
                                       std::size_t subset) {
    int faces = 0;
    for (const LabelledImage& image : labels) {
        for (const GradedBox& label : image.graded) faces += label.isInSubset[subset] ? 1 : 0;
    }
    if (faces == 0) return std::nullopt;

    std::set<const GradedBox*> hit;
    std::vector<double> precisionAtEachHit;
    int counted = 0;
    for (const RankedBox& detection : ranked(found)) {
        const GradedBox* label = widerMatch(detection, labels[detection.image].graded);
        if (label != nullptr && !label->isInSubset[subset]) continue;
        ++counted;
        if (label != nullptr && hit.insert(label).second) precisionAtEachHit.push_back(1.0 * countOf(hit) / counted);
    }
    // The area under the envelope of precision over recall: each hit counts with the best precision from there on.
    double envelope = 0;
    double area = 0;
    for (auto precision = precisionAtEachHit.rbegin(); precision != precisionAtEachHit.rend(); ++precision) {
        envelope = std::max(envelope, *precision);
        area += envelope;
    }
    return area / faces;
}

}  // namespace rankface::evaluation
