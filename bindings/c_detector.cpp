// The C interface's detector.

#include <memory>

#include "base/text.hpp"
#include "bindings/c_boundary.hpp"
#include "bindings/caller_pixels.hpp"
#include "bindings/handles.hpp"
#include "detector/faces/geometry.hpp"
#include "detector/search/method.hpp"
#include "hiding/warnings.hpp"
#include "rankface/pose.hpp"

namespace rankface::bindings {
namespace {

DetectionSettings settingsOf(const rankface_options& given) {
    if (given.model != nullptr && given.classifier != nullptr)
        throw UsageError("name a model or a classifier, not both");
    DetectionSettings all;
    DetectorOptions& options = all.detector;
    if (given.model != nullptr) all.useModel(given.model);
    if (given.classifier != nullptr) all.useClassifier(given.classifier);
    if (given.preset != 0)
        all.set("preset", chosen(std::array{"", "fast", "balanced", "thorough"}, given.preset, "preset"));
    options.backend =
        chosen(std::array{BackendKind::automatic, BackendKind::gpu, BackendKind::cpu, BackendKind::reference},
               given.backend, "back end");
    options.threads = given.threads;
    options.verify = given.no_verify == 0;
    if (given.has_threshold != 0) options.threshold = given.threshold;
    if (given.min_size != 0) options.minSize = given.min_size;
    if (given.max_size != 0) options.maxSize = given.max_size;
    if (Box{given.roi.x, given.roi.y, given.roi.w, given.roi.h} != Box()) options.regions = {regionOf(given.roi)};
    if (given.angle_count > 0) {
        all.set("angles", "all");  // Marks the angles as the caller's choice.
        options.angles.assign(&required(given.angles, "angles"), given.angles + given.angle_count);
    }
    return all;
}

rankface_status searchImage(rankface_detector* detector, const rankface_image* image, rankface_faces** faces,
                            const std::function<std::vector<Face>(const Picture&)>& search) {
    return guarded([&] {
        rankface_faces*& result = cleared(faces, "faces");
        const CallerPixels pixels(image, "image");
        const Picture picture = pixels.picture(required(detector, "detector").scratch);
        result = detector->listOf(search(picture), picture).release();
    });
}

}  // namespace

Rect regionOf(const rankface_box& given) {
    const Box region{given.x, given.y, given.w, given.h};
    if (!isUsable(region)) throw UsageError("the region of interest needs a finite place, and a size above 0");
    return enclosingRect(region);
}

}  // namespace rankface::bindings

using namespace rankface;
using namespace rankface::bindings;

Tracker& rankface_detector::tracker() {
    if (!madeTracker) madeTracker.emplace(Detector(model, options.detector, options.preprocess), options.tracker);
    return *madeTracker;
}

std::unique_ptr<rankface_faces> rankface_detector::listOf(std::vector<Face> found, const Picture& picture) {
    if (hider && !found.empty() && !found.front().landmarks)
        found = tracker().detector().withLandmarks(picture, std::move(found));
    auto list = std::make_unique<rankface_faces>();
    for (const Face& face : found) {
        const std::vector<Face> inside = clippedTo(picture.size(), {face});
        if (inside.empty()) continue;
        rankface_face& added = list->faces.emplace_back();
        added.struct_size = sizeof added;
        added.box = {inside[0].x, inside[0].y, inside[0].w, inside[0].h};
        added.whole = {face.x, face.y, face.w, face.h};
        added.score = face.score;
        added.angle = face.angle;
        added.id = face.id;
        added.predicted = face.predicted ? 1 : 0;
        added.has_landmarks = face.landmarks ? 1 : 0;
        std::ranges::transform(face.landmarks.value_or(Landmarks()), added.landmarks, [](const FacePoint& point) {
            return rankface_point{point.x, point.y};
        });
        if (const std::optional<Pose> pose = givesPose ? poseOf(face) : std::nullopt) {
            added.has_pose = 1;
            added.yaw = pose->yaw;
            added.pitch = pose->pitch;
            added.roll = pose->roll;
            added.quality = qualityOf(picture.grey(), face);
        }
        if (givesPose && face.details) {
            added.has_openings = 1;
            std::ranges::copy(face.details->eyesOpen, added.eyes_open);
            added.mouth_open = face.details->mouthOpen;
        }
    }
    return list;
}

std::vector<Face> rankface_detector::detect(const Picture& picture) {
    std::vector<Face> faces = hider ? hider->facesIn(picture) : tracker().detector().facesIn(picture);
    // Weak faces only serve to carry a track on.
    if (hider) std::erase_if(faces, [&](const Face& face) { return face.score <= hider->thresholds().sure; });
    std::ranges::stable_sort(faces, std::greater(), &Face::score);
    return faces;
}

std::vector<Face> rankface_detector::track(const Picture& frame, double time) {
    return hider ? hidingTracker.track(*hider, frame, time) : tracker().facesIn(frame, time);
}

rankface_status rankface_detector_new(const rankface_options* options, rankface_detector** detector) {
    return guarded([&] {
        rankface_detector*& result = cleared(detector, "detector");
        const rankface_options given = options != nullptr ? received(options, "options") : rankface_options{};
        const DetectionSettings settings = settingsOf(given);
        auto made =
            std::make_unique<rankface_detector>(rankface_detector{settings.loadModel(), settings.pipelineOptions()});
        if (given.for_hiding != 0) {
            const HidingOptions hiding = hiding::optionsFor(settings);
            made->options = hiding.search;
            made->hider.emplace(made->model, hiding);
            made->warnings = join(hiding::warningsAbout(settings, made->model), "\n");
        }
        made->givesPose = given.pose != 0;
        if (made->givesPose && Method::of(made->model, made->options.detector)->landmarks() == nullptr)
            throw UsageError("the pose needs landmarks, which a cascade alone does not give");
        if (given.scan_interval != 0) made->options.tracker.scanInterval = given.scan_interval;
        if (!made->hider) made->tracker();  // Wrong options are an error now, and not at the first picture.
        result = made.release();
    });
}

void rankface_detector_free(rankface_detector* detector) {
    delete detector;
}

rankface_status rankface_detect(rankface_detector* detector, const rankface_image* image, rankface_faces** faces) {
    return searchImage(detector, image, faces, [&](const Picture& picture) { return detector->detect(picture); });
}

rankface_status rankface_track(rankface_detector* detector, const rankface_image* frame, rankface_faces** faces) {
    return rankface_track_at(detector, frame, 0, faces);
}

rankface_status rankface_track_at(rankface_detector* detector, const rankface_image* frame, double time,
                                  rankface_faces** faces) {
    return searchImage(detector, frame, faces, [&](const Picture& picture) { return detector->track(picture, time); });
}

rankface_status rankface_forget_faces(rankface_detector* detector) {
    return guarded([&] {
        rankface_detector& tracking = required(detector, "detector");
        tracking.hidingTracker.forgetFaces();
        if (tracking.madeTracker) tracking.madeTracker->reset();
    });
}
