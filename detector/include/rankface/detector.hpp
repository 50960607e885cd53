#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "rankface/classifier.hpp"
#include "rankface/face.hpp"
#include "rankface/model.hpp"

namespace rankface {

class Search;

/// Where the search runs. All give the same faces.
enum class BackendKind {
    automatic,  ///< The CPU, until a long job has shown a hardware GPU to be quicker.
    gpu,        ///< Also takes a software renderer, and never falls back.
    cpu,
    reference,  ///< The plain scalar definition. Slow.
};

/// Speed against recall, for a model with a verifier.
enum class Preset { fast, balanced, thorough };

/// What is left unset comes from the model or its preset.
struct DetectorOptions {
    BackendKind backend = BackendKind::automatic;
    int threads = 0;  ///< 0: one for each core.
    Preset preset = Preset::balanced;
    bool verify = true;  ///< False runs the model's cascade alone, without its networks.

    std::optional<double> minSize{};  ///< The width of a face, in pixels.
    std::optional<double> maxSize{};
    std::vector<Rect> regions{};  ///< Where the centres of faces are looked for. Empty: everywhere.
    /// In-plane rotations to search, in degrees clockwise. The verifier covers 25° to either side of each.
    std::vector<double> angles{0};
    std::optional<double> threshold{};  ///< A face must score more.

    std::optional<int> stride{};
    std::optional<int> levelsPerOctave{};
    std::optional<int> precision{};
    /// One scale, no padding, no verifier and no grouping: each accepted window as it is.
    bool raw = false;

    /// Told when `automatic` gives up on the GPU.
    std::function<void(const std::string&)> onWarning{};
    /// Which GPU to use, by its number in `rankface info`. Unset: the first that works.
    std::optional<int> gpu{};

    /// `angles` that find a face however it is turned.
    static std::vector<double> allAngles() { return {0, 45, 90, 135, 180, -135, -90, -45}; }
};

/// Finds faces in grey frames of any size. It is a shorthand for `Pipeline`, which also takes colour and can
/// preprocess. It keeps its buffers between calls, so use one for each thread.
class RANKFACE_API Detector {
public:
    /// Throws `UsageError` for options out of range, and `Error` if the back end cannot be had.
    explicit Detector(const Model& model = Model::builtIn(), const DetectorOptions& options = {});
    /// Runs a cascade alone.
    explicit Detector(const Classifier& classifier, const DetectorOptions& options = {});
    Detector(Detector&&) noexcept;
    Detector& operator=(Detector&&) noexcept;
    ~Detector();

    /// Best first, clipped to the frame. The pixels are read where they are, and only during the call.
    std::vector<Face> detect(GreyView frame);

    /// The back end in use, such as "cpu (AVX2, 4 threads)".
    [[nodiscard]] std::string backend() const;

private:
    std::unique_ptr<Search> search_;
};

}  // namespace rankface
