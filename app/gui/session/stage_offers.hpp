#pragma once

#include "rankface/stages.hpp"

namespace rankface::gui {

struct StageOffer {
    StageInfo stage;
    std::string extended;  ///< The list of stages with this one at its end, and its defaults written out for editing.
};

/// The stages that can take what a list of stages makes of a picture, and that give a picture again.
std::vector<StageOffer> stagesThatCanFollow(const std::string& stages);

}  // namespace rankface::gui
