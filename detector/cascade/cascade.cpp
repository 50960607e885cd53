#include "detector/cascade/cascade.hpp"

#include <cmath>

#include "detector/cascade/classifier_rules.hpp"

namespace rankface {

Score toFixed(double score) {
    return static_cast<Score>(std::lround(std::clamp(score, -2 * kMaxScore, 2 * kMaxScore) * kScoreUnit));
}

Cascade::Cascade(const Classifier& classifier)
    : window(classifier.window), precision(classifier.precision), stride(classifier.stride) {
    for (const WeakClassifier& source : classifier.stages) {
        CascadeStage& stage = stages.emplace_back();
        stage.feature = source.feature;
        std::transform(source.predictions.begin(), source.predictions.end(), stage.predictions.begin(), toFixed);
        stage.rejectBelow = toFixed(source.rejectBelow);
        stage.acceptAbove = toFixed(source.acceptAbove);
    }
}

std::vector<Size> Cascade::blockSizes() const {
    std::vector<Size> sizes;
    for (const CascadeStage& stage : stages) {
        if (std::find(sizes.begin(), sizes.end(), stage.feature.block) == sizes.end())
            sizes.push_back(stage.feature.block);
    }
    std::sort(sizes.begin(), sizes.end(),
              [](Size a, Size b) { return std::pair(a.area(), a.width) < std::pair(b.area(), b.width); });
    return sizes;
}

Size Cascade::windowsIn(Size picture) const {
    if (picture.width < window.width || picture.height < window.height) return {};
    return {(picture.width - window.width) / stride + 1, (picture.height - window.height) / stride + 1};
}

Size Cascade::pixelsUnder(Size windows) const {
    return {(windows.width - 1) * stride + window.width, (windows.height - 1) * stride + window.height};
}

}  // namespace rankface
