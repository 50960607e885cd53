#include "app/gui/panels/face_grid.hpp"

#include "app/gui/panels/interface.hpp"
#include "app/gui/panels/widgets.hpp"
#include "base/text.hpp"

namespace rankface::gui {
namespace {

constexpr float kCellSide = 5.5F;

void drawPortrait(Interface& ui, const Review& review, const Person& person, ImVec2 corner, float side) {
    const std::string& file = review.document().files()[person.clearestFile].name;
    ui.thumbnails.draw(ui.session.workspace.thumbnails().of(file, person.clearest.time, person.clearest), corner, side);
}

}  // namespace

void FaceGrid::show(int subject) {
    *this = {};
    subject_ = subject;
    appearing_ = true;
}

std::string FaceGrid::summary() const {
    return open_ ? fmt::format("{} of {} ticked", ticked_.size(), ids_.size()) : "";
}

void FaceGrid::list(const Review& review) {
    const std::pair state(review.document().project(), subject_ != 0 ? review.filesToCompare() : 0);
    const bool mayReorder = subject_ == 0 || !touched_;
    if (mayReorder && listedFor_ != state) {
        listedFor_ = state;
        ids_.clear();
        if (subject_ == 0) {
            for (const Person& person : review.everyone()) ids_.push_back(person.id);
        } else {
            ticked_.clear();
        }
        for (const auto [id, likely] : review.suggestionsFor(subject_)) {
            ids_.push_back(id);
            if (likely) ticked_.insert(id);
        }
    }
    std::erase_if(ticked_, [&](int id) { return review.person(id) == nullptr; });
}

void FaceGrid::click(int index) {
    if (ImGui::GetIO().KeyShift) {
        // Suggestions come best first, so there the range runs from the start, and is all that stays ticked.
        if (subject_ != 0) ticked_.clear();
        const int from = subject_ != 0 ? 0 : std::min(lastClicked_, countOf(ids_) - 1);
        ticked_.insert(ids_.begin() + std::min(from, index), ids_.begin() + std::max(from, index) + 1);
    } else if (ticked_.contains(ids_[index])) {
        ticked_.erase(ids_[index]);
    } else {
        ticked_.insert(ids_[index]);
    }
    touched_ = true;
    lastClicked_ = index;
}

void FaceGrid::drawCell(Interface& ui, const Review& review, int index) {
    const Person* person = review.person(ids_[index]);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 far{corner.x + em(kCellSide), corner.y + em(kCellSide)};
    const bool clicked = clickArea(fmt::format("Face {}", index + 1), {em(kCellSide), em(kCellSide + 1.1F)});
    if (person == nullptr) return;
    if (clicked) click(index);
    tooltip(fmt::format("{}, in {}", person->name(),
                        validUtf8(review.document().files()[person->clearestFile].relative.string())));

    drawPortrait(ui, review, *person, corner, em(kCellSide));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(corner, {far.x, far.y + em(1.2F)}, true);
    const std::string name = person->givenName.empty() ? std::to_string(person->id) : person->givenName;
    const std::string caption = withIcon(person->kept ? icon::kVisible : icon::kHidden, name);
    list.AddText({corner.x, far.y}, person->kept ? colour::kKept : colour::kHidden, caption.c_str());
    list.PopClipRect();
    if (!ticked_.contains(person->id)) return;
    list.AddRect(corner, far, IM_COL32_WHITE, em(0.25F), 0, em(0.2F));
    drawBadge(list, corner, {0, 0}, withIcon(icon::kTick, "", "x"), colour::kAccent);
}

void FaceGrid::drawCells(Interface& ui, const Review& review, bool fromTheTop) {
    ImGui::BeginChild("faces", {0, -ImGui::GetFrameHeightWithSpacing()}, 0, ImGuiWindowFlags_AlwaysVerticalScrollbar);
    if (fromTheTop) ImGui::SetScrollY(0);  // The ticked faces come first, and must be seen before they are joined.
    const float spacing = ImGui::GetStyle().ItemSpacing.x;
    const int columns =
        std::max(1, static_cast<int>((ImGui::GetContentRegionAvail().x + spacing) / (em(kCellSide) + spacing)));
    ImGuiListClipper rows;
    rows.Begin(divideRoundingUp(countOf(ids_), columns), em(kCellSide + 1.1F) + ImGui::GetStyle().ItemSpacing.y);
    while (rows.Step()) {
        const int end = std::min(rows.DisplayEnd * columns, countOf(ids_));
        for (int index = rows.DisplayStart * columns; index < end; ++index) {
            if (index % columns > 0) ImGui::SameLine();
            drawCell(ui, review, index);
        }
    }
    ImGui::EndChild();
}

bool FaceGrid::drawButtonsForEveryone(Review& review) {
    const std::vector<int> ids(ticked_.begin(), ticked_.end());
    const auto choice = [&](const char* words, bool possible) {
        ImGui::BeginDisabled(!possible);
        const bool pressed = button(words);
        ImGui::EndDisabled();
        ImGui::SameLine();
        return pressed;
    };
    if (choice("Hide", !ids.empty())) review.hide(ids);
    if (choice("Keep visible", !ids.empty())) review.keep(ids);
    if (choice("Join", ids.size() > 1)) {
        review.document().edit([&](Project& project) {
            // The joined person is visible only if all of them were.
            if (!std::ranges::all_of(ids, [&](int id) { return project.isKept(id); })) project.hide(ids.front());
            project.gather(ids.front(), {ids.begin() + 1, ids.end()});
        });
    }
    if (choice("The same person elsewhere…", ids.size() == 1)) showLookalikesOf(ids.front());
    const bool visits = choice("Go there", ids.size() == 1);
    if (visits) review.visit(*review.person(ids.front()));
    if (choice("Untick all", !ids.empty())) ticked_.clear();
    const bool changesToLookalikes = appearing_;
    return button("Close") || visits || changesToLookalikes;
}

bool FaceGrid::drawButtonsForLookalikes(Review& review, const Person& subject) {
    ImGui::BeginDisabled(ticked_.empty());
    const std::string words = fmt::format("Join {} and {}  (Enter)###Join them", counted(countOf(ticked_), "face"),
                                          subject.kept ? "leave them visible" : "hide them");
    const bool joins = litButton(words, colour::kAccent) || (isEnterPressed() && !ticked_.empty());
    ImGui::EndDisabled();
    if (joins)
        review.document().edit([&](Project& project) { project.gather(subject_, {ticked_.begin(), ticked_.end()}); });
    ImGui::SameLine();
    return button("Cancel") || joins;
}

void FaceGrid::draw(Interface& ui, Review& review) {
    const char* title = subject_ == 0 ? "All faces###grid" : "The same person elsewhere###grid";
    const bool appears = std::exchange(appearing_, false);
    if (appears) ImGui::OpenPopup(title);
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    open_ = beginDialog(title, {screen.x - em(5), screen.y - em(5)});
    if (!open_) return;
    list(review);
    const Person* subject = review.person(subject_);
    if (subject != nullptr) {
        drawPortrait(ui, review, *subject, ImGui::GetCursorScreenPos(), em(3.5F));
        ImGui::Dummy({em(3.5F), em(3.5F)});
        ImGui::SameLine();
        const bool isEarly = review.document().analysing() || review.filesToCompare() > 0;
        wrappedText(
            fmt::format("Who else is {}? The ticks are guesses, so look at each.\nA click ticks or unticks. Shift and "
                        "a click ticks just those up to there.\n{}",
                        subject->name(), isEarly ? "Not all faces have been compared yet." : ""));
    } else {
        dimText(fmt::format("{}. A click ticks a face, and Shift and a click a range.",
                            counted(countOf(ids_), "person", "people")));
    }
    drawCells(ui, review, appears);
    if (subject != nullptr ? drawButtonsForLookalikes(review, *subject) : drawButtonsForEveryone(review))
        ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

}  // namespace rankface::gui
