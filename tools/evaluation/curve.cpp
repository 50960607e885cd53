#include "tools/evaluation/curve.hpp"

#include <array>

#include "base/arithmetic.hpp"
#include "detector/faces/geometry.hpp"

namespace rankface::evaluation {
namespace {

constexpr double kClearMatch = 0.3;
constexpr double kOnAnIgnoredLabel = 0.2;

struct Detection : Box {
    double score = 0;
    int image = 0;
};
using Detections = std::vector<Detection>;

double median(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

void reframeAll(Detections& all, const std::vector<LabelledImage>& labels) {
    std::array<std::vector<double>, 3> offsets;
    for (std::size_t index = 0; index < std::min(all.size(), labels.size()); ++index) {
        const Detection& box = all[index];
        std::vector<Box> framed = labels[box.image].boxes;
        framed.insert(framed.end(), labels[box.image].ignored.begin(), labels[box.image].ignored.end());
        for (const Box& label : framed) {
            if (iou(box, label) <= kClearMatch) continue;
            offsets[0].push_back((label.centreY() - box.centreY()) / box.h);
            offsets[1].push_back(label.w / box.w);
            offsets[2].push_back(label.h / box.h);
        }
    }
    if (offsets[0].empty()) return;
    const std::array common{median(offsets[0]), median(offsets[1]), median(offsets[2])};
    for (Detection& box : all)
        box = withBox(
            box, Box::around(box.centreX(), box.centreY() + box.h * common[0], box.w * common[1], box.h * common[2]));
}

template <typename Holds>
CurvePoint lastWhere(const std::vector<CurvePoint>& points, Holds holds) {
    const auto end = std::partition_point(points.begin(), points.end(), holds);
    return end == points.begin() ? CurvePoint{std::numeric_limits<double>::infinity(), 0, 0} : *(end - 1);
}

}  // namespace

Curve::Curve(const std::vector<LabelledImage>& labels, const std::vector<std::vector<Face>>& found, bool reframe,
             double hitIou)
    : images(countOf(labels)) {
    Detections all;
    for (int image = 0; image < images; ++image) {
        faces += countOf(labels[image].boxes);
        for (const Face& face : found[image]) all.push_back({face, face.score, image});
    }
    std::stable_sort(all.begin(), all.end(), [](const Detection& a, const Detection& b) { return a.score > b.score; });
    if (reframe) reframeAll(all, labels);

    std::vector<LabelledImage> free = labels;
    int hits = 0;
    int falsePositives = 0;
    for (int index = 0; index < countOf(all); ++index) {
        const Detection& face = all[index];
        std::vector<Box>& boxes = free[face.image].boxes;
        const auto best = std::max_element(boxes.begin(), boxes.end(),
                                           [&](const Box& a, const Box& b) { return iou(face, a) < iou(face, b); });
        if (best != boxes.end() && iou(face, *best) > hitIou) {
            boxes.erase(best);
            ++hits;
        } else if (std::none_of(labels[face.image].ignored.begin(), labels[face.image].ignored.end(),
                                [&](const Box& label) { return iou(face, label) > kOnAnIgnoredLabel; })) {
            ++falsePositives;
        }
        // No threshold can split equal scores.
        if (index + 1 == countOf(all) || all[index + 1].score != face.score)
            points.push_back({face.score, falsePositives, 1.0 * hits / faces});
    }
}

CurvePoint Curve::atRate(double falsePositivesPerImage) const {
    return lastWhere(points,
                     [&](const CurvePoint& point) { return point.falsePositives <= falsePositivesPerImage * images; });
}

CurvePoint Curve::atThreshold(double threshold) const {
    return lastWhere(points, [&](const CurvePoint& point) { return point.lowestScore > threshold; });
}

}  // namespace rankface::evaluation
