#include "app/gui/panels/file_strip.hpp"

#include "app/gui/panels/interface.hpp"
#include "app/gui/panels/widgets.hpp"
#include "base/text.hpp"

namespace rankface::gui {

namespace {

ImU32 badgeColourOf(const std::optional<Review::FileFacts>& facts) {
    if (!facts) return colour::kShade;
    if (facts->people == 0) return colour::kDoubt;
    return facts->hidden > 0 ? colour::kAccent : colour::kShade;
}

void drawFile(Interface& ui, Review& review, int index, float side) {
    const pipeline::Input& file = review.document().files()[index];
    const std::string name = validUtf8(file.relative.string());
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 far{corner.x + side, corner.y + side};
    ImGui::PushID(index);
    if (clickArea(name, {side, side})) review.showFile(index);
    ImGui::PopID();

    const std::optional<Review::FileFacts> facts = review.factsOf(index);
    const std::string summary =
        facts ? fmt::format("{} of {} hidden", facts->hidden, counted(facts->people, "person", "people"))
              : "Not analysed";
    tooltip(fmt::format("{}\n{}{}", name, summary, review.wasSeen(index) ? "\nLooked at" : ""));

    ImDrawList& list = *ImGui::GetWindowDrawList();
    ui.thumbnails.draw(ui.session.workspace.thumbnails().of(file.name), corner, side);
    const std::string count = facts ? fmt::format("{}/{}", facts->hidden, facts->people) : "…";
    drawBadge(list, far, {1, 1}, count, badgeColourOf(facts));
    if (review.wasSeen(index)) drawBadge(list, corner, {0, 0}, withIcon(icon::kTick, "", "seen"), colour::kShade);
    if (index == review.file()) list.AddRect(corner, far, IM_COL32_WHITE, em(0.25F), 0, em(0.15F));
}

}  // namespace

void FileStrip::draw(Interface& ui, Review& review) {
    const std::vector<pipeline::Input>& files = review.document().files();
    const float side = em(4.5F);
    const float pitch = side + em(0.5F);
    ImGui::SetNextWindowContentSize({pitch * static_cast<float>(files.size()), 0});
    ImGui::BeginChild("strip", {0, side + em(1.3F)}, 0,
                      ImGuiWindowFlags_HorizontalScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    if (scrolledTo_ != review.file()) {
        scrolledTo_ = review.file();
        ImGui::SetScrollX(pitch * static_cast<float>(review.file()) - (ImGui::GetWindowWidth() - pitch) / 2);
    }
    if (const float wheel = ImGui::GetIO().MouseWheel; ImGui::IsWindowHovered() && wheel != 0)
        ImGui::SetScrollX(ImGui::GetScrollX() - 2 * pitch * wheel);

    const int first = static_cast<int>(ImGui::GetScrollX() / pitch);
    const int end = std::min(countOf(files), first + static_cast<int>(ImGui::GetWindowWidth() / pitch) + 2);
    for (int index = first; index < end; ++index) {
        ImGui::SetCursorPos({pitch * static_cast<float>(index) + em(0.2F), em(0.2F)});
        drawFile(ui, review, index, side);
    }
    ImGui::EndChild();
}

}  // namespace rankface::gui
