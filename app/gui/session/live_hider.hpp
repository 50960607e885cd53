#pragma once

#include <set>

#include "app/gui/session/player.hpp"
#include "detector/search/settings.hpp"
#include "pipeline/frames/face_sources.hpp"

namespace rankface::gui {

/// Who is to stay visible in a camera's picture. Ids start again after a pause, so they count only in their own run.
struct KeptLive {
    int run = 0;
    std::set<int> ids{};

    bool operator==(const KeptLive&) const = default;
};

/// Masks the frames of a camera or a stream as `render` does for a live output, and starts anew after each pause.
class LiveHider {
public:
    /// Throws an `Error` if the settings cannot be used.
    explicit LiveHider(const DetectionSettings& settings);

    /// The same picture may come again.
    pipeline::MaskedPicture see(const PlayedPicture& shown, const KeptLive& kept);
    /// Differs whenever the ids have started again, in this hider or another.
    [[nodiscard]] int run() const { return run_; }

private:
    Hider hider_;
    std::unique_ptr<pipeline::AnalysedFaces> faces_;
    KeptLive kept_;
    std::optional<int> playerRun_;
    PicturePtr last_;
    int run_ = 0;
};

}  // namespace rankface::gui
