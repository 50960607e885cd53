#include "hiding/project_file.hpp"

#include <nlohmann/json.hpp>

#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "hiding/painting.hpp"

namespace rankface::hiding {
namespace {

namespace fs = std::filesystem;

constexpr int kProjectVersion = 2;
constexpr std::string_view kReplacedMark = " (replaced)";

// In the order of the enumerations.
constexpr std::array<std::string_view, 5> kEvidenceNames{"sure", "weak", "followed", "drawn", "mixed"};
constexpr std::array<std::string_view, 11> kDoubtNames{"start",         "end",       "gap",       "near miss",
                                                       "crossing",      "no face",   "lost edit", "handover",
                                                       "narrow search", "unchecked", "lookalike"};
constexpr std::array<std::string_view, 13> kEditNames{"keep",  "hide",    "remove", "split",      "join",
                                                      "trim",  "correct", "draw",   "draw still", "name",
                                                      "style", "trust",   "dismiss"};

template <typename Enum>
std::string_view nameOf(Enum value, std::span<const std::string_view> names) {
    return names[static_cast<std::size_t>(value)];
}

class ProjectWriter {
public:
    explicit ProjectWriter(const fs::path& file) : folder_(settledPath(file).parent_path()) {}

    [[nodiscard]] Json source(const Findings& findings) const {
        Json json{{"file", path(findings.file)},
                  {"fingerprint", findings.fingerprint},
                  {"settings", findings.settings},
                  {"complete", findings.complete()}};
        if (std::isfinite(findings.analysedUntil)) json["analysedUntil"] = findings.analysedUntil;
        if (std::isfinite(findings.firstFrame) && std::isfinite(findings.lastFrame))
            json["searched"] = {findings.firstFrame, findings.lastFrame};
        if (findings.size.area() > 0) json["size"] = {findings.size.width, findings.size.height};
        if (findings.pixels != 0) json["pixels"] = fmt::format("{:016x}", findings.pixels);
        for (const auto& [name, value] : findings.options) json["options"].push_back(Json::array({name, value}));
        json["cuts"] = findings.cuts;
        Json tracks = Json::array();
        for (const Track& track : findings.tracks)
            tracks.push_back({{"id", track.id}, {"sightings", sightings(track.sightings)}});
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
        return json;
    }

    [[nodiscard]] Json edit(const Edit& edit) const {
        using Kind = Edit::Kind;
        Json json{{"kind", nameOf(edit.kind, kEditNames)}, {"fingerprint", edit.person.fingerprint}};
        if (edit.awaitsFollowing) json["awaitsFollowing"] = true;
        if (edit.withPrevious) json["withPrevious"] = true;
        if (edit.newId != 0) json["newId"] = edit.newId;
        if (edit.draws()) {
            json.update({{"file", path(edit.person.file)}, {"sightings", sightings(edit.path)}});
            return json;
        }
        json["person"] = anchor(edit.person);
        if (edit.kind == Kind::join) json["other"] = anchor(edit.other);
        if (edit.kind == Kind::split) json["start"] = edit.start;
        if (edit.kind == Kind::trim || edit.kind == Kind::remove)
            json.update({{"start", edit.start}, {"end", edit.end}});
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
    [[nodiscard]] std::string path(const fs::path& file) const {
        return validUtf8(file.lexically_proximate(folder_).generic_string());
    }
    static Json box(const Box& box) { return {box.x, box.y, box.w, box.h}; }

    [[nodiscard]] Json anchor(const Anchor& anchor) const {
        return {{"file", path(anchor.file)}, {"time", anchor.time}, {"box", box(anchor.box)}, {"id", anchor.id}};
    }

    static Json sightings(const std::vector<Sighting>& all) {
        Json rows = Json::array();
        for (const Sighting& at : all)
            rows.push_back({at.time, at.x, at.y, at.w, at.h, at.angle, at.score, nameOf(at.evidence, kEvidenceNames)});
        return rows;
    }

    fs::path folder_;
};

class ProjectReader {
public:
    explicit ProjectReader(const fs::path& file) : folder_(settledPath(file).parent_path()) {}

    [[nodiscard]] Findings source(const JsonField& field) const {
        Findings findings{path(field["file"]), field["fingerprint"].text(), field["settings"].text()};
        if (const auto until = field.find("analysedUntil")) findings.analysedUntil = time(*until);
        if (field["complete"].truth()) findings.analysedUntil = std::numeric_limits<double>::infinity();
        if (const auto searched = field.find("searched")) {
            const std::vector<JsonField> ends = searched->elements(2, 2);
            std::tie(findings.firstFrame, findings.lastFrame) = std::pair(time(ends[0]), time(ends[1]));
        } else if (!findings.complete()) {
            findings.lastFrame = findings.analysedUntil;
        }
        if (const auto size = field.find("size")) {
            const std::vector<JsonField> sides = size->elements(2, 2);
            findings.size = {sides[0].integer(1, kMaxSide), sides[1].integer(1, kMaxSide)};
        }
        if (const auto pixels = field.find("pixels"))
            findings.pixels = std::strtoull(pixels->text().c_str(), nullptr, 16);
        for (const JsonField& option : field.find("options") ? field["options"].elements() : std::vector<JsonField>())
            findings.options.emplace_back(option.elements(2, 2)[0].text(), option.elements()[1].text());
        for (const JsonField& cut : field["cuts"].elements()) findings.cuts.push_back(time(cut));
        for (const JsonField& track : field["tracks"].elements())
            findings.tracks.push_back({track["id"].integer(1, kLargestId), sightings(track["sightings"])});
        for (const JsonField& doubt : field["doubts"].elements()) {
            findings.doubts.push_back({static_cast<Doubt::Kind>(doubt["kind"].choice(kDoubtNames)), time(doubt["time"]),
                                       box(doubt["box"], 0), doubt["id"].integer(0, kLargestId),
                                       doubt["otherId"].integer(0, kLargestId)});
            if (const auto urgency = doubt.find("urgency")) findings.doubts.back().urgency = urgency->number(0, 1);
        }
        return findings;
    }

    [[nodiscard]] Edit edit(const JsonField& field) const {
        using Kind = Edit::Kind;
        Edit edit{static_cast<Kind>(field["kind"].choice(kEditNames))};
        if (const auto awaits = field.find("awaitsFollowing")) edit.awaitsFollowing = awaits->truth();
        if (const auto together = field.find("withPrevious")) edit.withPrevious = together->truth();
        if (const auto id = field.find("newId")) edit.newId = id->integer(1, kLargestId);
        if (edit.draws()) {
            edit.person.file = path(field["file"]);
            edit.path = sightings(field["sightings"]);
            return edit;
        }
        edit.person = anchor(field["person"]);
        if (edit.kind == Kind::join) edit.other = anchor(field["other"]);
        if (edit.kind == Kind::split || edit.kind == Kind::trim || edit.kind == Kind::remove)
            edit.start = time(field["start"]);
        if (edit.kind == Kind::trim || edit.kind == Kind::remove) edit.end = time(field["end"]);
        if (edit.kind == Kind::correct) edit.box = box(field["box"], 1);
        if (edit.kind == Kind::name) edit.name = field["name"].text();
        if (edit.kind == Kind::dismiss) edit.dismissed = static_cast<Doubt::Kind>(field["doubt"].choice(kDoubtNames));
        if (const auto own = field.find("style")) edit.style = style(*own);
        return edit;
    }

private:
    [[nodiscard]] fs::path path(const JsonField& field) const { return (folder_ / field.text()).lexically_normal(); }
    static double time(const JsonField& field) { return field.number(-kLatestTime, kLatestTime); }

    static Box box(const JsonField& field, double smallest) {
        const std::vector<JsonField> sides = field.elements(4, 4);
        return {sides[0].number(-kFarthestPlace, kFarthestPlace), sides[1].number(-kFarthestPlace, kFarthestPlace),
                sides[2].number(smallest, kFarthestPlace), sides[3].number(smallest, kFarthestPlace)};
    }

    static MaskStyle style(const JsonField& field) {
        MaskStyle style{static_cast<MaskKind>(field["mask"].choice(kMaskNames)), field["margin"].number(0, 10),
                        field["strength"].number(0, 100), static_cast<MaskShape>(field["shape"].choice(kShapeNames))};
        std::ranges::transform(field["colour"].elements(3, 3), style.colour.begin(),
                               [](const JsonField& part) { return static_cast<std::uint8_t>(part.integer(0, 255)); });
        return style;
    }

    [[nodiscard]] Anchor anchor(const JsonField& field) const {
        return {path(field["file"]), time(field["time"]), box(field["box"], 0), field["id"].integer(0, kLargestId)};
    }

    /// Only their form is checked here. `Project` checks the values, wherever they come from.
    static std::vector<Sighting> sightings(const JsonField& field) {
        if (!field.json().is_array()) field.refuse("must be a list");
        std::vector<Sighting> all;
        all.reserve(field.json().size());
        for (const Json& row : field.json()) {
            const bool formed =
                row.is_array() && row.size() == 8 && row[7].is_string() &&
                std::all_of(row.begin(), row.end() - 1, [](const Json& cell) { return cell.is_number(); });
            const auto* evidence =
                formed ? std::find(kEvidenceNames.begin(), kEvidenceNames.end(), row[7].get_ref<const std::string&>())
                       : kEvidenceNames.end();
            if (evidence == kEvidenceNames.end())
                field.refuse(fmt::format("must have seven numbers and the kind of evidence in entry {}", all.size()));
            all.push_back({{row[1], row[2], row[3], row[4]},
                           row[0],
                           row[5],
                           row[6],
                           static_cast<Evidence>(evidence - kEvidenceNames.begin())});
        }
        return all;
    }

    fs::path folder_;
};

}  // namespace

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
    const ProjectReader reader(file);
    ProjectContent content;
    for (const JsonField& source : root["sources"].elements()) content.sources.push_back(reader.source(source));
    std::map<fs::path, std::string> fingerprints;
    for (const Findings& source : content.sources) fingerprints.try_emplace(source.file, source.fingerprint);
    for (const JsonField& field : root["edits"].elements()) {
        Anchor& anchor = content.edits.emplace_back(reader.edit(field)).person;
        const auto stated = field.find("fingerprint");
        anchor.fingerprint = stated ? stated->text() : fingerprints[anchor.file];
        // This is how version 1 kept an edit away from another file that had taken its file's name.
        if (const std::string name = anchor.file.string(); version == 1 && name.ends_with(kReplacedMark))
            anchor.file = name.substr(0, name.size() - kReplacedMark.size());
    }
    for (const JsonField& id : root.find("retiredIds") ? root["retiredIds"].elements() : std::vector<JsonField>())
        content.usedIds.insert(id.integer(1, kLargestId));
    return content;
}

}  // namespace rankface::hiding
