#include "detector/engine/engine.hpp"

#include <numeric>

#include "detector/candidates/grouping.hpp"
#include "detector/faces/geometry.hpp"

namespace rankface {

Frame& Toner::operator()(Frame& frame, const Method& method) {
    const ToneCurve* curve = method.toneCurve();
    if (curve == nullptr) return frame;
    if (serial_ != frame.serial() || toned_.tone() != curve) toned_.reset(frame, *curve);
    serial_ = frame.serial();
    return toned_;
}

std::vector<Face> facesOfCandidates(const Job& job, const std::vector<Candidate>& candidates,
                                    const LandmarkSource& landmarksOf) {
    std::vector<int> order(candidates.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, fixed::isBetter, [&](int index) { return candidates[index]; });
    std::vector<Face> faces;
    faces.reserve(order.size());
    // For now, a face's id is the index of its candidate. Grouping keeps that of each cluster's best.
    for (const int index : order) {
        Face& face = faces.emplace_back(toFace(candidates[index]));
        face.score = job.method->shrinkage.applied(face.score, face.w, visibleShare(face, job.frame));
        face.id = index;
    }
    faces = groupWindows(std::move(faces));
    std::erase_if(faces, [&](const Face& face) { return !job.wants(face); });

    std::vector<int> best;
    best.reserve(faces.size());
    for (Face& face : faces) best.push_back(std::exchange(face.id, 0));
    if (job.method->landmarks() == nullptr || faces.empty()) return faces;
    const std::vector<FaceDescription> descriptions = landmarksOf(best);
    for (std::size_t index = 0; index < faces.size(); ++index) {
        faces[index].landmarks = descriptions[index].landmarks;
        faces[index].details = descriptions[index].details;
    }
    return faces;
}

Result resultOfCascade(const Job& job, bool withOptionalQueries, const WindowSource& windowsIn) {
    Result result;
    StepTimes* times = job.timed ? &result.times : nullptr;
    for (const Query& query : job.queries) {
        std::optional<std::vector<Face>>& answer = result.answers.emplace_back();
        if (query.optional && !withOptionalQueries) continue;
        std::vector<Face> boxes;
        for (const Area& area : query.areas) {
            std::vector<Face> found;
            appendFaceBoxes(windowsIn(area, times), area.scan, job.method->classifier, found);
            // The corners of a turned search lie outside the region.
            std::ranges::copy_if(found, std::back_inserter(boxes), [&](const Face& box) {
                return area.scan.degrees == 0 || holdsCentre(toBox(area.region), box);
            });
        }
        const ScopedTime timed(times, &StepTimes::grouping);
        answer = job.method->raw ? std::move(boxes) : groupWindows(std::move(boxes));
        std::erase_if(*answer, [&](const Face& face) { return !job.wants(face); });
    }
    return result;
}

}  // namespace rankface
