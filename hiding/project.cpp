#include "rankface/project.hpp"

#include "base/fail.hpp"
#include "base/files.hpp"
#include "detector/geometry.hpp"
#include "hiding/project_file.hpp"
#include "hiding/sightings.hpp"

namespace rankface {
namespace {

using hiding::Edit;

constexpr std::size_t kMostProjectBytes = 1024 * kMebibyte;
/// A near miss that a mask overlaps by this much has been dealt with.
constexpr double kCoveredOverlap = 0.3;

void checkBox(const Box& box) {
    constexpr double kMost = hiding::kFarthestPlace;
    if (!(std::abs(box.x) <= kMost && std::abs(box.y) <= kMost && box.w >= 1 && box.w <= kMost && box.h >= 1 &&
          box.h <= kMost))
        fail("a box of {} by {} at ({}, {}) is less than a pixel, or far outside any picture", box.w, box.h, box.x,
             box.y);
}

void checkSightings(const std::vector<Sighting>& sightings) {
    if (sightings.empty()) fail("a track must have a sighting");
    double last = -std::numeric_limits<double>::infinity();
    for (const Sighting& sighting : sightings) {
        checkBox(sighting);
        if (!(std::abs(sighting.time) <= hiding::kLatestTime && sighting.time > last))
            fail("the times of a track must rise, but {} follows {}", sighting.time, last);
        if (!(std::abs(sighting.angle) <= 360 && std::abs(sighting.score) <= 1e9))
            fail("a sighting at {} s has an angle or a score out of range", sighting.time);
        last = sighting.time;
    }
}

/// Checks the sources, and shifts the ids of each so that they follow those of the one before.
std::vector<Findings> numbered(std::vector<Findings> sources) {
    std::int64_t last = 0;
    for (Findings& source : sources) {
        int lowest = hiding::kLargestId;
        int highest = 0;
        for (const Track& track : source.tracks) {
            checkSightings(track.sightings);
            lowest = std::min(lowest, track.id);
            highest = std::max(highest, track.id);
        }
        if (source.tracks.empty()) continue;
        const std::int64_t shift = &source == sources.data() ? 0 : last + 1 - lowest;
        last = highest + shift;
        if (lowest < 1 || last > hiding::kLargestId) fail("ids must be from 1 to {}", hiding::kLargestId);
        const auto move = [&](int& id) { id = id >= lowest && id <= highest ? static_cast<int>(id + shift) : 0; };
        for (Track& track : source.tracks) move(track.id);
        for (Doubt& doubt : source.doubts) {
            move(doubt.id);
            move(doubt.otherId);
        }
    }
    return sources;
}

}  // namespace

struct Project::State {
    hiding::ProjectContent content;
    std::vector<Edit> undone{};
    hiding::Edited edited{{}};
    std::vector<std::map<int, double>> mixedUp{};  ///< For each source.

    [[nodiscard]] std::function<bool(int)> isKept() const {
        return [this](int id) { return edited.kept.contains(id); };
    }

    [[nodiscard]] const Findings& source(int index) const {
        if (index < 0 || index >= countOf(edited.sources)) fail("the project has no source {}", index);
        return edited.sources[index];
    }

    /// Each of a person's tracks, with its source.
    [[nodiscard]] std::vector<std::pair<const Findings*, const Track*>> tracksOf(int id) const {
        std::vector<std::pair<const Findings*, const Track*>> found;
        for (const Findings& findings : edited.sources) {
            for (const Track& track : findings.tracks) {
                if (track.id == id) found.emplace_back(&findings, &track);
            }
        }
        if (found.empty()) fail("there is nobody with the id {}", id);
        return found;
    }

    [[nodiscard]] hiding::Anchor anchor(int id) const {
        const auto [findings, track] = tracksOf(id).front();
        const Sighting& sighting = hiding::clearest(*track);
        return {findings->file, sighting.time, sighting, id};
    }

    /// From the person's first sighting to their last.
    [[nodiscard]] std::pair<double, double> span(int id) const {
        std::pair times(hiding::kLatestTime, -hiding::kLatestTime);
        for (const auto& [findings, track] : tracksOf(id))
            times = {std::min(times.first, track->start()), std::max(times.second, track->end())};
        return times;
    }

    void settle() {
        mixedUp.clear();
        for (const Findings& findings : edited.sources)
            mixedUp.push_back(hiding::mixedUpFrom(findings.doubts, isKept()));
    }

    void replay() {
        edited = hiding::Edited(content.sources);
        for (const Edit& edit : content.edits) edited.apply(edit);
        settle();
    }

    int apply(Edit edit) {
        const int id = edited.apply(content.edits.emplace_back(std::move(edit)));
        settle();
        return id;
    }

    int make(Edit edit) {
        undone.clear();
        return apply(std::move(edit));
    }
};

Project::Project(std::vector<Findings> sources) : state_(new State{}) {
    setSources(std::move(sources));
}
Project::Project(const Project& other) : state_(new State(*other.state_)) {}
Project::Project(Project&&) noexcept = default;
Project& Project::operator=(Project other) noexcept {
    state_ = std::move(other.state_);
    return *this;
}
Project::~Project() = default;

Project Project::load(const std::filesystem::path& file) {
    return parse(readFile(file, kMostProjectBytes), file);
}

Project Project::parse(std::string_view json, const std::filesystem::path& file) {
    try {
        Project project;
        hiding::ProjectContent& content = project.state_->content;
        content = hiding::parseProjectJson(json, file);
        content.sources = numbered(std::move(content.sources));
        for (const Edit& edit : content.edits) {
            if (edit.kind == Edit::Kind::draw || edit.kind == Edit::Kind::drawStill) checkSightings(edit.path);
        }
        project.state_->replay();
        return project;
    } catch (const Error& error) {
        fail("{}: {}", file.string(), error.what());
    }
}

void Project::save(const std::filesystem::path& file) const {
    writeFile(file, hiding::projectJson(state_->content, file));
}

const std::vector<Findings>& Project::sources() const {
    return state_->content.sources;
}

void Project::setSources(std::vector<Findings> sources) {
    sources = numbered(std::move(sources));
    std::map<std::filesystem::path, std::string> fingerprints;
    std::map<std::string, std::filesystem::path> files;
    for (Findings& source : sources) {
        source.file = hiding::settledPath(source.file);
        fingerprints[source.file] = source.fingerprint;
        files.try_emplace(source.fingerprint, source.file);
    }
    // Edits follow a file that was renamed, and are kept away from another file that has taken its name.
    std::map<std::filesystem::path, std::filesystem::path> moves;
    for (const Findings& old : state_->content.sources) {
        const auto sameName = fingerprints.find(old.file);
        if (sameName != fingerprints.end() && sameName->second == old.fingerprint) continue;
        if (files.contains(old.fingerprint)) {
            moves[old.file] = files[old.fingerprint];
        } else if (sameName != fingerprints.end()) {
            moves[old.file] = old.file.string() + " (replaced)";
        }
    }
    for (std::vector<Edit>* edits : {&state_->content.edits, &state_->undone}) {
        for (Edit& edit : *edits) {
            for (std::filesystem::path* file : {&edit.person.file, &edit.other.file}) {
                if (moves.contains(*file)) *file = moves[*file];
            }
        }
    }
    state_->content.sources = std::move(sources);
    state_->replay();
}

int Project::sourceOf(const std::filesystem::path& file, const std::string& fingerprint) const {
    const std::filesystem::path path = hiding::settledPath(file);
    // Copies of one photo may have different edits, so the name decides between them.
    std::pair best(0, 0);
    bool named = false;
    for (int index = 0; index < countOf(sources()); ++index) {
        const Findings& source = sources()[index];
        named = named || source.file == path;
        if (source.fingerprint != fingerprint) continue;
        const int fit = source.file == path ? 3 : source.file.filename() == path.filename() ? 2 : 1;
        if (fit > best.first) best = {fit, index};
    }
    if (best.first > 0) return best.second;
    if (named) fail("{}: the file has changed since the project was made of it", file.string());
    fail("{}: the project was made of {}, not of this file", file.string(),
         sources().size() == 1 ? sources().front().file.string() : "other files");
}

const std::vector<Track>& Project::tracks(int source) const {
    return state_->source(source).tracks;
}

std::vector<Doubt> Project::doubts(int source) const {
    std::vector<Doubt> doubts = state_->source(source).doubts;
    const std::map<int, double>& mixedUp = state_->mixedUp[source];
    std::erase_if(doubts, [&](const Doubt& doubt) {
        const auto hidesFromHere = [&](int id) { return mixedUp.contains(id) && mixedUp.at(id) == doubt.time; };
        const auto anyFace = [&](const auto& fits) { return std::ranges::any_of(facesAt(source, doubt.time), fits); };
        switch (doubt.kind) {
            case Doubt::Kind::crossing: return !hidesFromHere(doubt.id) && !hidesFromHere(doubt.otherId);
            case Doubt::Kind::noFace: return !tracks(source).empty();
            case Doubt::Kind::lostEdit: return false;
            case Doubt::Kind::nearMiss:
                return anyFace([&](const Face& face) { return overlap(face, doubt.box) > kCoveredOverlap; });
            default: return !anyFace([&](const Face& face) { return face.id == doubt.id; });
        }
    });
    std::stable_sort(doubts.begin(), doubts.end(), [](const Doubt& a, const Doubt& b) { return a.time < b.time; });
    return doubts;
}

std::vector<int> Project::people() const {
    std::set<int> ids;
    for (const Findings& source : state_->edited.sources) {
        for (const Track& track : source.tracks) ids.insert(track.id);
    }
    return {ids.begin(), ids.end()};
}

bool Project::isKept(int id) const {
    std::ignore = state_->tracksOf(id);
    return state_->edited.kept.contains(id);
}

std::vector<Face> Project::facesAt(int source, double time) const {
    return hiding::facesOf(tracks(source), time);
}

Masks Project::masksAt(int source, double time) const {
    const std::vector<Track>& all = tracks(source);
    return hiding::masksOf(all, time, state_->isKept(), state_->mixedUp[source]);
}

void Project::keep(int id) {
    state_->make({Edit::Kind::keep, state_->anchor(id)});
}

void Project::hide(int id) {
    state_->make({Edit::Kind::hide, state_->anchor(id)});
}

void Project::remove(int id) {
    const auto [start, end] = state_->span(id);
    state_->make({.kind = Edit::Kind::remove, .person = state_->anchor(id), .start = start, .end = end});
}

int Project::split(int id, double time) {
    const auto [start, end] = state_->span(id);
    if (!(time > start + hiding::kSplitGap && time <= end + hiding::kSameTime))
        fail("person {} can be split only after {} s and up to {} s", id, start, end);
    return state_->make({.kind = Edit::Kind::split, .person = state_->anchor(id), .start = time});
}

void Project::join(int id, int other) {
    if (id == other) fail("person {} cannot be joined to themselves", id);
    state_->make({Edit::Kind::join, state_->anchor(id), state_->anchor(other)});
}

void Project::trim(int id, double start, double end) {
    const auto [first, last] = state_->span(id);
    if (!(start <= end && start <= last && end >= first))
        fail("person {} is there from {} s to {} s, and trimming must leave some of that", id, first, last);
    state_->make({.kind = Edit::Kind::trim,
                  .person = state_->anchor(id),
                  .start = std::max(start, -hiding::kLatestTime),
                  .end = std::min(end, hiding::kLatestTime)});
}

void Project::correct(int id, double time, const Box& box) {
    checkBox(box);
    for (const auto& [findings, track] : state_->tracksOf(id)) {
        if (const std::optional<Sighting> there = hiding::sightingAt(*track, time)) {
            state_->make(
                {.kind = Edit::Kind::correct, .person = {findings->file, there->time, *there, id}, .box = box});
            return;
        }
    }
    fail("person {} is not there at {} s", id, time);
}

int Project::draw(int source, std::vector<Sighting> path) {
    if (std::any_of(path.begin(), path.end(), [](const Sighting& sighting) { return std::isnan(sighting.time); }))
        fail("a sighting's time must be a number");
    std::stable_sort(path.begin(), path.end(), [](const Sighting& a, const Sighting& b) { return a.time < b.time; });
    // The paths of two followers both start with the box that was drawn.
    const auto sameFrame = [](const Sighting& a, const Sighting& b) { return b.time - a.time <= hiding::kSameTime; };
    path.erase(std::unique(path.begin(), path.end(), sameFrame), path.end());
    checkSightings(path);
    return state_->make({.kind = Edit::Kind::draw,
                         .person = {state_->source(source).file},
                         .path = hiding::simplified(path, hiding::kPathTolerance)});
}

int Project::drawStill(int source, const Box& box, double start, double end) {
    std::vector<Sighting> ends{{box, std::max(start, -hiding::kLatestTime), 0, 0, Evidence::drawn}};
    if (end != start) ends.push_back({box, std::min(end, hiding::kLatestTime), 0, 0, Evidence::drawn});
    checkSightings(ends);
    return state_->make({.kind = Edit::Kind::drawStill, .person = {state_->source(source).file}, .path = ends});
}

bool Project::undo() {
    if (state_->content.edits.empty()) return false;
    state_->undone.push_back(std::move(state_->content.edits.back()));
    state_->content.edits.pop_back();
    state_->replay();
    return true;
}

bool Project::redo() {
    if (state_->undone.empty()) return false;
    state_->apply(std::move(state_->undone.back()));
    state_->undone.pop_back();
    return true;
}

}  // namespace rankface
