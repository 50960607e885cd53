#pragma once

#include <map>
#include <optional>
#include <string>

#include "base/stopwatch.hpp"

namespace rankface::gui {

enum class Severity {
    notice,   ///< It shows in the status line for some seconds.
    warning,  ///< The same, in a colour that stands out.
    problem,  ///< It shows over the picture until it no longer holds, or the user closes it.
};

struct Message {
    Severity severity = Severity::notice;
    std::string text;
};

/// A line that the command line would print, without the word that gives its severity there.
Message messageFromConsole(const std::string& line);

/// What the window has to tell its user.
class Messages {
public:
    /// Each topic has at most one problem, so that a new one replaces only an older one of its kind.
    enum class Topic { source, detector, frame, output, other };

    /// Only a problem has a topic.
    void tell(Message message, Topic topic = Topic::other);
    void notify(std::string text) { tell({Severity::notice, std::move(text)}); }
    void warn(std::string text) { tell({Severity::warning, std::move(text)}); }
    void complain(std::string text) { tell({Severity::problem, std::move(text)}); }

    /// An empty text says that the topic's problem no longer holds.
    void setProblem(Topic topic, std::string text);
    void dismissProblems() { problems_.clear(); }

    /// All problems, one to a line.
    [[nodiscard]] std::string problem() const;
    /// The last notice or warning. Its text is empty once it has had its time.
    [[nodiscard]] Message news() const;
    [[nodiscard]] std::optional<double> secondsUntilNewsEnds() const;

private:
    std::map<Topic, std::string> problems_;
    Message news_;
    Stopwatch sinceNews_;
};

}  // namespace rankface::gui
