#pragma once

#include <array>
#include <string_view>

#include "base/thread_pool.hpp"
#include "detector/verifier/network.hpp"
#include "imaging/octaves.hpp"
#include "rankface/detector.hpp"

namespace rankface {

/// How hard a preset looks.
struct Effort {
    int proposalStages;
    int levelsPerOctave;
    double smallestFace;  ///< In pixels, unless the user gives a size.
    double leniency;      ///< See `ScanRequest`.
    /// The screen stops after turning down this many candidates for each megapixel. Those that it passes are free,
    /// so a crowd cannot use the budget up.
    double rejectionsPerMegapixel;
    double screenThreshold;
    int judgeLooks;  ///< Each look starts from the box that the last one corrected.
    double threshold;
};

/// A lenient cascade that proposes windows, and two networks that rescore them and correct their boxes:
/// a small screen that sees every candidate, and a larger judge that sees those that pass.
struct Verifier {
    Classifier proposals;
    verifier::Network screen;
    verifier::Network judge;
    std::array<Effort, 3> presets{};

    /// `weights` is the file that train_verifier.py writes.
    static Verifier load(Classifier proposals, std::string_view weights, const std::array<Effort, 3>& presets);
    [[nodiscard]] const Effort& effort(Preset preset) const { return presets.at(static_cast<std::size_t>(preset)); }
};

namespace verifier {

/// Applies a verifier to the candidates of a frame. The result does not depend on the number of threads.
class Examiner {
public:
    /// The verifier and the pool must outlive it.
    Examiner(const Verifier& verifier, const Effort& effort, bool vectorised, ThreadPool& pool);

    /// `megapixels` is the area that the candidates came from. Faces may still overlap.
    std::vector<Face> examine(Octaves& frame, std::vector<Face> candidates, double megapixels);
    /// The judge alone, for a face that is known to be about here.
    Face reexamine(Octaves& frame, const Face& face);

private:
    std::vector<Face> screen(Octaves& frame, std::vector<Face> candidates, int patience);
    /// Gives each face the network's score and its corrected box. After the `last` look, that is the box to report.
    void look(const Network& network, Octaves& frame, std::span<Face> faces, bool mirrored, bool last);

    const Verifier& verifier_;
    Effort effort_;
    bool vectorised_;
    ThreadPool& pool_;
    std::vector<Workspace> workspaces_;
};

}  // namespace verifier
}  // namespace rankface
