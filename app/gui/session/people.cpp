#include "app/gui/session/people.hpp"

#include "hiding/sightings.hpp"

namespace rankface::gui {
namespace {

/// Two tracks of one head can overlap for this long, since one is carried forwards in time and the other backwards.
constexpr double kSecondsOfOverlap = 1.5;

using Appearances = std::multimap<int, const Track*>;

/// Whether a person is in the picture together with any of these, and so must be someone else.
bool meets(const Person& person, const Appearances& others) {
    return std::ranges::any_of(person.appearances, [&](const Person::Appearance& own) {
        const auto [first, end] = others.equal_range(own.file);
        return std::any_of(first, end, [&](const auto& other) {
            const double from = std::max(own.track->start(), other.second->start());
            const double until = std::min(own.track->end(), other.second->end());
            const double shorter =
                std::min(own.track->end() - own.track->start(), other.second->end() - other.second->start());
            return until - from >= std::min(kSecondsOfOverlap, shorter);
        });
    });
}

void addAppearances(Appearances& all, const Person& person) {
    for (const auto [file, track] : person.appearances) all.emplace(file, track);
}

}  // namespace

std::string Person::name() const {
    return givenName.empty() ? (still() ? "Box " : "Person ") + std::to_string(id) : givenName;
}

bool Person::isThereAt(double time) const {
    return std::ranges::any_of(appearances,
                               [&](const Appearance& at) { return hiding::sightingAt(*at.track, time).has_value(); });
}

bool Person::isUnconfirmedAt(double time) const {
    return std::ranges::any_of(appearances, [&](const Appearance& at) {
        return at.track->appearance == rankface::Appearance::unconfirmed && hiding::sightingAt(*at.track, time);
    });
}

std::vector<Person> peopleOf(const Project& project, const std::map<int, int>& sources) {
    std::map<int, Person> byId;
    for (const auto& [file, source] : sources) {
        for (const Track& track : project.tracks(source)) {
            const auto [entry, isNew] = byId.try_emplace(track.id);
            Person& person = entry->second;
            if (isNew) {
                person = {.id = track.id,
                          .kept = project.isKept(track.id),
                          .mixedUp = project.isMixedUp(track.id),
                          .givenName = project.nameOf(track.id)};
            }
            person.appearances.push_back({file, &track});
            if (person.mixedUp && !person.mixedUpTimes.contains(file))
                person.mixedUpTimes[file] = project.mixedUpTimes(source, track.id);
            if (const Sighting& clearest = hiding::clearest(track); isNew || clearest.score > person.clearest.score) {
                person.clearestFile = file;
                person.clearest = clearest;
            }
        }
    }
    std::vector<Person> people;
    people.reserve(byId.size());
    for (auto& [id, person] : byId) people.push_back(std::move(person));
    return people;
}

std::vector<Suggestion> lookalikesOf(const Person& person, const std::vector<Person>& everyone,
                                     const Lookalikes& lookalikes) {
    // A small or doubtful face is more often alike by chance.
    constexpr double kDiscountIfUnclear = 0.1;
    const auto embeddingOf = [&](const Person& whom) {
        std::optional<Embedding> sum;
        for (const auto [file, track] : whom.appearances) {
            const Embedding* embedding = lookalikes.of(file, *track);
            if (embedding == nullptr) continue;
            if (!sum) sum.emplace();
            addTo(*sum, *embedding);
        }
        if (sum) sum = normalised(*sum);
        return sum;
    };
    const std::optional<Embedding> own = embeddingOf(person);
    Appearances taken;
    addAppearances(taken, person);
    std::multimap<double, const Person*, std::greater<>> ranked;
    for (const Person& other : everyone) {
        const std::optional<Embedding> theirs = embeddingOf(other);
        if (!own || !theirs || meets(other, taken)) continue;
        const double discount = pipeline::isTelling(other.clearest) ? 0 : kDiscountIfUnclear;
        ranked.emplace(cosineSimilarity(*own, *theirs) - discount, &other);
    }
    std::vector<Suggestion> suggestions;
    std::vector<const Person*> unlikely;
    for (const auto& [similarity, other] : ranked) {
        if (similarity > kLikelySame && pipeline::isTelling(other->clearest) && !meets(*other, taken)) {
            suggestions.push_back({.id = other->id, .likely = true});
            addAppearances(taken, *other);
        } else {
            unlikely.push_back(other);
        }
    }
    // Whoever is seen together with a likely face can be the person only if that face is not.
    std::stable_partition(unlikely.begin(), unlikely.end(), [&](const Person* other) { return !meets(*other, taken); });
    for (const Person* other : unlikely) suggestions.push_back({.id = other->id, .likely = false});
    return suggestions;
}

}  // namespace rankface::gui
