#include "app/gui/panels/mask_window.hpp"

#include "app/gui/panels/widgets.hpp"
#include "hiding/warnings.hpp"

namespace rankface::gui {
namespace {

/// No control here goes below what hides a face safely.
void drawStyle(MaskStyle& style) {
    // The first kind only marks a face, and is not offered.
    int kind = static_cast<int>(style.kind) - 1;
    choiceBox("Kind", std::span(kMaskNames).subspan(1, 3), kind);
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

void drawCommonStyle(Session& session) {
    MaskStyle style = session.viewing.mask;
    drawStyle(style);
    if (style == session.viewing.mask) return;
    Settings& settings = session.settings;
    settings.mask = style.kind;
    settings.shape = style.shape;
    settings.margin = style.margin;
    settings.strength = style.strength;
    settings.colour = style.colour;
}

}  // namespace

void MaskWindow::drawOwnStyle(Review& review, const Person& person, const MaskStyle& common) {
    if (!ImGui::IsAnyItemActive() && !hasUnsavedChange_)
        ownStyle_ = review.document().project()->project.styleOf(person.id);
    const std::optional<MaskStyle> before = ownStyle_;
    bool hasOwn = ownStyle_.has_value();
    if (checkBox("##A mask of their own", hasOwn)) ownStyle_ = hasOwn ? std::optional(common) : std::nullopt;
    ImGui::SameLine();
    plainText(fmt::format("A mask of their own for {}", person.name()));
    ImGui::PushID("own");
    if (ownStyle_) drawStyle(*ownStyle_);
    ImGui::PopID();

    // The change is saved when the slider is let go, so that one drag is one edit to undo.
    if (ownStyle_ != before) hasUnsavedChange_ = true;
    if (!hasUnsavedChange_ || ImGui::IsAnyItemActive()) return;
    hasUnsavedChange_ = false;
    review.restyle(ownStyle_);
}

void MaskWindow::draw(Session& session, Review* review) {
    if (!isOpen || !session.viewing.mask.hides()) return;
    ImGui::SetNextWindowPos({ImGui::GetIO().DisplaySize.x - em(0.5F), em(7)}, ImGuiCond_Appearing, {1, 0});
    ImGui::SetNextWindowSize({em(20), 0});
    constexpr ImGuiWindowFlags kFlags =
        ImGuiWindowFlags_NoCollapse | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoNav;
    if (ImGui::Begin("Masks", &isOpen, kFlags)) {
        ImGui::PushItemWidth(-em(4.5F));
        heading("For everyone");
        drawCommonStyle(session);
        const Person* person = review != nullptr ? review->selected() : nullptr;
        if (person != nullptr && !person->still()) {
            heading("For one person");
            drawOwnStyle(*review, *person, session.viewing.mask);
        } else if (review != nullptr) {
            dimText("Select a person to give them a mask of their own.");
        }
        ImGui::PopItemWidth();
    }
    ImGui::End();
}

}  // namespace rankface::gui
