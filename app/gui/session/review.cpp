#include "app/gui/session/review.hpp"

#include "base/arithmetic.hpp"
#include "hiding/sightings.hpp"

namespace rankface::gui {
namespace {

constexpr double kForEver = std::numeric_limits<double>::infinity();

}  // namespace

void Review::update(const PlayedPicture& shown) {
    document_->update();
    const std::vector<workflow::Input>& files = document_->files();
    // A folder or a project has nothing on the screen until its files are known.
    if (!files.empty() && !std::exchange(started_, true) && files.front().name != document_->name()) {
        const auto current = std::ranges::find(files, shown.name, &workflow::Input::name);
        if (current == files.end()) showFile(0);
        if (current != files.end()) file_ = static_cast<int>(current - files.begin());
    }
    if (shown.picture) std::tie(time_, still_) = std::pair(shown.picture->time, shown.info.still);
    const bool otherFile = std::exchange(shownName_, shown.name) != shown.name;
    if (otherFile && !place_) select(0);
    if (std::exchange(project_, document_->project()) != document_->project() || otherFile) gather();
}

void Review::gather() {
    const Project& project = project_->project;
    std::map<int, Person> people;
    if (const std::optional<int> source = project_->sourceOf(shownName_)) {
        for (const Track& track : project.tracks(*source)) {
            const Sighting& clearest = hiding::clearest(track);
            Person& person =
                people.try_emplace(track.id, Person{track.id, project.isKept(track.id), track.still, {}, clearest})
                    .first->second;
            person.times.emplace_back(track.start(), track.end());
        }
    }
    people_.clear();
    for (auto& [id, person] : people) people_.push_back(std::move(person));

    places_.clear();
    for (int file = 0; file < countOf(document_->paths()); ++file) {
        const std::optional<int> source = project_->sourceAt(document_->paths()[file]);
        for (const Doubt& doubt : source ? project.doubts(*source) : std::vector<Doubt>())
            places_.push_back({file, doubt});
    }
}

void Review::showFile(int index, double time) {
    if (index < 0 || index >= countOf(document_->files())) return;
    const std::string& name = document_->files()[index].name;
    const bool opens = std::exchange(file_, index) != index || name != shownName_;
    if (opens) player_.open(name);
    player_.setPlaying(false);
    if (!opens || time > 0) player_.seek(time + hiding::kSameTime);
    place_.reset();
}

std::optional<int> Review::peopleIn(int file) const {
    const std::optional<int> source = project_->sourceAt(document_->paths()[file]);
    if (!source || !project_->project.sources()[*source].complete()) return std::nullopt;
    std::set<int> ids;
    for (const Track& track : project_->project.tracks(*source)) ids.insert(track.id);
    return countOf(ids);
}

const Review::Person* Review::selected() const {
    const auto found = std::ranges::find(people_, selected_, &Person::id);
    return found != people_.end() ? &*found : nullptr;
}

void Review::select(int id) {
    selected_ = id;
    joining = false;
}

void Review::visit(const Person& person) {
    select(person.id);
    showFile(file_, person.clearest.time);
}

std::optional<int> Review::place() const {
    const auto found = std::ranges::find(places_, place_);
    if (found == places_.end() || found->file != file_ || std::abs(found->doubt.time - time_) > 1e-3)
        return std::nullopt;
    return static_cast<int>(found - places_.begin());
}

void Review::stepPlace(int by) {
    if (places_.empty()) return;
    const auto isBefore = [&](const Place& at) {
        return std::pair(at.file, at.doubt.time) < std::pair(file_, time_ - 1e-3);
    };
    const int next = static_cast<int>(std::ranges::partition_point(places_, isBefore) - places_.begin());
    const std::optional<int> current = place();
    const Place chosen =
        places_[((current ? *current + by : next + std::min(by, 0)) + countOf(places_)) % countOf(places_)];
    showFile(chosen.file, chosen.doubt.time);
    select(chosen.doubt.id);
    place_ = chosen;
    time_ = chosen.doubt.time;
}

void Review::editSelected(const std::function<void(Project&, int)>& change) {
    if (selected() != nullptr) document_->edit([&](Project& project) { change(project, selected_); });
}

void Review::click(int id) {
    if (std::exchange(joining, false))
        return editSelected([&](Project& project, int first) { project.join(first, id); });
    select(id);
    editSelected([](Project& project, int who) { project.isKept(who) ? project.hide(who) : project.keep(who); });
}

void Review::choose(int id) {
    joining ? click(id) : select(id);
}

void Review::keepAll(bool kept) {
    document_->edit([&](Project& project) {
        for (const Person& person : people_) {
            if (person.kept != kept) kept ? project.keep(person.id) : project.hide(person.id);
        }
    });
}

void Review::draw(const Box& box) {
    const std::optional<int> source = project_->sourceOf(shownName_);
    if (!source) return;
    if (!drawsStill) return document_->drawFace(*source, time_, box);
    document_->edit([&](Project& project) {
        select(still_ ? project.drawStill(*source, box, time_, time_) : project.drawStill(*source, box, 0, kForEver));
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

void Review::trim(bool start) {
    editSelected([&](Project& project, int id) {
        start ? project.trim(id, time_, kForEver) : project.trim(id, -kForEver, time_);
    });
}

void Review::undo() {
    document_->edit([](Project& project) { project.undo(); });
}

void Review::redo() {
    document_->edit([](Project& project) { project.redo(); });
}

}  // namespace rankface::gui
