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
        const std::size_t end = block ? close + 2 : std::min(close, text.size());
        for (; at < end; ++at) {
            if (text[at] != '\n') text[at] = ' ';
        }
        --at;
    }
    return text;
}

class StatementReader {
public:
    StatementReader(std::string_view text, SourceLocation where) : rest_(text), where_(std::move(where)) {}

    std::vector<Statement> readAll() {
        std::vector<Statement> statements;
        while (hasMore()) {
            if (accept(';')) continue;
            Statement& statement = statements.emplace_back();
            statement.where = where_;
            statement.keyword = word("a statement");
            if (accept(':')) statement.name = word("a name");
            if (accept('(')) statement.arguments = arguments();
            if (accept('{')) {
                statement.bodyStart = where_;
                statement.body = enclosed('{', '}');
            }
        }
        return statements;
    }

private:
    std::string_view take(std::size_t count) {
        const std::string_view taken = rest_.substr(0, count);
        where_.line += linesIn(taken);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    void skipSpace() { take(rest_.find_first_not_of(" \t\n\f\v")); }

    bool hasMore() {
        skipSpace();
        return !rest_.empty();
    }

    bool accept(char symbol) {
        skipSpace();
        if (!rest_.starts_with(symbol)) return false;
        take(1);
        return true;
    }

    std::string word(const char* expected) {
        skipSpace();
        const std::string_view letters =
            take(rest_.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_"));
        if (letters.empty())
            failAt(where_, "expected {}, not '{}'", expected,
                   validUtf8(rest_.substr(0, std::min<std::size_t>(rest_.find('\n'), 20))));
        return std::string(letters);
    }

    /// Call this after an opening bracket. It returns the text up to the matching closing one.
    std::string enclosed(char open, char close) {
        int depth = 1;
        for (std::size_t at = 0; at < rest_.size(); ++at) {
            if (rest_[at] == open) ++depth;
            if (rest_[at] == close) --depth;
            if (depth == 0) return std::string(take(at + 1).substr(0, at));
        }
        failAt(where_, "this '{}' is never closed", open);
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
    SourceLocation where_;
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
            statement.requireArguments(1, 1);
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
        statement.requireArguments(1, 1);
        const std::filesystem::path file = normalPath(folder / statement.arguments.front());
        // A file that is being read may be opened once more, since it may have a UNIQUE guard that ends the cycle.
        if (std::count(open_.begin(), open_.end(), file) > 1)
            failAt(statement.where, "{} includes itself, in a cycle", file.string());
        ++includes_;
        if (includes_ > kMostIncludes) failAt(statement.where, "more includes than the limit of {}", kMostIncludes);
        std::string bytes;
        try {
            bytes = read(file);
        } catch (const Error& error) {
            failAt(statement.where, "{}", error.what());
        }
        load(file, bytes);
    }

    const FileReader& reader_;
    std::set<std::string> seenIds_;
    std::vector<std::filesystem::path> open_;
    int includes_ = 0;
};

}  // namespace

void Statement::requireName() const {
    if (name.empty()) failAt(where, "{0} needs a name, as in {0}:name", keyword);
}

void Statement::requireArguments(std::size_t fewest, std::size_t most) const {
    if (arguments.size() < fewest || arguments.size() > most) {
        failAt(where, "{} takes {} arguments, not {}", keyword,
               fewest == most ? std::to_string(most) : fmt::format("{} to {}", fewest, most), arguments.size());
    }
}

std::vector<Statement> parseStatements(std::string_view text, SourceLocation where) {
    return StatementReader(text, std::move(where)).readAll();
}

Script loadScript(const std::filesystem::path& file, const FileReader& reader) {
    Loader loader(reader);
    loader.load(normalPath(file), loader.read(file));
    return {file.string(), std::move(loader.statements)};
}

}  // namespace rankface::script
