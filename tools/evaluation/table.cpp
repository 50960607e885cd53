#include "tools/evaluation/table.hpp"

#include <csv.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "base/text.hpp"

namespace rankface::evaluation {
namespace {

struct RowCollector {
    std::vector<TableRow> rows;
    TableRow open;
    int line = 0;

    static void endCell(void* text, std::size_t length, void* self) {
        auto& collector = *static_cast<RowCollector*>(self);
        if (collector.open.cells.empty()) collector.open.line = collector.line;
        collector.open.cells.emplace_back(trim({static_cast<const char*>(text), length}));
    }

    static void endRow(int /*lineEnd*/, void* self) {
        auto& collector = *static_cast<RowCollector*>(self);
        TableRow row = std::exchange(collector.open, {});
        if (std::any_of(row.cells.begin(), row.cells.end(), [](const std::string& cell) { return !cell.empty(); }))
            collector.rows.push_back(std::move(row));
    }
};

std::vector<TableRow> splitTable(std::string_view text, char separator) {
    csv_parser parser{};
    csv_init(&parser, 0);
    const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, csv_free);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_space_func(&parser, [](unsigned char letter) { return letter == ' ' ? 1 : 0; });  // A tab may separate.
    RowCollector collector;
    // A line at a time, so that each row knows its own.
    for (const std::string_view line : split(text, '\n')) {
        ++collector.line;
        for (const std::string_view part : {line, std::string_view("\n")})
            csv_parse(&parser, part.data(), part.size(), RowCollector::endCell, RowCollector::endRow, &collector);
    }
    csv_fini(&parser, RowCollector::endCell, RowCollector::endRow, &collector);
    return std::move(collector.rows);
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

std::optional<double> cellNumber(std::string_view text) {
    if (text.starts_with('\'')) text.remove_prefix(1);  // How a spreadsheet marks text.
    return parseNumber(replaceAll(replaceAll(std::string(text), ",", "."), "\xe2\x88\x92", "-"));
}

std::string_view cellName(std::string_view text) {
    const bool guarded =
        text.size() > 1 && text[0] == '\'' && std::string_view("=+-@").find(text[1]) != std::string_view::npos;
    return text.substr(guarded ? 1 : 0);
}

}  // namespace rankface::evaluation
