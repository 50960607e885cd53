#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "rankface/classifier.hpp"
#include "rankface/face.hpp"
#include "rankface/model.hpp"
#include "rankface/picture.hpp"
#include "rankface/preprocessing.hpp"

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

/// Where to look, in a frame's own pixels. What is unset is not limited, except as the preset limits it.
struct Scope {
    std::optional<double> minSize{};
    std::optional<double> maxSize{};
    std::vector<Rect> regions{};

    bool operator==(const Scope&) const = default;
};

/// Finds faces in pictures of any size. Faces are in the pixels of the picture that was given, whatever preprocessing
/// makes of it. A detector keeps its buffers between calls, so use one for each thread.
class RANKFACE_API Detector {
public:
    /// Throws `UsageError` for options out of range, and `Error` if a script is broken or the back end cannot be had.
    explicit Detector(const Model& model = Model::builtIn(), const DetectorOptions& options = {},
                      const PreprocessOptions& preprocess = {});
    /// Runs a cascade alone.
    explicit Detector(const Classifier& classifier, const DetectorOptions& options = {});
    Detector(Detector&&) noexcept;
    Detector& operator=(Detector&&) noexcept;
    ~Detector();

    /// Best first, numbered from 1, and clipped to the frame. The pixels are read where they are, and only during the
    /// call.
    std::vector<Face> detect(GreyView frame);
    /// The same for any picture. The faces are not clipped, so that a mask or a crop knows the whole face.
    std::vector<Face> facesIn(const Picture& picture);

    /// Starts to search a picture, and waits for nothing. A GPU can so work on the next pictures while the caller
    /// deals with the faces of this one.
    void submit(PicturePtr picture);
    /// What `facesIn` gives for the oldest picture that has been submitted and not yet collected. Throws `UsageError`
    /// if there is none. If the search fails, that picture counts as collected all the same.
    std::vector<Face> collect();
    /// Drops all pictures that have been submitted and not yet collected.
    void cancel() noexcept;
    /// How many pictures are worth submitting beyond the one that is collected next. It is 0 except on a graphics card.
    [[nodiscard]] int lookAhead() const;

    /// Faces that come from elsewhere, such as a project, with their landmarks in this picture. They stay as they are
    /// unless the detector `givesLandmarks`.
    std::vector<Face> withLandmarks(const Picture& picture, std::vector<Face> faces);
    /// The picture as preprocessing leaves it. Nothing if there is no preprocessing.
    std::optional<RgbaImage> preprocessed(const Picture& picture);

    /// Replaces the sizes and the regions that the options gave. Throws `UsageError` if they are out of range.
    void setScope(const Scope& scope);

    /// The back end in use, such as "cpu (AVX2, 4 threads)".
    [[nodiscard]] std::string backend() const;
    /// What a face must score more than: the options' threshold, or else the model's.
    [[nodiscard]] double threshold() const;
    /// False for a cascade that runs alone.
    [[nodiscard]] bool givesLandmarks() const;

private:
    friend class Pipeline;
    friend class Tracker;
    struct Queue;

    explicit Detector(std::unique_ptr<Search> search);

    std::unique_ptr<Search> search_;
    std::unique_ptr<Queue> submitted_;
};

}  // namespace rankface
