#pragma once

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

}  // namespace rankface::evaluation
