#include "app/workflow/hiding.hpp"

#include "base/arithmetic.hpp"
#include "detector/geometry.hpp"

namespace rankface::workflow {
namespace {

constexpr double kSameFaceInTime = 0.4;
constexpr double kGrowthPerFrame = 0.03;  // The longer ago a face was seen, the farther it may have moved.

}  // namespace

void MaskSchedule::push(PicturePtr picture, std::vector<Face> faces) {
    const Size size = picture->size();
    frames_.push_back({{std::move(picture), std::move(faces)}, size});
}

std::vector<std::pair<Face, int>> MaskSchedule::borrow(int direction) const {
    const Seen& current = frames_[next_];
    std::vector<Face> covered = current.entry.faces;
    std::vector<std::pair<Face, int>> borrowed;
    for (int distance = 1, at = next_ + direction; distance <= reach_ && at >= 0 && at < countOf(frames_);
         ++distance, at += direction) {
        const double across = 1.0 * current.size.width / frames_[at].size.width;
        const double down = 1.0 * current.size.height / frames_[at].size.height;
        for (const Face& seen : frames_[at].entry.faces) {
            const Face face = stretchedFace(seen, across, down);
            if (std::any_of(covered.begin(), covered.end(),
                            [&](const Face& other) { return overlap(face, other) > kSameFaceInTime; }))
                continue;
            covered.push_back(face);
            borrowed.emplace_back(face, distance);
        }
    }
    return borrowed;
}

std::optional<MaskSchedule::Entry> MaskSchedule::pop(bool atEnd) {
    if (next_ + (atEnd ? 0 : reach_) >= countOf(frames_)) return std::nullopt;
    const auto earlier = borrow(-1);
    const auto later = borrow(1);
    std::vector<Face> faces;
    for (const auto* side : {&earlier, &later}) {
        for (const auto& [face, distance] : *side) faces.push_back(scaled(face, 1 + kGrowthPerFrame * distance));
    }
    // A face that moved far during a gap is somewhere between its two sightings.
    for (const auto& [before, back] : earlier) {
        for (const auto& [after, forward] : later) {
            const double apart =
                std::hypot(before.centreX() - after.centreX(), before.centreY() - after.centreY()) / before.w;
            if (apart > 0.3 && apart < 0.5 * (back + forward))
                faces.push_back(between(before, after, 1.0 * back / (back + forward)));
        }
    }
    Entry& own = frames_[next_].entry;
    faces.insert(faces.end(), own.faces.begin(), own.faces.end());
    Entry ready{std::move(own.picture), std::move(faces)};
    if (++next_ > reach_) {
        frames_.pop_front();
        --next_;
    }
    return ready;
}

}  // namespace rankface::workflow
