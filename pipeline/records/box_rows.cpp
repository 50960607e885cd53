#include "pipeline/records/box_rows.hpp"

#include <functional>

#include "base/files.hpp"
#include "base/json.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "detector/faces/geometry.hpp"
#include "hiding/project_file.hpp"
#include "pipeline/records/exchange_reading.hpp"
#include "pipeline/records/table.hpp"

namespace rankface::pipeline {
namespace {

constexpr std::array kNeededColumns{"source", "x", "y", "w", "h"};

/// Gives a field by its name and within a range, or nothing if it is missing.
using FieldReader = std::function<std::optional<double>(const char* name, double lowest, double highest)>;

std::optional<std::int64_t> wholeField(const FieldReader& field, const char* name, double lowest, double highest) {
    const std::optional<double> value = field(name, lowest, highest);
    if (value && *value != std::floor(*value)) fail("{} is {}, not a whole number", name, *value);
    return value ? std::optional(static_cast<std::int64_t>(*value)) : std::nullopt;
}

Face faceFrom(const FieldReader& field) {
    const auto needed = [&](const char* name, double lowest) {
        const std::optional<double> value = field(name, lowest, kMaxSide);
        if (!value) fail("a face lacks its {}", name);
        return *value;
    };
    const Box box{needed("x", -kMaxSide), needed("y", -kMaxSide), needed("w", 0), needed("h", 0)};
    if (std::max({box.x, box.y, box.w, box.h}) <= 1) fail("x, y, w and h are from 0 to 1, but must be in pixels");
    // `detect` cuts a box to the picture, which can leave a sliver.
    Face face{{box.x, box.y, std::max(box.w, 1.0), std::max(box.h, 1.0)}};
    face.score = field("score", -1e6, 1e6).value_or(0);
    face.angle = normalAngle(field("angle", -360, 360).value_or(0));
    face.id = static_cast<int>(wholeField(field, "id", 0, hiding::kLargestId / 2.0).value_or(0));
    return face;
}

BoxRow pictureFrom(const FieldReader& field, int line) {
    const auto side = [&](const char* name) { return static_cast<int>(field(name, 1, kMaxSide).value_or(0)); };
    BoxRow row{.line = line, .frame = wholeField(field, "frame", 0, 1e15)};
    if (!row.frame) row.time = field("time", 0, hiding::kLatestTime);
    row.size = {side("width"), side("height")};
    return row;
}

void readRecord(const JsonField& record, int line, BoxRows& rows) {
    const auto readerOf = [](const JsonField& object) -> FieldReader {
        return [object](const char* name, double lowest, double highest) {
            const std::optional<JsonField> member = object.find(name);
            return member ? std::optional(member->number(lowest, highest)) : std::nullopt;
        };
    };
    std::vector<BoxRow>& list = rows.bySource[record["source"].text()];
    const BoxRow picture = list.emplace_back(pictureFrom(readerOf(record), line));
    for (const JsonField& face : record["faces"].elements()) list.emplace_back(picture).face = faceFrom(readerOf(face));
}

/// Keeps `line` at what is being read, so that an error can name it. `readTable` does the same.
void readJson(std::string_view text, int& line, BoxRows& rows) {
    if (rows.isArray) {
        line = 0;
        const JsonField array = JsonField::parse(text);
        for (const JsonField& record : array.elements()) readRecord(record, ++line, rows);
        return;
    }
    for (line = 1; !text.empty(); ++line) {
        const std::string_view content = text.substr(0, text.find('\n'));
        if (!trim(content).empty()) readRecord(JsonField::parse(content), line, rows);
        text.remove_prefix(std::min(content.size() + 1, text.size()));
    }
}

bool isNumber(const std::string& cell) {
    return cellNumber(cell).has_value();
}

using Columns = std::map<std::string, std::size_t, std::less<>>;

/// Nothing unless the row is a header.
std::optional<Columns> columnsOf(const TableRow& row) {
    if (std::ranges::none_of(row.cells, [](const std::string& cell) { return lowerCase(trim(cell)) == "source"; }))
        return std::nullopt;
    Columns columns;
    for (std::size_t index = 0; index < row.cells.size(); ++index) columns[lowerCase(trim(row.cells[index]))] = index;
    const auto has = [&](const char* name) { return columns.contains(name); };
    return std::ranges::all_of(kNeededColumns, has) ? std::optional(columns) : std::nullopt;
}

void checkWidth(const TableRow& row, std::size_t headerWidth) {
    if (row.cells.size() <= headerWidth) return;
    if (std::ranges::all_of(std::span(row.cells).subspan(headerWidth),
                            [](const std::string& cell) { return cell.empty(); }))
        return;
    fail("the row has {} cells, and the header {}; a decimal comma needs quotes around it", row.cells.size(),
         headerWidth);
}

void readTableRow(const TableRow& row, const Columns& columns, const NumberReader& numbers, BoxRows& rows) {
    const auto cell = [&](std::string_view name) -> std::string_view {
        const auto column = columns.find(name);
        if (column == columns.end() || column->second >= row.cells.size()) return {};
        return row.cells[column->second];
    };
    const auto isFilled = [&](const char* name) { return !trim(cell(name)).empty(); };
    const FieldReader field = [&](const char* name, double lowest, double highest) -> std::optional<double> {
        if (!isFilled(name)) return std::nullopt;
        const std::optional<double> value = numbers(cell(name));
        if (!value || !(*value >= lowest && *value <= highest))
            fail("{} is '{:.40}', not a number from {} to {}", name, cell(name), lowest, highest);
        return value;
    };
    if (cell("source").empty()) fail("the row names no source");
    BoxRow added = pictureFrom(field, row.line);
    if (std::ranges::any_of(std::array{"x", "y", "w", "h"}, isFilled)) added.face = faceFrom(field);
    rows.bySource[std::string(cellName(cell("source")))].push_back(added);
}

void readTable(std::string_view text, int& line, BoxRows& rows) {
    const std::vector<TableRow> table = parseTable(text, line);
    if (std::ranges::none_of(table, [](const TableRow& row) { return columnsOf(row).has_value(); })) {
        line = 1;
        fail("neither JSON nor a table with the columns source, x, y, w and h");
    }
    NumberReader numbers;
    for (const TableRow& row : table) {
        for (const std::string& cell : row.cells) numbers.learnFrom(cell);
    }
    Columns columns;
    std::size_t width = 0;
    for (const TableRow& row : table) {
        line = row.line;
        if (std::optional<Columns> header = columnsOf(row)) {
            columns = std::move(*header);
            width = row.cells.size();
            continue;
        }
        if (columns.empty()) {
            if (std::ranges::count_if(row.cells, isNumber) >= 3) fail("this row stands above the header");
            continue;  // A title.
        }
        checkWidth(row, width);
        readTableRow(row, columns, numbers, rows);
    }
}

/// The inputs' names, by what YOLO calls each: its place in its folder, or its own name, without the extension.
std::multimap<std::string, std::string> yoloNamesOf(const std::vector<Input>& inputs) {
    std::multimap<std::string, std::string> names;
    for (const Input& input : inputs) {
        if (input.fromFolder && !media::hasMediaExtension(input.name)) continue;
        names.emplace(std::filesystem::path(input.relative).replace_extension().generic_string(), input.name);
    }
    return names;
}

/// Every box is taken, whatever its class and even if it is marked as one to ignore, so that none stays unmasked.
void takeExchanged(const ExchangedBoxes& exchanged, const std::vector<Input>& inputs, BoxRows& rows) {
    using Format = ExchangedBoxes::Format;
    const Format format = exchanged.format;
    if (format == Format::mot && inputs.size() != 1)
        fail("{}: a MOT file describes one video, but there are {} inputs", rows.file.string(), inputs.size());
    const std::multimap<std::string, std::string> yoloNames = yoloNamesOf(inputs);
    const bool isOneFile = !std::filesystem::is_directory(rows.file);
    rows.isArray = format == Format::coco;
    for (const ExchangedBox& box : exchanged.boxes) {
        std::string source = box.source;
        if (format == Format::mot || (format == Format::yolo && isOneFile && inputs.size() == 1)) {
            source = inputs.front().name;
        } else if (format == Format::yolo) {
            // A folder of labels often serves more pictures than are asked for.
            const std::size_t count = yoloNames.count(source);
            if (count == 0) continue;
            if (count > 1) fail("{}: {}.txt may be for any of {} inputs", rows.file.string(), source, count);
            source = yoloNames.find(source)->second;
        }
        rows.bySource[source].push_back({.line = box.line,
                                         .frame = box.frame,
                                         .size = box.size,
                                         .face = box.face,
                                         .isInShares = format == Format::yolo});
    }
    if (rows.bySource.empty()) fail("{}: there is no record of any of the inputs", rows.file.string());
}

}  // namespace

BoxRows::BoxRows(std::filesystem::path source, const std::vector<Input>& inputs) : file(std::move(source)) {
    if (std::filesystem::is_directory(file)) {
        takeExchanged(readYoloFolder(file), inputs, *this);
        return;
    }
    const std::string text = decodeText(readFile(file, 1024 * kMebibyte));
    if (const std::optional<ExchangedBoxes> exchanged = parseExchanged(text, file)) {
        takeExchanged(*exchanged, inputs, *this);
        return;
    }
    int line = 1;
    try {
        isArray = trim(text).starts_with('[');
        if (isArray || trim(text).starts_with('{')) {
            readJson(text, line, *this);
        } else {
            readTable(text, line, *this);
        }
        if (bySource.empty()) fail("there is no record of any picture");
    } catch (const Error& error) {
        fail("{}: {}", line > 0 ? locationOf({line}) : file.string(), error.what());
    } catch (const std::bad_alloc&) {
        fail("{}: {}", file.string(), outOfMemory());
    }
}

std::string BoxRows::locationOf(const BoxRow& row) const {
    return fmt::format("{}: {} {}", file.string(), isArray ? "record" : "line", row.line);
}

}  // namespace rankface::pipeline
