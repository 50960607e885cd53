#include <cmath>
#include "app/gui/panels/actions.hpp"
#include "app/gui/panels/widgets.hpp"

namespace rankface::gui {

namespace {

void drawPosition(const Picture& picture, double duration) {
    const auto [seconds, hundredths] = std::div(std::llround(100 * picture.time), 100LL);
    plainText(fmt::format("{}.{:02} / {}", pipeline::clockTime(static_cast<double>(seconds)), hundredths,
                          pipeline::clockTime(duration)));
    ImGui::SameLine(0, em(1));
    colouredText(colour::kDim, fmt::format("frame {}", picture.index));
}

void drawSpeed(Player& player) {
    ImGui::SetNextItemWidth(em(8.5F));
    if (!beginList("##Speed", fmt::format("Speed {}×", player.speed()))) return;
    for (const double speed : {0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0}) {
        if (listEntry(fmt::format("{}×", speed), speed == player.speed())) player.setSpeed(speed);
    }
    ImGui::EndCombo();
}

}  // namespace

void drawTransport(Interface& ui) {
    Player& player = ui.session.player;
    const PicturePtr& picture = ui.session.screen.shown().picture;
    if (!picture) return;
    actionButton(ui, "Play or pause", {.icon = player.isSetToPlay() ? icon::kPause : icon::kPlay, .width = em(3)});
    ImGui::SameLine();
    if (!player.info().seekable) {
        ImGui::AlignTextToFramePadding();
        dimText(player.info().isLive() ? "Live" : "A stream, in which there is no seeking");
        return;
    }
    ImGui::PushButtonRepeat(true);
    actionButton(ui, "Back a frame", {.icon = icon::kBack});
    ImGui::SameLine(0, em(0.12F));
    actionButton(ui, "On a frame", {.icon = icon::kForward});
    ImGui::PopButtonRepeat();
    ImGui::SameLine(0, em(1));
    drawPosition(*picture, ui.session.screen.timeline().duration());

    alignRight(em(14));
    drawSpeed(player);
    ImGui::SameLine();
    actionButton(ui, "Loop", {.icon = icon::kLoop, .words = "Loop", .width = kRestOfLine});
}

}  // namespace rankface::gui
