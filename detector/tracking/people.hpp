#pragma once

#include <map>
#include <optional>
#include <set>

#include "detector/tracking/gallery.hpp"

namespace rankface::tracking {

/// Gives out the ids of a video, and remembers what the latest people look like, to know them when they return.
class People {
public:
    /// Ids that are made here are higher than `highestGivenId`.
    explicit People(int highestGivenId = 0) : highestGivenId_(highestGivenId), lastId_(highestGivenId) {}

    int newId();
    /// The id for someone whom a file of boxes calls so. It is that very one, unless that has been made here.
    int idFor(int givenId);

    /// Notes that this person is in sight.
    void see(int id, const Gallery& gallery, double time);
    /// The person who clearly looks like this, among those who have not been seen since that time.
    [[nodiscard]] std::optional<int> recognise(const Gallery& gallery, double absentSince) const;
    /// For an id that has turned out to be another person's.
    void forget(int id) { known_.erase(id); }
    void forgetAll() { known_.clear(); }

private:
    struct Person {
        std::optional<Embedding> embedding;
        double quality = 0;  ///< Of the best frame that went into it.
        double lastSeen = 0;
    };

    int highestGivenId_;
    int lastId_;
    std::set<int> givenIds_;
    std::map<int, Person> known_;
};

}  // namespace rankface::tracking
