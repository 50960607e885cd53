#include "rankface/project.hpp"

#include <mutex>

#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/json.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "detector/faces/geometry.hpp"
#include "hiding/doubts.hpp"
#include "hiding/fingerprint.hpp"
#include "hiding/inheritance.hpp"
#include "hiding/merging.hpp"
#include "hiding/numbering.hpp"
#include "hiding/painting.hpp"
#include "hiding/sightings.hpp"

namespace rankface {
namespace {

using hiding::checkSightings;
using hiding::Edit;
using hiding::FileVersion;
using hiding::kMostProjectBytes;

std::vector<Sighting> drawnPath(std::vector<Sighting> path) {
    if (std::any_of(path.begin(), path.end(), [](const Sighting& sighting) { return std::isnan(sighting.time); }))
        fail("a sighting's time must be a number");
    std::stable_sort(path.begin(), path.end(), [](const Sighting& a, const Sighting& b) { return a.time < b.time; });
    // The paths of two followers both start with the box that was drawn.
    const auto sameFrame = [](const Sighting& a, const Sighting& b) { return b.time - a.time <= hiding::kSameTime; };
    path.erase(std::unique(path.begin(), path.end(), sameFrame), path.end());
    checkSightings(path);
    return hiding::simplified(path, hiding::kPathTolerance);
}

void checkSources(const std::vector<Findings>& sources) {
    for (const Findings& source : sources) {
        for (const Track& track : source.tracks) checkSightings(track.sightings);
    }
}

/// What a project's files held when it last read or wrote them. Its copies share this, and may save at once.
struct SavedStates {
    struct Saved {
        hiding::ProjectContent content;
        std::optional<std::uint64_t> hash;  ///< Of the file. Unset if that held more than `content`.
    };

    std::mutex mutex;
    std::map<std::filesystem::path, Saved> byFile;
};

std::uint64_t hashOf(std::string_view bytes) {
    return hashOfBytes(bytes.data(), bytes.size());
}

}  // namespace

struct Project::State {
    hiding::ProjectContent content;
    std::vector<Edit> undone{};
    hiding::Edited edited{{}};
    std::map<std::filesystem::path, int> sourceByFile{};
    std::map<std::string, std::map<std::filesystem::path, int>>
        sourcesByContent{};  ///< By the fingerprint of the content, and then by the file's name.
    hiding::FingerprintAliases aliases{};
    std::shared_ptr<SavedStates> saved = std::make_shared<SavedStates>();

    [[nodiscard]] hiding::IsKept isKept() const {
        return [this](int id) { return edited.kept.contains(id); };
    }

    [[nodiscard]] const Findings& source(int index) const {
        if (index < 0 || index >= countOf(edited.sources)) fail("the project has no source {}", index);
        return edited.sources[index];
    }

    /// There is at least one.
    [[nodiscard]] const std::vector<hiding::Edited::Slot>& tracksOf(int id) const {
        if (edited.tracksOf(id).empty()) fail("there is nobody with the id {}", id);
        return edited.tracksOf(id);
    }

    [[nodiscard]] hiding::Anchor anchor(int id) const {
        const hiding::Edited::Slot first = tracksOf(id).front();
        const Sighting& sighting = hiding::clearest(edited.track(first));
        return {FileVersion::of(source(first.source)), sighting.time, sighting, id};
    }

    void replay() {
        edited = hiding::Edited(content.sources);
        for (Edit& edit : content.edits) apply(edit);
        edited.settle();
        sourceByFile.clear();
        sourcesByContent.clear();
        for (int index = 0; index < countOf(content.sources); ++index) {
            const Findings& findings = content.sources[index];
            sourceByFile.try_emplace(findings.file, index);
            sourcesByContent[findings.fingerprint].try_emplace(findings.file.filename(), index);
        }
        aliases = hiding::FingerprintAliases(content.sources);
    }

    /// An edit that makes a person gets its id when it first applies.
    void apply(Edit& edit) {
        const bool lacksId = edit.makesPerson() && edit.newId == 0;
        if (lacksId) edit.newId = content.nextId();
        if (!edited.apply(edit) && lacksId) edit.newId = 0;
        if (edit.newId != 0) content.usedIds.insert(edit.newId);
    }

    /// Applies edits that are undone together. Returns the id of a new person, or 0.
    int make(std::vector<Edit> edits) {
        for (const Edit& edit : edits) hiding::checkEdit(edit);
        undone.clear();
        for (Edit& edit : edits) {
            if (edit.draws() || edit.kind == Edit::Kind::correct) hiding::shareWithCopies(edit, content.sources);
            edit.withPrevious = &edit != edits.data();
            apply(content.edits.emplace_back(std::move(edit)));
        }
        edited.settle();
        return edits.empty() ? 0 : content.edits.back().newId;
    }
    int make(Edit edit) { return make(std::vector{std::move(edit)}); }

    [[nodiscard]] std::vector<Edit> forEach(Edit::Kind kind, const std::vector<int>& ids) const {
        std::vector<Edit> edits;
        edits.reserve(ids.size());
        for (const int id : ids) edits.push_back({kind, anchor(id)});
        return edits;
    }

    [[nodiscard]] std::vector<Doubt> partsOf(int index, const Doubt& place) const {
        std::ignore = source(index);
        for (hiding::DoubtfulPlace& open : hiding::openPlaces(edited, index)) {
            if (open.doubt == place) return std::move(open.parts);
        }
        fail("there is no such doubtful place at {} s", place.time);
    }

    [[nodiscard]] Edit dismissal(int index, const Doubt& doubt) const {
        return {.kind = Edit::Kind::dismiss,
                .person = {FileVersion::of(source(index)), doubt.time, doubt.box},
                .dismissed = doubt.kind};
    }

    [[nodiscard]] Edit drawing(Edit::Kind kind, int index, std::vector<Sighting> path) const {
        checkSightings(path);
        if (!hiding::canShowIn(source(index), path)) fail("the box lies outside the picture, or outside its times");
        return {.kind = kind, .person = {FileVersion::of(source(index))}, .path = std::move(path)};
    }

    [[nodiscard]] Edit drawingToFollow(int index, const Box& box, double time) const {
        Edit edit = drawing(Edit::Kind::draw, index, drawnPath({{box, time, 0, 0, Evidence::drawn}}));
        edit.awaitsFollowing = true;
        return edit;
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
    const std::string bytes = readFile(file, kMostProjectBytes);
    Project project = parse(bytes, file);
    project.state_->saved->byFile[canonicalPath(file)] = {project.state_->content, hashOf(bytes)};
    return project;
}

Project Project::loadOrStart(const std::filesystem::path& file) {
    std::error_code problem;
    if (std::filesystem::exists(file, problem) || problem) return load(file);
    Project project;
    project.state_->saved->byFile[canonicalPath(file)] = {};
    return project;
}

Project Project::parse(std::string_view json, const std::filesystem::path& file) {
    try {
        Project project;
        hiding::ProjectContent& content = project.state_->content;
        content = hiding::parseProjectJson(json, file);
        checkSources(content.sources);
        for (const Edit& edit : content.edits) {
            if (edit.newId != 0) content.usedIds.insert(edit.newId);
        }
        hiding::replaceSources(content, std::exchange(content.sources, {}));
        project.state_->replay();
        return project;
    } catch (const LaterVersion& error) {
        fail<LaterVersion>("{}: {}", file.string(), error.what());
    } catch (const Error& error) {
        fail("{}: {}", file.string(), error.what());
    }
}

bool Project::save(const std::filesystem::path& file) const {
    const std::filesystem::path path = canonicalPath(file);
    const std::lock_guard ownThreads(state_->saved->mutex);
    const Descriptor otherProcesses = lockFolder(path.parent_path());
    std::optional<hiding::ProjectContent> both;
    std::error_code ignored;
    if (const auto last = state_->saved->byFile.find(path);
        last != state_->saved->byFile.end() && std::filesystem::exists(path, ignored)) {
        if (const std::string bytes = readFile(file, kMostProjectBytes); hashOf(bytes) != last->second.hash)
            both = hiding::merged(last->second.content, state_->content, parse(bytes, file).state_->content);
    }
    const hiding::ProjectContent& content = both ? *both : state_->content;
    WriteOptions options;
    for (const Findings& source : content.sources) options.permissions &= permissionsLike(source.file);
    const std::string json = hiding::projectJson(content, file);
    writeFile(isLink(file) ? path : file, json, options);
    state_->saved->byFile[path] = {state_->content, both ? std::nullopt : std::optional(hashOf(json))};
    return both.has_value();
}

const std::vector<Findings>& Project::sources() const {
    return state_->content.sources;
}

void Project::setSources(std::vector<Findings> sources) {
    checkSources(sources);
    for (Findings& source : sources) {
        if (!state_->sourceByFile.contains(source.file)) source.file = canonicalPath(source.file);
    }
    hiding::replaceSources(state_->content, std::move(sources), state_->undone);
    state_->replay();
}

int Project::sourceOf(const std::filesystem::path& file, const std::string& fingerprint) const {
    const std::filesystem::path path = canonicalPath(file);
    // Copies of one photo may have different edits, so the name decides between them.
    const auto named = state_->sourceByFile.find(path);
    const std::optional<std::string> alias = state_->aliases.of(file);
    if (named != state_->sourceByFile.end()) {
        const std::string& known = sources()[named->second].fingerprint;
        if (known == fingerprint || known == alias) return named->second;
    }
    auto same = state_->sourcesByContent.find(fingerprint);
    if (same == state_->sourcesByContent.end() && alias) same = state_->sourcesByContent.find(*alias);
    if (same != state_->sourcesByContent.end()) {
        const auto sameName = same->second.find(path.filename());
        const int twin = (sameName != same->second.end() ? sameName : same->second.begin())->second;
        // A new tag can make one copy of a photo equal to another, and it still has its own edits.
        const bool isRetagged = named != state_->sourceByFile.end() && sources()[twin].pixels != 0 &&
                                sources()[named->second].pixels == sources()[twin].pixels;
        return isRetagged ? named->second : twin;
    }
    if (named != state_->sourceByFile.end())
        fail("{}: the file has changed since the project was made of it", file.string());
    fail("{}: the project was made of {}, not of this file", file.string(),
         sources().size() == 1 ? sources().front().file.string() : "other files");
}

const std::vector<Track>& Project::tracks(int source) const {
    return state_->source(source).tracks;
}

std::vector<Doubt> Project::doubts(int source) const {
    std::ignore = state_->source(source);
    std::vector<Doubt> doubts;
    for (const hiding::DoubtfulPlace& place : hiding::openPlaces(state_->edited, source)) doubts.push_back(place.doubt);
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

std::string Project::nameOf(int id) const {
    const auto found = state_->edited.names.find(id);
    return found != state_->edited.names.end() ? found->second : "";
}

std::optional<MaskStyle> Project::styleOf(int id) const {
    const auto found = state_->edited.styles.find(id);
    return found != state_->edited.styles.end() ? std::optional(found->second) : std::nullopt;
}

bool Project::isMixedUp(int id) const {
    const hiding::Edited& edited = state_->edited;
    return isKept(id) && std::ranges::any_of(edited.tracksOf(id), [&](hiding::Edited::Slot slot) {
               return !hiding::mixedUpTimesOf(edited.track(slot), edited.mixUps[slot.source]).empty();
           });
}

std::vector<std::pair<double, double>> Project::mixedUpTimes(int source, int id) const {
    std::ignore = state_->source(source);
    std::vector<std::pair<double, double>> times;
    if (!isKept(id)) return times;
    const hiding::Edited& edited = state_->edited;
    for (const hiding::Edited::Slot slot : edited.tracksOf(id)) {
        if (slot.source != source) continue;
        std::ranges::copy(hiding::mixedUpTimesOf(edited.track(slot), edited.mixUps[source]), std::back_inserter(times));
    }
    std::ranges::sort(times);
    return times;
}

std::vector<Face> Project::facesAt(int source, double time) const {
    std::ignore = state_->source(source);
    return state_->edited.facesAt(source, time);
}

Masks Project::masksAt(int source, double time) const {
    if (!state_->source(source).covers(time)) return {.areas = {{0, 0, kMaxSide, kMaxSide}}};
    const hiding::Edited& edited = state_->edited;
    Masks masks = hiding::masksOf(edited.tracksAt(source, time), time, state_->isKept(), edited.mixUps[source]);
    for (const Face& face : masks.faces) {
        if (const std::optional<MaskStyle> own = styleOf(face.id)) masks.styles[face.id] = *own;
    }
    return masks;
}

void Project::keep(int id) {
    keep(std::vector{id});
}

void Project::keep(const std::vector<int>& ids) {
    state_->make(state_->forEach(Edit::Kind::keep, ids));
}

void Project::keepAt(int id, int source, double time) {
    for (const Face& face : facesAt(source, time)) {
        if (face.id != id) continue;
        state_->make(Edit{Edit::Kind::keep, {FileVersion::of(state_->source(source)), time, face, id}});
        return;
    }
    fail("person {} is not there at {} s", id, time);
}

void Project::keepThroughout(const std::vector<int>& ids) {
    std::vector<Edit> edits = state_->forEach(Edit::Kind::keep, ids);
    const auto isAReturn = [&](hiding::Edited::Slot slot) {
        return state_->edited.track(slot).appearance != Appearance::first;
    };
    for (const int id : ids) {
        if (std::ranges::any_of(state_->tracksOf(id), isAReturn))
            edits.push_back({Edit::Kind::confirm, state_->anchor(id)});
    }
    state_->make(std::move(edits));
}

void Project::hide(int id) {
    hide(std::vector{id});
}

void Project::hide(const std::vector<int>& ids) {
    state_->make(state_->forEach(Edit::Kind::hide, ids));
}

void Project::trust(int id) {
    state_->make(Edit{Edit::Kind::trust, state_->anchor(id)});
}

void Project::setName(int id, std::string_view name) {
    state_->make(Edit{.kind = Edit::Kind::name, .person = state_->anchor(id), .name = validUtf8(std::string(name))});
}

void Project::setStyle(int id, const std::optional<MaskStyle>& style) {
    Edit edit{.kind = Edit::Kind::style, .person = state_->anchor(id), .style = style};
    // The default is spelt out, as saving and loading would do.
    if (edit.style) edit.style->margin = marginOf(*edit.style);
    state_->make(std::move(edit));
}

void Project::dismiss(int source, const Doubt& place) {
    std::vector<Edit> edits;
    for (const Doubt& part : state_->partsOf(source, place)) edits.push_back(state_->dismissal(source, part));
    state_->make(std::move(edits));
}

void Project::mask(int source, const Doubt& place) {
    std::vector<Edit> edits;
    for (const Doubt& part : state_->partsOf(source, place)) {
        if (part.box.w < 1) fail("this doubt is about the whole file; draw a box around what is to be hidden");
        const bool isAboutPeople = part.otherId != 0 || part.kind == Doubt::Kind::lookalike;
        const bool hasAMask = part.kind == Doubt::Kind::returned;
        if (!isAboutPeople && !hasAMask) edits.push_back(state_->drawingToFollow(source, part.box, part.time));
        for (const int id : {part.id, part.otherId}) {
            if (isAboutPeople && state_->isKept()(id)) edits.push_back({Edit::Kind::hide, state_->anchor(id)});
        }
        edits.push_back(state_->dismissal(source, part));
    }
    state_->make(std::move(edits));
}

void Project::remove(int id) {
    const auto [start, end] = state_->edited.timesOf(id);
    state_->make(Edit{.kind = Edit::Kind::remove, .person = state_->anchor(id), .start = start, .end = end});
}

int Project::split(int id, double time) {
    const Edit edit{.kind = Edit::Kind::split, .person = state_->anchor(id), .start = time};
    const auto [first, last] = state_->edited.timesOf(id);
    if (!hiding::fitsTimes(edit, first, last))
        fail("person {} can be split only after {} s and up to {} s", id, first, last);
    return state_->make(edit);
}

void Project::join(int id, int other) {
    if (id == other) fail("person {} cannot be joined to themselves", id);
    state_->make(Edit{Edit::Kind::join, state_->anchor(id), state_->anchor(other)});
}

void Project::gather(int id, const std::vector<int>& others) {
    std::vector<Edit> edits;
    edits.reserve(others.size() + 1);
    for (const int other : others) edits.push_back({Edit::Kind::join, state_->anchor(id), state_->anchor(other)});
    if (isKept(id)) edits.push_back({Edit::Kind::keep, state_->anchor(id)});
    state_->make(std::move(edits));
}

void Project::trim(int id, double start, double end) {
    const Edit edit{.kind = Edit::Kind::trim,
                    .person = state_->anchor(id),
                    .start = std::max(start, -hiding::kLatestTime),
                    .end = std::min(end, hiding::kLatestTime)};
    const auto [first, last] = state_->edited.timesOf(id);
    if (!hiding::fitsTimes(edit, first, last))
        fail("person {} is there from {} s to {} s, and trimming must leave some of that", id, first, last);
    state_->make(edit);
}

void Project::correct(int id, double time, const Box& box) {
    for (const hiding::Edited::Slot slot : state_->tracksOf(id)) {
        if (const std::optional<Sighting> there = hiding::sightingAt(state_->edited.track(slot), time)) {
            const hiding::Anchor person{FileVersion::of(state_->source(slot.source)), there->time, *there, id};
            state_->make(Edit{.kind = Edit::Kind::correct, .person = person, .box = box});
            return;
        }
    }
    fail("person {} is not there at {} s", id, time);
}

int Project::draw(int source, std::vector<Sighting> path) {
    return state_->make(state_->drawing(Edit::Kind::draw, source, drawnPath(std::move(path))));
}

int Project::drawToFollow(int source, const Box& box, double time) {
    return state_->make(state_->drawingToFollow(source, box, time));
}

void Project::follow(int id, std::vector<Sighting> path) {
    path = drawnPath(std::move(path));
    for (std::vector<Edit>* edits : {&state_->content.edits, &state_->undone}) {
        const auto drawing = std::ranges::find(*edits, id, &Edit::newId);
        if (drawing != edits->end() && std::exchange(drawing->awaitsFollowing, false)) drawing->path = path;
    }
    state_->replay();
}

std::vector<Project::UnfollowedBox> Project::unfollowed() const {
    std::vector<UnfollowedBox> boxes;
    for (const Edit& edit : state_->content.edits) {
        const std::vector<hiding::Edited::Slot>& slots = state_->edited.tracksOf(edit.newId);
        if (edit.awaitsFollowing && !slots.empty())
            boxes.push_back({slots.front().source, edit.newId, edit.path.front()});
    }
    return boxes;
}

int Project::drawStill(int source, const Box& box, double start, double end) {
    std::vector<Sighting> ends{{box, std::max(start, -hiding::kLatestTime), 0, 0, Evidence::drawn}};
    if (end != start) ends.push_back({box, std::min(end, hiding::kLatestTime), 0, 0, Evidence::drawn});
    return state_->make(state_->drawing(Edit::Kind::drawStill, source, std::move(ends)));
}

bool Project::undo() {
    if (state_->content.edits.empty()) return false;
    for (bool more = true; more && !state_->content.edits.empty(); state_->content.edits.pop_back())
        more = state_->undone.emplace_back(std::move(state_->content.edits.back())).withPrevious;
    state_->replay();
    return true;
}

bool Project::redo() {
    if (state_->undone.empty()) return false;
    for (bool more = true; more; more = !state_->undone.empty() && state_->undone.back().withPrevious) {
        state_->apply(state_->content.edits.emplace_back(std::move(state_->undone.back())));
        state_->undone.pop_back();
    }
    state_->edited.settle();
    return true;
}

}  // namespace rankface
