#pragma once

#include "app/gui/session/session.hpp"

namespace rankface::gui {

/// The verdicts and the precision statistics of a validation, as they come.
class ValidationWindow {
public:
    void draw(Session& session);

    bool isOpen = false;

private:
    void drawSections(const validation::Report& report);
    void drawDetails(const validation::Report& report) const;

    std::string selected_;  ///< The title of a section.
};

}  // namespace rankface::gui
