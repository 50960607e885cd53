#include "app/gui/panels/panels.hpp"
#include "app/gui/panels/widgets.hpp"
#include "base/text.hpp"

namespace rankface::gui {

void drawFileStrip(Interface& ui, Review& review) {
    const std::vector<pipeline::Input>& files = review.document().files();
    const float side = em(4.5F);
    const float pitch = side + em(0.5F);
    ImGui::SetNextWindowContentSize({pitch * static_cast<float>(files.size()), 0});
    ImGui::BeginChild("strip", {0, side + em(1.3F)}, 0,
                      ImGuiWindowFlags_HorizontalScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    if (std::exchange(ui.scrolledToFile, review.file()) != review.file())
        ImGui::SetScrollX(pitch * static_cast<float>(review.file()) - (ImGui::GetWindowWidth() - pitch) / 2);
    if (const float wheel = ImGui::GetIO().MouseWheel; ImGui::IsWindowHovered() && wheel != 0)
        ImGui::SetScrollX(ImGui::GetScrollX() - 2 * pitch * wheel);

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const int first = static_cast<int>(ImGui::GetScrollX() / pitch);
    const int end = std::min(countOf(files), first + static_cast<int>(ImGui::GetWindowWidth() / pitch) + 2);
    for (int index = first; index < end; ++index) {
        ImGui::SetCursorPos({pitch * static_cast<float>(index) + em(0.2F), em(0.2F)});
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const ImVec2 far{corner.x + side, corner.y + side};
        ImGui::PushID(index);
        if (ImGui::InvisibleButton("file", {side, side})) review.showFile(index);
        ImGui::PopID();
        const std::optional<Review::FileFacts> facts = review.factsOf(index);
        tooltip(fmt::format(
            "{}\n{}{}", validUtf8(files[index].relative.string()),
            facts ? fmt::format("{} of {} hidden", facts->hidden, counted(facts->people, "person", "people"))
                  : "Not analysed",
            review.wasSeen(index) ? "\nLooked at" : ""));
        ui.thumbnails.draw(ui.session.thumbnails.of(files[index].name), corner, side);
        drawBadge(list, far, {1, 1}, facts ? fmt::format("{}/{}", facts->hidden, facts->people) : "…",
                  !facts               ? colour::kShade
                  : facts->people == 0 ? colour::kDoubt
                  : facts->hidden > 0  ? colour::kAccent
                                       : colour::kShade);
        if (review.wasSeen(index)) drawBadge(list, corner, {0, 0}, withIcon(icon::kTick, "", "seen"), colour::kShade);
        if (index == review.file()) list.AddRect(corner, far, IM_COL32_WHITE, em(0.25F), 0, em(0.15F));
    }
    ImGui::EndChild();
}

}  // namespace rankface::gui
