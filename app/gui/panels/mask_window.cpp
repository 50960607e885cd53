// How masks look, for everyone and for one person.

#include "app/gui/panels/panels.hpp"
#include "app/gui/panels/widgets.hpp"
#include "hiding/warnings.hpp"

namespace rankface::gui {
namespace {

/// No control here goes below what hides a face safely.
void drawStyle(MaskStyle& style) {
    int kind = static_cast<int>(style.kind) - 1;
    choiceBox("Kind", std::span(kMaskNames).subspan(1), kind);
    style.kind = static_cast<MaskKind>(kind + 1);
    enumBox("Shape", kShapeNames, style.shape);
    optionalSlider("Margin", style.margin, marginOf(style), static_cast<float>(hiding::kSmallestSafeMargin), 1.5F,
                   "%.2f faces");
    std::optional<double> strength = style.strength != 1 ? std::optional(style.strength) : std::nullopt;
    ImGui::BeginDisabled(style.kind == MaskKind::solid);
    if (optionalSlider("Strength", strength, 1, 1, 4, "%.1f")) style.strength = strength.value_or(1);
    ImGui::EndDisabled();
    std::array<float, 3> colour{};
    std::ranges::transform(style.colour, colour.begin(), [](float part) { return part / 255; });
    ImGui::BeginDisabled(style.kind != MaskKind::solid);
    if (ImGui::ColorEdit3("Colour", colour.data(), ImGuiColorEditFlags_DisplayHex))
        std::ranges::transform(colour, style.colour.begin(), [](float part) {
            return static_cast<std::uint8_t>(std::lround(255 * std::clamp(part, 0.0F, 1.0F)));
        });
    ImGui::EndDisabled();
}

void drawOwnStyle(Interface& ui, Review& review, const Person& person) {
    const std::optional<MaskStyle> stored = review.document().project()->project.styleOf(person.id);
    if (!ImGui::IsAnyItemActive() && !ui.ownStyleChanged) ui.ownStyle = stored;
    const std::optional<MaskStyle> before = ui.ownStyle;
    bool hasOwn = ui.ownStyle.has_value();
    if (ImGui::Checkbox("##own", &hasOwn)) ui.ownStyle = hasOwn ? std::optional(ui.session.viewing.mask) : std::nullopt;
    ImGui::SameLine();
    ImGui::TextUnformatted(fmt::format("A mask of their own for {}", person.name()).c_str());
    ImGui::PushID("own");
    if (ui.ownStyle) drawStyle(*ui.ownStyle);
    ImGui::PopID();
    // Dragging a slider is one edit.
    ui.ownStyleChanged |= ui.ownStyle != before;
    if (!ImGui::IsAnyItemActive() && std::exchange(ui.ownStyleChanged, false)) review.restyle(ui.ownStyle);
}

}  // namespace

void drawMaskWindow(Interface& ui) {
    if (!ui.showMasks || !ui.session.viewing.mask.hides()) return;
    ImGui::SetNextWindowPos({ImGui::GetIO().DisplaySize.x - em(0.5F), em(7)}, ImGuiCond_Appearing, {1, 0});
    ImGui::SetNextWindowSize({em(20), 0});
    if (ImGui::Begin("Masks", &ui.showMasks,
                     ImGuiWindowFlags_NoCollapse | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoNav)) {
        ImGui::PushItemWidth(-em(4.5F));
        heading("For everyone");
        MaskStyle style = ui.session.viewing.mask;
        drawStyle(style);
        if (Settings& settings = ui.session.settings; style != ui.session.viewing.mask) {
            settings.mask = style.kind;
            settings.shape = style.shape;
            settings.margin = style.margin;
            settings.strength = style.strength;
            settings.colour = style.colour;
        }
        Review* review = ui.review();
        if (const Person* person = review != nullptr ? review->selected() : nullptr;
            person != nullptr && !person->still()) {
            heading("For one person");
            drawOwnStyle(ui, *review, *person);
        } else if (review != nullptr) {
            dimText("Select a person to give them a mask of their own.");
        }
        ImGui::PopItemWidth();
    }
    ImGui::End();
}

}  // namespace rankface::gui
