// Exporting a copy, and sending the picture to another program.

#include <imgui_stdlib.h>

#include "app/gui/panels/panels.hpp"
#include "app/gui/panels/widgets.hpp"
#include "base/file_system.hpp"
#include "base/text.hpp"
#include "pipeline/batch/inputs.hpp"
#include "pipeline/render/copy_report.hpp"
#include "pipeline/render/output_names.hpp"

namespace rankface::gui {
namespace {

/// Beside the original: "clip-hidden.mp4", or "holiday-hidden/" for a folder.
std::string suggestedExport(const Document& document, const Session& session) {
    namespace fs = std::filesystem;
    const pipeline::Input& first = document.files().front();
    if (document.files().size() > 1 || first.fromFolder)
        return (canonicalPath(document.name()) / "").parent_path().string() + "-hidden/";
    const fs::path original =
        pipeline::isSample(first.name) ? session.settings.saveFolder / "sample" : fs::path(first.name);
    const fs::path name = original.stem().string() + "-hidden" + original.extension().string();
    return absolutePath(original.parent_path() / pipeline::writableAs(name, session.playerStatus.info.still)).string();
}

/// The field for the destination. True once Enter is pressed in it.
bool destinationField(Interface& ui, const char* label) {
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-em(3.5F));
    return ImGui::InputText(label, &ui.destination,
                            ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
}

/// Ends the dialog with its two buttons. True if it was confirmed.
bool confirm(const char* verb, bool entered, bool possible) {
    ImGui::Spacing();
    ImGui::BeginDisabled(!possible);
    const bool confirmed = (litButton(verb, colour::kAccent, em(7)) || entered) && possible;
    ImGui::EndDisabled();
    ImGui::SameLine();
    if (ImGui::Button("Cancel", {em(7), 0}) || confirmed) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    return confirmed;
}

void drawRange(media::TimeRange& range, double duration) {
    std::array times{static_cast<float>(range.start), static_cast<float>(std::min(range.end, duration))};
    if (!ImGui::SliderFloat2("From, to", times.data(), 0, static_cast<float>(duration), "%.2f s",
                             ImGuiSliderFlags_AlwaysClamp))
        return;
    range = {.start = times[0]};
    if (times[1] < static_cast<float>(duration)) range.end = times[1];
}

void drawWarning(const std::string& text) {
    ImGui::PushStyleColor(ImGuiCol_Text, colour::kDoubt);
    wrappedText(text);
    ImGui::PopStyleColor();
}

void drawWhoIsHiddenInPart(const Review& review) {
    constexpr int kMostNamed = 3;
    int count = 0;
    for (const Person& person : review.everyone()) {
        if (!person.mixedUp || ++count > kMostNamed) continue;
        const bool isOneFile = review.document().files().size() == 1;
        const std::string when =
            isOneFile ? "from " + pipeline::describeTimes(person.mixedUpTimes.begin()->second) : "in part";
        drawWarning(fmt::format("{} is kept, but hidden {}, where it may be someone else.", person.name(), when));
    }
    if (count > kMostNamed)
        drawWarning(counted(count - kMostNamed, "more person is", "more people are") + " hidden in part.");
}

void drawWhatIsOpen(const Review& review) {
    drawWhoIsHiddenInPart(review);
    if (!review.places().empty())
        drawWarning(counted(countOf(review.places()), "doubtful place is", "doubtful places are") +
                    " still open. The key g goes there.");
    const int files = countOf(review.document().files());
    int bare = 0;
    for (int file = 0; file < files; ++file)
        bare += review.factsOf(file).value_or(Review::FileFacts{.hidden = 1}).hidden == 0 ? 1 : 0;
    if (bare > 0)
        drawWarning(files == 1 ? "Nobody is hidden."
                               : fmt::format("Nobody is hidden in {} of the {} files.", bare, files));
}

void drawExport(Interface& ui, Review& review) {
    pipeline::RenderSettings& settings = ui.exportSettings;
    const bool entered = destinationField(ui, "To");
    const std::vector<pipeline::Input>& files = review.document().files();
    const bool isOneVideo = files.size() == 1 && !ui.session.playerStatus.info.still;
    dimText(files.size() > 1 ? "Each copy has the name and the format of its original."
            : isOneVideo     ? "The extension sets the format. The sound is kept."
                             : "The extension sets the format.");
    ImGui::PushItemWidth(-em(5));
    if (isOneVideo) drawRange(settings.range, ui.session.timeline.duration());
    std::optional<double> quality = settings.copy.quality;
    if (optionalSlider("Quality", quality, 90, 1, 100, quality ? "%.0f" : "as the original"))
        settings.copy.quality = quality ? std::optional(static_cast<int>(std::lround(*quality))) : std::nullopt;
    ImGui::PopItemWidth();
    ImGui::Checkbox("Keep the date, the place and other metadata", &settings.copy.keepMetadata);
    if (const std::vector<std::string>& tracks = ui.session.playerStatus.info.subtitles; !tracks.empty()) {
        ImGui::Checkbox("Keep the subtitles, which may tell names or places", &settings.copy.keepSubtitles);
        tooltip(join(tracks, "\n"));
    }
    ImGui::Checkbox("Replace files that exist", &settings.force);
    drawWhatIsOpen(review);
    if (!confirm("Export", entered, !ui.destination.empty())) return;
    settings.output = ui.destination;
    settings.mask = ui.session.viewing.mask;
    review.document().exportCopy(settings);
}

void drawSend(Interface& ui) {
    const bool entered = destinationField(ui, "To");
    dimText("A virtual camera such as /dev/video10, an address such as udp://… or rtmp://…, or a named pipe.");
    if (!ui.session.viewing.mask.hides())
        ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(colour::kKept),
                           "Faces are not hidden. Choose Blur, Mosaic or Solid first.");
    if (confirm("Send", entered, media::Destination(ui.destination).isLive()))
        ui.session.viewing.sendTo = ui.session.settings.sendTo = ui.destination;
}

void drawUnhiding(Interface& ui) {
    wrappedText(fmt::format("The picture is being {}. With boxes or points, every face in it shows.",
                            ui.session.recording() ? "recorded" : "sent"));
    if (confirm("Show them", false, true)) ui.session.confirmUnhiding();
}

}  // namespace

void drawOutputDialogs(Interface& ui) {
    constexpr const char* kExport = "Export a copy with the faces hidden";
    constexpr const char* kSend = "Send the picture to another program";
    constexpr const char* kUnhide = "Stop hiding faces?";
    if (std::exchange(ui.session.asksToUnhide, false)) ImGui::OpenPopup(kUnhide);
    Review* review = ui.review();
    const Interface::Dialog asked = std::exchange(ui.dialogToOpen, Interface::Dialog::none);
    if (asked == Interface::Dialog::exportCopy && review != nullptr) {
        ui.destination = suggestedExport(review->document(), ui.session);
        ui.exportSettings.force = false;
        ui.exportSettings.range = {};
        ImGui::OpenPopup(kExport);
    } else if (asked == Interface::Dialog::send) {
        ui.destination = ui.session.settings.sendTo;
        ImGui::OpenPopup(kSend);
    }
    if (review != nullptr && beginDialog(kExport, {em(38), 0})) drawExport(ui, *review);
    if (beginDialog(kSend, {em(38), 0})) drawSend(ui);
    if (beginDialog(kUnhide, {em(28), 0})) drawUnhiding(ui);
}

}  // namespace rankface::gui
