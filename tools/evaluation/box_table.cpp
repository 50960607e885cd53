#include "tools/evaluation/box_table.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "base/fail.hpp"
#include "base/text.hpp"

namespace rankface::evaluation {
namespace {

/// The defaults are for a table without a header.
struct BoxColumns {
    std::size_t picture = 0;
    std::array<std::size_t, 4> numbers{1, 2, 3, 4};
    bool hasFarCorner = false;  ///< The numbers are left, top, right and bottom, and not x, y, width and height.
};

std::string_view cellAt(const TableRow& row, std::size_t column) {
    return column < row.cells.size() ? std::string_view(row.cells[column]) : "";
}

/// Nothing if the row is not a header.
std::optional<BoxColumns> columnsNamedBy(const TableRow& row, BoxesOf kind) {
    const ColumnTitles titles(row);
    const auto picture =
        kind == BoxesOf::frames
            ? titles.find({"frame"})
            : titles.find({"source", "file", "filename", "image", "imagename", "path", "imagepath", "name"});
    const auto left = titles.find({"x", "xmin", "x1", "left"});
    const auto top = titles.find({"y", "ymin", "y1", "top"});
    const auto right = titles.find({"xmax", "x2", "right"});
    // A far corner is preferred to "width" and "height", since those may be the size of the picture.
    const bool hasFarCorner = right && !titles.find({"w"});
    const auto third = hasFarCorner ? right : titles.find({"w", "width"});
    const auto fourth = hasFarCorner ? titles.find({"ymax", "y2", "bottom"}) : titles.find({"h", "height"});
    if (!picture || !left || !top || !third || !fourth) return std::nullopt;
    return BoxColumns{.picture = *picture, .numbers = {*left, *top, *third, *fourth}, .hasFarCorner = hasFarCorner};
}

/// The rows from the header on, or in a table without one from the first box on. What stands above is a caption.
std::span<const TableRow> withoutCaption(std::span<const TableRow> rows, BoxesOf kind, int& line) {
    const auto isHeader = [&](const TableRow& row) { return columnsNamedBy(row, kind).has_value(); };
    if (kind == BoxesOf::frames) {
        const auto header = std::ranges::find_if(rows, isHeader);
        if (header == rows.end()) fail("the labels of a video need the columns frame, id, x, y, w, h");
        return {header, rows.end()};
    }
    const auto hasBox = [](const TableRow& row) { return cellNumber(cellAt(row, 1)) && cellNumber(cellAt(row, 4)); };
    const auto first = std::ranges::find_if(rows, [&](const TableRow& row) { return isHeader(row) || hasBox(row); });
    if (first == rows.end()) fail("neither FDDB ellipses nor a table with the columns file, x, y, w, h");
    const bool followsUnknownHeader = !isHeader(*first) && first != rows.begin() && !cellAt(first[-1], 4).empty();
    if (followsUnknownHeader) {
        line = first[-1].line;
        fail("these column names are unknown; use file, x, y, w, h or file, xmin, ymin, xmax, ymax");
    }
    return {first, rows.end()};
}

std::optional<Box> boxIn(const TableRow& row, const BoxColumns& columns, const NumberReader& read) {
    if (std::ranges::all_of(columns.numbers, [&](std::size_t column) { return cellAt(row, column).empty(); }))
        return std::nullopt;
    const auto number = [&](int index) { return labelNumber(cellAt(row, columns.numbers[index]), read); };
    Box box{number(0), number(1), number(2), number(3)};
    if (columns.hasFarCorner) {
        box.w -= box.x;
        box.h -= box.y;
    }
    return box;
}

}  // namespace

ColumnTitles::ColumnTitles(const TableRow& header) {
    for (const std::string& cell : header.cells) {
        std::string title = lowerCase(cell.substr(0, cell.find_first_of("([")));
        std::erase_if(title, [](char letter) { return std::string_view(" _-#").find(letter) != std::string::npos; });
        titles_.push_back(std::move(title));
    }
}

std::optional<std::size_t> ColumnTitles::find(std::initializer_list<std::string_view> wanted) const {
    for (const std::string_view title : wanted) {
        const auto found = std::ranges::find(titles_, title);
        if (found != titles_.end()) return found - titles_.begin();
    }
    return std::nullopt;
}

std::optional<std::string_view> BoxRow::cell(std::string_view title) const {
    const std::optional<std::size_t> column = titles.find({title});
    if (!column) return std::nullopt;
    return cellAt(row, *column);
}

void readBoxTable(std::string_view text, BoxesOf kind, int& line, const std::function<void(const BoxRow&)>& take) {
    const std::vector<TableRow> table = parseTable(text, line);
    line = 1;
    const std::span<const TableRow> rows = withoutCaption(table, kind, line);
    const std::optional<BoxColumns> named = columnsNamedBy(rows.front(), kind);
    const BoxColumns columns = named.value_or(BoxColumns{});
    const ColumnTitles titles = named ? ColumnTitles(rows.front()) : ColumnTitles();

    NumberReader numbers;
    for (const TableRow& row : rows) {
        for (const std::size_t column : columns.numbers) numbers.learnFrom(cellAt(row, column));
    }
    for (const TableRow& row : rows) {
        line = row.line;
        // Tables that were joined have a header for each part.
        if (columnsNamedBy(row, kind) || row.cells.front().starts_with("# ")) continue;
        const std::string_view picture = cellName(cellAt(row, columns.picture));
        if (picture.empty()) fail("the row names no picture");
        take({.picture = picture, .box = boxIn(row, columns, numbers), .row = row, .titles = titles});
    }
}

double labelNumber(std::string_view text, const NumberReader& read) {
    const std::optional<double> value = read(text);
    if (!value || !(std::abs(*value) < 1e9)) fail("'{:.40}' is not a number", text);
    return *value;
}

void requireArea(const Box& box) {
    if (box.w <= 0 || box.h <= 0) fail("a box of {} by {} has no area", box.w, box.h);
}

}  // namespace rankface::evaluation
