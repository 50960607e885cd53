#pragma once

// Tables of labels, in which each row has a box and says which picture or frame it is in.

#include <functional>

#include "base/files.hpp"
#include "pipeline/records/table.hpp"
#include "rankface/image.hpp"

namespace rankface::evaluation {

using pipeline::cellName;
using pipeline::cellNumber;
using pipeline::NumberReader;
using pipeline::parseTable;
using pipeline::TableRow;

/// The titles of a table's columns. Case, spaces, dashes and units in brackets make no difference between titles.
class ColumnTitles {
public:
    ColumnTitles() = default;
    explicit ColumnTitles(const TableRow& header);

    /// The column of the first of these titles that the table has. They are given in lower case, as one word.
    [[nodiscard]] std::optional<std::size_t> find(std::initializer_list<std::string_view> wanted) const;

private:
    std::vector<std::string> titles_;
};

struct BoxRow {
    std::string_view picture;  ///< A file's name, or a frame's number.
    std::optional<Box> box;    ///< Absent in a row that only says that the picture has no faces.
    const TableRow& row;
    const ColumnTitles& titles;

    /// The cell in a further column. It is absent if the table has no column of that title.
    [[nodiscard]] std::optional<std::string_view> cell(std::string_view title) const;
};

inline constexpr std::size_t kLargestLabelFile = 256 * kMebibyte;

enum class BoxesOf { photos, frames };

/// Calls `take` for each row. While it runs, and after an `Error`, `line` is the line that is being read.
void readBoxTable(std::string_view text, BoxesOf kind, int& line, const std::function<void(const BoxRow&)>& take);

/// Throws an `Error` unless the text is a number that a label could hold.
double labelNumber(std::string_view text, const NumberReader& read = {});

/// Throws an `Error` if the box has no area.
void requireArea(const Box& box);

}  // namespace rankface::evaluation
