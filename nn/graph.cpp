#include "nn/graph.hpp"

#include "base/fail.hpp"
#include "base/text.hpp"

namespace rankface::nn {

std::vector<FeatureMap> Graph::maps() const {
    std::vector<FeatureMap> all{{.channels = inputChannels}};
    for (const Layer& layer : layers) {
        FeatureMap map = all[layer.source];
        if (const auto* convolution = std::get_if<Convolution>(&layer.operation)) {
            map.stride *= convolution->stride;
            map.channels = convolution->outputs;
            map.isHead = !convolution->givesBytes();
        }
        all.push_back(map);
    }
    return all;
}

void Graph::checkInput(Shape input) const {
    if (input.count != 1 || input.height < 1 || input.width < 1 || input.channels != inputChannels)
        fail("the network takes one picture with {}", counted(inputChannels, "channel"));
}

}  // namespace rankface::nn
