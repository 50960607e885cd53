#include "tools/validation/report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <span>
#include <utility>

#include "base/json.hpp"
#include "base/text.hpp"

namespace rankface::validation {
namespace {

Json toJson(const std::vector<Fact>& facts) {
    Json object = Json::object();
    for (const Fact& fact : facts) {
        const std::string key = replaceAll(lowerCase(fact.name), " ", "_");
        std::visit([&](const auto& value) { object[key] = value; }, fact.value);
    }
    return object;
}

/// Lays out rows that all have the same facts as a table of text, with a heading and with numbers aligned right.
std::string columnsOf(std::span<const std::vector<Fact>> rows) {
    std::vector<std::string> lines(rows.size() + 1, " ");
    for (std::size_t column = 0; column < rows.front().size(); ++column) {
        const Fact& first = rows.front()[column];
        std::vector<std::string> cells{first.name};
        for (const std::vector<Fact>& row : rows) cells.push_back(row[column].text());
        const std::size_t width = std::ranges::max(cells, {}, &std::string::size).size();
        const bool isNumber =
            std::holds_alternative<std::int64_t>(first.value) || std::holds_alternative<double>(first.value);
        for (std::size_t line = 0; line < lines.size(); ++line)
            lines[line] +=
                isNumber ? fmt::format(" {:>{}} ", cells[line], width) : fmt::format(" {:<{}} ", cells[line], width);
    }
    std::string text;
    for (const std::string& line : lines) text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
    return text;
}

std::string tablesOf(const std::vector<std::vector<Fact>>& rows) {
    std::string text;
    for (const auto table : tablesIn(rows)) text += columnsOf(table);
    return text;
}

}  // namespace

std::string Fact::text() const {
    if (const auto* number = std::get_if<double>(&value))
        return std::abs(*number) >= 1000 ? fmt::format("{:.0f}", *number) : fmt::format("{:.4g}", *number);
    if (const auto* truth = std::get_if<bool>(&value)) return *truth ? "yes" : "no";
    return printable(std::visit([](const auto& held) { return fmt::format("{}", held); }, value));
}

std::vector<std::span<const std::vector<Fact>>> tablesIn(std::span<const std::vector<Fact>> rows) {
    std::vector<std::span<const std::vector<Fact>>> tables;
    for (auto first = rows.begin(); first != rows.end();) {
        const auto end = std::find_if(first, rows.end(), [&](const std::vector<Fact>& row) {
            return !std::ranges::equal(row, *first, {}, &Fact::name, &Fact::name);
        });
        tables.emplace_back(first, end);
        first = end;
    }
    return tables;
}

std::string Section::verdict() const {
    if (!failure.empty()) return "FAILED";
    return skipped ? "SKIPPED" : "OK";
}

std::string Section::text() const {
    std::string lines = fmt::format("=== {} ===\n", title) + tablesOf(rows);
    for (const Fact& fact : facts) lines += fmt::format("{}: {}\n", fact.name, fact.text());
    return lines + verdict() + (failure.empty() ? "" : ": " + failure) + "\n\n";
}

bool Report::passed() const {
    return std::all_of(sections.begin(), sections.end(),
                       [](const Section& section) { return section.failure.empty(); });
}

std::string Report::verdict() const {
    std::vector<std::string> failed;
    std::vector<std::vector<Fact>> rows;
    for (const Section& section : sections) {
        rows.push_back({{"section", section.title}, {"verdict", section.verdict()}});
        if (!section.failure.empty()) failed.push_back(section.title);
    }
    return "=== Verdict ===\n" + tablesOf(rows) +
           (failed.empty() ? "PASSED: every check is within its bounds\n" : "FAILED: " + join(failed, "; ") + "\n");
}

std::string Report::json() const {
    Json list = Json::array();
    for (const Section& section : sections) {
        Json rows = Json::array();
        for (const std::vector<Fact>& row : section.rows) rows.push_back(toJson(row));
        list.push_back({{"title", section.title},
                        {"passed", section.failure.empty()},
                        {"skipped", section.skipped},
                        {"failure", section.failure},
                        {"facts", toJson(section.facts)},
                        {"rows", rows}});
    }
    return jsonText({{"passed", passed()}, {"sections", list}}, 2);
}

const Fact* Section::fact(std::string_view name) const {
    const auto found = std::ranges::find(facts, name, &Fact::name);
    return found != facts.end() ? &*found : nullptr;
}

std::string Report::precision() const {
    // The windowed sums are the first thing that is compared.
    const auto sums =
        std::ranges::find_if(sections, [](const Section& section) { return section.differences.has_value(); });
    if (sums == sections.end()) return {};
    const std::string count = sums->fact("values compared")->text();
    const double largest = std::get<double>(sums->fact("maximal difference")->value);
    if (largest == 0) return fmt::format("All {} windowed sums on the GPU are exact.", count);
    const double deviation = std::get<double>(sums->fact("standard deviation")->value);
    return fmt::format(
        "All {} block means on the GPU are within {:.3g} grey levels of exact (standard deviation {:.2g}).", count,
        largest, deviation);
}

void Differences::add(double difference) {
    ++count_;
    largest_ = std::max(largest_, std::abs(difference));
    sum_ += difference;
    squares_ += difference * difference;
    const long eighths = std::lround(8 * std::clamp(difference, -1.0, 1.0));
    ++histogram_.at(static_cast<std::size_t>(eighths + 8));
}

void Differences::appendTo(Section& section) const {
    section.differences = histogram_;
    std::vector<Fact>& facts = section.facts;
    const auto count = static_cast<double>(std::max<std::int64_t>(count_, 1));
    facts.push_back({"values compared", count_});
    facts.push_back({"maximal difference", largest_});
    const double variance = squares_ / count - sum_ * sum_ / count / count;
    facts.push_back({"standard deviation", std::sqrt(std::max(0.0, variance))});
}

}  // namespace rankface::validation
