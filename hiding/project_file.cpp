#include "hiding/project_file.hpp"

#include <fmt/ranges.h>

#include <charconv>
#include <fstream>
#include <nlohmann/json.hpp>

#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "detector/faces/geometry.hpp"
#include "hiding/painting.hpp"

namespace rankface::hiding {
namespace {

namespace fs = std::filesystem;

constexpr int kProjectVersion = 3;
constexpr std::string_view kReplacedMark = " (replaced)";

// In the order of the enumerations.
constexpr std::array<std::string_view, 5> kEvidenceNames{"sure", "weak", "followed", "drawn", "mixed"};
constexpr std::array<std::string_view, 12> kDoubtNames{"start",         "end",       "gap",       "near miss",
                                                       "crossing",      "no face",   "lost edit", "handover",
                                                       "narrow search", "unchecked", "lookalike", "returned"};
constexpr std::array<std::string_view, 14> kEditNames{"keep",  "hide",    "remove",  "split",      "join",
                                                      "trim",  "correct", "draw",    "draw still", "name",
                                                      "style", "trust",   "dismiss", "confirm"};
constexpr std::array<std::string_view, 3> kAppearanceNames{"first", "unconfirmed", "confirmed"};

template <typename Enum>
std::string_view nameOf(Enum value, std::span<const std::string_view> names) {
    return names[static_cast<std::size_t>(value)];
}

/// Those of the keys of an edit that only some kinds have.
std::vector<std::string_view> keysOf(Edit::Kind kind) {
    using Kind = Edit::Kind;
    switch (kind) {
        case Kind::draw:
        case Kind::drawStill: return {"file", "fileBytes", "sightings", "newId", "awaitsFollowing"};
        case Kind::remove:
        case Kind::trim: return {"person", "start", "end"};
        case Kind::split: return {"person", "start", "newId"};
        case Kind::join: return {"person", "other"};
        case Kind::correct: return {"person", "box"};
        case Kind::name: return {"person", "name"};
        case Kind::style: return {"person", "style"};
        case Kind::dismiss: return {"person", "doubt"};
        default: return {"person"};
    }
}

std::string fromHexadecimal(std::string_view digits) {
    std::string bytes;
    for (; digits.size() >= 2; digits.remove_prefix(2)) {
        std::uint8_t byte = 0;
        std::from_chars(digits.data(), digits.data() + 2, byte, 16);
        bytes += static_cast<char>(byte);
    }
    return bytes;
}

/// Version 1 hashed only samples of a file, and wrote "size:hash". Later versions keep such a fingerprint until its
/// file is analysed again.
bool hasSampledFingerprint(const Findings& findings) {
    constexpr std::size_t kHashDigits = 16;
    return std::ranges::count(findings.fingerprint, ':') == 1 && findings.fingerprint.size() > kHashDigits;
}

std::optional<std::string> sampledFingerprintOf(const fs::path& file) {
    constexpr std::int64_t kSamples = 64;
    constexpr std::int64_t kSampleBytes = 1 << 16;
    std::error_code problem;
    const auto size = static_cast<std::int64_t>(fs::file_size(file, problem));
    if (problem) return std::nullopt;
    // A small file is one sample. Of a large one, the first sample is its start and the last its end.
    const bool isReadWhole = size <= kSamples * kSampleBytes;
    const std::int64_t samples = isReadWhole ? 1 : kSamples;
    std::string bytes(static_cast<std::size_t>(isReadWhole ? size : kSampleBytes), '\0');
    std::ifstream stream(file, std::ios::binary);
    std::uint64_t hash = stableHash("");
    for (std::int64_t sample = 0; sample < samples; ++sample) {
        stream.seekg(sample * (size - kSampleBytes) / (kSamples - 1));
        if (!stream.read(bytes.data(), std::ssize(bytes))) return std::nullopt;
        hash = stableHash(bytes, hash);
    }
    return fmt::format("{}:{:016x}", size, hash);
}

class ProjectWriter {
public:
    explicit ProjectWriter(const fs::path& file) : folder_(canonicalPath(file).parent_path()) {}

    [[nodiscard]] Json source(const Findings& findings) const {
        Json json = version(FileVersion::of(findings));
        json["settings"] = findings.settings;
        json["complete"] = findings.complete();
        if (findings.timing) json["timing"] = timing(*findings.timing);
        if (std::isfinite(findings.analysedUntil)) json["analysedUntil"] = findings.analysedUntil;
        if (std::isfinite(findings.firstFrame) && std::isfinite(findings.lastFrame))
            json["searched"] = {findings.firstFrame, findings.lastFrame};
        if (findings.size.area() > 0) json["size"] = {findings.size.width, findings.size.height};
        if (findings.pixels != 0) json["pixels"] = fmt::format("{:016x}", findings.pixels);
        for (const auto& [name, value] : findings.options) json["options"].push_back(Json::array({name, value}));
        json["cuts"] = findings.cuts;
        Json tracks = Json::array();
        for (const Track& track : findings.tracks) {
            Json entry{{"id", track.id}};
            if (track.appearance != Appearance::first) entry["appearance"] = nameOf(track.appearance, kAppearanceNames);
            entry["sightings"] = sightings(track.sightings);
            tracks.push_back(std::move(entry));
        }
        Json doubts = Json::array();
        for (const Doubt& doubt : findings.doubts) {
            doubts.push_back({{"kind", nameOf(doubt.kind, kDoubtNames)},
                              {"time", doubt.time},
                              {"box", box(doubt.box)},
                              {"id", doubt.id},
                              {"otherId", doubt.otherId},
                              {"urgency", doubt.urgency}});
        }
        json["doubts"] = std::move(doubts);
        json["tracks"] = std::move(tracks);  // Last, since adding a member copies those before it.
        if (findings.foundSoFar) json["foundSoFar"] = foundFaces(*findings.foundSoFar);
        return json;
    }

    [[nodiscard]] Json edit(const Edit& edit) const {
        using Kind = Edit::Kind;
        Json json{{"kind", nameOf(edit.kind, kEditNames)}, {"fingerprint", edit.person.source.fingerprint}};
        for (const FileVersion& copy : edit.copies) json["copies"].push_back(version(copy));
        if (edit.retimed) json["retimed"] = true;
        if (edit.awaitsFollowing) json["awaitsFollowing"] = true;
        if (edit.withPrevious) json["withPrevious"] = true;
        if (edit.newId != 0) json["newId"] = edit.newId;
        if (edit.draws()) {
            json.update(name(edit.person.source.file));
            json["sightings"] = sightings(edit.path);
            return json;
        }
        json["person"] = anchor(edit.person);
        if (edit.kind == Kind::join) {
            json["other"] = anchor(edit.other);
            json["other"]["fingerprint"] = edit.other.source.fingerprint;
        }
        if (edit.kind == Kind::split) json["start"] = edit.start;
        if (edit.hasTimeRange()) json.update({{"start", edit.start}, {"end", edit.end}});
        if (edit.kind == Kind::correct) json["box"] = box(edit.box);
        if (edit.kind == Kind::name) json["name"] = edit.name;
        if (edit.kind == Kind::dismiss) json["doubt"] = nameOf(edit.dismissed, kDoubtNames);
        if (const std::optional<MaskStyle>& style = edit.style) {
            json["style"] = {{"mask", nameOf(style->kind, kMaskNames)},
                             {"shape", nameOf(style->shape, kShapeNames)},
                             {"margin", marginOf(*style)},
                             {"strength", style->strength},
                             {"colour", style->colour}};
        }
        return json;
    }

private:
    /// JSON can hold only Unicode, so a name in any other encoding has its exact bytes beside it.
    [[nodiscard]] Json name(const fs::path& file) const {
        const std::string bytes = relativeName(file, folder_);
        Json json{{"file", validUtf8(bytes)}};
        if (json["file"] != bytes) {
            const std::vector<std::uint8_t> numbers(bytes.begin(), bytes.end());
            json["fileBytes"] = fmt::format("{:02x}", fmt::join(numbers, ""));
        }
        return json;
    }

    [[nodiscard]] Json version(const FileVersion& version) const {
        Json json = name(version.file);
        json["fingerprint"] = version.fingerprint;
        return json;
    }

    static Json timing(const Timing& timing) {
        Json json = Json::object();
        if (timing.givenFrameRate > 0) json["givenFrameRate"] = timing.givenFrameRate;
        if (std::isfinite(timing.firstRepair)) json["firstRepair"] = timing.firstRepair;
        if (timing.stepsBack) json["stepsBack"] = true;
        return json;
    }

    static Json box(const Box& box) { return {box.x, box.y, box.w, box.h}; }

    [[nodiscard]] Json anchor(const Anchor& anchor) const {
        Json json = name(anchor.source.file);
        json.update({{"time", anchor.time}, {"box", box(anchor.box)}, {"id", anchor.id}});
        return json;
    }

    static Json sightings(const std::vector<Sighting>& all) {
        Json rows = Json::array();
        for (const Sighting& at : all)
            rows.push_back({at.time, at.x, at.y, at.w, at.h, at.angle, at.score, nameOf(at.evidence, kEvidenceNames)});
        return rows;
    }

    static Json foundFaces(const std::vector<FoundFace>& all) {
        Json rows = Json::array();
        for (const auto& [time, face] : all) {
            Json row{time, face.x, face.y, face.w, face.h, face.angle, face.score};
            if (face.landmarks) {
                for (const FacePoint& point : *face.landmarks) row.insert(row.end(), {point.x, point.y});
            }
            rows.push_back(std::move(row));
        }
        return rows;
    }

    fs::path folder_;
};

class ProjectReader {
public:
    ProjectReader(const fs::path& file, int version) : folder_(canonicalPath(file).parent_path()), version_(version) {}

    ProjectContent project(const JsonField& root) {
        root.allowOnly({"format", "version", "retiredIds", "edits", "sources"});
        ProjectContent content;
        for (const JsonField& field : root["sources"].elements()) {
            const Findings& findings = content.sources.emplace_back(source(field));
            fingerprints_.try_emplace(findings.file, findings.fingerprint);
            for (const Track& track : findings.tracks) takenIds_.insert(track.id);
        }
        for (const JsonField& field : root["edits"].elements()) content.edits.push_back(edit(field));
        for (const JsonField& id : root.elementsOf("retiredIds")) content.usedIds.insert(id.integer(1, kLargestId));
        return content;
    }

private:
    [[nodiscard]] Findings source(const JsonField& field) const {
        field.allowOnly({"file", "fileBytes", "fingerprint", "settings", "complete", "analysedUntil", "timing",
                         "searched", "size", "pixels", "options", "cuts", "doubts", "tracks", "foundSoFar"});
        Findings findings{path(field), field["fingerprint"].text(), field["settings"].text()};
        // Version 1 kept only a hash of a search's settings. Boxes that were given had no search.
        if (hasSampledFingerprint(findings) && !findings.settings.starts_with("boxes "))
            findings.settings = kUnrecordedSearch;
        if (const auto stated = field.find("timing")) findings.timing = timing(*stated);
        if (const auto until = field.find("analysedUntil")) findings.analysedUntil = time(*until);
        if (field["complete"].truth()) findings.analysedUntil = std::numeric_limits<double>::infinity();
        if (const auto searched = field.find("searched")) {
            const std::vector<JsonField> ends = searched->elements(2, 2);
            findings.firstFrame = time(ends[0]);
            findings.lastFrame = time(ends[1]);
        } else if (!findings.complete()) {
            findings.lastFrame = findings.analysedUntil;
        }
        if (const auto size = field.find("size")) {
            const std::vector<JsonField> sides = size->elements(2, 2);
            findings.size = {sides[0].integer(1, kMaxSide), sides[1].integer(1, kMaxSide)};
        }
        if (const auto pixels = field.find("pixels"))
            findings.pixels = std::strtoull(pixels->text().c_str(), nullptr, 16);
        for (const JsonField& option : field.elementsOf("options"))
            findings.options.emplace_back(option.elements(2, 2)[0].text(), option.elements()[1].text());
        for (const JsonField& cut : field["cuts"].elements()) findings.cuts.push_back(time(cut));
        std::ranges::sort(findings.cuts);
        for (const JsonField& track : field["tracks"].elements()) {
            track.allowOnly({"id", "appearance", "sightings"});
            findings.tracks.push_back({track["id"].integer(1, kLargestId), sightings(track["sightings"])});
            if (const auto appearance = track.find("appearance"))
                findings.tracks.back().appearance = static_cast<Appearance>(appearance->choice(kAppearanceNames));
        }
        if (const auto found = field.find("foundSoFar")) findings.foundSoFar = foundFaces(*found);
        for (const JsonField& each : field["doubts"].elements()) findings.doubts.push_back(doubt(each));
        return findings;
    }

    static Timing timing(const JsonField& field) {
        field.allowOnly({"givenFrameRate", "firstRepair", "stepsBack"});
        Timing timing;
        if (const auto rate = field.find("givenFrameRate")) timing.givenFrameRate = rate->number(0.001, 1e6);
        if (const auto repair = field.find("firstRepair")) timing.firstRepair = time(*repair);
        if (const auto stepsBack = field.find("stepsBack")) timing.stepsBack = stepsBack->truth();
        return timing;
    }

    static Doubt doubt(const JsonField& field) {
        field.allowOnly({"kind", "time", "box", "id", "otherId", "urgency"});
        Doubt doubt{.kind = static_cast<Doubt::Kind>(field["kind"].choice(kDoubtNames)),
                    .time = time(field["time"]),
                    .box = box(field["box"], 0),
                    .id = field["id"].integer(0, kLargestId),
                    .otherId = field["otherId"].integer(0, kLargestId)};
        if (const auto urgency = field.find("urgency")) doubt.urgency = urgency->number(0, 1);
        return doubt;
    }

    [[nodiscard]] Edit edit(const JsonField& field) {
        Edit edit{static_cast<Edit::Kind>(field["kind"].choice(kEditNames))};
        std::vector<std::string_view> keys = keysOf(edit.kind);
        keys.insert(keys.end(), {"kind", "fingerprint", "copies", "retimed", "withPrevious"});
        field.allowOnly(keys);
        if (const auto awaits = field.find("awaitsFollowing")) edit.awaitsFollowing = awaits->truth();
        if (const auto together = field.find("withPrevious")) edit.withPrevious = together->truth();
        if (const auto retimed = field.find("retimed")) edit.retimed = retimed->truth();
        if (const auto id = field.find("newId")) edit.newId = newId(*id);
        for (const JsonField& copy : field.elementsOf("copies")) {
            copy.allowOnly({"file", "fileBytes", "fingerprint"});
            edit.copies.push_back({path(copy), copy["fingerprint"].text()});
        }
        if (edit.draws()) {
            edit.person.source = version(field, field.find("fingerprint"));
            edit.path = sightings(field["sightings"]);
        } else {
            readEditOfPerson(field, edit);
        }
        try {
            checkEdit(edit);
        } catch (const Error& error) {
            field.refuse(fmt::format("is wrong: {}", error.what()));
        }
        return edit;
    }

    void readEditOfPerson(const JsonField& field, Edit& edit) const {
        using Kind = Edit::Kind;
        field["person"].allowOnly({"file", "fileBytes", "time", "box", "id"});
        edit.person = anchor(field["person"], field.find("fingerprint"));
        if (edit.kind == Kind::join) {
            const JsonField other = field["other"];
            other.allowOnly({"file", "fileBytes", "time", "box", "id", "fingerprint"});
            const bool isInSameFile = path(other) == path(field["person"]);
            edit.other = anchor(other, (isInSameFile ? field : other).find("fingerprint"));
        }
        if (edit.kind == Kind::split || edit.hasTimeRange()) edit.start = time(field["start"]);
        if (edit.hasTimeRange()) edit.end = time(field["end"]);
        if (edit.kind == Kind::correct) edit.box = box(field["box"], 1);
        if (edit.kind == Kind::name) edit.name = field["name"].text();
        if (edit.kind == Kind::dismiss) edit.dismissed = static_cast<Doubt::Kind>(field["doubt"].choice(kDoubtNames));
        if (const auto own = field.find("style")) edit.style = style(*own);
    }

    int newId(const JsonField& field) {
        const int id = field.integer(1, kLargestId);
        if (!takenIds_.insert(id).second) field.refuse(fmt::format("is {}, which is the id of someone else", id));
        return id;
    }

    /// The path in an object that has "file". Its exact bytes, "fileBytes", are ignored once a user has edited "file"
    /// so that the two differ.
    [[nodiscard]] fs::path path(const JsonField& field) const {
        const std::string& name = field["file"].text();
        const std::optional<JsonField> digits = field.find("fileBytes");
        const std::string bytes = digits ? fromHexadecimal(digits->text()) : "";
        return absolutePath(digits && validUtf8(bytes) == name ? bytes : name, folder_);
    }

    /// The file that an edit is for. If the edit states no fingerprint, it takes that of the source with the same path.
    [[nodiscard]] FileVersion version(const JsonField& field, const std::optional<JsonField>& fingerprint) const {
        const fs::path file = path(field);
        if (fingerprint) return {file, fingerprint->text()};
        if (const auto source = fingerprints_.find(file); source != fingerprints_.end()) return {file, source->second};
        const std::string name = file.string();
        // When another file took the name of an edit's file, version 1 marked the name in the edit, so that the edit
        // would not apply to the newcomer.
        if (version_ == 1 && name.ends_with(kReplacedMark))
            return {name.substr(0, name.size() - kReplacedMark.size()), ""};
        // Version 2 has no fingerprint for the other person of a join, whose file may have left the project.
        const bool mayBeGone = version_ == 1 || (version_ == 2 && !field.find("sightings"));
        if (!mayBeGone) field["file"].refuse("is none of the project's sources");
        return {file, ""};
    }

    static double time(const JsonField& field) { return field.number(-kLatestTime, kLatestTime); }

    static Box box(const JsonField& field, double smallest) {
        const std::vector<JsonField> sides = field.elements(4, 4);
        return {sides[0].number(-kFarthestPlace, kFarthestPlace), sides[1].number(-kFarthestPlace, kFarthestPlace),
                sides[2].number(smallest, kFarthestPlace), sides[3].number(smallest, kFarthestPlace)};
    }

    static MaskStyle style(const JsonField& field) {
        field.allowOnly({"mask", "shape", "margin", "strength", "colour"});
        MaskStyle style{static_cast<MaskKind>(field["mask"].choice(kMaskNames)), field["margin"].number(0, 10),
                        field["strength"].number(0, 100), static_cast<MaskShape>(field["shape"].choice(kShapeNames))};
        std::ranges::transform(field["colour"].elements(3, 3), style.colour.begin(),
                               [](const JsonField& part) { return static_cast<std::uint8_t>(part.integer(0, 255)); });
        return style;
    }

    [[nodiscard]] Anchor anchor(const JsonField& field, const std::optional<JsonField>& fingerprint) const {
        return {version(field, fingerprint), time(field["time"]), box(field["box"], 0),
                field["id"].integer(0, kLargestId)};
    }

    /// From [time, x, y, w, h, angle, score, evidence]. Nothing for a row of any other form.
    static std::optional<Sighting> sighting(const Json& row) {
        if (!row.is_array() || row.size() != 8 || !row[7].is_string()) return std::nullopt;
        if (!std::all_of(row.begin(), row.end() - 1, std::mem_fn(&Json::is_number))) return std::nullopt;
        const auto* evidence = std::ranges::find(kEvidenceNames, row[7].get_ref<const std::string&>());
        if (evidence == kEvidenceNames.end()) return std::nullopt;
        const Box box{row[1], row[2], row[3], row[4]};
        return Sighting{box, row[0], row[5], row[6], static_cast<Evidence>(evidence - kEvidenceNames.begin())};
    }

    /// Only their form is checked here. `Project` checks the values, wherever they come from.
    static std::vector<Sighting> sightings(const JsonField& field) {
        if (!field.json().is_array()) field.refuse("must be a list");
        std::vector<Sighting> all;
        all.reserve(field.json().size());
        for (const Json& row : field.json()) {
            const std::optional<Sighting> parsed = sighting(row);
            if (!parsed)
                field.refuse(fmt::format("must have seven numbers and the kind of evidence in entry {}", all.size()));
            all.push_back(*parsed);
        }
        return all;
    }

    static std::vector<FoundFace> foundFaces(const JsonField& field) {
        constexpr std::size_t kPlainCells = 7;
        constexpr std::size_t kCellsWithLandmarks = kPlainCells + 2 * std::tuple_size_v<Landmarks>;
        if (!field.json().is_array()) field.refuse("must be a list");
        const auto isInRange = [](const Json& cell) {
            return cell.is_number() && std::abs(cell.get<double>()) <= kLatestTime;
        };
        std::vector<FoundFace> all;
        for (const Json& row : field.json()) {
            const bool hasRightLength =
                row.is_array() && (row.size() == kPlainCells || row.size() == kCellsWithLandmarks);
            if (!hasRightLength || !std::all_of(row.begin(), row.end(), isInRange))
                field.refuse(fmt::format("must have 7 or 17 numbers in entry {}", all.size()));
            FoundFace found{row[0], {{row[1], row[2], row[3], row[4]}, row[6], row[5]}};
            if (row.size() == kCellsWithLandmarks) {
                Landmarks& points = found.face.landmarks.emplace();
                for (std::size_t index = 0; index < points.size(); ++index)
                    points[index] = {row[kPlainCells + 2 * index], row[kPlainCells + 2 * index + 1]};
            }
            if (!isUsable(found.face) || (!all.empty() && found.time < all.back().time))
                field.refuse(fmt::format("has no usable box, or is out of order, in entry {}", all.size()));
            all.push_back(found);
        }
        return all;
    }

    fs::path folder_;
    int version_;
    std::map<fs::path, std::string> fingerprints_;
    std::set<int> takenIds_;
};

}  // namespace

FingerprintAliases::FingerprintAliases(std::span<const Findings> sources)
    : hasSampledFingerprints_(std::ranges::any_of(sources, hasSampledFingerprint)) {}

std::optional<std::string> FingerprintAliases::of(const fs::path& file) const {
    return hasSampledFingerprints_ ? sampledFingerprintOf(file) : std::nullopt;
}

std::string projectJson(const ProjectContent& content, const fs::path& file) {
    const ProjectWriter writer(file);
    Json json{{"format", kProjectFormat},
              {"version", kProjectVersion},
              {"retiredIds", Json::array()},
              {"edits", Json::array()},
              {"sources", Json::array()}};
    std::set<int> retired = content.usedIds;
    for (const Edit& edit : content.edits) {
        json["edits"].push_back(writer.edit(edit));
        retired.erase(edit.newId);
    }
    for (const Findings& source : content.sources) {
        json["sources"].push_back(writer.source(source));
        for (const Track& track : source.tracks) retired.erase(track.id);
    }
    json["retiredIds"] = retired;
    return jsonText(json);
}

ProjectContent parseProjectJson(std::string_view json, const fs::path& file) {
    const JsonField root = JsonField::parse(decodeText(json));
    const int version = root.requireFormat("project", kProjectFormat, kProjectVersion);
    return ProjectReader(file, version).project(root);
}

}  // namespace rankface::hiding
