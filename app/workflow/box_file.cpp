#include "app/workflow/box_file.hpp"

#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "detector/geometry.hpp"
#include "hiding/project_file.hpp"
#include "tools/evaluation/table.hpp"

namespace rankface::workflow {
namespace {

/// Gives a field by its name and within a range, or nothing if it is missing.
using FieldReader = std::function<std::optional<double>(const char* name, double lowest, double highest)>;

Face faceFrom(const FieldReader& field) {
    const auto needed = [&](const char* name, double lowest) {
        const std::optional<double> value = field(name, lowest, kMaxSide);
        if (!value) fail("a face lacks its {}", name);
        return *value;
    };
    // `detect` cuts a box to the picture, which can leave a sliver.
    return {
        {needed("x", -kMaxSide), needed("y", -kMaxSide), std::max(needed("w", 0), 1.0), std::max(needed("h", 0), 1.0)},
        field("score", -1e6, 1e6).value_or(0),
        normalAngle(field("angle", -360, 360).value_or(0)),
        static_cast<int>(field("id", 0, hiding::kLargestId / 2.0).value_or(0))};
}

std::int64_t frameFrom(const FieldReader& field) {
    return static_cast<std::int64_t>(field("frame", 0, 1e15).value_or(0));
}

Size sizeFrom(const FieldReader& field) {
    return {static_cast<int>(field("width", 1, kMaxSide).value_or(0)),
            static_cast<int>(field("height", 1, kMaxSide).value_or(0))};
}

FieldReader readerOf(const JsonField& object) {
    return [object](const char* name, double lowest, double highest) {
        const std::optional<JsonField> member = object.find(name);
        return member ? std::optional(member->number(lowest, highest)) : std::nullopt;
    };
}

}  // namespace

BoxFile::BoxFile(const std::filesystem::path& file) : file_(file) {
    const std::string bytes = readFile(file, 1024 * kMebibyte);
    int line = 1;
    try {
        const std::string text = decodeText(bytes);
        trim(text).starts_with('{') ? readJsonLines(text, line) : readTable(text, line);
        if (sources_.empty()) fail("there is no record of any picture");
    } catch (const Error& error) {
        fail("{}: line {}: {}", file.string(), line, error.what());
    }
}

void BoxFile::readJsonLines(std::string_view text, int& line) {
    line = 0;
    for (const std::string_view content : split(text, '\n')) {
        if (++line; trim(content).empty()) continue;
        const JsonField json = JsonField::parse(content);
        Frames::Record& record = sources_[json["source"].text()].records_[frameFrom(readerOf(json))];
        record.size = sizeFrom(readerOf(json));
        for (const JsonField& face : json["faces"].elements()) record.faces.push_back(faceFrom(readerOf(face)));
    }
}

void BoxFile::readTable(std::string_view text, int& line) {
    std::map<std::string, std::size_t> columns;
    for (const evaluation::TableRow& row : evaluation::parseTable(text)) {
        line = row.line;
        std::map<std::string, std::size_t> titles;
        for (std::size_t index = 0; index < row.cells.size(); ++index) titles[lowerCase(row.cells[index])] = index;
        if (std::ranges::all_of(std::array{"source", "x", "y", "w", "h"},
                                [&](const char* name) { return titles.contains(name); })) {
            columns = std::move(titles);
            continue;
        }
        if (columns.empty()) continue;  // A title above the header.
        const auto cell = [&](const char* name) {
            const auto column = columns.find(name);
            return column != columns.end() && column->second < row.cells.size() ? row.cells[column->second] : "";
        };
        const FieldReader field = [&](const char* name, double lowest, double highest) -> std::optional<double> {
            if (cell(name).empty()) return std::nullopt;
            const std::optional<double> value = evaluation::cellNumber(cell(name));
            if (!value || !(*value >= lowest && *value <= highest))
                fail("{} is '{:.40}', not a number from {} to {}", name, cell(name), lowest, highest);
            return value;
        };
        if (cell("source").empty()) fail("the row names no source");
        Frames::Record& record = sources_[std::string(evaluation::cellName(cell("source")))].records_[frameFrom(field)];
        record.size = sizeFrom(field);
        if (!(cell("x") + cell("y") + cell("w") + cell("h")).empty()) record.faces.push_back(faceFrom(field));
    }
    if (columns.empty()) fail("neither JSON Lines nor a table with the columns source, x, y, w and h");
}

const BoxFile::Frames& BoxFile::of(const std::string& input, bool onlyInput) const {
    if (const auto exact = sources_.find(validUtf8(input)); exact != sources_.end()) return exact->second;
    if (onlyInput && sources_.size() == 1) return sources_.begin()->second;
    const auto hasTheFileName = [name = std::filesystem::path(validUtf8(input)).filename()](const auto& source) {
        return std::filesystem::path(source.first).filename() == name;
    };
    const auto count = std::count_if(sources_.begin(), sources_.end(), hasTheFileName);
    if (count != 1)
        fail("{} has {} for {}", file_.string(), count == 0 ? "no record" : "several sources that may stand", input);
    return std::find_if(sources_.begin(), sources_.end(), hasTheFileName)->second;
}

std::vector<Face> BoxFile::Frames::facesIn(const Picture& picture) const {
    const auto found = records_.find(picture.index);
    if (found == records_.end()) return {};
    auto [size, faces] = found->second;
    if (size.area() == 0) return faces;
    for (Face& face : faces)
        face = stretchedFace(face, 1.0 * picture.size().width / size.width, 1.0 * picture.size().height / size.height);
    return faces;
}

}  // namespace rankface::workflow
