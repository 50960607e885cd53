#include "app/gui/session/review.hpp"

#include "base/arithmetic.hpp"
#include "hiding/sightings.hpp"

namespace rankface::gui {
namespace {

constexpr double kForEver = std::numeric_limits<double>::infinity();

}  // namespace

void Review::update(const PlayedPicture& shown) {
    document_->update();
    const std::vector<pipeline::Input>& files = document_->files();
    // A folder or a project has nothing on the screen until its files are known.
    if (!files.empty() && !std::exchange(started_, true) && files.front().name != document_->name()) {
        const auto current = std::ranges::find(files, shown.name, &pipeline::Input::name);
        if (current == files.end()) showFile(0);
        if (current != files.end()) file_ = static_cast<int>(current - files.begin());
    }
    if (shown.picture) {
        time_ = shown.picture->time;
        still_ = shown.info.still;
    }
    const bool otherFile = std::exchange(shownName_, shown.name) != shown.name;
    if (otherFile) joining = false;
    const bool changed = std::exchange(project_, document_->project()) != document_->project();
    if (changed) gather();
    if (changed || otherFile) {
        const std::optional<int> source = project_->sourceOf(shownName_);
        people_ = source ? peopleOf(project_->project, {{file_, *source}}) : std::vector<Person>();
    }
    if (file_ < countOf(files) && files[file_].name == shown.name) seen_.insert(file_);
    if (nextPlace_ && !document_->following()) goToPlace(std::exchange(nextPlace_, std::nullopt).value_or(0));

    lookalikes_.update();
    if (document_->analysing() || std::exchange(compared_, project_) == project_) return;
    const Project& project = project_->project;
    for (const auto& [file, source] : sources_)
        lookalikes_.add(file, files[file].name, project.sources()[source].timing, project.tracks(source));
}

void Review::gather() {
    sources_.clear();
    places_.clear();
    for (int file = 0; file < countOf(document_->paths()); ++file) {
        const std::optional<int> source = project_->sourceAt(document_->paths()[file]);
        if (!source) continue;
        sources_[file] = *source;
        for (const Doubt& doubt : project_->project.doubts(*source)) places_.push_back({file, doubt});
    }
    std::ranges::stable_sort(places_, std::greater(), [](const Place& place) { return place.doubt.urgency; });
    everyone_ = peopleOf(project_->project, sources_);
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

std::optional<Review::FileFacts> Review::factsOf(int file) const {
    const Project& project = project_->project;
    const auto source = sources_.find(file);
    if (source == sources_.end() || !project.sources()[source->second].complete()) return std::nullopt;
    std::set<int> ids;
    for (const Track& track : project.tracks(source->second)) ids.insert(track.id);
    return FileFacts{countOf(ids),
                     static_cast<int>(std::ranges::count_if(ids, [&](int id) { return !project.isKept(id); }))};
}

std::span<const double> Review::cuts() const {
    const auto source = sources_.find(file_);
    return source != sources_.end() ? std::span(project_->project.sources()[source->second].cuts)
                                    : std::span<const double>();
}

void Review::stepShot(int by) {
    const std::span<const double> starts = cuts();
    const auto current = std::ranges::upper_bound(starts, time_ + hiding::kSameTime) - starts.begin();
    if (const auto shot = std::max<std::ptrdiff_t>(current + by, 0); shot <= std::ssize(starts))
        showFile(file_, time_ = shot > 0 ? starts[static_cast<std::size_t>(shot - 1)] : 0);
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
    const Place chosen = places_[(index + countOf(places_)) % countOf(places_)];
    showFile(chosen.file, chosen.doubt.time);
    select(chosen.doubt.id);
    place_ = chosen;
    time_ = chosen.doubt.time;
}

void Review::stepPlace(int by) {
    const auto last = std::ranges::find(places_, place_);
    goToPlace(last == places_.end() ? std::min(by, 0) : static_cast<int>(last - places_.begin()) + (place() ? by : 0));
}

void Review::closePlace(bool withMask) {
    const std::optional<int> index = place();
    if (!index || nextPlace_) return;
    const Place& closed = places_[*index];
    document_->edit([&](Project& project) {
        if (withMask) {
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
    if (std::exchange(joining, false))
        return editSelected([&](Project& project, int first) { project.join(first, id); });
    select(id);
    editSelected([](Project& project, int who) {
        if (project.isKept(who)) {
            project.hide(who);
        } else {
            project.keep(who);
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

void Review::keep(const std::vector<int>& ids, bool kept) {
    document_->edit([&](Project& project) {
        if (kept) {
            project.keep(ids);
        } else {
            project.hide(ids);
        }
    });
}

void Review::keepAll(bool kept) {
    std::vector<int> ids;
    for (const Person& person : everyone_) {
        if (person.kept != kept) ids.push_back(person.id);
    }
    keep(ids, kept);
}

void Review::draw(const Box& box) {
    const std::optional<int> source = project_->sourceOf(shownName_);
    if (!source) return;
    document_->edit([&](Project& project) {
        select(!drawsStill ? project.drawToFollow(*source, box, time_)
               : still_    ? project.drawStill(*source, box, time_, time_)
                           : project.drawStill(*source, box, 0, kForEver));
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
        if (start) {
            project.trim(id, time_, kForEver);
        } else {
            project.trim(id, -kForEver, time_);
        }
    });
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
