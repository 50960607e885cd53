#pragma once

// The syntax of a pipeline script:  KEYWORD [: name] [( argument, … )] [{ body }]

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/fail.hpp"

namespace rankface::script {

struct Place {
    std::string file;
    int line = 1;
};

template <typename... Args>
[[noreturn]] void failAt(const Place& place, fmt::format_string<Args...> format, Args&&... args) {
    fail("{}: line {}: {}", place.file, place.line, fmt::format(format, std::forward<Args>(args)...));
}

struct Statement {
    Place place;
    std::string keyword;
    std::string name;
    std::vector<std::string> arguments;
    std::optional<std::string> body;
    Place bodyPlace;

    /// Throws unless it has a name where `named`, and a fitting number of arguments.
    void expect(bool named, std::size_t fewest, std::size_t most) const;
};

/// `text` has no comments, and starts at `place`.
std::vector<Statement> parseStatements(std::string_view text, Place place);

/// A script's statements, with its includes in their places.
struct Script {
    std::string file;
    std::vector<Statement> statements;
};

using FileReader = std::function<std::string(const std::filesystem::path&)>;

/// Without a `reader`, files come from the disk.
Script loadScript(const std::filesystem::path& file, const FileReader& reader = {});

}  // namespace rankface::script
