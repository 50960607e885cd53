#pragma once

// The syntax of a pipeline script:  KEYWORD [: name] [( argument, … )] [{ body }]

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/fail.hpp"

namespace rankface::script {

struct SourceLocation {
    std::string file;
    int line = 1;
};

template <typename... Args>
[[noreturn]] void failAt(const SourceLocation& where, fmt::format_string<Args...> format, Args&&... args) {
    fail("{}: line {}: {}", where.file, where.line, fmt::format(format, std::forward<Args>(args)...));
}

struct Statement {
    SourceLocation where;
    std::string keyword;
    std::string name;
    std::vector<std::string> arguments;
    std::optional<std::string> body;
    SourceLocation bodyStart;

    /// Each throws an `Error` with the statement's line if it lacks what is required.
    void requireName() const;
    void requireArguments(std::size_t fewest, std::size_t most) const;
};

/// `text` has no comments, and starts at `where`.
std::vector<Statement> parseStatements(std::string_view text, SourceLocation where);

/// A script's statements, with its includes expanded.
struct Script {
    std::string file;
    std::vector<Statement> statements;
};

using FileReader = std::function<std::string(const std::filesystem::path&)>;

/// Without a `reader`, files come from the disk.
Script loadScript(const std::filesystem::path& file, const FileReader& reader = {});

}  // namespace rankface::script
