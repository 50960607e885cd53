#include "app/gui/session/face_memory.hpp"

#include <set>

#include "detector/faces/geometry.hpp"

namespace rankface::gui {
namespace {

constexpr double kSameFrameSeconds = 1e-4;
constexpr double kLeastIouOfSameFace = 0.3;
/// About 40 MB, which hold an hour of video with one or two faces.
constexpr std::size_t kMostRemembered = 300'000;

}  // namespace

void FaceMemory::trackerRestarted() {
    shownIds_.clear();
    hasRestarted_ = true;
}

FaceMemory::Frames::const_iterator FaceMemory::nearestTo(double time) const {
    const auto after = frames_.lower_bound(time);
    if (after == frames_.begin()) return after;
    const auto before = std::prev(after);
    return after == frames_.end() || time - before->first <= after->first - time ? before : after;
}

void FaceMemory::carryIdsOver(const std::vector<Face>& tracked, const std::vector<Face>& remembered) {
    std::multimap<double, std::pair<int, int>, std::greater<>> pairsByIou;
    for (const Face& face : tracked) {
        for (const Face& old : remembered) {
            const double overlap = iou(face, old);
            if (overlap >= kLeastIouOfSameFace) pairsByIou.emplace(overlap, std::pair(face.id, old.id));
        }
    }
    std::set<int> matchedTracks;
    std::set<int> givenIds;
    for (const auto& [overlap, pair] : pairsByIou) {
        const int trackerId = pair.first;
        const int shownId = pair.second;
        if (matchedTracks.contains(trackerId) || givenIds.contains(shownId)) continue;
        matchedTracks.insert(trackerId);
        givenIds.insert(shownId);
        std::erase_if(shownIds_, [&](const auto& entry) { return entry.second == shownId; });
        shownIds_[trackerId] = shownId;
    }
}

std::vector<Face> FaceMemory::facesAt(double time, std::vector<Face> tracked) {
    if (!frames_.empty()) {
        const auto& [nearestTime, remembered] = *nearestTo(time);
        const bool wasSeen = std::abs(nearestTime - time) < kSameFrameSeconds;
        if (wasSeen || hasRestarted_) carryIdsOver(tracked, remembered);
        hasRestarted_ = false;
        if (wasSeen) return remembered;
    }
    hasRestarted_ = false;
    for (Face& face : tracked) {
        if (!shownIds_.contains(face.id)) shownIds_[face.id] = ++lastId_;
        face.id = shownIds_[face.id];
    }
    store(time, tracked);
    return tracked;
}

void FaceMemory::adopt(double time, const std::vector<Face>& faces) {
    for (const Face& face : faces) lastId_ = std::max(lastId_, face.id);
    store(time, faces);
}

void FaceMemory::store(double time, const std::vector<Face>& faces) {
    if (const auto earlier = frames_.extract(time)) size_ -= 1 + earlier.mapped().size();
    frames_[time] = faces;
    size_ += 1 + faces.size();
    while (size_ > kMostRemembered) forgetFarthestFrom(time);
}

void FaceMemory::forgetFarthestFrom(double time) {
    const auto first = frames_.begin();
    const auto last = std::prev(frames_.end());
    const auto farthest = time - first->first > last->first - time ? first : last;
    size_ -= 1 + farthest->second.size();
    frames_.erase(farthest);
}

void FaceMemory::forgetAllBut(double time) {
    while (frames_.size() > 1) forgetFarthestFrom(time);
}

}  // namespace rankface::gui
