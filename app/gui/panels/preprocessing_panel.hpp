#pragma once

#include "app/gui/session/stage_offers.hpp"

namespace rankface::gui {

struct Interface;

/// The tab with the imaging stages and the script that come before the search.
class PreprocessingPanel {
public:
    void draw(Interface& ui);

private:
    bool drawStages(const std::string& inUse, std::string& stages);

    std::string typedStages_;  ///< It stays as it was typed even if it is refused, so that it can be put right.
    std::optional<std::string> lastInUse_;
    std::vector<StageOffer> offers_;
};

}  // namespace rankface::gui
