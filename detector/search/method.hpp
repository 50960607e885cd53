#pragma once

#include "detector/model/verifier.hpp"
#include "rankface/model.hpp"

namespace rankface {

/// How to search: one preset of a model, with the user's options applied. For a cascade that runs alone, the plan has
/// no proposers and no steps. It never changes, so jobs, engines and threads share it.
struct Method : PresetPlan {
    /// Throws `UsageError` for options out of range, and `Error` for a cascade that breaks the rules.
    static std::shared_ptr<const Method> of(const Model& model, const DetectorOptions& options);

    /// The model's own cascade, or else the one that proposes, whether or not this preset runs it.
    Classifier classifier;
    /// Null for a cascade that runs alone.
    std::shared_ptr<const Verifier> verifier;
    bool raw = false;  ///< See `DetectorOptions`.

    /// The width of a face in the cascade's window, in pixels.
    [[nodiscard]] double faceInWindow() const { return classifier.faceBox.w * classifier.window.width; }
    /// The curve that a frame goes through first. Null if there is none.
    [[nodiscard]] const ToneCurve* toneCurve() const;
    /// Null if faces get no landmarks.
    [[nodiscard]] const LandmarkNetwork* landmarks() const { return verifier ? verifier->landmarks.get() : nullptr; }
};

using MethodPtr = std::shared_ptr<const Method>;

}  // namespace rankface
