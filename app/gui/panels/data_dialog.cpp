#include "app/gui/panels/data_dialog.hpp"

#include "app/gui/panels/widgets.hpp"
#include "app/gui/session/user_folders.hpp"
#include "base/file_system.hpp"
#include "pipeline/batch/inputs.hpp"

namespace rankface::gui {
namespace {

struct KindOfData {
    const char* name;
    const char* suffix;
    const char* description;
};

/// In the order of `DataExport::Kind`.
constexpr std::array kKindsOfData{
    KindOfData{"Boxes", "-boxes.csv", "Each face in each frame. Name the file .jsonl for JSON Lines, with landmarks."},
    KindOfData{"People", "-people.csv", "When each person came and went. Name the file .jsonl for JSON Lines."},
    KindOfData{"Crops", "-faces/", "Each person's best pictures, in a folder with a table of them."},
};

const KindOfData& describeKind(DataExport::Kind kind) {
    return kKindsOfData.at(static_cast<std::size_t>(kind));
}

}  // namespace

void DataDialog::suggestName(const Session& session) {
    const std::string& name = session.player.name();
    std::filesystem::path original = name;
    if (pipeline::isSample(name)) original = session.settings.saveFolder / "sample";
    destination_ = absolutePath(original.replace_extension()).string() + describeKind(wanted_.kind).suffix;
}

void DataDialog::draw(Session& session) {
    constexpr const char* kTitle = "Export data";
    constexpr int kMostCrops = 100;
    if (std::exchange(isAppearing_, false)) {
        suggestName(session);
        wanted_.replaces = false;
        ImGui::OpenPopup(kTitle);
    }
    if (!beginDialog(kTitle, {em(38), 0})) return;
    const bool entered = dialogField("To", destination_);
    for (std::size_t index = 0; index < kKindsOfData.size(); ++index) {
        const auto kind = static_cast<DataExport::Kind>(index);
        if (index > 0) ImGui::SameLine();
        if (!litButton(fmt::format("{0}###Data: {0}", describeKind(kind).name),
                       kind == wanted_.kind ? colour::kAccent : 0, em(7)))
            continue;
        wanted_.kind = kind;
        suggestName(session);
    }
    dimText(describeKind(wanted_.kind).description);
    if (wanted_.kind == DataExport::Kind::crops) {
        ImGui::SliderInt("Of each person", &wanted_.cropsOfEach, 1, kMostCrops, "%d", ImGuiSliderFlags_AlwaysClamp);
        nameControl("Of each person");
    }
    checkBox("Replace files that exist", wanted_.replaces);

    wanted_.destination = withHomeSpeltOut(destination_);
    const std::string problem = wanted_.problem();
    if (!problem.empty()) colouredText(colour::kWarning, problem);
    if (session.replay.scanning()) dimText("The export starts when the scan has ended.");
    const bool isPossible = problem.empty() && session.replay.scan() != nullptr;
    if (endDialog({.verb = "Export", .isPossible = isPossible, .wasEntered = entered}))
        session.replay.startExport(wanted_);
}

}  // namespace rankface::gui
