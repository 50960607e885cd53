#include "app/gui/session/live_hider.hpp"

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

pipeline::MaskedPicture LiveHider::see(const PlayedPicture& shown, const KeptLive& kept) {
    using pipeline::AnalysedFaces;
    static std::atomic<int> lastRun = 0;
    kept_ = kept;
    if (playerRun_ != shown.run) {
        const auto isKept = [this](int id) { return kept_.run == run_ && kept_.ids.contains(id); };
        faces_ = std::make_unique<AnalysedFaces>(hider_, shown.info.frameRate, AnalysedFaces::Delay::none, isKept);
        playerRun_ = shown.run;
        run_ = ++lastRun;
        last_ = nullptr;
    }
    if (last_ == shown.picture) return faces_->again(last_);
    pipeline::MaskedPicture masked = faces_->push(shown.picture).front();
    last_ = shown.picture;
    return masked;
}

}  // namespace rankface::gui
