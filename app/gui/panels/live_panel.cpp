// The side panel of the Live view: how the picture is framed and recorded, and who is there.

#include "app/gui/panels/actions.hpp"
#include "app/gui/panels/widgets.hpp"
#include "base/text.hpp"

namespace rankface::gui {
namespace {

using pipeline::Subject;

constexpr float kListedPersonHeight = 3;

std::string nameOfSubject(const Subject& subject) {
    if (subject.kind == Subject::Kind::person) return fmt::format("Person {}", subject.id);
    return subject.kind == Subject::Kind::group ? "Everyone" : "The largest face";
}

void drawSubjects(Session& session) {
    std::vector<Subject> subjects{{.kind = Subject::Kind::largest}, {.kind = Subject::Kind::group}};
    for (const Face& face : session.analysis().faces) {
        if (face.id != 0) subjects.push_back({.kind = Subject::Kind::person, .id = face.id});
    }
    ImGui::SetNextItemWidth(-em(4));
    if (!beginList("Follow", nameOfSubject(session.subject))) return;
    for (const Subject& subject : subjects) {
        if (!listEntry(nameOfSubject(subject), subject == session.subject)) continue;
        session.subject = subject;
        session.settings.autoFrame = true;
    }
    ImGui::EndCombo();
}

void drawMargin(const char* label, double& seconds, double most) {
    auto shown = static_cast<float>(seconds);
    ImGui::SetNextItemWidth(-em(4));
    if (ImGui::SliderFloat(label, &shown, 0, static_cast<float>(most), "%.1f s", ImGuiSliderFlags_AlwaysClamp))
        seconds = shown;
    nameControl(label);
}

void drawPictureControls(Interface& ui) {
    constexpr double kMostSecondsAfter = 60;
    const float half = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
    actionButton(ui, "Mirror", {.icon = icon::kMirror, .words = "Mirror", .width = half});
    ImGui::SameLine();
    actionButton(ui, "Auto-frame", {.icon = icon::kFrame, .words = "Auto-frame", .width = half});
    drawSubjects(ui.session);

    Settings& settings = ui.session.settings;
    ImGui::BeginDisabled(ui.session.outputs.isRecording());
    checkBox("Record only when someone is there", settings.whenFaces);
    if (settings.whenFaces) {
        drawMargin("Before", settings.visitMargins.before, pipeline::VisitMargins::kMostBefore);
        drawMargin("After", settings.visitMargins.after, kMostSecondsAfter);
    }
    ImGui::EndDisabled();
}

std::string lengthOfTime(double seconds) {
    constexpr double kMinute = 60;
    return seconds < kMinute ? fmt::format("{:.1f} s", seconds) : pipeline::clockTime(seconds);
}

/// A person's colour, their name and a line about them, in the row that starts at `corner`.
void drawNameAndNote(ImVec2 corner, int id, const std::string& note) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float bottom = corner.y + em(kListedPersonHeight);
    list.AddRectFilled(corner, {corner.x + em(0.35F), bottom}, colourOfPerson(id), em(0.15F));
    list.AddText({corner.x + em(0.9F), corner.y + em(0.4F)}, IM_COL32_WHITE, fmt::format("Person {}", id).c_str());
    list.AddText({corner.x + em(0.9F), corner.y + em(1.6F)}, colour::kDim, note.c_str());
}

/// Draws only the rows that are in sight.
void drawRows(int count, float heightBelow, const std::function<void(int)>& drawRow) {
    ImGui::BeginChild("people", {0, -heightBelow});
    ImGuiListClipper visible;
    visible.Begin(count);
    while (visible.Step()) {
        for (int index = visible.DisplayStart; index < visible.DisplayEnd; ++index) drawRow(index);
    }
    ImGui::EndChild();
}

void drawWhoIsThere(const Session& session) {
    const pipeline::Presence& presence = session.screen.presence();
    const std::vector<int> present(presence.present().begin(), presence.present().end());
    plainText(fmt::format("{} here, {} seen", counted(countOf(present), "person", "people"), presence.stays().size()));
    drawRows(countOf(present), 0, [&](int index) {
        const int id = present[index];
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        ImGui::Dummy({em(1), em(kListedPersonHeight)});
        nameControl(fmt::format("Person {} is here", id));
        const double seconds = std::floor(presence.stays().at(id).back().seconds());
        drawNameAndNote(corner, id, "Here for " + pipeline::clockTime(seconds));
    });
}

/// What a row of the list shows. It is copied out of the scan, which must not wait for what a click sets off.
struct ScannedPerson {
    int id = 0;
    pipeline::Survey::Portrait portrait;
    double seconds = 0;
    int stays = 0;
};

ScannedPerson scannedPerson(const Scan& scan, int index) {
    const Scan::Reading survey = scan.read();
    const int id = survey->people().at(static_cast<std::size_t>(index));
    const std::vector<pipeline::Stay>& stays = survey->stays().at(id);
    return {.id = id,
            .portrait = survey->portraitOf(id),
            .seconds = pipeline::secondsOnScreen(stays),
            .stays = countOf(stays)};
}

void drawScannedPerson(Interface& ui, const Scan& scan, const ScannedPerson& person) {
    Session& session = ui.session;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float side = em(kListedPersonHeight);
    const float right = corner.x + ImGui::GetContentRegionAvail().x;
    if (listEntry(fmt::format("##Person {}", person.id), session.replay.selected == person.id, {0, side}))
        session.replay.visit(person.id);
    tooltip("Go to their best picture. Shift+Right then goes to their next appearance.");

    const pipeline::Survey::Portrait& portrait = person.portrait;
    ui.thumbnails.draw(session.workspace.thumbnails().of(scan.name(), portrait.time, portrait.box), corner, side);
    std::string note = lengthOfTime(person.seconds) + " on screen";
    if (person.stays > 1) note += fmt::format(", {} times", person.stays);
    drawNameAndNote({corner.x + side + em(0.3F), corner.y}, person.id, note);
    if (std::ranges::count(session.analysis().faces, person.id, &Face::id) == 0) return;
    ImGui::GetWindowDrawList()->AddText({right - ImGui::CalcTextSize("here").x - em(0.4F), corner.y + em(0.4F)},
                                        colourOfPerson(person.id), "here");
}

void drawScannedPeople(Interface& ui, const Scan& scan) {
    const int count = countOf(scan.read()->people());
    plainText(counted(count, "person", "people") + (ui.session.replay.scanning() ? " so far" : ""));
    drawRows(count, 2 * ImGui::GetFrameHeightWithSpacing(),
             [&](int index) { drawScannedPerson(ui, scan, scannedPerson(scan, index)); });

    const float third = (ImGui::GetContentRegionAvail().x - 2 * ImGui::GetStyle().ItemSpacing.x) / 3;
    actionButton(ui, "Previous face", {.icon = icon::kPrevious, .words = "Face", .width = third});
    ImGui::SameLine();
    actionButton(ui, "Next face", {.icon = icon::kNext, .words = "Face", .width = third});
    ImGui::SameLine();
    actionButton(ui, "Go to…", {.words = "Go to…", .width = third});
    actionButton(ui, "Export data…", {.icon = icon::kExport, .words = "Export data", .width = kRestOfLine});
}

}  // namespace

void drawLivePanel(Interface& ui) {
    const Session& session = ui.session;
    drawPictureControls(ui);
    ImGui::Separator();
    const PlayedPicture& shown = session.screen.shown();
    if (!shown.picture || shown.info.still) return;
    const bool hides = session.viewing.mask.hides();
    const std::shared_ptr<const Scan> scan = session.replay.scan();
    if (!hides && !session.detector.status().inUse.tracks()) {
        dimText("Tracking is off, so people are not told apart.");
    } else if (shown.info.access != media::Access::file) {
        drawWhoIsThere(session);
    } else if (hides) {
        dimText("While faces are hidden, the Review view lists the people.");
    } else if (scan) {
        drawScannedPeople(ui, *scan);
    }
}

}  // namespace rankface::gui
