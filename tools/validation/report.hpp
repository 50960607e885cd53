#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace rankface::validation {

struct Fact {
    std::string name;  ///< In plain words. In JSON, its spaces become underscores.
    std::variant<std::string, std::int64_t, double, bool> value;

    [[nodiscard]] std::string text() const;
};

/// Counts differences in bins of an eighth of a grey level, from −1 to 1. Larger ones go into the outermost bins.
using Histogram = std::array<std::int64_t, 17>;

struct Section {
    std::string title;
    std::vector<Fact> facts{};
    /// One for each slice, group or stage that the section lists.
    std::vector<std::vector<Fact>> rows{};
    /// The first failure, and where it was. Empty if the section passed.
    std::string failure{};
    std::optional<Histogram> differences{};
    bool skipped = false;  ///< There was nothing for it to check. A fact says why.

    /// Only the first failure is kept.
    void fallShort(const std::string& message) {
        if (failure.empty()) failure = message;
    }
    /// Null if it has no such fact.
    [[nodiscard]] const Fact* fact(std::string_view name) const;
    /// "OK", "FAILED" or "SKIPPED".
    [[nodiscard]] std::string verdict() const;
    [[nodiscard]] std::string text() const;
};

/// Cuts rows into tables: a new one starts wherever the rows have other facts than those before.
std::vector<std::span<const std::vector<Fact>>> tablesIn(std::span<const std::vector<Fact>> rows);

struct Report {
    std::deque<Section> sections;

    [[nodiscard]] bool passed() const;
    /// One sentence on how exact the GPU's windowed sums are. Empty until they have been compared.
    [[nodiscard]] std::string precision() const;
    /// The closing section, as text.
    [[nodiscard]] std::string verdict() const;
    [[nodiscard]] std::string json() const;
};

/// Collects the maximum, the standard deviation and the histogram of a series of differences.
class Differences {
public:
    void add(double difference);
    void appendTo(Section& section) const;

private:
    std::int64_t count_ = 0;
    double largest_ = 0;
    double sum_ = 0;
    double squares_ = 0;
    Histogram histogram_{};
};

}  // namespace rankface::validation
