#include "app/gui/session/played_source.hpp"

#include <algorithm>

#include "app/gui/session/screen_picture.hpp"

namespace rankface::gui {

PlayedSource::PlayedSource(OpenedSource opened, std::function<void(const PlayedPicture&)> onArrival)
    : opened_(std::move(opened)), onArrival_(std::move(onArrival)) {
    info_ = opened_.source->info();
}

PlayedPicture PlayedSource::prepare(PicturePtr picture) const {
    PlayedPicture played;
    played.display = forScreen(picture);
    played.picture = std::move(picture);
    played.name = opened_.name;
    played.info = info_;
    played.source = opened_.number;
    return played;
}

PicturePtr PlayedSource::next() {
    PicturePtr picture = opened_.source->next();
    if (!picture) return nullptr;
    PlayedPicture played = prepare(picture);
    if (info_.isLive() || info_.still) onArrival_(played);
    const std::lock_guard lock(mutex_);
    if (info_.isLive()) prepared_.clear();  // The reader will most likely drop those.
    prepared_.push_back(std::move(played));
    return picture;
}

void PlayedSource::seek(double seconds) {
    opened_.source->seek(seconds);
    const std::lock_guard lock(mutex_);
    prepared_.clear();
}

std::optional<double> PlayedSource::nextTime() {
    const std::lock_guard lock(mutex_);
    if (prepared_.empty()) return std::nullopt;
    return prepared_.front().picture->time;
}

PlayedPicture PlayedSource::take(const PicturePtr& picture) {
    std::unique_lock lock(mutex_);
    const auto found = std::ranges::find(prepared_, picture, &PlayedPicture::picture);
    if (found == prepared_.end()) {
        lock.unlock();
        return prepare(picture);
    }
    PlayedPicture played = std::move(*found);
    prepared_.erase(prepared_.begin(), found + 1);
    return played;
}

}  // namespace rankface::gui
