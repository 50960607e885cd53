#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rankface {

/// One stage of a list, as it is written.
struct StageText {
    std::string name;
    std::vector<std::pair<std::string, std::string>> arguments{};  ///< A value has its brackets or quotes.

    [[nodiscard]] std::string text() const;
};

/// Throws as `Chain::parse` does.
std::vector<StageText> stagesIn(std::string_view list);

}  // namespace rankface
