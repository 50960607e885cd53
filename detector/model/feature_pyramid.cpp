#include "detector/model/feature_pyramid.hpp"

#include "base/fail.hpp"

namespace rankface {

FeaturePyramid::FeaturePyramid(nn::Graph source)
    : BoxChannels(source),
      graph(std::move(source)),
      anchorSide(graph.property("anchorSide", 1, 8)),
      widestFace(graph.property("widestFace", 32, 1024)) {
    if (graph.inputChannels != kInputChannels)
        fail("the graph must take YCbCr 4:2:0, which is {} channels and not {}", kInputChannels, graph.inputChannels);
    for (const nn::FeatureMap& map : graph.maps()) {
        if (map.isHead) strides.push_back(kPacking * map.stride);
    }
}

Candidate FeaturePyramid::corrected(const Candidate& anchor, const nn::Activation* channels) const {
    const int right = asFraction(channels[shiftChannel]);
    const int down = asFraction(channels[shiftChannel + 1]);
    return fixed::correctedAnchor(anchor, right, down, asFraction(channels[scaleChannel]));
}

}  // namespace rankface
