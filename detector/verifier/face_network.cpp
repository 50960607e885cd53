#include "detector/verifier/face_network.hpp"

#include "base/fail.hpp"
#include "detector/geometry.hpp"

namespace rankface {
namespace {

// Beyond the range that it was trained on, a network's correction means nothing.
constexpr double kMostShift = 0.4;
constexpr double kMostLogScale = 0.5;
constexpr double kMostDegrees = 45;

double viewOf(const nn::Network& network) {
    const auto found = network.properties.find("view");
    if (found == network.properties.end() || found->second < 0.5 || found->second > 8)
        fail("the network needs the property \"view\", from 0.5 to 8");
    return found->second;
}

}  // namespace

FaceNetwork::FaceNetwork(nn::Network source)
    : network(std::move(source)),
      view(viewOf(network)),
      score_(network.output("score", 1)),
      shift_(network.output("shift", 2)),
      logScale_(network.output("log_scale", 1)),
      angle_(network.outputs.contains("angle") ? std::optional(network.output("angle", 1)) : std::nullopt) {}

Candidate FaceNetwork::corrected(const Candidate& box, const nn::Activation* channels, bool mirrored) const {
    const auto limited = [&](int channel, double most) {
        return std::clamp(network.toReal(channels[channel]), -most, most);
    };
    const double sign = mirrored ? -1 : 1;
    const FacePoint centre =
        pointIn(box, box.angle, sign * limited(shift_.first, kMostShift), limited(shift_.first + 1, kMostShift));
    const double side = box.w * std::exp(limited(logScale_.first, kMostLogScale));
    const double turn = angle_ ? sign * limited(angle_->first, radians(kMostDegrees)) / radians(1) : 0;
    return {Box::around(centre.x, centre.y, side, side), score(channels), normalAngle(box.angle + turn)};
}

LandmarkNetwork::LandmarkNetwork(nn::Network source)
    : network(std::move(source)),
      view(viewOf(network)),
      points_(network.output("landmarks", 2 * std::tuple_size_v<Landmarks>)) {}

Landmarks LandmarkNetwork::landmarks(const Candidate& box, const nn::Activation* channels) const {
    Landmarks points;
    const nn::Activation* next = channels + points_.first;
    for (FacePoint& point : points) {
        point = pointIn(box, box.angle, network.toReal(next[0]), network.toReal(next[1]));
        next += 2;
    }
    return points;
}

}  // namespace rankface
