#pragma once

#include "app/gui/session/filter_rows.hpp"

namespace rankface::gui {

struct Interface;

/// The tab with the filters and the script that come before the search.
class PreprocessingPanel {
public:
    void draw(Interface& ui);

private:
    /// These two return true when the change is to be applied.
    bool drawRows(bool appliesWhileDragging);
    bool drawTypedList(const std::string& inUse, std::string& stages);

    std::string typedStages_;  ///< It stays as it was typed even if it is refused, so that it can be put right.
    std::optional<std::string> lastInUse_;
    FilterRows filters_;
};

}  // namespace rankface::gui
