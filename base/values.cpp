#include "base/values.hpp"

#include <algorithm>
#include <cmath>

#include "base/fail.hpp"
#include "base/text.hpp"

namespace rankface {

double toNumber(const std::string& text, double lowest, double highest) {
    const auto value = parseNumber(text);
    if (!value || std::isnan(*value)) fail<UsageError>("'{}' is not a number", text);
    if (*value < lowest) fail<UsageError>("{} is less than {}", text, lowest);
    if (*value > highest) fail<UsageError>("{} is more than {}", text, highest);
    return *value;
}

int toInteger(const std::string& text, int lowest, int highest) {
    if (!parseInteger(text)) fail<UsageError>("'{}' is not a whole number", text);
    return static_cast<int>(toNumber(text, lowest, highest));
}

std::vector<double> toNumbers(const std::string& text, std::size_t count) {
    std::vector<double> numbers;
    for (const std::string_view part : split(text, ',')) numbers.push_back(toNumber(std::string(part), -1e9, 1e9));
    if (count != 0 && numbers.size() != count)
        fail<UsageError>("'{}' is not {} numbers with commas between them", text, count);
    return numbers;
}

double toSeconds(const std::string& text) {
    double seconds = 0;
    for (const std::string_view part : split(text, ':')) seconds = 60 * seconds + toNumber(std::string(part), 0, 1e9);
    return seconds;
}

std::string listChoices(std::span<const std::string_view> names) {
    return join({names.begin(), names.end()}, "|");
}

std::size_t toChoice(const std::string& text, std::span<const std::string_view> names) {
    const auto found = std::find(names.begin(), names.end(), lowerCase(text));
    if (found == names.end()) fail<UsageError>("'{}' is not one of {}", text, listChoices(names));
    return static_cast<std::size_t>(found - names.begin());
}

}  // namespace rankface
