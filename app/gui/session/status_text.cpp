#include "app/gui/session/status_text.hpp"

#include "base/text.hpp"

namespace rankface::gui {
namespace {

int percentOf(double share) {
    return static_cast<int>(100 * share);
}

std::string activityOfReview(const Review& review) {
    const Document& document = review.document();
    const std::optional<double> exported = document.exporting();
    if (const std::optional<double> analysed = document.analysing())
        return fmt::format("Analysing, {}%{}", percentOf(*analysed), exported ? "; the export follows" : "");
    if (document.following()) return "Following the face…";
    if (exported) return fmt::format("Exporting, {}%", percentOf(*exported));
    return review.filesToCompare() > 0 ? "Comparing the faces…" : "";
}

void describePicture(const Session& session, std::vector<std::string>& parts) {
    const AnalysedPicture& analysis = session.analysis();
    const PlayedPicture& played = analysis.played;
    if (!played.picture) return;
    parts.push_back(shortNameOf(played));
    if (!played.info.still && !session.player.isSetToPlay())
        parts.push_back(fmt::format("paused at frame {}", played.picture->index));
    if (!analysis.covered) {
        parts.push_back(counted(countOf(analysis.faces), "face"));
        if (analysis.style.hides()) parts.back() += fmt::format(", {} hidden", analysis.hiddenCount());
    }
    const SearchDetails& details = analysis.details;
    parts.push_back(details.insight.caption);
    if (const auto& miss = details.answer.miss) parts.push_back(miss->found ? "found" : "lost by " + miss->step);
    if (!details.answer.windows.empty()) parts.push_back(counted(countOf(details.answer.windows), "window"));
}

}  // namespace

std::string shortNameOf(const PlayedPicture& played) {
    return played.info.isLive() ? played.name : std::filesystem::path(played.name).filename().string();
}

std::string activityOf(const Session& session) {
    if (session.player.state() == PlayerState::opening) return "Loading…";
    if (session.player.state() == PlayerState::reconnecting) return "No picture; connecting again…";
    if (session.detector.isConfiguring()) return "Preparing the detector…";
    if (const Review* review = session.workspace.review()) {
        if (std::string activity = activityOfReview(*review); !activity.empty()) return activity;
    }
    const Replay& replay = session.replay;
    if (const std::optional<double> scanned = replay.scanning())
        return fmt::format("Scanning, {}%{}", percentOf(*scanned), replay.exporting() ? "; the export follows" : "");
    if (const std::optional<double> exported = replay.exporting())
        return fmt::format("Exporting, {}%", percentOf(*exported));
    if (session.detector.status().isCompiling) return "Compiling the shaders; the CPU searches meanwhile…";
    if (session.analysis().details.insight.isCompiling) return "Compiling the shaders…";
    if (session.analysis().details.awaitsPinned) return "Preparing the comparison…";
    if (session.validation.state() == ValidationRun::State::running) return "Validating…";
    const PlayedPicture& shown = session.screen.shown();
    const bool awaitsSearch = shown.info.still && shown.picture != session.analysis().played.picture;
    return awaitsSearch ? "Looking for faces…" : "";
}

std::string alteredSearchOf(const Session& session) {
    const DetectionSettings& settings = session.detector.status().inUse;
    std::vector<std::string> parts;
    if (!settings.preprocess.stages.empty()) parts.push_back("Filter: " + settings.preprocess.stages);
    if (!settings.preprocess.script.empty())
        parts.push_back("Script: " + settings.preprocess.script.filename().string());
    if (!settings.classifierFile.empty()) parts.push_back("Classifier: " + settings.classifierFile.filename().string());
    if (!settings.modelFile.empty()) parts.push_back("Model: " + settings.modelFile.filename().string());
    if (!settings.detector.verify) parts.emplace_back("Cascade alone");
    return validUtf8(join(parts, "; "));
}

std::string titleOf(const Session& session) {
    std::vector<std::string> parts{"rankface"};
    describePicture(session, parts);
    const Review* review = session.workspace.review();
    if (review != nullptr && session.settings.view == View::review && !review->document().analysing())
        parts.push_back(counted(countOf(review->places()), "doubtful place"));
    parts.push_back(activityOf(session));
    if (session.outputs.isRecording()) parts.emplace_back("recording");
    if (session.outputs.isSending()) parts.emplace_back("sending");
    if (!session.messages.problem().empty()) parts.emplace_back("error");
    std::erase(parts, "");
    return printable(join(parts, " - "));
}

}  // namespace rankface::gui
