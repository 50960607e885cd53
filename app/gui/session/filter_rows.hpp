#pragma once

#include "filters/stage_list.hpp"
#include "rankface/stages.hpp"

namespace rankface::gui {

/// A filter or a stage in the window's list.
struct FilterRow {
    StageText stage;
    bool isOn = true;

    /// Its name with a capital letter, if it is a filter.
    [[nodiscard]] std::string title() const;
    /// The parameters that can have a slider or a list. A stage has none, since its ranges are too wide for that.
    [[nodiscard]] std::vector<ParameterInfo> controls() const;
    [[nodiscard]] double value(const ParameterInfo& parameter) const;
    void set(const ParameterInfo& parameter, double value);
};

/// The rows of a stage list, and those that are switched off, which the list leaves out.
class FilterRows {
public:
    /// Starts from this list, unless it is the one that the rows stand for. One that cannot be read has no rows.
    void follow(const std::string& list);
    /// The list for the rows as they are now.
    const std::string& updatedList();

    std::vector<FilterRow> rows;

private:
    std::string list_;
};

}  // namespace rankface::gui
