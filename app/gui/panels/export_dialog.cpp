#include "app/gui/panels/export_dialog.hpp"

#include "app/gui/panels/widgets.hpp"
#include "app/gui/session/user_folders.hpp"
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
    return absolutePath(original.parent_path() / pipeline::writableAs(name, session.player.info().still)).string();
}

void drawRange(media::TimeRange& range, double duration) {
    std::array times{static_cast<float>(range.start), static_cast<float>(std::min(range.end, duration))};
    const bool changed = ImGui::SliderFloat2("From, to", times.data(), 0, static_cast<float>(duration), "%.2f s",
                                             ImGuiSliderFlags_AlwaysClamp);
    nameControl("From, to");
    if (!changed) return;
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
    const bool isOneFile = review.document().files().size() == 1;
    int count = 0;
    for (const Person& person : review.everyone()) {
        if (!person.mixedUp) continue;
        ++count;
        if (count > kMostNamed) continue;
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
    int withNobodyHidden = 0;
    for (int file = 0; file < files; ++file) {
        const std::optional<Review::FileFacts> facts = review.factsOf(file);
        if (facts && facts->hidden == 0) ++withNobodyHidden;
    }
    if (withNobodyHidden == 0) return;
    drawWarning(files == 1 ? "Nobody is hidden."
                           : fmt::format("Nobody is hidden in {} of the {} files.", withNobodyHidden, files));
}

}  // namespace

void ExportDialog::drawOptions(const Session& session, const Review& review) {
    const media::SourceInfo& info = session.player.info();
    const bool isOneFile = review.document().files().size() == 1;
    if (!isOneFile) {
        dimText("Each copy has the name and the format of its original.");
    } else {
        dimText(info.still ? "The extension sets the format." : "The extension sets the format. The sound is kept.");
    }
    ImGui::PushItemWidth(-em(5));
    if (isOneFile && !info.still) drawRange(settings_.range, session.screen.duration());
    std::optional<double> quality = settings_.copy.quality;
    if (optionalSlider("Quality", quality, 90, 1, 100, quality ? "%.0f" : "as the original"))
        settings_.copy.quality = quality ? std::optional(static_cast<int>(std::lround(*quality))) : std::nullopt;
    ImGui::PopItemWidth();
    checkBox("Keep the date, the place and other metadata", settings_.copy.keepMetadata);
    if (!info.subtitles.empty()) {
        checkBox("Keep the subtitles, which may tell names or places", settings_.copy.keepSubtitles);
        tooltip(join(info.subtitles, "\n"));
    }
    checkBox("Replace files that exist", settings_.force);
}

void ExportDialog::draw(const Session& session, Review& review) {
    constexpr const char* kTitle = "Export a copy with the faces hidden";
    if (review.document().files().empty()) return;
    if (std::exchange(isAppearing_, false)) {
        destination_ = suggestedExport(review.document(), session);
        settings_.force = false;
        settings_.range = {};
        ImGui::OpenPopup(kTitle);
    }
    if (!beginDialog(kTitle, {em(38), 0})) return;
    const bool entered = dialogField("To", destination_);
    drawOptions(session, review);
    drawWhatIsOpen(review);
    if (!endDialog({.verb = "Export", .isPossible = !destination_.empty(), .wasEntered = entered})) return;
    settings_.output = withHomeSpeltOut(destination_);
    settings_.mask = session.viewing.mask;
    review.document().exportCopy(settings_);
}

}  // namespace rankface::gui
