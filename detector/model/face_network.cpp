#include "detector/model/face_network.hpp"

#include "base/fail.hpp"
#include "detector/cascade/cascade.hpp"
#include "detector/faces/geometry.hpp"

namespace rankface {
namespace {

static_assert(kScoreUnit == 1 << (fixed::FRACTION_BITS - 1),
              "a score has one fractional bit less than a network's output");

double viewOf(const nn::Network& network) {
    const auto found = network.properties.find("view");
    if (found == network.properties.end() || found->second < 0.5 || found->second > 8)
        fail("the network needs the property \"view\", from 0.5 to 8");
    return found->second;
}

}  // namespace

PatchNetwork::PatchNetwork(nn::Network source)
    : network(std::move(source)),
      view(viewOf(network)),
      side(network.inputSide()),
      zoom(static_cast<int>(std::lround(view / side * (1 << 24)))) {}

FaceNetwork::FaceNetwork(nn::Network source)
    : PatchNetwork(std::move(source)),
      scoreChannel(network.output("score", 1).first),
      shiftChannel(network.output("shift", 2).first),
      scaleChannel(network.output("log_scale", 1).first),
      angleChannel(network.outputs.contains("angle") ? std::optional(network.output("angle", 1).first) : std::nullopt) {
}

Candidate FaceNetwork::corrected(const Candidate& candidate, const nn::Activation* channels, int weight,
                                 bool mirrored) const {
    const int sign = mirrored ? -1 : 1;
    const int right = sign * asFraction(channels[shiftChannel]);
    const int down = asFraction(channels[shiftChannel + 1]);
    const int growth = asFraction(channels[scaleChannel]);
    const int tilt = angleChannel ? sign * asFraction(channels[*angleChannel]) : 0;
    Candidate result = fixed::corrected(candidate, right, down, growth, tilt);
    result.score = fixed::mixedScore(candidate.score, score(channels), weight);
    return result;
}

LandmarkNetwork::LandmarkNetwork(nn::Network source)
    : PatchNetwork(std::move(source)),
      firstChannel(network.output("landmarks", 2 * std::tuple_size_v<Landmarks>).first) {}

Landmarks LandmarkNetwork::landmarks(const Candidate& candidate, const nn::Activation* channels) const {
    const Face box = toFace(candidate);
    Landmarks points;
    const nn::Activation* next = channels + firstChannel;
    for (FacePoint& point : points) {
        point = pointIn(box, box.angle, network.toReal(next[0]), network.toReal(next[1]));
        next += 2;
    }
    return points;
}

}  // namespace rankface
