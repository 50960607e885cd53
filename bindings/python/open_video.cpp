#include "bindings/python/open_video.hpp"

#include "base/secrets.hpp"
#include "base/text.hpp"
#include "hiding/masking.hpp"

using namespace rankface;

namespace {

media::SourceOptions warningThrough(media::SourceOptions options, std::function<void(const std::string&)> onWarning) {
    options.onWarning = std::move(onWarning);
    return options;
}

OpenVideo::Frame frameWithFacesOf(const Findings& findings, const PicturePtr& picture, rankface_detector& detector) {
    rankface_faces* const faces = detector.listOfFollowed(hiding::facesOf(findings, picture->time), *picture);
    return {picture, std::unique_ptr<rankface_faces>(faces)};
}

}  // namespace

OpenVideo::OpenVideo(const char* name, media::SourceOptions options)
    : options_(warningThrough(std::move(options),
                              [this](const std::string& message) {
                                  const std::lock_guard lock(mutex_);
                                  warnings_.push_back(messageWithoutSecrets(message));
                              })),
      source_(media::openSource(media::SourceName(name), options_)),
      info_(source_->info()),
      ahead_(*source_, options_),
      held_(info_.live) {}

OpenVideo::Frame OpenVideo::next(rankface_detector& detector) {
    if (detector.hider && !info_.still) return nextForHiding(detector);
    const PicturePtr picture = ahead_.next();
    if (!picture) return {};
    // A photo's pages have nothing to do with each other, and hiding has nothing to follow.
    rankface_faces* const faces = detector.hider ? detector.detect(*picture) : detector.track(*picture);
    return {picture, std::unique_ptr<rankface_faces>(faces)};
}

OpenVideo::Frame OpenVideo::nextForHiding(rankface_detector& detector) {
    constexpr double kUsualFrameRate = 30;
    Hider& hider = detector.hider.value();
    if (!analysis_) analysis_ = hider.startVideo(info_.frameRate > 0 ? info_.frameRate : kUsualFrameRate);
    while (!complete_) {
        PicturePtr picture = ahead_.next();
        if (!picture) {
            complete_ = analysis_->finish();
            rest_ = held_.takeRest();
            break;
        }
        hider.add(*picture, *analysis_);
        if (const auto released = held_.push(std::move(picture), *analysis_))
            return frameWithFacesOf(released->findings, released->picture, detector);
    }
    if (rest_.empty()) return {};
    const PicturePtr picture = std::move(rest_.front());
    rest_.pop_front();
    return frameWithFacesOf(*complete_, picture, detector);
}

const char* OpenVideo::takeWarnings() {
    const std::lock_guard lock(mutex_);
    taken_ = join(std::exchange(warnings_, {}), "\n");
    return taken_.c_str();
}
