#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <variant>
#include <vector>

namespace rankface::validation {

struct Fact {
    std::string name;  ///< In words; JSON has it with underscores.
    std::variant<std::string, std::int64_t, double, bool> value;
};

struct Section {
    std::string title;
    std::vector<Fact> facts{};
    /// One for each slice, group or stage that the section lists.
    std::vector<std::vector<Fact>> rows{};
    /// What fell short first, and where. Empty if the section passed.
    std::string failure{};

    /// Only the first failure is kept.
    void fallShort(const std::string& message) {
        if (failure.empty()) failure = message;
    }
    [[nodiscard]] std::string text() const;
};

struct Report {
    std::deque<Section> sections;

    [[nodiscard]] bool passed() const;
    /// The closing section, as text.
    [[nodiscard]] std::string verdict() const;
    [[nodiscard]] std::string json() const;
};

/// The largest and the standard deviation of a series of differences.
class Differences {
public:
    void add(double difference);
    void appendTo(std::vector<Fact>& facts) const;

private:
    std::int64_t count_ = 0;
    double largest_ = 0;
    double sum_ = 0;
    double squares_ = 0;
};

}  // namespace rankface::validation
