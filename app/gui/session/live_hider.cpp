#include "app/gui/session/live_hider.hpp"

#include "hiding/masking.hpp"
#include "hiding/warnings.hpp"

namespace rankface::gui {
namespace {

HidingOptions withFallback(HidingOptions options) {
    options.search.alwaysFallBack = true;
    return options;
}

}  // namespace

LiveHider::LiveHider(const DetectionSettings& settings)
    : hider_(settings.loadModel(), withFallback(hiding::optionsFor(settings))) {}

std::pair<std::vector<Face>, Masks> LiveHider::see(const PlayedPicture& shown, const KeptLive& kept) {
    static std::atomic<int> lastRun = 0;
    if (std::exchange(playerRun_, shown.run) != shown.run) {
        analysis_ = hider_.startVideo(shown.info.frameRate > 0 ? shown.info.frameRate : 30);
        run_ = ++lastRun;
        last_ = nullptr;
    }
    const Picture& picture = *shown.picture;
    if (last_ != shown.picture) {
        hider_.add(picture, analysis_);
        last_ = shown.picture;
    }
    const Findings known = analysis_.newest();
    return {hiding::facesOf(known, picture.time),
            hiding::masksOf(known, picture.time, [&](int id) { return kept.run == run_ && kept.ids.contains(id); })};
}

}  // namespace rankface::gui
