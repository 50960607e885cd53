#include "app/gui/session/live_hider.hpp"

#include "hiding/edits.hpp"

namespace rankface::gui {

LiveHider::LiveHider(const Model& model, workflow::DetectionSettings settings)
    : sureScore_(settings.setUpForHiding(model)),
      pipeline_(model, {.detector = settings.detector, .preprocess = settings.preprocess, .alwaysFallBack = true}) {}

std::pair<std::vector<Face>, Masks> LiveHider::see(const Shown& shown, const Scope& scope, const KeptLive& kept) {
    static std::atomic<int> lastRun = 0;
    if (std::exchange(playerRun_, shown.run) != shown.run) {
        analysis_ = VideoAnalysis({shown.info.frameRate > 0 ? shown.info.frameRate : 30, sureScore_});
        run_ = ++lastRun;
        last_ = nullptr;
    }
    const Picture& picture = *shown.picture;
    if (last_ != shown.picture) {
        pipeline_.setScope(scope);
        analysis_.add(picture.grey(), picture.time, pipeline_.detect(picture));
        last_ = shown.picture;
    }
    const Findings known = analysis_.newest();
    return {hiding::facesOf(known.tracks, picture.time),
            hiding::masksOf(known, picture.time, [&](int id) { return kept.run == run_ && kept.ids.contains(id); })};
}

}  // namespace rankface::gui
