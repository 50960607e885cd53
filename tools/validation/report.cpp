#include "tools/validation/report.hpp"

#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "base/text.hpp"

namespace rankface::validation {
namespace {

std::string valueText(const Fact& fact) {
    if (const auto* number = std::get_if<double>(&fact.value))
        return std::abs(*number) >= 1000 ? fmt::format("{:.0f}", *number) : fmt::format("{:.4g}", *number);
    if (const auto* truth = std::get_if<bool>(&fact.value)) return *truth ? "yes" : "no";
    return std::visit([](const auto& value) { return fmt::format("{}", value); }, fact.value);
}

Json toJson(const std::vector<Fact>& facts) {
    Json object = Json::object();
    for (const Fact& fact : facts)
        std::visit([&](const auto& value) { object[replaceAll(lowerCase(fact.name), " ", "_")] = value; }, fact.value);
    return object;
}

}  // namespace

std::string Section::text() const {
    std::string lines = fmt::format("=== {} ===\n", title);
    for (const std::vector<Fact>& row : rows) {
        std::vector<std::string> parts;
        parts.reserve(row.size());
        for (const Fact& fact : row) parts.push_back(fact.name + " " + valueText(fact));
        lines += "  " + join(parts, ", ") + "\n";
    }
    for (const Fact& fact : facts) lines += fmt::format("{}: {}\n", fact.name, valueText(fact));
    return lines + (failure.empty() ? "OK\n\n" : "FAILED: " + failure + "\n\n");
}

bool Report::passed() const {
    return std::all_of(sections.begin(), sections.end(),
                       [](const Section& section) { return section.failure.empty(); });
}

std::string Report::verdict() const {
    std::vector<std::string> failed;
    for (const Section& section : sections) {
        if (!section.failure.empty()) failed.push_back(section.title);
    }
    return "=== Verdict ===\n" +
           (failed.empty() ? "PASSED: every check is within its bounds\n" : "FAILED: " + join(failed, "; ") + "\n");
}

std::string Report::json() const {
    Json list = Json::array();
    for (const Section& section : sections) {
        Json rows = Json::array();
        for (const std::vector<Fact>& row : section.rows) rows.push_back(toJson(row));
        list.push_back({{"title", section.title},
                        {"passed", section.failure.empty()},
                        {"failure", section.failure},
                        {"facts", toJson(section.facts)},
                        {"rows", rows}});
    }
    return jsonText({{"passed", passed()}, {"sections", list}}, 2);
}

void Differences::add(double difference) {
    ++count_;
    largest_ = std::max(largest_, std::abs(difference));
    sum_ += difference;
    squares_ += difference * difference;
}

void Differences::appendTo(std::vector<Fact>& facts) const {
    const auto count = static_cast<double>(std::max<std::int64_t>(count_, 1));
    facts.push_back({"values compared", count_});
    facts.push_back({"maximal difference", largest_});
    facts.push_back({"standard deviation", std::sqrt(std::max(0.0, squares_ / count - sum_ * sum_ / count / count))});
}

}  // namespace rankface::validation
