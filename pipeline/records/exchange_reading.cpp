#include "pipeline/records/exchange_reading.hpp"

#include <map>
#include <nlohmann/json.hpp>
#include <regex>
#include <set>

#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "hiding/project_file.hpp"
#include "pipeline/records/exchange_writing.hpp"

namespace rankface::pipeline {
namespace {

using Format = ExchangedBoxes::Format;

constexpr std::size_t kYoloColumns = 5;  // A confidence may follow.
constexpr std::size_t kFewestMotColumns = 7;
constexpr int kLargestTrackId = hiding::kLargestId / 2;

/// The numbers of a line. Nothing if any cell is not one.
std::optional<std::vector<double>> numbersIn(const std::vector<std::string_view>& cells) {
    std::vector<double> numbers;
    for (const std::string_view cell : cells) {
        const std::optional<double> number = parseNumber(trim(cell));
        if (!number || !std::isfinite(*number)) return std::nullopt;
        numbers.push_back(*number);
    }
    return numbers;
}

std::optional<std::vector<double>> yoloNumbersIn(std::string_view line) {
    std::optional<std::vector<double>> numbers = numbersIn(splitWords(line));
    const bool fits = numbers && (numbers->size() == kYoloColumns || numbers->size() == kYoloColumns + 1);
    return fits ? numbers : std::nullopt;
}

std::optional<std::vector<double>> motNumbersIn(std::string_view line) {
    std::optional<std::vector<double>> numbers = numbersIn(split(line, ','));
    return numbers && numbers->size() >= kFewestMotColumns ? numbers : std::nullopt;
}

/// Calls `take` with each line that is not blank and its number, and names that line in any error.
void forEachLine(std::string_view text, const std::filesystem::path& file,
                 const std::function<void(std::string_view, int)>& take) {
    int number = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++number;
        try {
            if (!trim(line).empty()) take(trim(line), number);
        } catch (const Error& error) {
            fail("{}: line {}: {}", file.string(), number, error.what());
        }
    }
}

Face faceWithBox(const Box& box) {
    const bool isSane =
        box.w >= 0 && box.h >= 0 && std::max({std::abs(box.x), std::abs(box.y), box.w, box.h}) <= kMaxSide;
    if (!isSane) fail("a box of {}x{} at {}, {} fits no picture", box.w, box.h, box.x, box.y);
    return {box};
}

/// `name` is the file's place among the labels.
void addYoloFile(std::string_view text, const std::filesystem::path& file, std::filesystem::path name,
                 std::vector<ExchangedBox>& boxes) {
    static const std::regex kFrame(R"((.*)-frame(\d{6,15}))");
    ExchangedBox picture{.line = 1, .source = name.replace_extension().generic_string()};
    if (std::smatch parts; std::regex_match(picture.source, parts, kFrame)) {
        picture.frame = std::stoll(parts[2]);
        picture.source = parts[1].str();
    }
    boxes.push_back(picture);
    forEachLine(text, file, [&](std::string_view line, int number) {
        const std::optional<std::vector<double>> numbers = yoloNumbersIn(line);
        if (!numbers) fail("expected a class, and the centre and the size of a box");
        const Box box = Box::around((*numbers)[1], (*numbers)[2], (*numbers)[3], (*numbers)[4]);
        if (std::max({box.centreX(), box.centreY(), box.w, box.h}) > 1.001)
            fail("YOLO's boxes are in shares of the picture, from 0 to 1");
        ExchangedBox& added = boxes.emplace_back(picture);
        added.line = number;
        added.face = faceWithBox(box);
    });
}

std::vector<ExchangedBox> motBoxesIn(std::string_view text, const std::filesystem::path& file) {
    std::vector<ExchangedBox> boxes;
    forEachLine(text, file, [&](std::string_view line, int number) {
        const std::optional<std::vector<double>> numbers = motNumbersIn(line);
        if (!numbers) fail("expected the frame, the id, x, y, w, h and a confidence");
        const double frame = (*numbers)[0];
        const double id = (*numbers)[1];
        if (frame < 1 || frame > 1e15 || frame != std::floor(frame))
            fail("the frame is {}, but MOT counts frames from 1", frame);
        if (id > kLargestTrackId || id != std::floor(id))
            fail("the id is {}, and not a whole number up to {}", id, kLargestTrackId);
        Face face = faceWithBox({(*numbers)[2], (*numbers)[3], (*numbers)[4], (*numbers)[5]});
        face.id = static_cast<int>(std::max(id, 0.0));  // A detection without a track has -1.
        boxes.push_back({.line = number,
                         .frame = static_cast<std::int64_t>(frame) - 1,
                         .face = face,
                         .isIgnored = (*numbers)[6] == 0});
    });
    return boxes;
}

/// An id as text, since tools write numbers or strings.
std::string cocoId(const JsonField& field) {
    return field.json().dump();
}

std::set<std::string> faceCategoriesOf(const JsonField& document) {
    std::set<std::string> ids;
    for (const JsonField& category : document.elementsOf("categories")) {
        if (lowerCase(category["name"].text()).find("face") != std::string::npos) ids.insert(cocoId(category["id"]));
    }
    return ids;
}

ExchangedBox cocoPicture(const JsonField& image, int number) {
    ExchangedBox picture{.line = number, .source = image["file_name"].text()};
    if (const auto frame = image.find("frame_id")) picture.frame = frame->integer(0, std::numeric_limits<int>::max());
    if (image.find("width") && image.find("height"))
        picture.size = {image["width"].integer(0, kMaxSide), image["height"].integer(0, kMaxSide)};
    return picture;
}

std::vector<ExchangedBox> cocoBoxesIn(const JsonField& document) {
    std::vector<ExchangedBox> boxes;
    std::map<std::string, std::size_t> pictures;
    for (const JsonField& image : document["images"].elements()) {
        if (!pictures.emplace(cocoId(image["id"]), boxes.size()).second) image["id"].refuse("is that of another image");
        boxes.push_back(cocoPicture(image, static_cast<int>(boxes.size()) + 1));
    }
    const std::set<std::string> faceCategories = faceCategoriesOf(document);
    int number = 0;
    for (const JsonField& annotation : document["annotations"].elements()) {
        const auto picture = pictures.find(cocoId(annotation["image_id"]));
        if (picture == pictures.end()) annotation["image_id"].refuse("is that of no image");
        const std::vector<JsonField> box = annotation["bbox"].elements(4, 4);
        ExchangedBox added = boxes[picture->second];
        added.line = ++number;
        added.face = Face{{box[0].number(-kMaxSide, kMaxSide), box[1].number(-kMaxSide, kMaxSide),
                           box[2].number(0, kMaxSide), box[3].number(0, kMaxSide)}};
        if (const auto track = annotation.find("track_id")) added.face->id = track->integer(0, kLargestTrackId);
        const std::optional<JsonField> crowd = annotation.find("iscrowd");
        added.isIgnored = crowd && (crowd->json() == 1 || crowd->json() == true);
        added.isOtherThing = !faceCategories.empty() && !faceCategories.contains(cocoId(annotation["category_id"]));
        boxes.push_back(std::move(added));
    }
    return boxes;
}

/// JSON Lines start with a brace too, but have no such keys.
bool looksLikeCoco(std::string_view text) {
    const auto hasList = [&](std::string_view key) {
        for (std::size_t at = text.find(key); at != std::string_view::npos; at = text.find(key, at + 1)) {
            if (trim(text.substr(at + key.size(), 64)).starts_with(':')) return true;
        }
        return false;
    };
    return text.starts_with('{') && hasList("\"images\"") && hasList("\"annotations\"");
}

}  // namespace

std::optional<ExchangedBoxes> parseExchanged(std::string_view text, const std::filesystem::path& file) {
    const std::string_view content = trim(text);
    if (looksLikeCoco(content)) {
        try {
            return ExchangedBoxes{.format = Format::coco, .boxes = cocoBoxesIn(JsonField::parse(content))};
        } catch (const Error& error) {
            fail("{}: {}", file.string(), error.what());
        }
    }
    const std::string_view firstLine = trim(content.substr(0, content.find('\n')));
    if (motNumbersIn(firstLine)) return ExchangedBoxes{.format = Format::mot, .boxes = motBoxesIn(text, file)};
    if (!yoloNumbersIn(firstLine)) return std::nullopt;
    ExchangedBoxes single{.format = Format::yolo};
    addYoloFile(text, file, file.filename(), single.boxes);
    return single;
}

ExchangedBoxes readYoloFolder(const std::filesystem::path& folder) {
    ExchangedBoxes all{.format = Format::yolo};
    for (const std::filesystem::path& file : listFiles(folder)) {
        if (lowerExtension(file) != ".txt" || file.filename() == kYoloClassesFile) continue;
        addYoloFile(decodeText(readFile(file, 16 * kMebibyte)), file, file.lexically_relative(folder), all.boxes);
    }
    if (all.boxes.empty()) fail("{}: the folder has no labels in YOLO's format", folder.string());
    return all;
}

}  // namespace rankface::pipeline
