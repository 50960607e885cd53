#include "app/gui/session/filter_rows.hpp"

#include <fmt/core.h>

#include <cctype>
#include <cmath>

#include "base/text.hpp"

namespace rankface::gui {
namespace {

using Argument = std::pair<std::string, std::string>;

}  // namespace

std::string FilterRow::title() const {
    std::string title = stage.name;
    if (Stage(stage.name).isFilter()) title.front() = static_cast<char>(std::toupper(title.front()));
    return title;
}

std::vector<ParameterInfo> FilterRow::controls() const {
    const Stage named(stage.name);
    return named.isFilter() ? named.info().parameters : std::vector<ParameterInfo>();
}

double FilterRow::value(const ParameterInfo& parameter) const {
    const auto given = std::ranges::find(stage.arguments, parameter.name, &Argument::first);
    if (given == stage.arguments.end()) return parameter.fallback.front();
    const auto choice = std::ranges::find(parameter.choices, lowerCase(given->second));
    if (choice != parameter.choices.end()) return static_cast<double>(choice - parameter.choices.begin());
    return parseNumber(given->second).value_or(parameter.fallback.front());
}

void FilterRow::set(const ParameterInfo& parameter, double value) {
    std::erase_if(stage.arguments, [&](const Argument& argument) { return argument.first == parameter.name; });
    const std::string text = parameter.choices.empty()
                                 ? fmt::format("{:.3g}", parameter.whole ? std::round(value) : value)
                                 : parameter.choices.at(static_cast<std::size_t>(value));
    stage.arguments.emplace_back(parameter.name, text);
}

void FilterRows::follow(const std::string& list) {
    if (list == list_) return;
    list_ = list;
    rows.clear();
    try {
        for (StageText& stage : stagesIn(list)) rows.push_back({std::move(stage)});
    } catch (const Error&) {
        // The detector refuses it too, and says why.
    }
}

const std::string& FilterRows::updatedList() {
    std::vector<std::string> texts;
    for (const FilterRow& row : rows) {
        if (row.isOn) texts.push_back(row.stage.text());
    }
    list_ = join(texts, " >> ");
    return list_;
}

}  // namespace rankface::gui
