#include "tools/evaluation/labels.hpp"

#include <array>
#include <cmath>
#include <map>
#include <set>
#include <span>

#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "tools/evaluation/table.hpp"

namespace rankface::evaluation {
namespace {

class Collector {
public:
    std::vector<LabelledImage> images;
    int line = 1;  ///< Where reading stands, for errors.

    LabelledImage& imageNamed(std::string_view name) {
        const auto [entry, isNew] = indices_.try_emplace(std::string(name), images.size());
        if (isNew) images.push_back({entry->first});
        return images[entry->second];
    }

    void add(std::string_view name, const Box& box, bool ignored = false) {
        if (!(box.w > 0 && box.h > 0)) fail("a box of {} by {} has no area", box.w, box.h);
        LabelledImage& image = imageNamed(name);
        (ignored ? image.ignored : image.boxes).push_back(box);
    }

private:
    std::map<std::string, std::size_t> indices_;
};

double finiteNumber(std::string_view text, const NumberReader& read = {}) {
    const std::optional<double> value = read(text);
    if (!value || !(std::abs(*value) < 1e9)) fail("'{:.40}' is not a number", text);
    return *value;
}

bool isSet(std::string_view cell) {
    const std::string word = lowerCase(trim(cell));
    if (word == "true" || word == "yes" || cellNumber(word) == 1) return true;
    if (word == "false" || word == "no" || word.empty() || cellNumber(word) == 0) return false;
    fail("ignore is '{:.40}', and not 1, 0, true or false", cell);
}

/// A name, the number of faces, and a line for each: the two radii, the angle, and the centre.
void readEllipses(const std::vector<TableRow>& lines, Collector& labels) {
    for (auto next = lines.begin(); next != lines.end();) {
        const auto take = [&](const char* what) -> const std::string& {
            if (next == lines.end()) fail("the file ends where {} should be", what);
            labels.line = next->line;
            return next++->cells.front();
        };
        const std::string& name = take("a name");
        labels.imageNamed(name);
        const int count = parseInteger(take("the number of faces")).value_or(-1);
        if (count < 0) fail("expected the number of faces in {}", name);
        for (int face = 0; face < count; ++face) {
            const std::vector<std::string_view> words = splitWords(take("an ellipse"));
            if (words.size() < 5) fail("an ellipse needs five numbers");
            const auto radius = [](std::string_view word) {
                return finiteNumber(replaceAll(std::string(word), ",", "."));
            };
            const double major = radius(words[0]);
            const double minor = radius(words[1]);
            const double angle = radius(words[2]);
            labels.add(name, Box::around(radius(words[3]), radius(words[4]),
                                         2 * std::hypot(major * std::cos(angle), minor * std::sin(angle)),
                                         2 * std::hypot(major * std::sin(angle), minor * std::cos(angle))));
        }
    }
}

struct Columns {
    std::array<std::size_t, 5> at{0, 1, 2, 3, 4};  // The name, and four numbers.
    bool corners = false;                          // The last two are the far corner, not the size.
    std::size_t ignore = std::numeric_limits<std::size_t>::max();
};

std::optional<Columns> headerColumns(const TableRow& row) {
    std::vector<std::string> titles;
    for (const std::string& cell : row.cells) {
        std::string& title = titles.emplace_back(lowerCase(cell.substr(0, cell.find_first_of("(["))));
        std::erase_if(title,
                      [](char letter) { return letter == ' ' || letter == '_' || letter == '-' || letter == '#'; });
    }
    const auto find = [&](std::initializer_list<std::string_view> names) {
        for (const std::string_view name : names) {
            if (const auto found = std::find(titles.begin(), titles.end(), name); found != titles.end())
                return static_cast<std::size_t>(found - titles.begin());
        }
        return titles.size();
    };
    // "width" and "height" come last, since they may be the picture's.
    const bool corners = find({"w"}) == titles.size() && find({"xmax", "x2", "right"}) < titles.size();
    const Columns columns{{find({"source", "file", "filename", "image", "imagename", "path", "imagepath", "name"}),
                           find({"x", "xmin", "x1", "left"}), find({"y", "ymin", "y1", "top"}),
                           corners ? find({"xmax", "x2", "right"}) : find({"w", "width"}),
                           corners ? find({"ymax", "y2", "bottom"}) : find({"h", "height"})},
                          corners,
                          find({"ignore"})};
    return *std::max_element(columns.at.begin(), columns.at.end()) < titles.size() ? std::optional(columns)
                                                                                   : std::nullopt;
}

void readBoxes(std::vector<TableRow> rows, Collector& labels) {
    // Whatever stands above the header, or above the first box of a table without one, is a title.
    auto row = std::find_if(rows.begin(), rows.end(), [](const TableRow& entry) {
        return headerColumns(entry) ||
               (entry.cells.size() >= 5 && cellNumber(entry.cells[1]) && cellNumber(entry.cells[4]));
    });
    if (row == rows.end()) fail("neither FDDB ellipses nor a table with the columns file, x, y, w, h");
    const Columns columns = headerColumns(*row).value_or(Columns{});
    if (!headerColumns(*row) && row != rows.begin() && (row - 1)->cells.size() >= 5 && !(row - 1)->cells[4].empty()) {
        labels.line = (row - 1)->line;
        fail("these column names are unknown; use file, x, y, w, h or file, xmin, ymin, xmax, ymax");
    }
    NumberReader numbers;
    for (auto each = row; each != rows.end(); ++each) {
        for (const std::size_t column : std::span(columns.at).subspan(1)) {
            if (column < each->cells.size()) numbers.learnFrom(each->cells[column]);
        }
    }
    for (; row != rows.end(); ++row) {
        labels.line = row->line;
        if (headerColumns(*row) || row->cells.front().starts_with("# ")) continue;
        const auto cell = [&](int column) {
            return columns.at[column] < row->cells.size() ? std::string_view(row->cells[columns.at[column]]) : "";
        };
        const std::string_view name = cellName(cell(0));
        if (name.empty()) fail("the row names no picture");
        if (cell(1).empty() && cell(2).empty() && cell(3).empty() && cell(4).empty()) {
            labels.imageNamed(name);
            continue;
        }
        const double x = finiteNumber(cell(1), numbers);
        const double y = finiteNumber(cell(2), numbers);
        labels.add(name,
                   {x, y, finiteNumber(cell(3), numbers) - (columns.corners ? x : 0),
                    finiteNumber(cell(4), numbers) - (columns.corners ? y : 0)},
                   columns.ignore < row->cells.size() && isSet(row->cells[columns.ignore]));
    }
}

std::string flattened(const std::string& path) {
    return replaceAll(replaceAll(path, "\\", "/"), "/", "_");
}

}  // namespace

std::vector<LabelledImage> parseLabels(std::string_view bytes, const std::string& origin) {
    const std::string text = decodeText(bytes);
    std::vector<TableRow> lines;
    int number = 0;
    for (const std::string_view line : split(text, '\n')) {
        if (++number; !trim(line).empty()) lines.push_back({number, {std::string(trim(line))}});
    }
    Collector labels;
    try {
        if (lines.size() >= 2 && parseInteger(lines[1].cells.front())) {
            readEllipses(lines, labels);
        } else {
            readBoxes(parseTable(text, labels.line), labels);
        }
    } catch (const Error& error) {
        fail("{}: line {}: {}", origin, labels.line, error.what());
    }
    if (std::all_of(labels.images.begin(), labels.images.end(),
                    [](const LabelledImage& image) { return image.boxes.empty(); }))
        fail("{}: the labels hold no face", origin);
    return std::move(labels.images);
}

void ignoreSmallerThan(double side, std::vector<LabelledImage>& labels) {
    for (LabelledImage& image : labels) {
        const auto small = [&](const Box& box) { return box.w * box.h < side * side; };
        std::copy_if(image.boxes.begin(), image.boxes.end(), std::back_inserter(image.ignored), small);
        std::erase_if(image.boxes, small);
    }
    if (std::all_of(labels.begin(), labels.end(), [](const LabelledImage& image) { return image.boxes.empty(); }))
        fail("no labelled face has {} pixels or more", side);
}

std::vector<LabelledImage> readLabels(const std::filesystem::path& file) {
    return parseLabels(readFile(file, 256 * kMebibyte), file.string());
}

std::vector<std::filesystem::path> findImages(const std::vector<LabelledImage>& labels,
                                              const std::filesystem::path& folder) {
    if (!std::filesystem::is_directory(folder)) fail("{}: no such folder", folder.string());
    std::map<std::string, std::set<std::filesystem::path>> byName;
    for (const std::filesystem::path& file : listFiles(folder)) {
        std::filesystem::path relative = file.lexically_relative(folder);
        for (const std::string& name :
             {relative.string(), file.filename().string(), file.stem().string(), relative.replace_extension().string()})
            byName[flattened(name)].insert(file);
    }
    std::vector<std::filesystem::path> files;
    for (const LabelledImage& image : labels) {
        const std::filesystem::path written = replaceAll(image.name, "\\", "/");
        std::error_code ignored;
        auto found = byName.find(flattened(image.name));
        if (found == byName.end()) found = byName.find(flattened(written.filename().string()));
        if (std::filesystem::is_regular_file(folder / written, ignored)) {
            files.push_back(folder / written);
        } else if (found != byName.end() && found->second.size() == 1) {
            files.push_back(*found->second.begin());
        } else {
            fail("{}: {} for the label '{}'", folder.string(),
                 found == byName.end() ? "there is no picture" : "there are several pictures", image.name);
        }
    }
    return files;
}

}  // namespace rankface::evaluation
