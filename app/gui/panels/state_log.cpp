#include "app/gui/panels/state_log.hpp"

#include <nlohmann/json.hpp>

#include "app/gui/panels/control_names.hpp"
#include "app/gui/panels/widgets.hpp"
#include "app/gui/session/status_text.hpp"
#include "base/fail.hpp"
#include "base/json.hpp"
#include "base/text.hpp"

namespace rankface::gui {
namespace {

/// A click takes effect in one frame, the session hears of it in the next, and a dialog appears in the third.
constexpr int kFramesToSettle = 3;
constexpr std::array<std::string_view, 6> kPlayerStateNames{"empty",  "opening",      "playing",
                                                            "paused", "reconnecting", "ended"};

Json controlsAsJson() {
    Json controls = Json::object();
    for (const NamedControl& control : takeNamedControls()) {
        // Of two with one name, the later one lies on top.
        controls[validUtf8(control.name)] = {
            {"box", {control.corner.x, control.corner.y, control.far.x, control.far.y}},
            {"enabled", control.isEnabled},
            {"on", control.isOn},
            {"hovered", control.isHovered}};
    }
    return controls;
}

void addPicture(const Interface& ui, Json& state) {
    const AnalysedPicture& analysis = ui.session.analysis();
    const PicturePtr& picture = analysis.played.picture;
    state["source"] = picture ? shortNameOf(analysis.played) : "";
    state["frame"] = picture ? Json(picture->index) : Json();
    state["covered"] = analysis.covered;
    state["mask"] = kMaskNames.at(static_cast<std::size_t>(analysis.style.kind));
    state["faces"] = analysis.faces.size();
    state["hidden"] = analysis.covered ? 0 : analysis.hiddenCount();
    state["boxes"] = Json::object();
    for (const Face& face : analysis.faces) state["boxes"][std::to_string(face.id)] = {face.x, face.y, face.w, face.h};
    state["caption"] = analysis.details.insight.caption;
    state["strip"] = Json::array();
    for (const PartSummary& part : analysis.details.strip.parts) state["strip"].push_back(part.count);
    const std::optional<Comparison>& comparison = analysis.details.comparison;
    state["found_by_one"] = comparison ? Json{comparison->pinned.own.size(), comparison->current.own.size()} : Json();
    state["lost_by"] = analysis.details.answer.miss ? analysis.details.answer.miss->step : "";
    const Placement& placement = ui.picture.placement();
    state["origin"] = {placement.origin.x, placement.origin.y};
    state["scale"] = placement.scale;
    state["mirrored"] = placement.isMirrored;
    state["framed"] = analysis.reframing.view.has_value();
}

void addSession(const Session& session, Json& state) {
    state["title"] = titleOf(session);
    state["view"] = kViewNames.at(static_cast<std::size_t>(session.settings.view));
    state["player"] = kPlayerStateNames.at(static_cast<std::size_t>(session.player.state()));
    state["activity"] = activityOf(session);
    state["behind"] = session.isBehind();
    state["problem"] = session.messages.problem();
    state["news"] = session.messages.news().text;
    state["backend"] = session.detector.status().backend;
    state["stages"] = session.detector.status().inUse.preprocess.stages;
    state["validated"] =
        session.validation.state() == ValidationRun::State::passed ? session.validation.subject().name : "";
    state["recording"] = session.outputs.isRecording();
    state["recorded"] = session.screen.lastRecord().secondsRecorded;
    state["sending"] = session.outputs.isSending();
    state["altered_search"] = alteredSearchOf(session);
    state["sound_problem"] = session.soundProblem;
    state["here"] = session.screen.presence().present().size();
    const std::shared_ptr<const Scan> scan = session.replay.scan();
    state["seen"] = scan ? scan->read()->people().size() : session.screen.presence().stays().size();
    const Review* review = session.workspace.review();
    state["doubts"] = review != nullptr ? Json(review->places().size()) : Json();
    state["at_doubt"] = review != nullptr && review->place().has_value();
}

}  // namespace

StateLog::StateLog(const std::filesystem::path& file) : file_(file, std::ios::binary) {
    if (!file_) fail("{}: cannot write the window's state there", file.string());
    takeNamedControls();
}

void StateLog::gather(const Interface& ui) {
    const ImGuiIO& io = ImGui::GetIO();
    wheelSteps_ += std::abs(io.MouseWheel);
    Json state = {{"wheel_steps", wheelSteps_},
                  {"mouse", {io.MousePos.x, io.MousePos.y}},
                  {"button_down", ImGui::IsAnyMouseDown()}};
    const std::string input = state.dump();
    framesSinceInput_ = input == lastInput_ ? std::min(framesSinceInput_ + 1, kFramesToSettle) : 0;
    lastInput_ = input;

    state["settled"] = !needsFrame();
    state["size"] = {io.DisplaySize.x, io.DisplaySize.y};
    state["dialog"] = openDialog();
    state["typing"] = io.WantTextInput;
    state["ticked"] = ui.grid.tickedCount();
    state["controls"] = controlsAsJson();
    addSession(ui.session, state);
    addPicture(ui, state);
    line_ = state.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void StateLog::write() {
    if (line_ == written_) return;
    written_ = line_;
    file_ << line_ << '\n' << std::flush;
}

bool StateLog::needsFrame() const {
    return framesSinceInput_ < kFramesToSettle;
}

}  // namespace rankface::gui
