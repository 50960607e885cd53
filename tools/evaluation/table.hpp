#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rankface::evaluation {

struct TableRow {
    int line = 0;
    std::vector<std::string> cells;
};

/// The rows of a CSV file that are not empty, with trimmed cells. The separator is whichever of comma, semicolon,
/// tab and bar divides most lines into five cells or more.
std::vector<TableRow> parseTable(std::string_view text);

/// A number as a spreadsheet may have written it, with a decimal point or a decimal comma.
std::optional<double> cellNumber(std::string_view text);
/// A name without the apostrophe that keeps a spreadsheet from taking it for a formula.
std::string_view cellName(std::string_view text);

}  // namespace rankface::evaluation
