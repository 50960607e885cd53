#include "app/gui/panels/panels.hpp"
#include "app/gui/panels/widgets.hpp"

namespace rankface::gui {
namespace {

void drawTimeline(Session& session, double time) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{std::max(ImGui::GetContentRegionAvail().x, 1.0F), ImGui::GetFrameHeight()};
    ImGui::InvisibleButton("timeline", size);
    const double duration = session.timeline.duration();
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemActivated() || (ImGui::IsItemActive() && io.MouseDelta.x != 0))
        session.player().seek(duration * std::clamp((io.MousePos.x - corner.x) / size.x, 0.0F, 1.0F));

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto across = [&](double share) { return corner.x + size.x * static_cast<float>(share); };
    const auto& marks = session.timeline.marks();
    constexpr std::array kColours{IM_COL32(44, 48, 56, 255), IM_COL32(84, 90, 102, 255), IM_COL32(40, 150, 110, 255)};
    for (int first = 0, end = 0; first < Timeline::kSlots; first = end) {
        while (end < Timeline::kSlots && marks[end] == marks[first]) ++end;
        list.AddRectFilled({across(1.0 * first / Timeline::kSlots), corner.y},
                           {across(1.0 * end / Timeline::kSlots), corner.y + size.y},
                           kColours[static_cast<int>(marks[first])]);
    }
    list.AddRectFilled({across(time / duration) - em(0.1F), corner.y},
                       {across(time / duration) + em(0.1F), corner.y + size.y}, IM_COL32_WHITE);
}

}  // namespace

void drawTransport(Session& session) {
    Player& player = session.player();
    const Player::Status& status = session.playerStatus;
    const PicturePtr& picture = session.shown().picture;
    if (!picture || status.info.still) return;
    if (ImGui::Button(status.playing ? "Pause" : "Play", {em(4), 0})) player.setPlaying(!status.playing);
    ImGui::SameLine();
    if (!status.info.seekable) return dimText(status.info.live ? "Live" : "A stream, in which there is no seeking");

    ImGui::PushButtonRepeat(true);
    if (ImGui::ArrowButton("back", ImGuiDir_Left)) player.step(-1);
    ImGui::SameLine();
    if (ImGui::ArrowButton("forward", ImGuiDir_Right)) player.step(1);
    ImGui::PopButtonRepeat();
    ImGui::SameLine();
    if (ImGui::Checkbox("Loop", &session.settings.loop)) player.setLooping(session.settings.loop);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(7));
    if (auto speed = static_cast<float>(status.speed);
        ImGui::SliderFloat("##speed", &speed, 0.125F, 8, "speed %.2f", ImGuiSliderFlags_Logarithmic))
        player.setSpeed(speed);
    ImGui::SameLine();
    dimText(fmt::format("{:.2f} s of {:.2f} s, frame {}", picture->time, session.timeline.duration(), picture->index));
    drawTimeline(session, picture->time);
}

}  // namespace rankface::gui
