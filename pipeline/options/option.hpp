#pragma once

// Options are described as data. The command line and Python both read that, so they take the same ones.

#include <functional>
#include <span>

#include "base/fail.hpp"
#include "base/values.hpp"
#include "rankface/image.hpp"

namespace rankface::pipeline {

struct Option {
    std::string names;  ///< Such as "-o,--output".
    std::string value;  ///< What it takes, such as "FILE" or "a|b". Empty for a flag.
    std::string help;
    std::function<void(const std::string&)> apply;

    [[nodiscard]] std::string longName() const { return names.substr(names.rfind("--")); }
    /// Applies a value. An error becomes a `UsageError` that names the option.
    void take(const std::string& text) const {
        try {
            apply(text);
        } catch (const Error& error) {
            fail<UsageError>("{}: {}", longName(), error.what());
        }
    }
};

using Options = std::vector<Option>;

inline Options operator+(Options first, const Options& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// "640x480". Throws `UsageError`.
Size toSize(const std::string& text);

/// An option that sets an enumeration, whose values are in the order of `names`. Both must outlive it.
template <typename Enum>
Option choiceOption(std::string option, std::span<const std::string_view> names, std::string help, Enum& target) {
    return {std::move(option), listChoices(names), std::move(help),
            [names, &target](const std::string& text) { target = static_cast<Enum>(toChoice(text, names)); }};
}

inline Option flagOption(std::string option, std::string help, bool& target, bool value = true) {
    return {std::move(option), "", std::move(help), [&target, value](const std::string&) { target = value; }};
}

template <typename Text>
Option textOption(std::string option, std::string value, std::string help, Text& target) {
    return {std::move(option), std::move(value), std::move(help),
            [&target](const std::string& text) { target = text; }};
}

template <typename Target>
Option numberOption(std::string option, std::string value, std::string help, Target& target,
                    double lowest = -std::numeric_limits<double>::infinity(),
                    double highest = std::numeric_limits<double>::infinity()) {
    return {std::move(option), std::move(value), std::move(help),
            [=, &target](const std::string& text) { target = toNumber(text, lowest, highest); }};
}

template <typename Target>
Option integerOption(std::string option, std::string value, std::string help, Target& target, int lowest = 0,
                     int highest = std::numeric_limits<int>::max()) {
    return {std::move(option), std::move(value), std::move(help),
            [=, &target](const std::string& text) { target = toInteger(text, lowest, highest); }};
}

}  // namespace rankface::pipeline
