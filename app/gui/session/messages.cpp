#include "app/gui/session/messages.hpp"

#include <vector>

#include "base/text.hpp"

namespace rankface::gui {
namespace {

constexpr double kSecondsOfNews = 8;

/// The pipeline's messages give advice for the command line. The window has its own way to do the same.
std::string inWordsOfTheWindow(std::string text) {
    for (const auto& [typed, clicked] :
         {std::pair("--force replaces it", "tick \"Replace files that exist\" to write over it"),
          {"`rankface info` lists them", "the Camera button lists them"},
          {"`rankface info` lists the real ones", "the Camera button lists the real ones"},
          {"--no-subtitles drops them", "the Export dialog can leave them out"},
          {"run `rankface analyse` on it again", "choose Edit → Analyse again"}}) {
        text = replaceAll(text, typed, clicked);
    }
    return text;
}

}  // namespace

Message messageFromConsole(const std::string& line) {
    constexpr std::string_view kError = "error: ";
    constexpr std::string_view kWarning = "warning: ";
    if (line.starts_with(kError)) return {Severity::problem, line.substr(kError.size())};
    if (line.starts_with(kWarning)) return {Severity::warning, line.substr(kWarning.size())};
    return {Severity::notice, line};
}

void Messages::tell(Message message, Topic topic) {
    if (message.severity == Severity::problem) {
        setProblem(topic, std::move(message.text));
        return;
    }
    news_ = {message.severity, inWordsOfTheWindow(std::move(message.text))};
    sinceNews_.lap();
}

void Messages::setProblem(Topic topic, std::string text) {
    if (text.empty()) {
        problems_.erase(topic);
    } else {
        problems_[topic] = inWordsOfTheWindow(std::move(text));
    }
}

std::string Messages::problem() const {
    std::vector<std::string> lines;
    lines.reserve(problems_.size());
    for (const auto& [topic, text] : problems_) lines.push_back(text);
    return join(lines, "\n");
}

Message Messages::news() const {
    return secondsUntilNewsEnds() ? news_ : Message();
}

std::optional<double> Messages::secondsUntilNewsEnds() const {
    const double left = kSecondsOfNews - sinceNews_.seconds();
    if (news_.text.empty() || left <= 0) return std::nullopt;
    return left;
}

}  // namespace rankface::gui
