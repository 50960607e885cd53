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

/// Where to look, in a frame's own pixels. What is unset is not limited, except as the preset limits it.
struct Scope {
    std::optional<double> minSize{};
    std::optional<double> maxSize{};
    std::vector<Rect> regions{};

    bool operator==(const Scope&) const = default;
};

/// The whole way of a frame on one device: preprocessing, proposals, networks, grouping and tracking. `Detector` and
/// `Tracker` are shorthands for it.
///
/// Faces are in the pixels of the frame that was given, whatever preprocessing makes of it. They are not clipped to
/// the frame, so that a mask or a crop knows the whole face. Pixels are read where they are, and only during a call.
/// A pipeline keeps its buffers between calls, so use one for each thread.
class RANKFACE_API Pipeline {
public:
    /// Throws `UsageError` for options out of range, and `Error` if a script is broken or the back end cannot be had.
    explicit Pipeline(const Model& model = Model::builtIn(), const PipelineOptions& options = {});
    Pipeline(Pipeline&&) noexcept;
    Pipeline& operator=(Pipeline&&) noexcept;
    ~Pipeline();

    /// The faces in a picture that stands alone, best first and numbered from 1.
    std::vector<Face> detect(const Picture& picture);
    std::vector<Face> detect(GreyView pixels);
    std::vector<Face> detect(RgbaView pixels);

    /// The faces in the next frame of a video, in order of id, as `Tracker` describes.
    std::vector<Face> track(const Picture& picture);
    std::vector<Face> track(GreyView pixels);
    std::vector<Face> track(RgbaView pixels);

    /// Names the picture that will follow the one of the next call. A GPU then takes it in while it works on that one.
    /// It changes no result, and it does no harm if another picture comes instead.
    void expect(PicturePtr next);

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
    /// The last picture as preprocessing left it. Nothing if there is no preprocessing.
    std::optional<RgbaImage> preprocessed();

private:
    std::unique_ptr<Search> search_;
};

}  // namespace rankface
