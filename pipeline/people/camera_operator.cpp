#include "pipeline/people/camera_operator.hpp"

#include <cmath>

#include "imaging/boxes.hpp"

namespace rankface::pipeline {
namespace {

/// The view is so many faces high.
constexpr double kFacesInHeight = 4;
/// Where the middle of a face is kept, in shares of the view from its top. That leaves room above the head.
constexpr double kFaceFromTop = 0.4;
/// The room around a group, in the heights of its largest face: for shoulders, for hair, and for the chest.
constexpr double kRoomBeside = 1;
constexpr double kRoomAbove = kFaceFromTop * kFacesInHeight - 0.5;
constexpr double kRoomBelow = 1;
constexpr double kMostZoom = 8;

/// The dead zone, within which the subject may move while the view stays still. The first is in shares of the view.
constexpr double kShiftIgnored = 0.08;
constexpr double kLogZoomIgnored = 0.15;

/// In shares of the view.
constexpr double kLagOfDoubleHaste = 0.12;
constexpr double kMostHaste = 3;
constexpr double kSecondsOfATurn = 1.5;

constexpr double kSecondsWaitedForLost = 1.5;
constexpr double kClearlyLarger = 1.25;
constexpr double kSecondsUntilTurning = 1;

/// Moves a critically damped spring towards its goal. The step is exact, so the frame rate does not change the motion.
void springTowards(double goal, double stiffness, double seconds, double& position, double& speed) {
    const double offset = position - goal;
    const double drift = speed + stiffness * offset;
    const double decay = std::exp(-stiffness * seconds);
    position = goal + (offset + drift * seconds) * decay;
    speed = (speed - stiffness * drift * seconds) * decay;
}

double within(double slack, double centre, double value) {
    return std::clamp(value, centre - slack, centre + slack);
}

}  // namespace

void CameraOperator::cut() {
    seen_.clear();
    cast_.clear();
    followed_ = 0;
    lastTime_.reset();
}

void CameraOperator::remember(double time, const std::vector<Face>& faces) {
    for (const Face& face : faces) {
        // A predicted box may be a guess that has grown to the whole head, and one without an id may be no face.
        if (!face.predicted && face.id != 0) seen_[face.id] = {face, time};
    }
    std::erase_if(seen_, [&](const auto& entry) { return time - entry.second.time > kSecondsWaitedForLost; });
}

int CameraOperator::chooseLargest(double time) {
    if (seen_.empty()) return 0;
    const auto largest = std::ranges::max_element(seen_, {}, [](const auto& entry) { return entry.second.box.h; });
    const auto followed = seen_.find(followed_);
    const bool mayTurn = options_.subject.kind == Subject::Kind::largest;
    const bool isOutsized =
        followed != seen_.end() && mayTurn && largest->second.box.h > kClearlyLarger * followed->second.box.h;
    if (isOutsized) {
        outsizedSince_ = outsizedSince_.value_or(time);
    } else {
        outsizedSince_.reset();
    }
    if (followed == seen_.end() || time - outsizedSince_.value_or(time) >= kSecondsUntilTurning)
        followed_ = largest->first;
    return followed_;
}

std::vector<int> CameraOperator::chooseCast(double time) {
    const Subject& subject = options_.subject;
    const int single = subject.kind == Subject::Kind::person ? subject.id : chooseLargest(time);
    std::vector<int> cast;
    for (const auto& [id, seen] : seen_) {
        if (subject.kind == Subject::Kind::group || id == single) cast.push_back(id);
    }
    return cast;
}

CameraOperator::Shot CameraOperator::wideShot() const {
    const int height = options_.fixedSize.value_or(picture_).height;
    return {.x = picture_.width / 2.0, .y = picture_.height / 2.0, .logHeight = std::log(height)};
}

CameraOperator::Shot CameraOperator::shotOf(const std::vector<int>& cast) const {
    Box all = seen_.at(cast.front()).box;
    double face = 0;
    for (const int id : cast) {
        all = boxAround(all, seen_.at(id).box);
        face = std::max(face, seen_.at(id).box.h);
    }
    const double heightForWidth = (all.w + 2 * kRoomBeside * face) * picture_.height / picture_.width;
    const double heightNeeded = std::max(all.h + (kRoomAbove + kRoomBelow) * face, heightForWidth);
    const double heightWanted =
        std::clamp(std::max(heightNeeded, kFacesInHeight * face), picture_.height / kMostZoom, 1.0 * picture_.height);
    const double height = options_.fixedSize ? options_.fixedSize->height : heightWanted;
    // In a tall group, the highest head needs its room more than the middle needs its place.
    const double topForMiddle = all.centreY() - kFaceFromTop * height;
    const bool isTall = cast.size() > 1 && !options_.fixedSize;
    const double top = isTall ? std::min(topForMiddle, all.y - kRoomAbove * face) : topForMiddle;
    return {.x = all.centreX(), .y = top + height / 2, .logHeight = std::log(height)};
}

Box CameraOperator::boxOf(const Shot& shot) const {
    const Size shape = options_.fixedSize.value_or(picture_);
    const double height = options_.fixedSize ? shape.height : std::min<double>(std::exp(shot.logHeight), shape.height);
    return Box::around(shot.x, shot.y, height * shape.width / shape.height, height);
}

CameraOperator::Shot CameraOperator::withinPicture(Shot shot) const {
    const Box box = boxOf(shot);
    shot.x = within(std::max(picture_.width - box.w, 0.0) / 2, picture_.width / 2.0, shot.x);
    shot.y = within(std::max(picture_.height - box.h, 0.0) / 2, picture_.height / 2.0, shot.y);
    return shot;
}

void CameraOperator::aimAt(const std::vector<int>& cast) {
    if (cast.empty()) {
        if (!options_.fixedSize || !lastTime_) goal_ = wideShot();
        return;
    }
    const Shot wanted = shotOf(cast);
    if (cast != cast_) {
        goal_ = wanted;
        return;
    }
    const Box box = boxOf(wanted);
    goal_ = {.x = within(kShiftIgnored * box.w, wanted.x, goal_.x),
             .y = within(kShiftIgnored * box.h, wanted.y, goal_.y),
             .logHeight = within(kLogZoomIgnored, wanted.logHeight, goal_.logHeight)};
}

double CameraOperator::haste(double time) const {
    // The turn to a new subject starts from far away, and must not be rushed.
    const double hasArrived = std::clamp((time - castSince_) / kSecondsOfATurn, 0.0, 1.0);
    const Shot goal = withinPicture(goal_);
    const Box view = boxOf(view_);
    const double lag = std::max(std::abs(goal.x - view_.x) / view.w, std::abs(goal.y - view_.y) / view.h);
    return 1 + hasArrived * std::min(std::pow(lag / kLagOfDoubleHaste, 2), kMostHaste - 1);
}

void CameraOperator::glide(double seconds, double haste) {
    // Such a spring lags by 2 / stiffness behind a goal that moves evenly.
    const double stiffness = 2 * haste / options_.seconds;
    const Shot goal = withinPicture(goal_);
    springTowards(goal.x, stiffness, seconds, view_.x, speed_.x);
    springTowards(goal.y, stiffness, seconds, view_.y, speed_.y);
    springTowards(goal.logHeight, stiffness, seconds, view_.logHeight, speed_.logHeight);
}

Box CameraOperator::viewAt(double time, Size picture, const std::vector<Face>& faces) {
    if (picture != picture_ || time < lastTime_.value_or(time)) cut();
    picture_ = picture;
    remember(time, faces);
    std::vector<int> cast = chooseCast(time);
    aimAt(cast);
    if (cast != cast_) castSince_ = time;
    cast_ = std::move(cast);
    if (lastTime_) {
        glide(time - *lastTime_, haste(time));
    } else {
        view_ = withinPicture(goal_);
        speed_ = {};
    }
    lastTime_ = time;
    return boxOf(withinPicture(view_));
}

}  // namespace rankface::pipeline
