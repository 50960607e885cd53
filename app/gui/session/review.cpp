#include "app/gui/session/review.hpp"

#include "base/arithmetic.hpp"
#include "hiding/sightings.hpp"

namespace rankface::gui {
namespace {

constexpr double kForEver = std::numeric_limits<double>::infinity();

std::vector<int> idsOf(const std::vector<Person>& people, bool (*isWanted)(const Person&)) {
    std::vector<int> ids;
    for (const Person& person : people) {
        if (isWanted(person)) ids.push_back(person.id);
    }
    return ids;
}

}  // namespace

void Review::findFirstFile(const std::string& shownName) {
    const std::vector<pipeline::Input>& files = document_->files();
    if (started_ || files.empty()) return;
    started_ = true;
    // A single file is on the screen already. A folder or a project has nothing there until its files are known.
    if (files.front().name == document_->name()) return;
    const auto current = std::ranges::find(files, shownName, &pipeline::Input::name);
    if (current == files.end()) {
        showFile(0);
    } else {
        file_ = static_cast<int>(current - files.begin());
    }
}

void Review::update(const PlayedPicture& shown) {
    findFirstFile(shown.name);
    if (shown.picture) {
        time_ = shown.picture->time;
        still_ = shown.info.still;
    }
    const bool isOtherFile = shownName_ != shown.name;
    const bool isOtherProject = project_ != document_->project();
    shownName_ = shown.name;
    project_ = document_->project();
    if (isOtherFile) joining = false;
    if (isOtherProject) listPeopleAndPlaces();
    if (isOtherProject || isOtherFile) {
        const std::optional<int> source = project_->sourceOf(shownName_);
        people_ = source ? peopleOf(project_->project, {{file_, *source}}) : std::vector<Person>();
    }
    const std::vector<pipeline::Input>& files = document_->files();
    if (file_ < countOf(files) && files[file_].name == shown.name) seen_.insert(file_);
    if (nextPlace_ && !document_->following()) {
        const int index = *nextPlace_;
        nextPlace_.reset();
        goToPlace(index);
    }
    compareFaces();
}

void Review::compareFaces() {
    if (document_->analysing() || compared_ == project_) return;
    compared_ = project_;
    const Project& project = project_->project;
    for (const auto& [file, source] : sources_)
        lookalikes_.add(file, document_->files()[file].name, project.sources()[source].timing, project.tracks(source));
}

void Review::listPeopleAndPlaces() {
    sources_.clear();
    places_.clear();
    for (int file = 0; file < countOf(document_->paths()); ++file) {
        const std::optional<int> source = project_->sourceAt(document_->paths()[file]);
        if (!source) continue;
        sources_[file] = *source;
        for (const Doubt& doubt : project_->project.doubts(*source)) places_.push_back({file, doubt});
    }
    std::ranges::stable_sort(places_, std::greater(), [](const DoubtfulPlace& place) { return place.doubt.urgency; });
    everyone_ = peopleOf(project_->project, sources_);
}

void Review::showFile(int index, double time) {
    if (index < 0 || index >= countOf(document_->files())) return;
    const std::string& name = document_->files()[index].name;
    const bool opens = index != file_ || name != shownName_;
    file_ = index;
    if (opens) player_.open({.address = name});
    player_.setPlaying(false);
    if (!opens || time > 0) player_.seek(time + hiding::kSameTime);
    place_.reset();
}

std::optional<Review::FileFacts> Review::factsOf(int file) const {
    const Project& project = project_->project;
    const auto source = sources_.find(file);
    if (source == sources_.end() || !project.sources()[source->second].complete()) return std::nullopt;
    std::set<int> ids;
    for (const Track& track : project.tracks(source->second)) ids.insert(track.id);
    const auto hidden = std::ranges::count_if(ids, [&](int id) { return !project.isKept(id); });
    return FileFacts{.people = countOf(ids), .hidden = static_cast<int>(hidden)};
}

std::span<const double> Review::cuts() const {
    const auto source = sources_.find(file_);
    if (source == sources_.end()) return {};
    return project_->project.sources()[source->second].cuts;
}

void Review::stepShot(int by) {
    const std::span<const double> starts = cuts();
    const auto current = std::ranges::upper_bound(starts, time_ + hiding::kSameTime) - starts.begin();
    const auto shot = std::max<std::ptrdiff_t>(current + by, 0);
    if (shot > std::ssize(starts)) return;
    time_ = shot > 0 ? starts[static_cast<std::size_t>(shot - 1)] : 0;
    showFile(file_, time_);
}

const Person* Review::person(int id) const {
    const auto found = std::ranges::lower_bound(everyone_, id, {}, &Person::id);
    return found != everyone_.end() && found->id == id ? &*found : nullptr;
}

const Person* Review::selected() const {
    const auto found = std::ranges::find(people_, selected_, &Person::id);
    return found != people_.end() ? &*found : nullptr;
}

std::vector<Suggestion> Review::suggestionsFor(int id) const {
    return person(id) != nullptr ? lookalikesOf(*person(id), everyone_, lookalikes_) : std::vector<Suggestion>();
}

void Review::select(int id) {
    selected_ = id;
    joining = false;
}

void Review::visit(const Person& person) {
    select(person.id);
    showFile(person.clearestFile, person.clearest.time);
}

std::optional<int> Review::place() const {
    const auto found = std::ranges::find(places_, place_);
    if (found == places_.end() || found->file != file_ || std::abs(found->doubt.time - time_) > 1e-3)
        return std::nullopt;
    return static_cast<int>(found - places_.begin());
}

void Review::goToPlace(int index) {
    if (places_.empty()) return;
    const DoubtfulPlace chosen = places_[(index + countOf(places_)) % countOf(places_)];
    showFile(chosen.file, chosen.doubt.time);
    select(chosen.doubt.id);
    place_ = chosen;
    time_ = chosen.doubt.time;
}

void Review::stepPlace(int by) {
    const auto last = std::ranges::find(places_, place_);
    if (last == places_.end()) {
        goToPlace(by > 0 ? 0 : -1);
        return;
    }
    // Someone who has moved away from a place is first taken back to it.
    const int index = static_cast<int>(last - places_.begin());
    goToPlace(place() ? index + by : index);
}

void Review::closePlace(Verdict verdict) {
    const std::optional<int> index = place();
    if (!index || nextPlace_) return;
    const DoubtfulPlace& closed = places_[*index];
    document_->edit([&](Project& project) {
        if (verdict == Verdict::mask) {
            project.mask(sources_.at(closed.file), closed.doubt);
        } else {
            project.dismiss(sources_.at(closed.file), closed.doubt);
        }
        nextPlace_ = index;
    });
}

void Review::editSelected(const std::function<void(Project&, int)>& change) {
    if (selected() != nullptr) document_->edit([&](Project& project) { change(project, selected_); });
}

void Review::click(int id) {
    if (joining) {
        joining = false;
        editSelected([&](Project& project, int first) { project.join(first, id); });
        return;
    }
    select(id);
    if (selected() != nullptr && selected()->kept) {
        hide({id});
    } else {
        keepSelected();
    }
}

void Review::clickFace(int id) {
    const auto person = std::ranges::find(people_, id, &Person::id);
    if (joining || person == people_.end() || !person->isUnconfirmedAt(time_)) {
        click(id);
        return;
    }
    select(id);
    keepSelected();
}

void Review::keepSelected() {
    editSelected([&](Project& project, int id) {
        // The user vouches for the face that they see, which need not be that of the first appearance.
        const std::optional<int> source = project_->sourceOf(shownName_);
        if (source && selected()->isThereAt(time_)) {
            project.keepAt(id, *source, time_);
        } else {
            project.keep(id);
        }
    });
}

void Review::choose(int id) {
    if (joining) {
        click(id);
    } else {
        select(id);
    }
}

void Review::keep(const std::vector<int>& ids) {
    document_->edit([&](Project& project) { project.keep(ids); });
}

void Review::hide(const std::vector<int>& ids) {
    document_->edit([&](Project& project) { project.hide(ids); });
}

void Review::keepAll() {
    const std::vector<int> ids = idsOf(everyone_, [](const Person& person) { return !person.kept; });
    document_->edit([&](Project& project) { project.keepThroughout(ids); });
}

void Review::hideAll() {
    hide(idsOf(everyone_, [](const Person& person) { return person.kept; }));
}

void Review::draw(const Box& box) {
    const std::optional<int> source = project_->sourceOf(shownName_);
    if (!source) return;
    document_->edit([&](Project& project) {
        if (!drawsStill) {
            select(project.drawToFollow(*source, box, time_));
        } else if (still_) {
            select(project.drawStill(*source, box, time_, time_));  // On this page alone.
        } else {
            select(project.drawStill(*source, box, 0, kForEver));
        }
    });
}

void Review::correct(int id, const Box& box) {
    select(id);
    editSelected([&](Project& project, int who) { project.correct(who, time_, box); });
}

void Review::remove() {
    editSelected([](Project& project, int id) { project.remove(id); });
}

void Review::split() {
    editSelected([&](Project& project, int id) { select(project.split(id, time_)); });
}

void Review::startMaskHere() {
    editSelected([&](Project& project, int id) { project.trim(id, time_, kForEver); });
}

void Review::endMaskHere() {
    editSelected([&](Project& project, int id) { project.trim(id, -kForEver, time_); });
}

void Review::rename(const std::string& name) {
    editSelected([&](Project& project, int id) { project.setName(id, name); });
}

void Review::restyle(const std::optional<MaskStyle>& style) {
    editSelected([&](Project& project, int id) { project.setStyle(id, style); });
}

void Review::undo() {
    document_->edit([](Project& project) { project.undo(); });
}

void Review::redo() {
    document_->edit([](Project& project) { project.redo(); });
}

}  // namespace rankface::gui
