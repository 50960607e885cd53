#include "base/json.hpp"

#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "base/fail.hpp"
#include "base/text.hpp"

namespace rankface {
namespace {

/// Copying a value takes stack for each level. The library's own hook for a limit makes long lists quadratic.
void checkDepth(std::string_view text) {
    constexpr int kMostDepth = 64;
    int depth = 0;
    bool inText = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '\\') ++at;
        if (letter == '"') inText = !inText;
        if (!inText) depth += (letter == '[' || letter == '{' ? 1 : 0) - (letter == ']' || letter == '}' ? 1 : 0);
        if (depth > kMostDepth) fail("the JSON is nested deeper than the limit of {} levels", kMostDepth);
    }
}

}  // namespace

std::string jsonText(const Json& value, int indent) {
    return value.dump(indent, ' ', false, Json::error_handler_t::replace) + "\n";
}

JsonField JsonField::parse(std::string_view text) {
    checkDepth(text);
    try {
        return {std::make_shared<const Json>(Json::parse(text)), ""};
    } catch (const Json::exception& error) {
        const std::string_view message = error.what();
        fail("not JSON: {}", validUtf8(message.substr(message.find("] ") + 2)));
    }
}

void JsonField::refuse(std::string_view problem) const {
    fail("{} {}", place_.empty() ? "the content" : place_, problem);
}

std::optional<JsonField> JsonField::find(const std::string& key) const {
    if (!value_->is_object()) refuse("must be an object");
    const auto found = value_->find(key);
    if (found == value_->end() || found->is_null()) return std::nullopt;
    return JsonField({value_, &*found}, place_.empty() ? key : place_ + "." + key);
}

JsonField JsonField::operator[](const std::string& key) const {
    std::optional<JsonField> member = find(key);
    if (!member) refuse(fmt::format("lacks \"{}\"", key));
    return std::move(*member);
}

std::vector<std::string> JsonField::keys() const {
    if (!value_->is_object()) refuse("must be an object");
    std::vector<std::string> names;
    for (const auto& member : value_->items()) names.push_back(member.key());
    return names;
}

int JsonField::requireFormat(std::string_view noun, std::string_view format, int latestVersion) const {
    if (const auto stated = find("format"); !stated || stated->text() != format)
        fail("not a {}: it lacks \"format\": \"{}\"", noun, format);
    const int version = (*this)["version"].integer(1, 1'000'000);
    if (version > latestVersion)
        fail<LaterVersion>("format version {} is newer than this rankface reads, which is {}", version, latestVersion);
    return version;
}

void JsonField::allowOnly(std::initializer_list<std::string_view> known) const {
    for (const std::string& key : keys()) {
        if (std::find(known.begin(), known.end(), key) == known.end())
            refuse(fmt::format("has \"{}\", which is none of {}", key, fmt::join(known, ", ")));
    }
}

std::vector<JsonField> JsonField::elements(std::size_t fewest, std::size_t most) const {
    if (!value_->is_array()) refuse("must be a list");
    if (value_->size() < fewest) refuse(fmt::format("must have at least {} entries", fewest));
    if (value_->size() > most) refuse(fmt::format("must have at most {} entries", most));
    std::vector<JsonField> fields;
    for (const Json& element : *value_)
        fields.push_back({{value_, &element}, fmt::format("{}[{}]", place_, fields.size())});
    return fields;
}

double JsonField::number(double lowest, double highest) const {
    if (!value_->is_number() || value_->get<double>() < lowest || value_->get<double>() > highest)
        refuse(fmt::format("must be a number from {} to {}", lowest, highest));
    return value_->get<double>();
}

int JsonField::integer(int lowest, int highest) const {
    const double value = number(lowest, highest);
    if (value != std::floor(value)) refuse("must be a whole number");
    return static_cast<int>(value);
}

bool JsonField::truth() const {
    if (!value_->is_boolean()) refuse("must be true or false");
    return value_->get<bool>();
}

const std::string& JsonField::text() const {
    if (!value_->is_string()) refuse("must be text in quotes");
    return value_->get_ref<const std::string&>();
}

std::size_t JsonField::choice(std::span<const std::string_view> names) const {
    const auto found = std::find(names.begin(), names.end(), text());
    if (found == names.end()) refuse(fmt::format("must be one of {}", fmt::join(names, ", ")));
    return static_cast<std::size_t>(found - names.begin());
}

}  // namespace rankface
