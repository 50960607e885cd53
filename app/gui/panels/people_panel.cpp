#include "app/gui/panels/actions.hpp"
#include "app/gui/panels/widgets.hpp"
#include "base/text.hpp"

namespace rankface::gui {
namespace {

constexpr float kPersonHeight = 3;
constexpr float kEyeWidth = 5.5F;

void drawPerson(Interface& ui, Review& review, const Person& person) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float side = em(kPersonHeight);
    const float right = corner.x + ImGui::GetContentRegionAvail().x;
    ImGui::PushID(person.id);
    if (ImGui::InvisibleButton("visit", {side, side})) review.visit(person);
    tooltip("Go to where this face is clearest");
    ImGui::SameLine();
    const float eyeLeft = right - em(kEyeWidth);
    const ImVec2 name{eyeLeft - ImGui::GetCursorScreenPos().x - ImGui::GetStyle().ItemSpacing.x, side};
    if (ImGui::Selectable("##name", review.selected() == &person, 0, name)) review.choose(person.id);
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) review.select(person.id);
    ImGui::SameLine();
    if (ImGui::Selectable("##eye", review.selected() == &person, 0, {0, side})) review.click(person.id);
    tooltip(person.mixedUp ? "Hidden where this face may be someone else's"
            : person.kept  ? "Hide this person"
                           : "Leave this person visible");
    ImGui::PopID();

    const PlayedPicture& shown = ui.session.analysis->shown;
    ui.thumbnails.draw(ui.session.thumbnails.of(shown.name, person.clearest.time, person.clearest), corner, side);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const bool timed = !shown.info.still;
    list.PushClipRect(corner, {eyeLeft, corner.y + side}, true);
    list.AddText({corner.x + side + em(0.7F), corner.y + em(timed ? 0.4F : 1)}, IM_COL32_WHITE, person.name().c_str());
    list.PopClipRect();
    if (timed) {
        const double end = std::min(person.appearances.back().track->end(), ui.session.timeline.duration());
        list.AddText({corner.x + side + em(0.7F), corner.y + em(1.6F)}, colour::kDim,
                     fmt::format("{} – {}", pipeline::clockTime(person.appearances.front().track->start()),
                                 pipeline::clockTime(end))
                         .c_str());
    }
    const std::string state = person.kept ? withIcon(icon::kVisible, person.mixedUp ? "In part" : "Visible")
                                          : withIcon(icon::kHidden, "Hidden");
    list.AddText({right - ImGui::CalcTextSize(state.c_str()).x - em(0.4F), corner.y + em(1)},
                 person.kept ? colour::kKept : colour::kHidden, state.c_str());
}

void drawEditButtons(Interface& ui) {
    const float spacing = ImGui::GetStyle().ItemSpacing.x;
    const float third = (ImGui::GetContentRegionAvail().x - 2 * spacing) / 3;
    Review& review = *ui.review();
    const Person* person = review.selected();
    ImGui::BeginDisabled(person == nullptr);
    ImGui::PushID(person != nullptr ? person->id : 0);
    ImGui::SetNextItemWidth(third);
    textField("##name", "Name", ui.personName);
    if (ImGui::IsItemDeactivatedAfterEdit()) review.rename(ui.personName);
    if (!ImGui::IsItemActive()) ui.personName = person != nullptr ? person->givenName : "";
    ImGui::PopID();
    ImGui::EndDisabled();
    ImGui::SameLine();
    actionButton(ui, "The same person elsewhere…", nullptr, "The same elsewhere…", -1);
    actionButton(ui, "Delete the mask", icon::kDelete, "Delete", third);
    ImGui::SameLine();
    actionButton(ui, "Split here", icon::kSplit, "Split", third);
    ImGui::SameLine();
    actionButton(ui, "Join with the next one clicked", icon::kJoin, "Join", third);
    actionButton(ui, "Start the mask here", nullptr, "Start here", third);
    ImGui::SameLine();
    actionButton(ui, "End the mask here", nullptr, "End here", third);
    ImGui::SameLine();
    actionButton(ui, "New boxes stay still", nullptr, "Still box", third);
}

void drawPlaces(Interface& ui, const Review& review) {
    const std::optional<int> place = review.place();
    const std::string all = counted(countOf(review.places()), "doubtful place");
    ImGui::AlignTextToFramePadding();
    ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(review.places().empty() ? colour::kDim : colour::kDoubt), "%s",
                       (place ? fmt::format("{} of {}", *place + 1, all) : all).c_str());
    alignRight(em(4.5F));
    actionButton(ui, "Previous doubtful place", hasIcons() ? icon::kPrevious : nullptr, hasIcons() ? "" : "<",
                 em(2.2F));
    ImGui::SameLine(0, em(0.1F));
    actionButton(ui, "Next doubtful place", hasIcons() ? icon::kNext : nullptr, hasIcons() ? "" : ">", em(2.2F));
    const float half = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
    actionButton(ui, "Mask this", nullptr, "Mask this", half);
    ImGui::SameLine();
    actionButton(ui, "This is fine", nullptr, "This is fine", half);
}

/// Scrolls the list to the selected person, once. `revealed` remembers who that was.
void revealSelected(const Review& review, int& revealed, float rowHeight) {
    const Person* person = review.selected();
    if (person == nullptr || std::exchange(revealed, person->id) == person->id) return;
    const float top = rowHeight * static_cast<float>(person - review.people().data());
    if (top < ImGui::GetScrollY() || top + rowHeight > ImGui::GetScrollY() + ImGui::GetWindowHeight())
        ImGui::SetScrollY(top - (ImGui::GetWindowHeight() - rowHeight) / 2);
}

void drawMixUp(Review& review, const Person& person) {
    dimText(fmt::format("{} stays hidden where it may be someone else's face.", person.name()));
    if (ImGui::Button("It is them throughout", {-1, 0}))
        review.document().edit([&](Project& project) { project.trust(person.id); });
}

}  // namespace

void drawPeoplePanel(Interface& ui) {
    Review* review = ui.review();
    if (review == nullptr) {
        wrappedText("Review works on a video, a photo or a folder. A camera can be recorded first.");
        return actionButton(ui, "Open…", icon::kOpen, "Open");
    }
    const std::vector<Person>& people = review->people();
    actionButton(ui, "All faces…", icon::kReview, counted(countOf(review->everyone()), "person", "people"));
    alignRight(em(10.2F));
    actionButton(ui, "Hide all", nullptr, "Hide all", em(5));
    ImGui::SameLine(0, em(0.12F));
    actionButton(ui, "Keep all", nullptr, "Keep all", em(5));

    const Person* selected = review->selected();
    const bool isMixedUp = selected != nullptr && selected->mixedUp;
    ImGui::BeginChild("people", {0, (isMixedUp ? -7.3F : -5) * ImGui::GetFrameHeightWithSpacing() - em(0.5F)});
    if (people.empty())
        dimText(review->document().analysing() ? "People appear here as they are found." : "Nobody was found.");
    revealSelected(*review, ui.scrolledToPerson, em(kPersonHeight) + ImGui::GetStyle().ItemSpacing.y);
    ImGuiListClipper visible;
    for (visible.Begin(countOf(people)); visible.Step();) {
        for (int index = visible.DisplayStart; index < visible.DisplayEnd; ++index)
            drawPerson(ui, *review, people[index]);
    }
    ImGui::EndChild();
    if (isMixedUp) drawMixUp(*review, *selected);
    drawEditButtons(ui);
    ImGui::Separator();
    drawPlaces(ui, *review);
}

}  // namespace rankface::gui
