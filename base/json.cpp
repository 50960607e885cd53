#include "base/json.hpp"

#include <fmt/ranges.h>

#include <nlohmann/json.hpp>
#include <set>

#include "base/fail.hpp"
#include "base/text.hpp"

namespace rankface {
namespace {

/// Refuses three things before the parser sees them. Of two equal keys, the parser would keep the last in silence. Its
/// time grows with the square of an object's keys. And copying a deeply nested value would overflow the stack.
class StructureCheck final : public nlohmann::json_sax<Json> {
public:
    bool start_object(std::size_t /*members*/) override { return descend(); }
    bool start_array(std::size_t /*elements*/) override { return descend(); }
    bool end_object() override { return ascend(); }
    bool end_array() override { return ascend(); }

    bool key(string_t& name) override {
        std::set<std::string>& keys = keysOfLevel_.back();
        if (!keys.insert(name).second) fail("the key \"{}\" stands twice in one object", name);
        if (keys.size() > kMostKeys) fail("an object of the JSON has more keys than the limit of {}", kMostKeys);
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const Json::exception& error) override {
        const std::string_view message = error.what();
        fail("not JSON: {}", validUtf8(message.substr(message.find("] ") + 2)));
    }

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }

private:
    static constexpr std::size_t kMostDepth = 64;
    static constexpr std::size_t kMostKeys = 1024;

    bool descend() {
        if (keysOfLevel_.size() == kMostDepth)
            fail("the JSON is nested deeper than the limit of {} levels", kMostDepth);
        keysOfLevel_.emplace_back();
        return true;
    }

    bool ascend() {
        keysOfLevel_.pop_back();
        return true;
    }

    std::vector<std::set<std::string>> keysOfLevel_;
};

}  // namespace

std::string jsonText(const Json& value, int indent) {
    return value.dump(indent, ' ', false, Json::error_handler_t::replace) + "\n";
}

JsonField JsonField::parse(std::string_view text) {
    StructureCheck check;
    Json::sax_parse(text, &check);
    return {std::make_shared<const Json>(Json::parse(text)), ""};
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

std::vector<JsonField> JsonField::elementsOf(const std::string& key) const {
    const std::optional<JsonField> list = find(key);
    return list ? list->elements() : std::vector<JsonField>();
}

void JsonField::allowOnly(const std::vector<std::string_view>& known) const {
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
