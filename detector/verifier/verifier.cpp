#include "detector/verifier/verifier.hpp"

#include <numeric>

#include "base/arithmetic.hpp"
#include "detector/geometry.hpp"
#include "detector/grouping.hpp"

namespace rankface {

Verifier Verifier::load(Classifier proposals, std::string_view weights, const std::array<Effort, 3>& presets) {
    constexpr std::string_view kHeader = "rankface verifier 1\n";
    if (!weights.starts_with(kHeader)) fail("these are not verifier weights of version 1");
    ByteReader file(weights.substr(kHeader.size()), "the verifier's weights");
    return {std::move(proposals), verifier::Network(file), verifier::Network(file), presets};
}

namespace verifier {
namespace {

constexpr double kView = 1.125;  // What a network sees, in face boxes. patches.py has it too.
constexpr double kCandidateOverlap = 0.5;
constexpr double kScreenedOverlap = 0.45;
constexpr int kLeastPatience = 24;
constexpr double kShiftForTurn = 0.1;  // In face boxes.
constexpr double kFullTurn = 2;
/// Below this the judge is sure enough that another look would be wasted.
constexpr double kWorthAnotherLook = -3;

/// With `onHead`, the box goes from where the networks want it, on the nose, to the middle of a turned head.
Face corrected(const Face& face, const Opinion& opinion, bool onHead) {
    const double back = onHead ? kShiftForTurn * std::clamp(opinion.turn, -kFullTurn, kFullTurn) : 0;
    // Beyond the range that it was trained on, a network's correction means nothing.
    const double right = (std::clamp(opinion.right, -0.4, 0.4) - back) * face.w;
    const double down = std::clamp(opinion.down, -0.4, 0.4) * face.w;
    const double side = face.w * std::exp(std::clamp(opinion.logScale, -0.5, 0.5));
    const double cosine = std::cos(radians(face.angle));
    const double sine = std::sin(radians(face.angle));
    return {Box::around(face.centreX() + right * cosine - down * sine, face.centreY() + right * sine + down * cosine,
                        side, side),
            opinion.score, normalAngle(face.angle + std::clamp(opinion.radians / radians(1), -45.0, 45.0)), face.id};
}

}  // namespace

Examiner::Examiner(const Verifier& verifier, const Effort& effort, bool vectorised, ThreadPool& pool)
    : verifier_(verifier),
      effort_(effort),
      vectorised_(vectorised),
      pool_(pool),
      workspaces_(static_cast<std::size_t>(pool.size())) {}

void Examiner::look(const Network& network, Octaves& frame, std::span<Face> faces, bool mirrored, bool last) {
    const int side = network.side();
    for (const Face& face : faces)
        frame.at(octaveFor(face.w * kView / side));  // Made now, so that the threads only read.
    pool_.forEach(divideRoundingUp(countOf(faces), kBatch), [&](int index, int worker) {
        const std::span<Face> rest = faces.subspan(static_cast<std::size_t>(index) * kBatch);
        const int count = std::min(kBatch, countOf(rest));
        Workspace& workspace = workspaces_[worker];
        workspace.patches.resize({side, side * kBatch});
        for (int i = 0; i < count; ++i) {
            const Face& face = rest[i];
            const ImageView<std::uint8_t> patch = workspace.patches.view().crop({0, i * side, side, side});
            frame.extract(face.centreX(), face.centreY(), face.w * kView / side, face.angle, patch);
            for (int y = 0; mirrored && y < side; ++y) std::reverse(patch.row(y), patch.row(y) + side);
        }
        std::array<Opinion, kBatch> opinions;
        network.run(workspace, vectorised_, std::span(opinions).first(static_cast<std::size_t>(count)));
        for (int i = 0; i < count; ++i) {
            if (mirrored) {
                opinions[i].right *= -1;
                opinions[i].radians *= -1;
                opinions[i].turn *= -1;
            }
            rest[i] = corrected(rest[i], opinions[i], last);
        }
    });
}

std::vector<Face> Examiner::screen(Octaves& frame, std::vector<Face> candidates, int patience) {
    std::vector<Face> passed;
    Thinner distinct(std::move(candidates), kCandidateOverlap);
    while (patience > 0) {
        std::vector<Face> round = distinct.next(roundUp(patience, kBatch));
        if (round.empty()) break;
        look(verifier_.screen, frame, round, false, false);
        patience -= static_cast<int>(
            std::erase_if(round, [&](const Face& face) { return face.score < effort_.screenThreshold; }));
        passed.insert(passed.end(), round.begin(), round.end());
    }
    return passed;
}

std::vector<Face> Examiner::examine(Octaves& frame, std::vector<Face> candidates, double megapixels) {
    const int patience = std::max(kLeastPatience, static_cast<int>(effort_.rejectionsPerMegapixel * megapixels));
    std::vector<Face> faces = thinOut(screen(frame, std::move(candidates), patience), kScreenedOverlap);
    for (int looks = 0; looks < effort_.judgeLooks; ++looks) {
        if (looks > 0) {
            std::erase_if(faces, [](const Face& face) { return face.score < kWorthAnotherLook; });
            faces = thinOut(std::move(faces), kScreenedOverlap);
        }
        const std::vector<Face> before = faces;
        // A mirror image is a second opinion for free.
        look(verifier_.judge, frame, faces, looks % 2 == 1, looks + 1 == effort_.judgeLooks);
        // The two networks err on different windows, so the screen's score stays in the mean.
        for (std::size_t i = 0; i < faces.size(); ++i) faces[i].score = std::midpoint(before[i].score, faces[i].score);
    }
    return faces;
}

Face Examiner::reexamine(Octaves& frame, const Face& face) {
    Face result = face;
    for (const bool mirrored : {false, true}) look(verifier_.judge, frame, {&result, 1}, mirrored, mirrored);
    return result;
}

}  // namespace verifier
}  // namespace rankface
