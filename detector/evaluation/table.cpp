#include "detector/evaluation/table.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace rankface::evaluation {
namespace {

std::vector<TableRow> splitTable(std::string_view text, char separator) {
    std::vector<TableRow> rows;
    TableRow row{1, {""}};
    int line = 1;
    bool quoted = false;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        const char letter = at < text.size() ? text[at] : '\n';
        line += letter == '\n' ? 1 : 0;
        if (quoted && text.substr(at).starts_with("\"\"")) {
            row.cells.back() += text[at++];
        } else if (letter == '"' && (quoted || trim(row.cells.back()).empty())) {
            quoted = !quoted;
        } else if (at < text.size() && (quoted || (letter != separator && letter != '\n'))) {
            row.cells.back() += letter;
        } else if (letter == separator) {
            row.cells.emplace_back();
        } else {
            for (std::string& cell : row.cells) cell = std::string(trim(cell));
            if (std::any_of(row.cells.begin(), row.cells.end(), [](const std::string& cell) { return !cell.empty(); }))
                rows.push_back(std::move(row));
            row = {line, {""}};
        }
    }
    return rows;
}

}  // namespace

std::vector<TableRow> parseTable(std::string_view text) {
    const auto fullRows = [](const std::vector<TableRow>& rows) {
        return std::count_if(rows.begin(), rows.end(), [](const TableRow& row) { return row.cells.size() >= 5; });
    };
    // The comma comes last: where another divides as many lines, commas are decimal.
    std::vector<TableRow> best = splitTable(text, ';');
    for (const char separator : {'\t', '|', ','}) {
        if (std::vector<TableRow> rows = splitTable(text, separator); fullRows(rows) > fullRows(best))
            best = std::move(rows);
    }
    return best;
}

}  // namespace rankface::evaluation
