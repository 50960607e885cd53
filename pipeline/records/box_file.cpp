#include "pipeline/records/box_file.hpp"

#include "base/files.hpp"
#include "base/secrets.hpp"
#include "base/text.hpp"
#include "detector/faces/geometry.hpp"

namespace rankface::pipeline {
namespace {

namespace fs = std::filesystem;

constexpr double kShapeTolerance = 0.02;
/// A box is followed for about so long after its row.
constexpr double kSecondsBridged = 1.5;

/// A name as it is after a table has been read, which changes stray bytes and line ends.
std::string asRead(const fs::path& name) {
    return decodeText(name.string());
}

/// The ends of a path, shortest first: "a.jpg", "im/a.jpg" and so on.
std::vector<std::string> endsOf(const fs::path& name) {
    const fs::path path = fs::path(replaceAll(asRead(name), "\\", "/")).lexically_normal();
    std::vector<std::string> ends;
    for (auto part = path.end(); part != path.begin();) {
        --part;
        ends.push_back(ends.empty() ? part->string() : (*part / ends.back()).string());
    }
    return ends;
}

/// Finds the inputs that a name in a file of boxes may stand for.
class InputIndex {
public:
    struct Match {
        std::vector<int> inputs{};
        /// The name leads to that file, or is the end of its path. Otherwise they only end alike, as after a move.
        bool whole = false;
        std::size_t parts = 0;     ///< How many they have in common.
        bool isOtherFile = false;  ///< The name is that of a file which is no input.
    };

    InputIndex(const std::vector<Input>& inputs, const fs::path& boxes)
        : inputs_(inputs), folder_(boxes.parent_path()) {
        for (int index = 0; index < countOf(inputs); ++index) {
            const bool isNew = !byPath_.contains(asRead(canonicalPath(inputs[index].name)));
            byPath_[asRead(canonicalPath(inputs[index].name))].push_back(index);
            if (!isNew) continue;
            for (const std::string& end : endsOf(absolutePath(inputs[index].name))) byEnd_[end].push_back(index);
        }
    }

    [[nodiscard]] Match find(const std::string& name) const {
        Match match;
        fs::path other;
        std::error_code ignored;
        for (const fs::path& path : {fs::path(name), folder_ / name}) {
            if (const auto same = byPath_.find(asRead(canonicalPath(path))); same != byPath_.end())
                return {same->second, true};
            if (other.empty() && fs::is_regular_file(path, ignored)) other = path;
        }
        const std::vector<std::string> ends = endsOf(name);
        const std::vector<int>* alike = nullptr;
        for (; match.parts < ends.size() && byEnd_.contains(ends[match.parts]); ++match.parts)
            alike = &byEnd_.at(ends[match.parts]);
        match.whole = match.parts == ends.size();
        if (other.empty()) {
            if (alike != nullptr) match.inputs = *alike;
            return match;
        }
        // A copy of an input is as good as the input.
        const bool isCopy = alike != nullptr && alike->size() == 1 && isRereadable(inputs_[alike->front()].name) &&
                            fileFingerprint(other) == inputFingerprint(inputs_[alike->front()].name);
        return isCopy ? Match{*alike, true} : Match{.isOtherFile = true};
    }

private:
    const std::vector<Input>& inputs_;
    fs::path folder_;
    std::map<std::string, std::vector<int>> byPath_;
    std::map<std::string, std::vector<int>> byEnd_;
};

}  // namespace

BoxFile::BoxFile(const fs::path& file, const std::vector<Input>& inputs, Console& console)
    : rows_(file), console_(console), byInput_(inputs.size()) {
    const InputIndex index(inputs, file);
    const bool noChoice = inputs.size() == 1 && rows_.bySource.size() == 1;
    std::vector<std::string> movedFrom(inputs.size());
    std::vector<const BoxRow*> passedOver;
    bool warned = false;
    for (const auto& [source, rows] : rows_.bySource) {
        const std::string name = nameWithoutSecrets(source);
        InputIndex::Match match = index.find(name);
        const std::string place = rows_.placeOf(rows.front());
        if (match.inputs.empty() && noChoice) {
            match.inputs = {0};
            if (fs::path(name).filename() != fs::path(inputs[0].name).filename()) byInput_[0].otherName = name;
        } else if (match.isOtherFile) {
            passedOver.push_back(&rows.front());
            continue;
        }
        if (match.inputs.empty()) fail("{}: {} is none of the inputs, and there is no such file", place, name);
        const std::string& input = inputs[match.inputs.front()].name;
        if (match.parts > 0 && match.inputs.size() > 1)
            fail("{}: {} may stand for {} or for {}", place, name, input, inputs[match.inputs[1]].name);
        if (!match.whole) {
            const std::string earlier = std::exchange(movedFrom[match.inputs.front()], name);
            if (!earlier.empty() && endsOf(earlier) != endsOf(name))
                fail("{}: both {} and {} may stand for {}", place, name, earlier, input);
            if (match.parts < 2 && !std::exchange(warned, true))
                console.warn(fmt::format("{}: the boxes of {} are used for {}", place, name, input));
        }
        for (const int each : match.inputs) {
            for (const BoxRow& row : rows) byInput_[each].rows.push_back(&row);
        }
    }
    if (passedOver.empty()) return;
    console.warn(fmt::format("{}: the rows of {} that {} no input are passed over",
                             rows_.placeOf(*std::ranges::min(passedOver, {}, &BoxRow::line)),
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
            fail("{}: {} has many pictures, so the row needs a frame or a time", file.rows_.placeOf(*row), input_);
        }
    }
}

Face BoxFile::Reader::placed(const BoxRow& row, Size picture) const {
    const Size size = row.size.area() > 0 ? row.size : picture;
    const double across = 1.0 * picture.width / size.width;
    const double down = 1.0 * picture.height / size.height;
    if (otherName_.empty() ? std::abs(across / down - 1) > kShapeTolerance : size != picture) {
        fail("{}: the row is for a picture of {}x{}, but {} is {}x{}", file_->rows_.placeOf(row), size.width,
             size.height, input_, picture.width, picture.height);
    }
    if (!row.face) return {};
    Face face = stretchedFace(*row.face, across, down);
    if (face.x > picture.width || face.y > picture.height || face.x + face.w < 0 || face.y + face.h < 0)
        fail("{}: the box lies outside the picture of {}x{}", file_->rows_.placeOf(row), picture.width, picture.height);
    return withBox(face, {face.x, face.y, std::max(face.w, 1.0), std::max(face.h, 1.0)});
}

std::vector<Face> BoxFile::Reader::facesIn(const Picture& picture) {
    std::vector<Face> faces;
    std::set<int> ids;
    const auto takeUpTo = [&](auto& rows, auto last) {
        for (; !rows.empty() && rows.begin()->first <= last; rows.erase(rows.begin())) {
            const BoxRow& row = *rows.begin()->second;
            Face face = placed(row, picture.size());
            lastTimeWithRow_ = picture.time;
            if (face.id != 0 && !ids.insert(face.id).second) {
                file_->console_.warn(
                    fmt::format("{}: another box in this picture has the id {}, so this one gets a new id",
                                file_->rows_.placeOf(row), std::exchange(face.id, 0)));
            }
            if (row.face) faces.push_back(face);
        }
    };
    // The picture's own index is only reckoned after a seek.
    takeUpTo(byFrame_, pictures_++);
    takeUpTo(byTime_, picture.time + std::min(frameSeconds_, picture.time - lastTime_.value_or(-frameSeconds_)) / 2);
    lastTime_ = picture.time;
    return faces;
}

void BoxFile::Reader::finish() const {
    const BoxRows& rows = file_->rows_;
    const double end = lastTime_.value_or(0);
    if (!byFrame_.empty() || !byTime_.empty()) {
        fail("{}: the row lies past the end of {}, whose last frame is {}, at {:.3f} s",
             rows.placeOf(*(byFrame_.empty() ? byTime_.begin()->second : byFrame_.begin()->second)), input_,
             pictures_ - 1, end);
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
