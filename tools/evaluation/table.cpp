#include "tools/evaluation/table.hpp"

#include <csv.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "base/fail.hpp"
#include "base/text.hpp"

namespace rankface::evaluation {
namespace {

constexpr std::size_t kMostCells = 1024;
constexpr std::size_t kBytesToTellTheSeparator = 1 << 16;

struct RowCollector {
    std::vector<TableRow> rows;
    TableRow open;

    static void endCell(void* text, std::size_t length, void* self) {
        std::vector<std::string>& cells = static_cast<RowCollector*>(self)->open.cells;
        if (cells.size() <= kMostCells) cells.emplace_back(std::string_view(static_cast<const char*>(text), length));
    }

    static void endRow(int /*lineEnd*/, void* self) {
        auto& collector = *static_cast<RowCollector*>(self);
        TableRow row = std::exchange(collector.open, {});
        if (row.cells.size() > kMostCells ||
            !std::ranges::all_of(row.cells, [](const std::string& cell) { return trim(cell).empty(); }))
            collector.rows.push_back(std::move(row));
    }
};

/// Without `line`, it takes what it can of broken quoting.
std::vector<TableRow> splitTable(std::string_view text, char separator, int* line) {
    csv_parser parser{};
    csv_init(&parser, line != nullptr ? CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL : 0);
    const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, csv_free);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    if (separator == '\t') csv_set_space_func(&parser, [](unsigned char letter) { return letter == ' ' ? 1 : 0; });
    RowCollector collector;
    const auto check = [&](bool quotesFit) {
        if (line == nullptr) return;
        const bool tooWide = !collector.rows.empty() && collector.rows.back().cells.size() > kMostCells;
        *line = tooWide ? collector.rows.back().line : collector.open.line;
        if (tooWide) fail("the row has more cells than the limit of {}", kMostCells);
        if (!quotesFit) fail("a quote is never closed, or stands in the middle of a cell");
    };
    // A line at a time, so that each row knows the one on which it starts.
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view part = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
        text.remove_prefix(part.size());
        if (collector.open.line == 0) collector.open.line = number;
        check(csv_parse(&parser, part.data(), part.size(), RowCollector::endCell, RowCollector::endRow, &collector) ==
              part.size());
    }
    check(csv_fini(&parser, RowCollector::endCell, RowCollector::endRow, &collector) == 0);
    return std::move(collector.rows);
}

/// The one mark in a number, if it has just one, and whether that could also stand between thousands.
std::pair<char, bool> markIn(std::string_view text) {
    const std::size_t at = text.find_first_of(".,");
    if (at == std::string_view::npos || at != text.find_last_of(".,")) return {'\0', false};
    const std::string_view before = text.substr(0, at).substr(std::min(text.find_first_of("0123456789"), at));
    return {text[at], !before.empty() && before.size() <= 3 && before[0] != '0' && text.size() == at + 4};
}

bool looksLikeFormula(std::string_view name) {
    const std::size_t first = name.find_first_not_of('\'');
    return name != "-" && first != std::string_view::npos &&
           std::string_view("=+-@\t\r\n").find(name[first]) != std::string_view::npos;
}

}  // namespace

std::vector<TableRow> parseTable(std::string_view text, int& line) {
    const auto fullRows = [&](char separator) {
        return std::ranges::count_if(splitTable(text.substr(0, kBytesToTellTheSeparator), separator, nullptr),
                                     [](const TableRow& row) { return row.cells.size() >= 5; });
    };
    // The comma comes last: where another divides as many lines, commas are decimal.
    return splitTable(text, std::ranges::max(std::string_view(";\t|,"), {}, fullRows), &line);
}

std::optional<double> cellNumber(std::string_view text) {
    if (text.starts_with('\'')) text.remove_prefix(1);  // How a spreadsheet marks text.
    return parseNumber(replaceAll(replaceAll(std::string(text), ",", "."), "\xe2\x88\x92", "-"));
}

void NumberReader::learnFrom(std::string_view text) {
    const auto [mark, ambiguous] = markIn(trim(text));
    if (mark != '\0' && !ambiguous && cellNumber(text)) (mark == '.' ? decimalPoints_ : decimalCommas_) = true;
}

std::optional<double> NumberReader::operator()(std::string_view text) const {
    text = trim(text);
    const std::size_t last = text.find_last_of(".,");
    const auto without = [&](char mark) { return cellNumber(replaceAll(std::string(text), {&mark, 1}, "")); };
    const auto [mark, ambiguous] = markIn(text);
    // With both marks, as in "1,225.5", the last is the decimal one.
    if (last != std::string_view::npos && mark == '\0') return without(text[last] == '.' ? ',' : '.');
    if (!ambiguous) return cellNumber(text);
    if (decimalPoints_ == decimalCommas_ && (decimalCommas_ || mark == ','))
        fail(
            "'{}' could be decimals or thousands, and the other numbers do not tell; write it with a fourth decimal, "
            "or "
            "without the mark",
            text);
    return (mark == ',') == decimalCommas_ ? cellNumber(text) : without(mark);
}

std::string guardedName(std::string_view name) {
    return (looksLikeFormula(name) ? "'" : "") + std::string(name);
}

std::string_view cellName(std::string_view text) {
    return text.substr(text.starts_with('\'') && looksLikeFormula(text) ? 1 : 0);
}

}  // namespace rankface::evaluation
