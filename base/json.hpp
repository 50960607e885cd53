#pragma once

// Reading and writing JSON with nlohmann-json. This header leaves the library itself out, as it is slow to compile.

#include <limits>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rankface/error.hpp"

namespace rankface {

/// Objects keep their keys in the order in which they were added.
using Json = nlohmann::ordered_json;

/// A file is not damaged, but from a later release.
class LaterVersion : public Error {
public:
    using Error::Error;
};

/// The value and a line end. `indent` −1 puts it all on one line.
std::string jsonText(const Json& value, int indent = -1);

/// A value in a JSON document that someone may have edited or damaged. Each way of reading it checks its type and
/// range, and throws an `Error` that names the place, such as "presets.fast.threshold must be a number".
class JsonField {
public:
    /// The whole document. Throws an `Error` with the line and column if the text is not JSON. It also throws
    /// if a key stands twice in an object, or the text is nested more than 64 deep.
    static JsonField parse(std::string_view text);

    /// Refuses a document whose "format" is not this one, or whose "version" is later. `noun` is what it should be.
    /// Returns the version. A later one throws `LaterVersion`.
    int requireFormat(std::string_view noun, std::string_view format, int latestVersion) const;

    /// A member that must be there.
    [[nodiscard]] JsonField operator[](const std::string& key) const;
    /// A member that may be missing or null.
    [[nodiscard]] std::optional<JsonField> find(const std::string& key) const;
    /// Refuses an object with any other member, so that a misspelt key is not ignored in silence.
    void allowOnly(const std::vector<std::string_view>& known) const;
    [[nodiscard]] std::vector<std::string> keys() const;
    [[nodiscard]] std::vector<JsonField> elements(std::size_t fewest = 0,
                                                  std::size_t most = std::numeric_limits<std::size_t>::max()) const;

    /// The elements of a member that is a list. None if the member is missing.
    [[nodiscard]] std::vector<JsonField> elementsOf(const std::string& key) const;

    [[nodiscard]] double number(double lowest, double highest) const;
    [[nodiscard]] int integer(int lowest, int highest) const;
    [[nodiscard]] bool truth() const;
    [[nodiscard]] const std::string& text() const;
    /// The index of the text among `names`.
    [[nodiscard]] std::size_t choice(std::span<const std::string_view> names) const;

    /// The value itself, for long lists that are better read without a field for each element.
    [[nodiscard]] const Json& json() const { return *value_; }
    /// Throws an `Error` with this field's place, followed by `problem`.
    [[noreturn]] void refuse(std::string_view problem) const;

private:
    JsonField(std::shared_ptr<const Json> value, std::string place)
        : value_(std::move(value)), place_(std::move(place)) {}

    std::shared_ptr<const Json> value_;  ///< Keeps the whole document alive.
    std::string place_;
};

}  // namespace rankface
