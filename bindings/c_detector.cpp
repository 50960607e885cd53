// The C interface's detector.

#include <memory>

#include "bindings/c_boundary.hpp"
#include "bindings/caller_pixels.hpp"
#include "bindings/handles.hpp"
#include "detector/geometry.hpp"
#include "rankface/analysis.hpp"

namespace rankface::bindings {
namespace {

Model modelOf(const rankface_options& given) {
    if (given.model != nullptr && given.classifier != nullptr)
        throw UsageError("name a model or a classifier, not both");
    if (given.model != nullptr) return Model::load(given.model);
    return given.classifier != nullptr ? Model(Classifier::load(given.classifier)) : Model::builtIn();
}

PipelineOptions pipelineOptionsOf(const rankface_options& given) {
    PipelineOptions all;
    DetectorOptions& options = all.detector;
    const Preset usual = given.for_hiding != 0 ? Preset::thorough : options.preset;
    options.preset =
        chosen(std::array{usual, Preset::fast, Preset::balanced, Preset::thorough}, given.preset, "preset");
    options.backend =
        chosen(std::array{BackendKind::automatic, BackendKind::gpu, BackendKind::cpu, BackendKind::reference},
               given.backend, "back end");
    options.threads = given.threads;
    options.verify = given.no_verify == 0;
    if (given.has_threshold != 0) options.threshold = given.threshold;
    if (given.min_size != 0) options.minSize = given.min_size;
    if (given.max_size != 0) options.maxSize = given.max_size;
    if (const Box roi{given.roi.x, given.roi.y, given.roi.w, given.roi.h}; roi != Box()) {
        if (!isUsable(roi)) throw UsageError("the region of interest needs a finite place, and a size above 0");
        options.roi = enclosingRect(roi);
    }
    if (given.angle_count > 0)
        options.angles.assign(&required(given.angles, "angles"), given.angles + given.angle_count);
    if (given.scan_interval != 0) all.tracker.scanInterval = given.scan_interval;
    return all;
}

rankface_status searchImage(rankface_detector* detector, const rankface_image* image, rankface_faces** faces,
                            std::vector<Face> (Pipeline::*search)(GreyView)) {
    return guarded([&] {
        rankface_faces*& result = cleared(faces, "faces");
        const CallerPixels pixels(image, "image");
        const GreyView grey = pixels.grey(required(detector, "detector").scratch);
        result = detector->listOf((detector->pipeline.*search)(grey), pixels.size());
    });
}

}  // namespace
}  // namespace rankface::bindings

using namespace rankface;
using namespace rankface::bindings;

rankface_faces* rankface_detector::listOf(const std::vector<Face>& found, Size picture) const {
    auto list = std::make_unique<rankface_faces>();
    for (const Face& face : found) {
        const std::vector<Face> inside = clippedTo(picture, {face});
        if (inside.empty() || face.score <= sureScore) continue;
        rankface_face& added = list->faces.emplace_back();
        added.struct_size = sizeof added;
        added.box = {inside[0].x, inside[0].y, inside[0].w, inside[0].h};
        added.whole = {face.x, face.y, face.w, face.h};
        added.score = face.score;
        added.angle = face.angle;
        added.id = face.id;
        added.has_landmarks = face.landmarks ? 1 : 0;
        std::ranges::transform(face.landmarks.value_or(Landmarks()), added.landmarks, [](const FacePoint& point) {
            return rankface_point{point.x, point.y};
        });
    }
    return list.release();
}

rankface_status rankface_detector_new(const rankface_options* options, rankface_detector** detector) {
    return guarded([&] {
        rankface_detector*& result = cleared(detector, "detector");
        const rankface_options given = options != nullptr ? received(options, "options") : rankface_options{};
        const Model model = modelOf(given);
        PipelineOptions settings = pipelineOptionsOf(given);
        const auto thresholds =
            given.for_hiding != 0 ? std::optional(HidingThresholds::of(model, settings.detector)) : std::nullopt;
        if (thresholds) settings.detector.threshold = thresholds->weak;
        result = new rankface_detector{Pipeline(model, settings)};
        if (thresholds) result->sureScore = thresholds->sure;
    });
}

void rankface_detector_free(rankface_detector* detector) {
    delete detector;
}

rankface_status rankface_detect(rankface_detector* detector, const rankface_image* image, rankface_faces** faces) {
    return searchImage(detector, image, faces, &Pipeline::detect);
}

rankface_status rankface_track(rankface_detector* detector, const rankface_image* frame, rankface_faces** faces) {
    return searchImage(detector, frame, faces, &Pipeline::track);
}

rankface_status rankface_forget_faces(rankface_detector* detector) {
    return guarded([&] { required(detector, "detector").pipeline.forgetFaces(); });
}
