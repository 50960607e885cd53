#include "detector/model/face_network.hpp"

#include "detector/cascade/cascade.hpp"
#include "detector/faces/geometry.hpp"

namespace rankface {
namespace {

static_assert(kScoreUnit == 1 << (fixed::FRACTION_BITS - 1),
              "a score has one fractional bit less than a network's output");

/// A profile that nods looks just like one that rolls, and the network, which sees its patch upright, calls both a
/// roll. Heads nod far more often. A roll of a quarter or a half turn is the picture's, and so it is left alone.
Pose withRollAsNod(const Pose& pose) {
    const double sideways = std::sin(radians(pose.yaw));
    const double lean = std::sin(2 * radians(pose.roll)) / 2 / radians(1);
    const double nod = sideways * lean;
    return {.yaw = pose.yaw,
            .pitch = std::clamp(pose.pitch - nod, -90.0, 90.0),
            .roll = normalAngle(pose.roll - sideways * nod)};
}

}  // namespace

PatchNetwork::PatchNetwork(nn::Network source)
    : network(std::move(source)),
      view(network.property("view", 0.5, 8)),
      side(network.inputSide()),
      zoom(static_cast<int>(std::lround(view / side * (1 << 24)))) {}

BoxChannels::BoxChannels(const nn::Metadata& network)
    : scoreChannel(network.output("score", 1).first),
      shiftChannel(network.output("shift", 2).first),
      scaleChannel(network.output("log_scale", 1).first),
      angleChannel(network.outputs.contains("angle") ? std::optional(network.output("angle", 1).first) : std::nullopt),
      fractionShift(fixed::FRACTION_BITS - network.activationBits) {}

FaceNetwork::FaceNetwork(nn::Network source) : PatchNetwork(std::move(source)), BoxChannels(network) {}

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
      givesDetails(network.outputs.contains("pose") || network.outputs.contains("openings")) {
    firstChannels.fill(network.output("landmarks", kLandmarkChannels).first);
    if (!givesDetails) return;
    firstChannels[1] = network.output("pose", kPoseChannels).first;
    firstChannels[2] = network.output("openings", kOpeningChannels).first;
}

LandmarkNetwork::Values LandmarkNetwork::valuesIn(const nn::Activation* channels) const {
    Values values{};
    auto* next = std::copy_n(channels + firstChannels[0], kLandmarkChannels, values.begin());
    next = std::copy_n(channels + firstChannels[1], kPoseChannels, next);
    std::copy_n(channels + firstChannels[2], kOpeningChannels, next);
    return values;
}

FaceDescription LandmarkNetwork::describe(const Candidate& candidate, const Values& values) const {
    const auto real = [&](int index) { return network.toReal(values.at(index)); };
    const Face box = toFace(candidate);
    FaceDescription description;
    for (int point = 0; point < countOf(description.landmarks); ++point)
        description.landmarks.at(point) = pointIn(box, box.angle, real(2 * point), real(2 * point + 1));
    if (!givesDetails) return description;

    const auto degrees = [&](int index) { return real(kLandmarkChannels + index) / radians(1); };
    const auto opening = [&](int index) {
        return 1 / (1 + std::exp(-real(kLandmarkChannels + kPoseChannels + index)));
    };
    const Pose inPlane{.yaw = std::clamp(degrees(0), -90.0, 90.0), .pitch = degrees(1), .roll = box.angle + degrees(2)};
    description.details = {
        .pose = withRollAsNod(inPlane), .eyesOpen = {opening(0), opening(1)}, .mouthOpen = opening(2)};
    return description;
}

}  // namespace rankface
