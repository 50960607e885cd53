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

void drawVolume(Session& session) {
    const bool hasSound = media::SoundReader::hasSound(session.player.info());
    std::string whySilent = session.soundProblem;
    if (session.player.speed() != 1) whySilent = "it plays only at the speed 1×";
    if (session.player.info().access != media::Access::file) whySilent = "it plays only from a file";
    if (!hasSound) whySilent = "this video has none";
    const bool isHeard = whySilent.empty() && session.settings.volume > 0;
    colouredText(isHeard ? colour::kText : colour::kDim, withIcon(isHeard ? icon::kSound : icon::kSilent, "", "Vol."));
    ImGui::SameLine();
    auto percent = static_cast<float>(100 * session.settings.volume);
    ImGui::SetNextItemWidth(em(5.5F));
    ImGui::BeginDisabled(!hasSound);
    if (ImGui::SliderFloat("##Volume", &percent, 0, 100, "%.0f%%", ImGuiSliderFlags_AlwaysClamp))
        session.settings.volume = percent / 100;
    nameControl("Volume");
    ImGui::EndDisabled();
    tooltip(whySilent.empty() ? "The volume" : "There is no sound: " + whySilent);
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
    drawPosition(*picture, ui.session.screen.duration());

    alignRight(em(22));
    drawVolume(ui.session);
    ImGui::SameLine();
    drawSpeed(player);
    ImGui::SameLine();
    actionButton(ui, "Loop", {.icon = icon::kLoop, .words = "Loop", .width = kRestOfLine});
}

}  // namespace rankface::gui
