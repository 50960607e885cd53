// The strip across Inspect: which model runs where, and what each part of the pipeline makes of the frame.

#include "app/gui/panels/actions.hpp"
#include "app/gui/panels/widgets.hpp"
#include "app/gui/session/model_choices.hpp"
#include "base/text.hpp"

namespace rankface::gui {
namespace {

constexpr float kThumbnailLines = 3.6F;
constexpr float kTileLines = kThumbnailLines + 3.9F;

struct PartLook {
    const char* name;
    const char* meaning;
};

constexpr std::array<PartLook, kPipelineParts> kLooks{{
    {"Frame", "The picture as it comes"},
    {"Stages", "Filters and scripts, which change what the search sees"},
    {"Pyramid", "The frame at many sizes, so that one window fits any face"},
    {"Sums", "The brightness of each small block of pixels"},
    {"Slices", "Those sums in a 3D texture: a slice for each block size and shift, and four sums in each RGBA texel"},
    {"Passes", "The cascade ranks blocks against each other, and each pass rejects more windows"},
    {"Networks", "Small networks propose faces too, and judge and refine all that is proposed"},
    {"Faces", "What is left, grouped and tracked"},
}};

/// Null for a part that has no time of its own.
const History* timesOf(PipelinePart part, const FrameTimes& times) {
    switch (part) {
        case PipelinePart::frame: return &times.search;
        case PipelinePart::stages: return &times.preprocess;
        case PipelinePart::pyramid: return &times.pyramid;
        case PipelinePart::sums: return &times.sums;
        case PipelinePart::passes: return &times.cascade;
        case PipelinePart::networks: return &times.verifier;
        case PipelinePart::faces: return &times.grouping;
        default: return nullptr;
    }
}

std::string timeText(PipelinePart part, const FrameTimes& times) {
    const History* history = timesOf(part, times);
    if (history == nullptr) return "with the sums";
    return fmt::format("{:.2f} ms{}", history->recentMean(), part == PipelinePart::frame ? " in all" : "");
}

PipelinePart partInView(const Interface& ui) {
    const Viewing& viewing = ui.session.viewing;
    const Inspection& inspection = viewing.inspection;
    if (!inspection.open) {
        if (!viewing.preprocessed) return PipelinePart::frame;
        return ui.inspect.shows(InspectTabs::Tab::filters) ? PipelinePart::stages : PipelinePart::faces;
    }
    if (inspection.heatMap) return PipelinePart::passes;
    if (inspection.sheet) return PipelinePart::slices;
    if (inspection.kernel > 0) return PipelinePart::sums;
    return inspection.replacesPicture() ? PipelinePart::pyramid : PipelinePart::networks;
}

void openPart(Interface& ui, PipelinePart part) {
    using Tab = InspectTabs::Tab;
    const auto show = [&](Tab tab, const Inspection& inspection) {
        ui.inspect.select(tab);
        ui.session.viewing.inspection = inspection;
    };
    ui.showsSidePanel = true;
    ui.picture.fit();
    ui.session.viewing.preprocessed = part != PipelinePart::frame;
    const int lastKernel = countOf(ui.session.detector.status().kernels);
    switch (part) {
        case PipelinePart::frame: return show(Tab::times, {});
        case PipelinePart::stages: return show(Tab::filters, {});
        case PipelinePart::pyramid: return show(Tab::inside, {.open = true, .atlas = true});
        case PipelinePart::sums: return show(Tab::inside, {.open = true, .kernel = lastKernel});
        case PipelinePart::slices: return show(Tab::inside, {.open = true, .sheet = true});
        case PipelinePart::passes: return show(Tab::inside, {.open = true, .heatMap = true});
        case PipelinePart::networks: return show(Tab::inside, {.open = true});
        case PipelinePart::faces: return show(Tab::search, {});
    }
}

void drawTile(Interface& ui, PipelinePart part, float width) {
    const PartLook& look = kLooks.at(static_cast<std::size_t>(part));
    const PartSummary& summary = ui.session.analysis().details.strip[part];
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 far{corner.x + width, corner.y + em(kTileLines)};
    const bool isInView = partInView(ui) == part;
    const bool clicked = ImGui::InvisibleButton(look.name, {width, em(kTileLines)});
    nameControl(fmt::format("Strip: {}", look.name), isInView);
    tooltip(look.meaning);

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, far, ImGui::IsItemHovered() ? colour::kFilledGroove : colour::kGroove, em(0.25F));
    if (isInView) list.AddRect(corner, far, colour::kAccent, em(0.25F), 0, em(0.12F));
    list.PushClipRect(corner, far, true);
    const auto centred = [&](float line, const std::string& text, ImU32 shade, float size) {
        const float textWidth = ImGui::CalcTextSize(text.c_str()).x * size;
        list.AddText(nullptr, em(size),
                     {std::floor(corner.x + (width - textWidth) / 2), std::floor(corner.y + em(line))}, shade,
                     text.c_str());
    };
    const bool isUsed = !summary.count.empty();
    centred(0.2F, look.name, isUsed ? colour::kText : colour::kDim, 1);
    const float inset = em(0.3F);
    ui.thumbnails.drawFitted(summary.thumbnail, {corner.x + inset, corner.y + em(1.4F)},
                             {width - 2 * inset, em(kThumbnailLines)});
    centred(kThumbnailLines + 1.6F, isUsed ? summary.count : "not used", isUsed ? colour::kText : colour::kDim, 0.85F);
    if (isUsed) centred(kThumbnailLines + 2.7F, timeText(part, ui.session.screen.times()), colour::kDim, 0.85F);
    list.PopClipRect();
    if (clicked) openPart(ui, part);
}

void drawModelMenu(Interface& ui) {
    Session& session = ui.session;
    const std::filesystem::path inUse = session.settings.detection.file();
    const auto titleOf = [](const std::filesystem::path& file) {
        return file.empty() ? "Built-in model" : validUtf8(file.filename().string());
    };
    ImGui::SetNextItemWidth(em(14));
    if (!beginList("##Model", titleOf(inUse), ImGuiComboFlags_HeightLarge)) return;
    std::optional<std::filesystem::path> chosen;
    const auto offer = [&](const std::filesystem::path& file) {
        ImGui::PushID(file.string().c_str());
        if (listEntry(titleOf(file), file == inUse)) chosen = file;
        ImGui::PopID();
        tooltip(file.empty() ? "A cascade and networks together" : validUtf8(file.string()));
    };
    offer({});
    const std::vector<std::filesystem::path>& shipped = shippedClassifiers();
    ImGui::Separator();
    std::ranges::for_each(shipped, offer);
    ImGui::Separator();
    for (const std::string& file : session.settings.recentModels) {
        if (std::ranges::count(shipped, std::filesystem::path(file)) == 0) offer(file);
    }
    if (listEntry("Another classifier…")) ui.chooseToOpen("Load a classifier", ".xml");
    if (listEntry("Another model…")) ui.chooseToOpen("Load a model", ".json");
    ImGui::EndCombo();
    if (!chosen) return;
    if (chosen->empty()) {
        session.detector.useBuiltInModel();
    } else {
        session.open(chosen->string());
    }
}

void drawGpuSwitch(Session& session) {
    BackendKind& backend = session.settings.detection.detector.backend;
    const DetectorStatus& status = session.detector.status();
    bool isOnGpu = backend == BackendKind::gpu || (backend == BackendKind::automatic && status.isOnGpu);
    if (checkBox("On the GPU", isOnGpu)) {
        backend = isOnGpu ? BackendKind::gpu : BackendKind::cpu;
        session.detector.apply();
    }
    tooltip("It runs on " + status.backend + " now. The faces are the same either way.");
}

}  // namespace

float pipelineStripHeight() {
    return ImGui::GetFrameHeightWithSpacing() + em(kTileLines);
}

void drawPipelineStrip(Interface& ui) {
    drawModelMenu(ui);
    ImGui::SameLine();
    drawGpuSwitch(ui.session);
    alignRight(em(12) + ImGui::GetStyle().ItemSpacing.x);
    actionButton(ui, "Compare with these settings", {.words = "Compare", .width = em(6)});
    ImGui::SameLine();
    actionButton(ui, "Run validation", {.words = "Validate", .width = em(6)});

    const float gap = em(0.8F);
    const float width = (ImGui::GetContentRegionAvail().x - (kPipelineParts - 1) * gap) / kPipelineParts;
    for (int index = 0; index < kPipelineParts; ++index) {
        if (index > 0) {
            const ImVec2 tip{ImGui::GetItemRectMax().x + gap * 0.75F, ImGui::GetItemRectMin().y + em(kTileLines / 2)};
            ImGui::GetWindowDrawList()->AddTriangleFilled({tip.x - gap / 2, tip.y - gap / 2}, tip,
                                                          {tip.x - gap / 2, tip.y + gap / 2}, colour::kDim);
            ImGui::SameLine(0, gap);
        }
        drawTile(ui, static_cast<PipelinePart>(index), std::max(width, 1.0F));
    }
}

}  // namespace rankface::gui
