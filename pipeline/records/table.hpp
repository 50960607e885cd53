#pragma once

// Reading CSV as people and their spreadsheets write it.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rankface::pipeline {

struct TableRow {
    int line = 0;
    std::vector<std::string> cells;
};

/// The rows that are not empty. White space around a cell is dropped, unless it is within quotes. The separator is
/// whichever of comma, semicolon, tab and bar divides most lines into five cells or more.
/// Throws an `Error` for a quote that is never closed, or a row of more than 1,024 cells, and leaves its line in
/// `line`.
std::vector<TableRow> parseTable(std::string_view text, int& line);

/// A number with a decimal point or a decimal comma. It cannot tell what "1,225" means; `NumberReader` can.
std::optional<double> cellNumber(std::string_view text);

/// Reads the numbers of one table. "1,225" may have a decimal comma or a thousands separator, so the reader learns
/// which mark is the decimal one from the table's other numbers, such as "1,5".
class NumberReader {
public:
    /// Call this for every numeric cell before reading any.
    void learnFrom(std::string_view text);
    /// Returns nothing if the text is not a number. Throws an `Error` if its mark remains ambiguous.
    [[nodiscard]] std::optional<double> operator()(std::string_view text) const;

private:
    bool decimalPoints_ = false;
    bool decimalCommas_ = false;
};

/// Puts an apostrophe before a name that a spreadsheet would otherwise take for a formula.
std::string guardedName(std::string_view name);
/// Undoes `guardedName`.
std::string_view cellName(std::string_view text);

}  // namespace rankface::pipeline
