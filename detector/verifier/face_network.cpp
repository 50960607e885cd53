#include "detector/verifier/face_network.hpp"

#include "base/fail.hpp"

namespace rankface {

FaceNetwork::FaceNetwork(nn::Network source)
    : network(std::move(source)),
      score_(network.output("score", 1)),
      shift_(network.output("shift", 2)),
      logScale_(network.output("log_scale", 1)),
      angle_(network.output("angle", 1)),
      turn_(network.output("turn", 1)) {
    const auto found = network.properties.find("view");
    if (found == network.properties.end() || found->second < 0.5 || found->second > 8)
        fail("the network needs the property \"view\", from 0.5 to 8");
    view = found->second;
}

Opinion FaceNetwork::opinionAt(const nn::Activation* channels) const {
    const auto value = [&](nn::Output output, int index = 0) { return network.toReal(channels[output.first + index]); };
    return {value(score_), value(shift_), value(shift_, 1), value(logScale_), value(angle_), value(turn_)};
}

}  // namespace rankface
