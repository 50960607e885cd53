#include "pipeline/records/box_file.hpp"

#include "base/files.hpp"
#include "base/secrets.hpp"
#include "base/text.hpp"
#include "detector/faces/geometry.hpp"

namespace rankface::pipeline {
namespace {

namespace fs = std::filesystem;

/// How far the aspect ratios of a picture and of a scaled copy of it may differ.
constexpr double kShapeTolerance = 0.02;
/// Hiding follows a box for about so long after its last row. A video that goes on for longer gets a warning.
constexpr double kSecondsBridged = 1.5;

/// Reading a file of boxes repairs stray bytes and line suffixes. This does the same to a name, so that the two
/// compare.
std::string asRead(const fs::path& name) {
    return decodeText(name.string());
}

/// The suffixes of a path, shortest first: "a.jpg", "im/a.jpg" and so on.
std::vector<std::string> suffixesOf(const fs::path& name) {
    const fs::path path = fs::path(replaceAll(asRead(name), "\\", "/")).lexically_normal();
    std::vector<std::string> suffixes;
    for (auto part = path.end(); part != path.begin();) {
        --part;
        suffixes.push_back(suffixes.empty() ? part->string() : (*part / suffixes.back()).string());
    }
    return suffixes;
}

/// Finds the inputs that a name in a file of boxes may stand for.
class InputIndex {
public:
    struct Match {
        std::vector<int> inputs{};
        /// The name leads to the input, or is a suffix of its path. Otherwise they only end alike, as after a move.
        bool isWhole = false;
        std::size_t commonParts = 0;  ///< How many parts at the end of the name and of the path are the same.
        bool isOtherFile = false;     ///< The name is that of a file which is no input.
    };

    InputIndex(const std::vector<Input>& inputs, const fs::path& boxes)
        : inputs_(inputs), folder_(boxes.parent_path()) {
        for (int index = 0; index < countOf(inputs); ++index) {
            const bool isNew = !byPath_.contains(asRead(canonicalPath(inputs[index].name)));
            byPath_[asRead(canonicalPath(inputs[index].name))].push_back(index);
            if (!isNew) continue;
            for (const std::string& suffix : suffixesOf(absolutePath(inputs[index].name)))
                bySuffix_[suffix].push_back(index);
        }
    }

    [[nodiscard]] Match find(const std::string& name) const {
        Match match;
        fs::path other;  // A file that the name leads to, and that is no input.
        std::error_code ignored;
        for (const fs::path& path : {fs::path(name), folder_ / name}) {
            if (const auto same = byPath_.find(asRead(canonicalPath(path))); same != byPath_.end())
                return {.inputs = same->second, .isWhole = true};
            if (other.empty() && fs::is_regular_file(path, ignored)) other = path;
        }
        const std::vector<std::string> suffixes = suffixesOf(name);
        const std::vector<int>* alike = nullptr;
        for (; match.commonParts < suffixes.size() && bySuffix_.contains(suffixes[match.commonParts]);
             ++match.commonParts)
            alike = &bySuffix_.at(suffixes[match.commonParts]);
        match.isWhole = match.commonParts == suffixes.size();
        if (other.empty()) {
            if (alike != nullptr) match.inputs = *alike;
            return match;
        }
        // A copy of an input is as good as the input.
        const bool isCopy = alike != nullptr && alike->size() == 1 && isRereadable(inputs_[alike->front()].name) &&
                            fileFingerprint(other) == inputFingerprint(inputs_[alike->front()].name);
        return isCopy ? Match{.inputs = *alike, .isWhole = true} : Match{.isOtherFile = true};
    }

private:
    const std::vector<Input>& inputs_;
    fs::path folder_;
    std::map<std::string, std::vector<int>> byPath_;
    std::map<std::string, std::vector<int>> bySuffix_;
};

}  // namespace

BoxFile::BoxFile(const fs::path& file, const std::vector<Input>& inputs, Console& console)
    : rows_(file, inputs), console_(console), byInput_(inputs.size()) {
    const InputIndex index(inputs, file);
    const bool hasOneCandidate = inputs.size() == 1 && rows_.bySource.size() == 1;
    std::vector<std::string> movedFrom(inputs.size());
    std::vector<const BoxRow*> passedOver;
    bool warned = false;
    for (const auto& [source, rows] : rows_.bySource) {
        const std::string name = nameWithoutSecrets(source);
        InputIndex::Match match = index.find(name);
        const std::string location = rows_.locationOf(rows.front());
        if (match.inputs.empty() && hasOneCandidate) {
            match.inputs = {0};
            if (fs::path(name).filename() != fs::path(inputs[0].name).filename()) byInput_[0].otherName = name;
        } else if (match.isOtherFile) {
            passedOver.push_back(&rows.front());
            continue;
        }
        if (match.inputs.empty()) fail("{}: {} is none of the inputs, and there is no such file", location, name);
        const std::string& input = inputs[match.inputs.front()].name;
        if (match.commonParts > 0 && match.inputs.size() > 1)
            fail("{}: {} may stand for {} or for {}", location, name, input, inputs[match.inputs[1]].name);
        if (!match.isWhole) {
            const std::string earlier = std::exchange(movedFrom[match.inputs.front()], name);
            if (!earlier.empty() && suffixesOf(earlier) != suffixesOf(name))
                fail("{}: both {} and {} may stand for {}", location, name, earlier, input);
            if (match.commonParts < 2 && !std::exchange(warned, true))
                console.warn(fmt::format("{}: the boxes of {} are used for {}", location, name, input));
        }
        for (const int each : match.inputs) {
            for (const BoxRow& row : rows) byInput_[each].rows.push_back(&row);
        }
    }
    if (passedOver.empty()) return;
    console.warn(fmt::format("{}: the rows of {} that {} no input are passed over",
                             rows_.locationOf(*std::ranges::min(passedOver, {}, &BoxRow::line)),
                             counted(countOf(passedOver), "file"), passedOver.size() == 1 ? "is" : "are"));
}

BoxFile::Reader BoxFile::readerFor(int index, const std::string& name, const media::SourceInfo& info) const {
    if (byInput_[index].rows.empty()) fail("{} has no record for {}", rows_.file.string(), name);
    return {*this, byInput_[index], name, info};
}

BoxFile::Reader::Reader(const BoxFile& file, const InputRows& rows, std::string input, const media::SourceInfo& info)
    : file_(&file),
      input_(std::move(input)),
      otherName_(rows.otherName),
      frameSeconds_(info.still ? 1 : 1 / info.frameRate) {
    for (const BoxRow* row : rows.rows) {
        if (row->face) highestId = std::max(highestId, row->face->id);
        if (row->time) {
            byTime_.emplace(*row->time, row);
        } else if (row->frame || (info.still && info.pages == 1)) {
            byFrame_.emplace(row->frame.value_or(0), row);
        } else if (row->face) {
            fail("{}: {} has many pictures, so the row needs a frame or a time", file.rows_.locationOf(*row), input_);
        }
    }
}

Face BoxFile::Reader::faceOf(const BoxRow& row, Size picture) const {
    const Size size = row.size.area() > 0 ? row.size : picture;
    const double scaleX = 1.0 * picture.width / size.width;
    const double scaleY = 1.0 * picture.height / size.height;
    const bool hasOtherShape = std::abs(scaleX / scaleY - 1) > kShapeTolerance;
    if (otherName_.empty() ? hasOtherShape : size != picture) {
        fail("{}: the row is for a picture of {}x{}, but {} is {}x{}", file_->rows_.locationOf(row), size.width,
             size.height, input_, picture.width, picture.height);
    }
    if (!row.face) return {};
    const Face face = row.isInShares ? withBox(*row.face, stretchedBox(*row.face, picture.width, picture.height))
                                     : stretchedFace(*row.face, scaleX, scaleY);
    if (face.x > picture.width || face.y > picture.height || face.x + face.w < 0 || face.y + face.h < 0)
        fail("{}: the box lies outside the picture of {}x{}", file_->rows_.locationOf(row), picture.width,
             picture.height);
    return withBox(face, {face.x, face.y, std::max(face.w, 1.0), std::max(face.h, 1.0)});
}

std::vector<Face> BoxFile::Reader::facesIn(const Picture& picture) {
    std::vector<Face> faces;
    std::set<int> ids;
    const auto takeUpTo = [&](auto& rows, auto last) {
        for (; !rows.empty() && rows.begin()->first <= last; rows.erase(rows.begin())) {
            const BoxRow& row = *rows.begin()->second;
            Face face = faceOf(row, picture.size());
            lastTimeWithRow_ = picture.time;
            if (face.id != 0 && !ids.insert(face.id).second) {
                file_->console_.warn(
                    fmt::format("{}: another box in this picture has the id {}, so this one gets a new id",
                                file_->rows_.locationOf(row), std::exchange(face.id, 0)));
            }
            if (row.face) faces.push_back(face);
        }
    };
    // Pictures are counted here, since a picture's own index is only an estimate after a seek.
    takeUpTo(byFrame_, pictures_++);
    // A row with a time belongs to the nearest picture.
    const double sinceLastPicture = picture.time - lastTime_.value_or(-frameSeconds_);
    takeUpTo(byTime_, picture.time + std::min(frameSeconds_, sinceLastPicture) / 2);
    lastTime_ = picture.time;
    return faces;
}

void BoxFile::Reader::finish() const {
    const BoxRows& rows = file_->rows_;
    const double end = lastTime_.value_or(0);
    if (!byFrame_.empty() || !byTime_.empty()) {
        const BoxRow* leftOver = byFrame_.empty() ? byTime_.begin()->second : byFrame_.begin()->second;
        fail("{}: the row lies past the end of {}, whose last frame is {}, at {:.3f} s", rows.locationOf(*leftOver),
             input_, pictures_ - 1, end);
    }
    if (!otherName_.empty() && lastTimeWithRow_ < end) {
        fail("{}: the boxes are for {}, and end at {:.3f} s, but {} goes on to {:.3f} s", rows.file.string(),
             otherName_, lastTimeWithRow_, input_, end);
    }
    if (end - lastTimeWithRow_ > kSecondsBridged) {
        file_->console_.warn(fmt::format("{}: the rows end at {:.1f} s, but {} goes on to {:.1f} s", rows.file.string(),
                                         lastTimeWithRow_, input_, end));
    }
}

}  // namespace rankface::pipeline
