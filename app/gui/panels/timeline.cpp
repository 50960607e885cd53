// The controls of playing, the ruler, and the lanes below it.

#include <cmath>

#include "app/gui/panels/actions.hpp"
#include "app/gui/panels/widgets.hpp"

namespace rankface::gui {
namespace {

constexpr float kLaneNameWidth = 6.5F;
constexpr double kShortestSpanSeconds = 1;

/// From seconds to the screen and back.
struct TimeAxis {
    float left;
    float width;
    double from;
    double until;

    [[nodiscard]] float at(double time) const {
        return left + width * static_cast<float>(std::clamp((time - from) / (until - from), 0.0, 1.0));
    }
    [[nodiscard]] double timeAt(float x) const {
        return std::lerp(from, until, std::clamp((x - left) / width, 0.0F, 1.0F));
    }
};

void scrub(Session& session, const TimeAxis& axis) {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemActivated() || (ImGui::IsItemActive() && io.MouseDelta.x != 0))
        session.player().seek(axis.timeAt(io.MousePos.x));
}

/// The wheel zooms around the mouse, and the span keeps up with the picture.
void moveSpan(Interface& ui, const TimeAxis& axis, double time) {
    const double duration = ui.session.timeline.duration();
    auto& [from, until] = ui.timeSpan;
    double length = until - from;
    if (const float wheel = ImGui::IsItemHovered() ? ImGui::GetIO().MouseWheel : 0; wheel != 0) {
        const double pivot = axis.timeAt(ImGui::GetIO().MousePos.x) / duration;
        const double zoomed = std::min(1.0, std::max(length * std::pow(0.7, wheel), kShortestSpanSeconds / duration));
        from = pivot - (pivot - from) * zoomed / std::exchange(length, zoomed);
    }
    if (std::exchange(ui.timeFollowed, time) != time && (time / duration < from || time / duration > from + length))
        from = time / duration - length / 10;
    from = std::clamp(from, 0.0, 1 - length);
    until = from + length;
}

void drawTicks(ImDrawList& list, const TimeAxis& axis, float top) {
    double step = 1;
    for (const double longer : {2, 5, 10, 30, 60, 300, 600, 1800, 3600, 7200}) {
        if (step * axis.width / (axis.until - axis.from) < em(5)) step = longer;
    }
    for (double tick = std::ceil(axis.from / step);
         tick * step < axis.until && axis.at(tick * step) < axis.left + axis.width - em(3); ++tick) {
        const float x = std::floor(axis.at(tick * step));
        list.AddLine({x, top}, {x, top + em(1)}, colour::kFilledGroove);
        list.AddText({x + em(0.25F), top}, colour::kDim, pipeline::clockTime(tick * step).c_str());
    }
}

void drawRuler(Interface& ui, const TimeAxis& axis, double time) {
    Session& session = ui.session;
    const float top = ImGui::GetCursorScreenPos().y;
    ImGui::SetCursorScreenPos({axis.left, top});
    ImGui::InvisibleButton("ruler", {axis.width, em(1.8F)});
    scrub(session, axis);
    moveSpan(ui, axis, time);

    ImDrawList& list = *ImGui::GetWindowDrawList();
    drawTicks(list, axis, top);
    const auto fill = [&](double from, double until, ImU32 shade) {
        list.AddRectFilled({axis.at(from), top + em(1.15F)}, {axis.at(until), top + em(1.8F)}, shade);
    };
    fill(axis.from, axis.until, colour::kGroove);
    if (session.viewing.project) {
        fill(0, std::max(0.0, session.viewing.project->knownUntil(session.playerStatus.source)), colour::kFilledGroove);
    } else {
        const auto& marks = session.timeline.marks();
        const double slot = session.timeline.duration() / Timeline::kSlots;
        for (int first = 0, end = 0; first < Timeline::kSlots; first = end) {
            while (end < Timeline::kSlots && marks[end] == marks[first]) ++end;
            fill(first * slot, end * slot,
                 std::array{colour::kGroove, colour::kFilledGroove,
                            colour::kFacesFound}[static_cast<int>(marks[first])]);
        }
    }
    if (ui.review() == nullptr) return;
    float last = 0;
    for (const auto& [file, doubt] : ui.review()->places()) {
        const float x = std::floor(axis.at(doubt.time));
        if (file != ui.review()->file() || doubt.time < axis.from || doubt.time > axis.until ||
            std::exchange(last, x) == x)
            continue;
        list.AddTriangleFilled({x - em(0.3F), top + em(1.8F)}, {x, top + em(1.15F)}, {x + em(0.3F), top + em(1.8F)},
                               colour::kDoubt);
    }
}

void drawLane(Interface& ui, Review& review, const Person& person, const TimeAxis& axis) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float bottom = corner.y + em(1.15F);
    ImGui::PushID(person.id);
    ImGui::InvisibleButton("lane", {axis.left + axis.width - corner.x, em(1.15F)});
    ImGui::PopID();
    if (ImGui::IsItemActivated()) review.choose(person.id);
    if (ImGui::GetIO().MouseClickedPos[ImGuiMouseButton_Left].x >= axis.left) scrub(ui.session, axis);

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

void drawCuts(const Review& review, const TimeAxis& axis, float top, float bottom) {
    float last = 0;
    for (const double cut : review.cuts()) {
        const float x = std::floor(axis.at(cut));
        if (cut > axis.from && cut < axis.until && std::exchange(last, x) != x)
            ImGui::GetWindowDrawList()->AddLine({x, top}, {x, bottom}, colour::kDim);
    }
}

void drawPlayhead(const TimeAxis& axis, double time, float top, float bottom) {
    if (time < axis.from || time > axis.until) return;
    ImGui::GetWindowDrawList()->AddRectFilled({axis.at(time) - em(0.07F), top}, {axis.at(time) + em(0.07F), bottom},
                                              IM_COL32_WHITE);
}

}  // namespace

void drawTransport(Interface& ui) {
    Session& session = ui.session;
    const Player::Status& status = session.playerStatus;
    const PicturePtr& picture = session.shown().picture;
    if (!picture) return;
    actionButton(ui, "Play or pause", status.playing ? icon::kPause : icon::kPlay, "", em(3));
    ImGui::SameLine();
    if (!status.info.seekable) {
        ImGui::AlignTextToFramePadding();
        return dimText(status.info.isLive() ? "Live" : "A stream, in which there is no seeking");
    }
    ImGui::PushButtonRepeat(true);
    actionButton(ui, "Back a frame", icon::kBack, "");
    ImGui::SameLine(0, em(0.12F));
    actionButton(ui, "On a frame", icon::kForward, "");
    ImGui::PopButtonRepeat();
    ImGui::SameLine(0, em(1));
    const auto [seconds, hundredths] = std::div(std::llround(100 * picture->time), 100LL);
    ImGui::TextUnformatted(fmt::format("{}.{:02} / {}", pipeline::clockTime(static_cast<double>(seconds)), hundredths,
                                       pipeline::clockTime(session.timeline.duration()))
                               .c_str());
    ImGui::SameLine(0, em(1));
    ImGui::TextDisabled("%s", fmt::format("frame {}", picture->index).c_str());

    alignRight(em(14));
    ImGui::SetNextItemWidth(em(8.5F));
    if (ImGui::BeginCombo("##speed", fmt::format("Speed {}×", status.speed).c_str())) {
        closeOnEscape();
        for (const double speed : {0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0}) {
            if (ImGui::Selectable(fmt::format("{}×", speed).c_str(), speed == status.speed))
                session.player().setSpeed(speed);
        }
        ImGui::EndCombo();
    }
    ImGui::SameLine();
    actionButton(ui, "Loop", icon::kLoop, "Loop", -1);
}

void drawTimeline(Interface& ui) {
    const PicturePtr& picture = ui.session.shown().picture;
    if (!picture || !ui.session.playerStatus.info.seekable) return;
    Review* review = ui.review();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float indent = review != nullptr ? em(kLaneNameWidth) : 0;
    const float scrollbar = review != nullptr ? ImGui::GetStyle().ScrollbarSize : 0;
    const double duration = ui.session.timeline.duration();
    const TimeAxis axis{corner.x + indent, std::max(ImGui::GetContentRegionAvail().x - indent - scrollbar, 1.0F),
                        ui.timeSpan.first * duration, ui.timeSpan.second * duration};
    drawRuler(ui, axis, picture->time);
    drawPlayhead(axis, picture->time, corner.y + em(0.9F), corner.y + em(2.05F));
    if (review == nullptr) return;
    drawCuts(*review, axis, corner.y + em(1.15F), corner.y + em(1.8F));

    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, em(0.125F)});
    ImGui::BeginChild("lanes");
    std::vector<const Person*> people;
    for (const Person& person : review->people()) people.push_back(&person);
    // Not while a lane is being dragged along, or it would move from under the mouse.
    if (!ImGui::IsAnyMouseDown()) ui.timeOfLanes = picture->time;
    std::stable_partition(people.begin(), people.end(),
                          [&](const Person* person) { return person->isThereAt(ui.timeOfLanes); });
    ImGuiListClipper visible;
    for (visible.Begin(countOf(people)); visible.Step();) {
        for (int index = visible.DisplayStart; index < visible.DisplayEnd; ++index)
            drawLane(ui, *review, *people[index], axis);
    }
    drawCuts(*review, axis, corner.y, ImGui::GetCursorScreenPos().y);
    drawPlayhead(axis, picture->time, corner.y, ImGui::GetCursorScreenPos().y);
    ImGui::EndChild();
    ImGui::PopStyleVar();
}

}  // namespace rankface::gui
