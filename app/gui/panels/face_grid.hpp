#pragma once

#include "app/gui/session/review.hpp"

namespace rankface::gui {

struct Interface;

/// A dialog with faces to tick: everyone in the project, or those who look like one person.
class FaceGrid {
public:
    void showEveryone() { show(0); }
    void showLookalikesOf(int id) { show(id); }
    void draw(Interface& ui, Review& review);
    /// For the window's title. Empty while the dialog is closed.
    [[nodiscard]] std::string summary() const;
    [[nodiscard]] std::size_t tickedCount() const { return open_ ? ticked_.size() : 0; }

private:
    void show(int subject);
    void list(const Review& review);
    void click(int index);
    void drawCell(Interface& ui, const Review& review, int index);
    void drawCells(Interface& ui, const Review& review, bool fromTheTop);
    /// Each returns true if the dialog is to close.
    bool drawButtonsForEveryone(Review& review);
    bool drawButtonsForLookalikes(Review& review, const Person& subject);

    int subject_ = 0;  ///< The person whose lookalikes are listed, or 0 for everyone.
    bool appearing_ = false;
    bool open_ = false;
    bool touched_ = false;                      ///< The user has changed a tick, so the order must stay.
    std::pair<OpenProjectPtr, int> listedFor_;  ///< The project, and how many files had yet to be compared.
    std::vector<int> ids_;
    std::set<int> ticked_;
    int lastClicked_ = 0;
};

}  // namespace rankface::gui
