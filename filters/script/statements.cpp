#include "filters/script/statements.hpp"

#include <algorithm>
#include <set>

#include "base/files.hpp"
#include "base/text.hpp"

namespace rankface::script {
namespace {

constexpr std::size_t kMaxScriptBytes = 4 * kMebibyte;
constexpr int kMostIncludes = 256;

int linesIn(std::string_view text) {
    return static_cast<int>(std::count(text.begin(), text.end(), '\n'));
}

/// Comments become spaces, and keep their line ends, so that every line keeps its number.
std::string withoutComments(std::string text, const std::string& file) {
    for (std::size_t at = text.find('/'); at != std::string::npos && at + 1 < text.size();
         at = text.find('/', at + 1)) {
        if (text[at + 1] != '/' && text[at + 1] != '*') continue;
        const bool block = text[at + 1] == '*';
        const std::size_t close = text.find(block ? "*/" : "\n", at + 2);
        if (block && close == std::string::npos)
            failAt({file, 1 + linesIn(text.substr(0, at))}, "this comment is never closed");
        for (const std::size_t end = block ? close + 2 : std::min(close, text.size()); at < end; ++at) {
            if (text[at] != '\n') text[at] = ' ';
        }
        --at;
    }
    return text;
}

class StatementReader {
public:
    StatementReader(std::string_view text, Place place) : rest_(text), place_(std::move(place)) {}

    std::vector<Statement> readAll() {
        std::vector<Statement> statements;
        while (accept(';') || !rest_.empty()) {
            if (accept(';') || rest_.empty()) continue;
            Statement& statement = statements.emplace_back();
            statement.place = place_;
            statement.keyword = word("a statement");
            if (accept(':')) statement.name = word("a name");
            if (accept('(')) statement.arguments = arguments();
            if (accept('{')) {
                statement.bodyPlace = place_;
                statement.body = enclosed('{', '}');
            }
        }
        return statements;
    }

private:
    std::string_view take(std::size_t count) {
        const std::string_view taken = rest_.substr(0, count);
        place_.line += linesIn(taken);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    bool accept(char symbol) {
        take(rest_.find_first_not_of(" \t\n\f\v"));
        return rest_.starts_with(symbol) && !take(1).empty();
    }

    std::string word(const char* expected) {
        accept(' ');
        const std::string_view letters =
            take(rest_.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_"));
        if (letters.empty())
            failAt(place_, "expected {}, not '{}'", expected,
                   validUtf8(rest_.substr(0, std::min<std::size_t>(rest_.find('\n'), 20))));
        return std::string(letters);
    }

    /// Up to the bracket that closes the one just passed.
    std::string enclosed(char open, char close) {
        int depth = 1;
        for (std::size_t at = 0; at < rest_.size(); ++at) {
            depth += rest_[at] == open ? 1 : rest_[at] == close ? -1 : 0;
            if (depth == 0) return std::string(take(at + 1).substr(0, at));
        }
        failAt(place_, "this '{}' is never closed", open);
    }

    std::vector<std::string> arguments() {
        const std::string list = enclosed('(', ')');
        std::vector<std::string> parts;
        if (trim(list).empty()) return parts;
        for (const std::string_view part : split(list, ','))
            parts.push_back(replaceAll(std::string(trim(part)), "\"", ""));
        return parts;
    }

    std::string_view rest_;
    Place place_;
};

class Loader {
public:
    explicit Loader(const FileReader& reader) : reader_(reader) {}

    std::vector<Statement> statements;

    void load(const std::filesystem::path& file, const std::string& bytes) {
        std::vector<Statement> own =
            parseStatements(withoutComments(decodeText(bytes), file.string()), {file.string()});
        for (const Statement& statement : own) {
            if (statement.keyword != "UNIQUE") continue;
            statement.expect(false, 1, 1);
            if (!seenIds_.insert(statement.arguments.front()).second) return;
        }
        const bool included = !open_.empty();
        open_.push_back(file);
        for (Statement& statement : own) {
            if (included && statement.keyword == "PIPELINE_MAIN") statement.keyword = "PIPELINE_LAYOUT";
            if (statement.keyword == "INCLUDE") {
                include(file.parent_path(), statement);
            } else if (statement.keyword != "UNIQUE") {
                statements.push_back(std::move(statement));
            }
        }
        open_.pop_back();
    }

    [[nodiscard]] std::string read(const std::filesystem::path& file) const {
        return reader_ ? reader_(file) : readFile(file, kMaxScriptBytes);
    }

private:
    void include(const std::filesystem::path& folder, const Statement& statement) {
        statement.expect(false, 1, 1);
        const std::filesystem::path file = normalPath(folder / statement.arguments.front());
        // A file with a guard may be entered once more, to find that out.
        if (std::count(open_.begin(), open_.end(), file) > 1)
            failAt(statement.place, "{} includes itself, in a cycle", file.string());
        if (++includes_ > kMostIncludes) failAt(statement.place, "more includes than the limit of {}", kMostIncludes);
        std::string bytes;
        try {
            bytes = read(file);
        } catch (const Error& error) {
            failAt(statement.place, "{}", error.what());
        }
        load(file, bytes);
    }

    const FileReader& reader_;
    std::set<std::string> seenIds_;
    std::vector<std::filesystem::path> open_;
    int includes_ = 0;
};

}  // namespace

void Statement::expect(bool named, std::size_t fewest, std::size_t most) const {
    if (named && name.empty()) failAt(place, "{0} needs a name, as in {0}:name", keyword);
    if (arguments.size() < fewest || arguments.size() > most) {
        failAt(place, "{} takes {} arguments, not {}", keyword,
               fewest == most ? std::to_string(most) : fmt::format("{} to {}", fewest, most), arguments.size());
    }
}

std::vector<Statement> parseStatements(std::string_view text, Place place) {
    return StatementReader(text, std::move(place)).readAll();
}

Script loadScript(const std::filesystem::path& file, const FileReader& reader) {
    Loader loader(reader);
    loader.load(normalPath(file), loader.read(file));
    return {file.string(), std::move(loader.statements)};
}

}  // namespace rankface::script
