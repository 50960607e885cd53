#include "pipeline/records/table.hpp"

#include <csv.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "base/fail.hpp"
#include "base/text.hpp"

namespace rankface::pipeline {
namespace {

constexpr std::size_t kMostCells = 1024;
constexpr std::size_t kBytesToTellTheSeparator = 1 << 16;

/// The callbacks of libcsv.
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
        const bool isEmpty = std::ranges::all_of(row.cells, [](const std::string& cell) { return trim(cell).empty(); });
        const bool isTooWide = row.cells.size() > kMostCells;  // Such a row is kept, so that it can be reported.
        if (!isEmpty || isTooWide) collector.rows.push_back(std::move(row));
    }
};

/// With a `line`, broken quoting throws an `Error` and leaves its line there. With null, it is tolerated.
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
    // The parser gets one line at a time, so that each row knows the line on which it starts.
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view part = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
        text.remove_prefix(part.size());
        if (collector.open.line == 0) collector.open.line = number;
        const std::size_t parsed =
            csv_parse(&parser, part.data(), part.size(), RowCollector::endCell, RowCollector::endRow, &collector);
        check(parsed == part.size());
    }
    check(csv_fini(&parser, RowCollector::endCell, RowCollector::endRow, &collector) == 0);
    return std::move(collector.rows);
}

struct NumberMark {
    char mark = '\0';          ///< The point or the comma, if the number has exactly one of these.
    bool isAmbiguous = false;  ///< It could be a thousands separator as well as the decimal mark, as in "1,225".
};

NumberMark markIn(std::string_view text) {
    const std::size_t at = text.find_first_of(".,");
    if (at == std::string_view::npos || at != text.find_last_of(".,")) return {};
    const std::size_t firstDigit = std::min(text.find_first_of("0123456789"), at);
    const std::string_view before = text.substr(firstDigit, at - firstDigit);
    const std::string_view after = text.substr(at + 1);
    const bool couldBeThousands = !before.empty() && before.size() <= 3 && before[0] != '0' && after.size() == 3;
    return {.mark = text[at], .isAmbiguous = couldBeThousands};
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
    // The first of equals wins. If another separator divides as many lines as the comma, the commas are decimal marks.
    const char separator = std::ranges::max(std::string_view(";\t|,"), {}, fullRows);
    return splitTable(text, separator, &line);
}

std::optional<double> cellNumber(std::string_view text) {
    if (text.starts_with('\'')) text.remove_prefix(1);  // How a spreadsheet marks text.
    constexpr std::string_view kUnicodeMinus = "\xe2\x88\x92";
    return parseNumber(replaceAll(replaceAll(std::string(text), ",", "."), kUnicodeMinus, "-"));
}

void NumberReader::learnFrom(std::string_view text) {
    const auto [mark, ambiguous] = markIn(trim(text));
    if (ambiguous || !cellNumber(text)) return;
    if (mark == '.') decimalPoints_ = true;
    if (mark == ',') decimalCommas_ = true;
}

std::optional<double> NumberReader::operator()(std::string_view text) const {
    text = trim(text);
    const std::size_t last = text.find_last_of(".,");
    const auto without = [&](char mark) { return cellNumber(replaceAll(std::string(text), {&mark, 1}, "")); };
    const auto [mark, ambiguous] = markIn(text);
    // With both marks, as in "1,225.5", the last is the decimal one.
    if (last != std::string_view::npos && mark == '\0') return without(text[last] == '.' ? ',' : '.');
    if (!ambiguous) return cellNumber(text);
    const bool tableHasBoth = decimalPoints_ && decimalCommas_;
    const bool tableHasNeither = !decimalPoints_ && !decimalCommas_;
    if (tableHasBoth || (tableHasNeither && mark == ',')) {
        fail(
            "'{}' could be decimals or thousands, and the other numbers do not tell; "
            "write it with a fourth decimal, or without the mark",
            text);
    }
    const char decimalMark = decimalCommas_ ? ',' : '.';
    return mark == decimalMark ? cellNumber(text) : without(mark);
}

std::string guardedName(std::string_view name) {
    return (looksLikeFormula(name) ? "'" : "") + std::string(name);
}

std::string_view cellName(std::string_view text) {
    return text.substr(text.starts_with('\'') && looksLikeFormula(text) ? 1 : 0);
}

}  // namespace rankface::pipeline
