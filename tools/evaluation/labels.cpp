#include "tools/evaluation/labels.hpp"

#include <cmath>
#include <map>
#include <set>

#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "imaging/boxes.hpp"
#include "pipeline/records/exchange_reading.hpp"
#include "tools/evaluation/box_table.hpp"

namespace rankface::evaluation {
namespace {

/// Gathers the labels of each image, whose rows need not follow each other. Images keep the order of the file.
class ImageCollector {
public:
    std::vector<LabelledImage> images;

    LabelledImage& imageNamed(std::string_view name) {
        const auto [entry, isNew] = indices_.try_emplace(std::string(name), images.size());
        if (isNew) images.push_back({entry->first});
        return images[entry->second];
    }

private:
    std::map<std::string, std::size_t> indices_;
};

struct TextLine {
    int number = 0;
    std::string_view text;
};

std::vector<TextLine> nonEmptyLines(std::string_view text) {
    std::vector<TextLine> lines;
    int number = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++number;
        if (!trim(line).empty()) lines.push_back({number, trim(line)});
    }
    return lines;
}

/// FDDB gives an ellipse as its two radii, its angle in radians, and its centre.
Box boxAroundEllipse(std::string_view line) {
    const std::vector<std::string_view> words = splitWords(line);
    if (words.size() < 5) fail("an ellipse needs five numbers");
    const auto number = [&](int index) { return labelNumber(replaceAll(std::string(words[index]), ",", ".")); };
    const double major = number(0);
    const double minor = number(1);
    const double angle = number(2);
    const double centreX = number(3);
    const double centreY = number(4);
    const double width = 2 * std::hypot(major * std::cos(angle), minor * std::sin(angle));
    const double height = 2 * std::hypot(major * std::sin(angle), minor * std::cos(angle));
    return Box::around(centreX, centreY, width, height);
}

/// For each image, FDDB has a line with its name, a line with the number of faces, and a line for each face.
void readEllipses(const std::vector<TextLine>& lines, int& line, ImageCollector& labels) {
    auto next = lines.begin();
    const auto take = [&](const char* expected) {
        if (next == lines.end()) fail("the file ends where {} should be", expected);
        line = next->number;
        return (next++)->text;
    };
    while (next != lines.end()) {
        LabelledImage& image = labels.imageNamed(take("a name"));
        const int count = parseInteger(take("the number of faces")).value_or(-1);
        if (count < 0) fail("expected the number of faces in {}", image.name);
        for (int face = 0; face < count; ++face) {
            const Box box = boxAroundEllipse(take("an ellipse"));
            requireArea(box);
            image.boxes.push_back(box);
        }
    }
}

/// Whether the row says yes in this column. An empty cell and a missing column say no.
bool saysYes(const BoxRow& row, std::string_view title) {
    const std::string_view cell = row.cell(title).value_or("");
    const std::string word = lowerCase(trim(cell));
    if (word == "true" || word == "yes" || cellNumber(word) == 1) return true;
    if (word == "false" || word == "no" || word.empty() || cellNumber(word) == 0) return false;
    fail("{} is '{:.40}', and not 1, 0, true or false", title, cell);
}

void addRow(const BoxRow& row, ImageCollector& labels) {
    LabelledImage& image = labels.imageNamed(row.picture);
    if (!row.box) return;
    const Box& box = *row.box;
    if (std::ranges::all_of(kSubsets, [&](std::string_view subset) { return row.cell(subset).has_value(); })) {
        GradedBox& graded = image.graded.emplace_back(GradedBox{box});
        for (std::size_t subset = 0; subset < kSubsets.size(); ++subset)
            graded.isInSubset[subset] = saysYes(row, kSubsets[subset]);
        if (box.w == 0 || box.h == 0) return;  // WIDER FACE's own labels have a few such boxes.
    }
    requireArea(box);
    if (saysYes(row, "ignore")) {
        image.ignored.push_back(box);
    } else {
        image.boxes.push_back(box);
    }
}

bool hasAnyFace(const std::vector<LabelledImage>& labels) {
    return std::ranges::any_of(labels, [](const LabelledImage& image) { return !image.boxes.empty(); });
}

std::vector<LabelledImage> labelsOf(const pipeline::ExchangedBoxes& exchanged, const std::string& origin) {
    using Format = pipeline::ExchangedBoxes::Format;
    ImageCollector labels;
    for (const pipeline::ExchangedBox& box : exchanged.boxes) {
        if (box.frame)
            fail("{}: these labels are of a video's frames, so give that video in place of a folder", origin);
        LabelledImage& image = labels.imageNamed(box.source);
        image.isInShares = exchanged.format == Format::yolo;
        if (!box.face || box.isOtherThing || box.face->w * box.face->h == 0) continue;
        std::vector<Box>& list = box.isIgnored ? image.ignored : image.boxes;
        list.push_back(*box.face);
    }
    if (!hasAnyFace(labels.images)) fail("{}: the labels hold no face", origin);
    return std::move(labels.images);
}

/// With "_" for the separators of folders, as FDDB's pictures are often named.
std::string flattened(const std::string& path) {
    return replaceAll(replaceAll(path, "\\", "/"), "/", "_");
}

}  // namespace

void LabelledImage::fitTo(Size picture) {
    if (!isInShares) return;
    for (Box& box : boxes) box = stretchedBox(box, picture.width, picture.height);
    isInShares = false;
}

std::vector<LabelledImage> parseLabels(std::string_view bytes, const std::string& origin) {
    const std::string text = decodeText(bytes);
    if (const auto exchanged = pipeline::parseExchanged(text, origin)) return labelsOf(*exchanged, origin);
    const std::vector<TextLine> lines = nonEmptyLines(text);
    const bool isFddb = lines.size() >= 2 && parseInteger(lines[1].text);
    ImageCollector labels;
    int line = 1;
    try {
        if (isFddb) {
            readEllipses(lines, line, labels);
        } else {
            readBoxTable(text, BoxesOf::photos, line, [&](const BoxRow& row) { addRow(row, labels); });
        }
    } catch (const Error& error) {
        fail("{}: line {}: {}", origin, line, error.what());
    }
    if (!hasAnyFace(labels.images)) fail("{}: the labels hold no face", origin);
    return std::move(labels.images);
}

void LabelledImage::ignoreSmallerThan(double side) {
    const auto isSmall = [&](const Box& box) { return box.w * box.h < side * side; };
    std::ranges::copy_if(boxes, std::back_inserter(ignored), isSmall);
    std::erase_if(boxes, isSmall);
}

void ignoreSmallerThan(double side, std::vector<LabelledImage>& labels) {
    for (LabelledImage& image : labels) image.ignoreSmallerThan(side);
    if (!hasAnyFace(labels)) fail("no labelled face has {} pixels or more", side);
}

std::vector<LabelledImage> readLabels(const std::filesystem::path& file) {
    if (std::filesystem::is_directory(file)) return labelsOf(pipeline::readYoloFolder(file), file.string());
    return parseLabels(readFile(file, kLargestLabelFile), file.string());
}

std::vector<std::filesystem::path> findImages(const std::vector<LabelledImage>& labels,
                                              const std::filesystem::path& folder) {
    if (!std::filesystem::is_directory(folder)) fail("{}: no such folder", folder.string());
    std::map<std::string, std::set<std::filesystem::path>> byName;
    for (const std::filesystem::path& file : listFiles(folder)) {
        if (lowerExtension(file) == ".txt") continue;  // YOLO's labels often lie beside their pictures.
        const std::filesystem::path relative = file.lexically_relative(folder);
        const std::filesystem::path withoutExtension = relative.parent_path() / relative.stem();
        for (const std::filesystem::path& name : {relative, withoutExtension, file.filename(), file.stem()})
            byName[flattened(name.string())].insert(file);
    }
    std::vector<std::filesystem::path> files;
    for (const LabelledImage& image : labels) {
        const std::filesystem::path written = replaceAll(image.name, "\\", "/");
        if (std::error_code ignored; std::filesystem::is_regular_file(folder / written, ignored)) {
            files.push_back(folder / written);
            continue;
        }
        auto found = byName.find(flattened(image.name));
        if (found == byName.end()) found = byName.find(flattened(written.filename().string()));
        if (found == byName.end()) fail("{}: there is no picture for the label '{}'", folder.string(), image.name);
        if (found->second.size() > 1)
            fail("{}: there are several pictures for the label '{}'", folder.string(), image.name);
        files.push_back(*found->second.begin());
    }
    return files;
}

}  // namespace rankface::evaluation
