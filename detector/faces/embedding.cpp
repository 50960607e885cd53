#include "detector/faces/embedding.hpp"

#include <complex>
#include <numeric>

#include "detector/faces/geometry.hpp"
#include "embedded/detector.hpp"
#include "imaging/octaves.hpp"
#include "nn/simd/simd_executor.hpp"
#include "rankface/pose.hpp"

namespace rankface {
namespace {

using ComplexPoint = std::complex<double>;

/// The eyes and the foot of the nose in the square that the network sees, from its centre and in its sides.
constexpr std::array<ComplexPoint, 3> kEmbeddingTemplate{{{-0.182, -0.186}, {0.169, -0.186}, {-0.007, 0.085}}};

/// The square in which the landmarks come closest to `kEmbeddingTemplate`, by least squares.
Face squareAround(const Landmarks& landmarks) {
    const auto at = [&](int index) { return ComplexPoint(landmarks[index].x, landmarks[index].y); };
    const std::array found{at(0), at(1), 0.7 * at(2) + 0.15 * (at(3) + at(4))};
    const ComplexPoint mean =
        std::accumulate(kEmbeddingTemplate.begin(), kEmbeddingTemplate.end(), ComplexPoint()) / 3.0;
    ComplexPoint products;
    double spread = 0;
    for (std::size_t index = 0; index < found.size(); ++index) {
        products += std::conj(kEmbeddingTemplate[index] - mean) * found[index];
        spread += std::norm(kEmbeddingTemplate[index] - mean);
    }
    const ComplexPoint side = products / spread;
    const ComplexPoint centre = std::accumulate(found.begin(), found.end(), ComplexPoint()) / 3.0 - side * mean;
    const double width = std::max(std::abs(side), 1.0);
    return {Box::around(centre.real(), centre.imag(), width, width), 0, std::arg(side) / radians(1)};
}

}  // namespace

Embedding embeddingOf(GreyView picture, const Landmarks& landmarks) {
    static const nn::Network network = nn::Network::parse(embedded::likeness_net);
    static const std::unique_ptr<nn::Executor> executor = nn::simd::makeExecutor(network);
    const Face square = squareAround(landmarks);
    const Rect around = isUsable(square) ? clipped(enclosingRect(scaled(square, 1.6)), picture.size()) : Rect();
    if (around.empty()) return {};
    const int side = network.inputSide();
    GreyImage patch({side, side});
    Octaves(picture.crop(around))
        .extract(square.centreX() - around.x, square.centreY() - around.y, square.w / side, square.angle, patch.view());

    nn::Workspace workspace;
    workspace.values.reshape({2, side, side, 1});  // The face, and its mirror image.
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            *workspace.values.at(0, y, x) = *workspace.values.at(1, y, side - 1 - x) = patch.at(x, y);
    }
    executor->run(workspace);
    Embedding sum{};
    const int first = network.output("likeness", countOf(sum)).first;
    std::transform(workspace.values.at(0) + first, workspace.values.at(0) + first + sum.size(),
                   workspace.values.at(1) + first, sum.begin(),
                   [](int plain, int mirrored) { return static_cast<float>(plain + mirrored); });
    return normalised(sum);
}

double clarityOf(const Face& face) {
    const std::optional<Pose> pose = poseOf(face);
    return pose ? std::pow(std::cos(radians(pose->yaw)), 2) * std::min(1.0, face.w / 40) : 0;
}

double cosineSimilarity(const Embedding& first, const Embedding& second) {
    return std::inner_product(first.begin(), first.end(), second.begin(), 0.0F);
}

void addTo(Embedding& sum, const Embedding& more, double weight) {
    for (std::size_t index = 0; index < sum.size(); ++index) sum[index] += static_cast<float>(weight) * more[index];
}

Embedding normalised(Embedding sum) {
    const auto length = static_cast<float>(std::max(std::sqrt(cosineSimilarity(sum, sum)), 1e-9));
    for (float& value : sum) value /= length;
    return sum;
}

}  // namespace rankface
