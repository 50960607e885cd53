#include "app/gui/panels/people_panel.hpp"

#include "app/gui/panels/actions.hpp"
#include "app/gui/panels/widgets.hpp"
#include "base/text.hpp"
#include "hiding/sightings.hpp"

namespace rankface::gui {
namespace {

constexpr float kPersonHeight = 3;
constexpr float kEyeWidth = 5.5F;

const char* adviceOnEye(const Person& person) {
    if (person.mixedUp) return "Hidden where this face may be someone else's";
    return person.kept ? "Hide this person" : "Leave this person visible";
}

std::string visibilityOf(const Person& person) {
    if (!person.kept) return withIcon(icon::kHidden, "Hidden");
    return withIcon(icon::kVisible, person.mixedUp ? "In part" : "Visible");
}

/// A row has three parts to click: the portrait, the name and the eye. Their pictures and words are drawn over them.
void drawPerson(Interface& ui, Review& review, const Person& person) {
    const bool isSelected = review.selected() == &person;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float side = em(kPersonHeight);
    const float right = corner.x + ImGui::GetContentRegionAvail().x;
    if (clickArea(fmt::format("Portrait of person {}", person.id), {side, side})) review.visit(person);
    tooltip("Go to where this face is clearest");
    ImGui::SameLine();
    const float eyeLeft = right - em(kEyeWidth);
    const ImVec2 name{eyeLeft - ImGui::GetCursorScreenPos().x - ImGui::GetStyle().ItemSpacing.x, side};
    if (listEntry(fmt::format("##Person {}", person.id), isSelected, name)) review.choose(person.id);
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) review.select(person.id);
    ImGui::SameLine();
    if (listEntry(fmt::format("##Eye of person {}", person.id), isSelected, {0, side})) review.click(person.id);
    tooltip(adviceOnEye(person));

    const PlayedPicture& shown = ui.session.analysis().played;
    ui.thumbnails.draw(ui.session.workspace.thumbnails().of(shown.name, person.clearest.time, person.clearest), corner,
                       side);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const bool timed = !shown.info.still;
    list.PushClipRect(corner, {eyeLeft, corner.y + side}, true);
    list.AddText({corner.x + side + em(0.7F), corner.y + em(timed ? 0.4F : 1)}, IM_COL32_WHITE, person.name().c_str());
    list.PopClipRect();
    if (timed) {
        const double end = std::min(person.appearances.back().track->end(), ui.session.screen.duration());
        const double start = person.appearances.front().track->start();
        const std::string span = fmt::format("{} – {}", pipeline::clockTime(start), pipeline::clockTime(end));
        list.AddText({corner.x + side + em(0.7F), corner.y + em(1.6F)}, colour::kDim, span.c_str());
    }
    const std::string state = visibilityOf(person);
    list.AddText({right - ImGui::CalcTextSize(state.c_str()).x - em(0.4F), corner.y + em(1)},
                 person.kept ? colour::kKept : colour::kHidden, state.c_str());
}

void drawEditButtons(Interface& ui, float third) {
    actionButton(ui, "The same person elsewhere…", {.words = "The same elsewhere…", .width = kRestOfLine});
    actionButton(ui, "Delete the mask", {.icon = icon::kDelete, .words = "Delete", .width = third});
    ImGui::SameLine();
    actionButton(ui, "Split here", {.icon = icon::kSplit, .words = "Split", .width = third});
    ImGui::SameLine();
    actionButton(ui, "Join with the next one clicked", {.icon = icon::kJoin, .words = "Join", .width = third});
    actionButton(ui, "Start the mask here", {.words = "Start here", .width = third});
    ImGui::SameLine();
    actionButton(ui, "End the mask here", {.words = "End here", .width = third});
    ImGui::SameLine();
    actionButton(ui, "New boxes stay still", {.words = "Still box", .width = third});
}

void drawPlaces(Interface& ui, const Review& review) {
    const std::optional<int> place = review.place();
    const std::string all = counted(countOf(review.places()), "doubtful place");
    ImGui::AlignTextToFramePadding();
    colouredText(review.places().empty() ? colour::kDim : colour::kDoubt,
                 place ? fmt::format("{} of {}", *place + 1, all) : all);
    alignRight(em(4.5F));
    actionButton(ui, "Previous doubtful place", {.words = withIcon(icon::kPrevious, "", "<"), .width = em(2.2F)});
    ImGui::SameLine(0, em(0.1F));
    actionButton(ui, "Next doubtful place", {.words = withIcon(icon::kNext, "", ">"), .width = em(2.2F)});
    const float half = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
    actionButton(ui, "Mask this", {.words = "Mask this", .width = half});
    ImGui::SameLine();
    actionButton(ui, "This is fine", {.words = "This is fine", .width = half});
}

std::vector<const Track*> unconfirmedReturnsOf(const Person& person) {
    std::vector<const Track*> returns;
    for (const Person::Appearance& appearance : person.appearances) {
        if (appearance.track->appearance == Appearance::unconfirmed) returns.push_back(appearance.track);
    }
    return returns;
}

/// A picture of each time that a kept person seems to have come back, so that the user can check them at a glance.
void drawReturns(Interface& ui, Review& review, const std::vector<const Track*>& returns) {
    const float side = em(kPersonHeight);
    const std::string& file = ui.session.analysis().played.name;
    ImGui::BeginChild("returns", {0, side + ImGui::GetStyle().ScrollbarSize}, false,
                      ImGuiWindowFlags_HorizontalScrollbar);
    for (int index = 0; index < countOf(returns); ++index) {
        const Sighting& clearest = hiding::clearest(*returns[index]);
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        if (clickArea(fmt::format("Return {}", index + 1), {side, side})) review.showFile(review.file(), clearest.time);
        tooltip("Go there. A click on the face then confirms this appearance alone.");
        if (ImGui::IsItemVisible())
            ui.thumbnails.draw(ui.session.workspace.thumbnails().of(file, clearest.time, clearest), corner, side);
        ImGui::SameLine(0, em(0.2F));
    }
    ImGui::EndChild();
}

void drawMixUp(Interface& ui, Review& review, const Person& person) {
    dimText(fmt::format("{} stays hidden where it may be someone else's face.", person.name()));
    if (const std::vector<const Track*> returns = unconfirmedReturnsOf(person); !returns.empty())
        drawReturns(ui, review, returns);
    if (button("It is them throughout", kRestOfLine))
        review.document().edit([&](Project& project) { project.trust(person.id); });
}

}  // namespace

void PeoplePanel::scrollToSelected(const Review& review) {
    const Person* person = review.selected();
    if (person == nullptr || person->id == scrolledTo_) return;
    scrolledTo_ = person->id;
    const float rowHeight = em(kPersonHeight) + ImGui::GetStyle().ItemSpacing.y;
    const float top = rowHeight * static_cast<float>(person - review.people().data());
    const float inSight = ImGui::GetWindowHeight();
    if (top < ImGui::GetScrollY() || top + rowHeight > ImGui::GetScrollY() + inSight)
        ImGui::SetScrollY(top - (inSight - rowHeight) / 2);
}

void PeoplePanel::drawList(Interface& ui, Review& review, float height) {
    const std::vector<Person>& people = review.people();
    ImGui::BeginChild("people", {0, height});
    if (people.empty())
        dimText(review.document().analysing() ? "People appear here as they are found." : "Nobody was found.");
    scrollToSelected(review);
    ImGuiListClipper visible;
    visible.Begin(countOf(people));
    while (visible.Step()) {
        for (int index = visible.DisplayStart; index < visible.DisplayEnd; ++index)
            drawPerson(ui, review, people[index]);
    }
    ImGui::EndChild();
}

void PeoplePanel::drawNameField(Review& review, float width) {
    const Person* person = review.selected();
    ImGui::BeginDisabled(person == nullptr);
    ImGui::PushID(person != nullptr ? person->id : 0);
    ImGui::SetNextItemWidth(width);
    textField("##Name", "Name", typedName_);
    if (ImGui::IsItemDeactivatedAfterEdit()) review.rename(typedName_);
    if (!ImGui::IsItemActive()) typedName_ = person != nullptr ? person->givenName : "";
    ImGui::PopID();
    ImGui::EndDisabled();
}

void PeoplePanel::draw(Interface& ui) {
    Review* review = ui.review();
    if (review == nullptr) {
        wrappedText("Review works on a video, a photo or a folder. A camera can be recorded first.");
        actionButton(ui, "Open…", {.icon = icon::kOpen, .words = "Open"});
        return;
    }
    const std::string everyone = counted(countOf(review->everyone()), "person", "people");
    actionButton(ui, "All faces…", {.icon = icon::kReview, .words = everyone});
    alignRight(em(10.2F));
    actionButton(ui, "Hide all", {.words = "Hide all", .width = em(5)});
    ImGui::SameLine(0, em(0.12F));
    actionButton(ui, "Keep all", {.words = "Keep all", .width = em(5)});

    const Person* selected = review->selected();
    const bool isMixedUp = selected != nullptr && selected->mixedUp;
    float rowsBelow = isMixedUp ? 7.3F : 5;
    if (isMixedUp && !unconfirmedReturnsOf(*selected).empty()) rowsBelow += 2;
    drawList(ui, *review, -rowsBelow * ImGui::GetFrameHeightWithSpacing() - em(0.5F));
    if (isMixedUp) drawMixUp(ui, *review, *selected);

    const float third = (ImGui::GetContentRegionAvail().x - 2 * ImGui::GetStyle().ItemSpacing.x) / 3;
    drawNameField(*review, third);
    ImGui::SameLine();
    drawEditButtons(ui, third);
    ImGui::Separator();
    drawPlaces(ui, *review);
}

}  // namespace rankface::gui
