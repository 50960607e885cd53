#pragma once

#include "app/gui/panels/detector_panel.hpp"
#include "app/gui/panels/preprocessing_panel.hpp"
#include "app/gui/panels/why_panel.hpp"

namespace rankface::gui {

/// The side panel of Inspect.
class InspectTabs {
public:
    enum class Tab { search, filters, inside, why, times };

    void draw(Interface& ui);
    void select(Tab tab) { toSelect_ = tab; }
    /// Call it in each frame in which the panel is not drawn.
    void hide() { shown_.reset(); }
    [[nodiscard]] bool shows(Tab tab) const { return shown_ == tab; }
    /// Null unless that tab was on the screen in the last frame.
    [[nodiscard]] const WhyPanel* shownWhyPanel() const { return shown_ == Tab::why ? &why_ : nullptr; }

private:
    void drawContent(Interface& ui, Tab tab);

    DetectorPanel detector_;
    PreprocessingPanel preprocessing_;
    WhyPanel why_;
    std::optional<Tab> toSelect_;
    std::optional<Tab> shown_;
    bool wasLookingInside_ = false;
};

}  // namespace rankface::gui
