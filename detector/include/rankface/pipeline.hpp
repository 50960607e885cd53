#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "rankface/model.hpp"
#include "rankface/picture.hpp"
#include "rankface/preprocessing.hpp"
#include "rankface/tracker.hpp"

namespace rankface {

struct PipelineOptions {
    DetectorOptions detector{};
    PreprocessOptions preprocess{};
    TrackerOptions tracker{};
    /// Makes `BackendKind::gpu` go on with the CPU if the GPU is missing or fails, as `automatic` always does.
    bool alwaysFallBack = false;
};

/// A `Tracker` and its `Detector` behind one interface, which takes grey pixels, colour pixels and pictures alike.
///
/// Faces are in the pixels of the frame that was given, whatever preprocessing makes of it. They are not clipped to
/// the frame, so that a mask or a crop knows the whole face. Pixels are read where they are, and only during a call.
/// A pipeline keeps its buffers between calls, so use one for each thread.
class RANKFACE_API Pipeline {
public:
    /// Throws `UsageError` for options out of range, and `Error` if a script is broken or the back end cannot be had.
    explicit Pipeline(const Model& model = Model::builtIn(), const PipelineOptions& options = {});

    /// The faces in a picture that stands alone, best first and numbered from 1.
    std::vector<Face> detect(const Picture& picture);
    std::vector<Face> detect(GreyView pixels);
    std::vector<Face> detect(RgbaView pixels);

    /// The faces in the next frame of a video, in order of id, as `Tracker` describes.
    std::vector<Face> track(const Picture& picture);
    std::vector<Face> track(GreyView pixels, double time = 0);
    std::vector<Face> track(RgbaView pixels, double time = 0);

    /// Faces that come from elsewhere, such as a project, with their landmarks in this picture. They stay as they are
    /// if the model has no network for landmarks.
    std::vector<Face> withLandmarks(const Picture& picture, std::vector<Face> faces);

    /// Forgets the faces that are being tracked, as is right after a seek. Their ids are not used again.
    void forgetFaces();
    /// The same for a new video, whose ids start at 1.
    void restart();

    /// Replaces the sizes and the region that the options gave. Throws `UsageError` if they are out of range.
    void setScope(const Scope& scope);

    /// The back end in use, such as "cpu (AVX2, 4 threads)".
    [[nodiscard]] std::string backend() const;
    /// What a face must score more than: the options' threshold, or else the model's.
    [[nodiscard]] double threshold() const;
    /// The picture as preprocessing leaves it. Nothing if there is no preprocessing.
    std::optional<RgbaImage> preprocessed(const Picture& picture);

private:
    Tracker tracker_;
};

}  // namespace rankface
