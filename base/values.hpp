#pragma once

// Reading the values of options as people type them. Each throws `UsageError` with the cause.

#include <limits>
#include <span>
#include <string>
#include <vector>

namespace rankface {

double toNumber(const std::string& text, double lowest = -std::numeric_limits<double>::infinity(),
                double highest = std::numeric_limits<double>::infinity());
int toInteger(const std::string& text, int lowest = std::numeric_limits<int>::min(),
              int highest = std::numeric_limits<int>::max());
/// Separated by commas. `count` 0 allows any number of them.
std::vector<double> toNumbers(const std::string& text, std::size_t count = 0);
/// Seconds, or "M:SS" or "H:MM:SS".
double toSeconds(const std::string& text);
/// The index of the name, whatever its case.
std::size_t toChoice(const std::string& text, std::span<const std::string_view> names);
std::string listChoices(std::span<const std::string_view> names);

}  // namespace rankface
