#include "app/gui/panels/timeline.hpp"

#include <cmath>

#include "app/gui/panels/interface.hpp"
#include "app/gui/panels/widgets.hpp"
#include "base/text.hpp"

namespace rankface::gui {

namespace {

constexpr float kLaneNameWidth = 6.5F;
constexpr double kShortestSpanSeconds = 1;

/// Seeks to the mouse while the last item is pressed or dragged.
void scrub(Session& session, const TimeAxis& axis) {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemActivated() || (ImGui::IsItemActive() && io.MouseDelta.x != 0))
        session.player.seek(axis.timeAt(io.MousePos.x));
}

void drawTicks(ImDrawList& list, const TimeAxis& axis, float top) {
    // The shortest step that leaves room for the labels.
    double step = 1;
    for (const double longer : {2, 5, 10, 30, 60, 300, 600, 1800, 3600, 7200}) {
        if (step * axis.width / (axis.until - axis.from) < em(5)) step = longer;
    }
    for (auto tick = static_cast<int>(std::ceil(axis.from / step)); tick * step < axis.until; ++tick) {
        const float x = std::floor(axis.at(tick * step));
        if (x >= axis.left + axis.width - em(3)) break;  // Its label would not fit.
        list.AddLine({x, top}, {x, top + em(1)}, colour::kFilledGroove);
        list.AddText({x + em(0.25F), top}, colour::kDim, pipeline::clockTime(tick * step).c_str());
    }
}

/// While faces are hidden, the bar shows how far the analysis has come.
void drawBar(const Session& session, const TimeAxis& axis, float top, float bottom) {
    const auto fill = [&](double from, double until, ImU32 shade) {
        ImGui::GetWindowDrawList()->AddRectFilled({axis.at(from), top}, {axis.at(until), bottom}, shade);
    };
    fill(axis.from, axis.until, colour::kGroove);
    if (session.viewing.project)
        fill(0, std::max(0.0, session.viewing.project->knownUntil(session.player.name())), colour::kFilledGroove);
}

/// Says what the graph shows under the mouse.
void describeMoment(const pipeline::Survey& survey, const TimeAxis& axis) {
    if (!ImGui::IsItemHovered()) return;
    const float x = ImGui::GetIO().MousePos.x;
    const pipeline::Survey::Frame* frame = survey.busiestBetween(axis.timeAt(x), axis.timeAt(x + 1));
    const std::string faces = frame != nullptr ? counted(countOf(frame->faces), "face") : "not scanned yet";
    tooltip(fmt::format("{}: {}", pipeline::preciseTime(axis.timeAt(x)), faces));
}

void drawDoubts(const Review& review, const TimeAxis& axis, float top, float bottom) {
    for (const auto& [file, doubt] : review.places()) {
        if (file != review.file() || doubt.time < axis.from || doubt.time > axis.until) continue;
        const float x = std::floor(axis.at(doubt.time));
        ImGui::GetWindowDrawList()->AddTriangleFilled({x - em(0.3F), bottom}, {x, top}, {x + em(0.3F), bottom},
                                                      colour::kDoubt);
    }
}

void drawLane(Session& session, Review& review, const Person& person, const TimeAxis& axis) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float bottom = corner.y + em(1.15F);
    clickArea(fmt::format("Lane of person {}", person.id), {axis.left + axis.width - corner.x, em(1.15F)});
    if (ImGui::IsItemActivated()) review.choose(person.id);
    if (ImGui::GetIO().MouseClickedPos[ImGuiMouseButton_Left].x >= axis.left) scrub(session, axis);

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const bool selected = review.selected() == &person;
    list.PushClipRect(corner, {axis.left - em(0.3F), bottom}, true);
    list.AddText(corner, selected ? IM_COL32_WHITE : colour::kDim, person.name().c_str());
    list.PopClipRect();
    list.AddRectFilled({axis.left, corner.y}, {axis.left + axis.width, bottom},
                       selected ? colour::kFilledGroove : colour::kGroove);
    const auto drawSpan = [&](double start, double end, ImU32 shade) {
        if (end < axis.from || start > axis.until) return;
        list.AddRectFilled({axis.at(start), corner.y + em(0.18F)},
                           {std::max(axis.at(end), axis.at(start) + em(0.2F)), bottom - em(0.18F)}, shade, em(0.15F));
    };
    for (const Person::Appearance& appearance : person.appearances)
        drawSpan(appearance.track->start(), appearance.track->end(), person.kept ? colour::kKept : colour::kHidden);
    for (const auto& [file, times] : person.mixedUpTimes) {
        for (const auto& [start, end] : times) drawSpan(start, end, colour::kHidden);
    }
}

void drawPlayhead(const TimeAxis& axis, double time, float top, float bottom) {
    if (time < axis.from || time > axis.until) return;
    ImGui::GetWindowDrawList()->AddRectFilled({axis.at(time) - em(0.07F), top}, {axis.at(time) + em(0.07F), bottom},
                                              IM_COL32_WHITE);
}

}  // namespace

bool TimelinePanel::hasGraph(const Interface& ui) {
    return ui.isIn(View::live) && ui.session.viewing.scan != nullptr;
}

void TimelinePanel::zoomAndFollow(const TimeAxis& axis, double time, double duration) {
    if (const float wheel = ImGui::IsItemHovered() ? ImGui::GetIO().MouseWheel : 0; wheel != 0) {
        // The time under the mouse stays there.
        const double pivot = axis.timeAt(ImGui::GetIO().MousePos.x) / duration;
        const double shortest = std::min(1.0, kShortestSpanSeconds / duration);
        const double length = std::clamp(spanLength_ * std::pow(0.7, wheel), shortest, 1.0);
        spanStart_ = pivot - (pivot - spanStart_) * length / spanLength_;
        spanLength_ = length;
    }
    const double share = time / duration;
    const bool isOutOfSight = share < spanStart_ || share > spanStart_ + spanLength_;
    if (time != timeFollowed_ && isOutOfSight) spanStart_ = share - spanLength_ / 10;
    timeFollowed_ = time;
    spanStart_ = std::clamp(spanStart_, 0.0, 1 - spanLength_);
}

void TimelinePanel::drawLanes(Session& session, Review& review, const TimeAxis& axis, double time, float top) {
    // The order stays while a lane is being dragged along, or that lane would move from under the mouse.
    if (!ImGui::IsAnyMouseDown()) timeOfLanes_ = time;
    std::vector<const Person*> people;
    for (const Person& person : review.people()) people.push_back(&person);
    std::stable_partition(people.begin(), people.end(),
                          [&](const Person* person) { return person->isThereAt(timeOfLanes_); });

    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, em(0.125F)});
    ImGui::BeginChild("lanes");
    ImGuiListClipper visible;
    visible.Begin(countOf(people));
    while (visible.Step()) {
        for (int index = visible.DisplayStart; index < visible.DisplayEnd; ++index)
            drawLane(session, review, *people[index], axis);
    }
    drawCutLines(*ImGui::GetWindowDrawList(), review.cuts(), axis, top, ImGui::GetCursorScreenPos().y);
    drawPlayhead(axis, time, top, ImGui::GetCursorScreenPos().y);
    ImGui::EndChild();
    ImGui::PopStyleVar();
}

void TimelinePanel::draw(Interface& ui) {
    Session& session = ui.session;
    const PicturePtr& picture = session.screen.shown().picture;
    if (!picture || !session.player.info().seekable) return;
    Review* review = ui.review();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float indent = review != nullptr ? em(kLaneNameWidth) : 0;
    const float scrollbar = review != nullptr ? ImGui::GetStyle().ScrollbarSize : 0;
    const double duration = session.screen.duration();
    const TimeAxis axis{.left = corner.x + indent,
                        .width = std::max(ImGui::GetContentRegionAvail().x - indent - scrollbar, 1.0F),
                        .from = spanStart_ * duration,
                        .until = (spanStart_ + spanLength_) * duration};

    ImGui::SetCursorScreenPos({axis.left, corner.y});
    const float height = em(hasGraph(ui) ? 1.8F + kGraphHeight : 1.8F);
    clickArea("Timeline", {axis.width, height});
    scrub(session, axis);
    zoomAndFollow(axis, picture->time, duration);

    const float barTop = corner.y + em(1.15F);
    const float barBottom = corner.y + height;
    drawTicks(*ImGui::GetWindowDrawList(), axis, corner.y);
    if (hasGraph(ui)) {
        const Scan::Reading survey = session.viewing.scan->read();
        graph_.draw(*ImGui::GetWindowDrawList(), *survey, session.replay.selected, axis, barTop, barBottom);
        describeMoment(*survey, axis);
    } else {
        drawBar(session, axis, barTop, barBottom);
    }
    if (review != nullptr) {
        drawDoubts(*review, axis, barTop, barBottom);
        drawCutLines(*ImGui::GetWindowDrawList(), review->cuts(), axis, barTop, barBottom);
    }
    drawPlayhead(axis, picture->time, barTop - em(0.25F), barBottom + em(0.25F));
    if (review != nullptr) drawLanes(session, *review, axis, picture->time, corner.y);
}

void TimelinePanel::drawHandle() {
    const ImVec2 content = ImGui::GetCursorPos();
    ImGui::SetCursorPos({0, 0});
    clickArea("Top of the timeline", {ImGui::GetWindowWidth(), content.y});
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeNS);
    if (ImGui::IsItemActive()) {
        const ImGuiIO& io = ImGui::GetIO();
        const float halfTheWindow = io.DisplaySize.y / 2 / em(1);
        lanesHeight_ = std::max(1.3F, std::min(lanesHeight_ - io.MouseDelta.y / em(1), halfTheWindow));
    }
    const ImVec2 middle{ImGui::GetWindowPos().x + ImGui::GetWindowWidth() / 2, ImGui::GetWindowPos().y + content.y / 2};
    ImGui::GetWindowDrawList()->AddLine({middle.x - em(1.5F), middle.y}, {middle.x + em(1.5F), middle.y}, colour::kDim,
                                        em(0.12F));
    ImGui::SetCursorPos(content);
}

}  // namespace rankface::gui
