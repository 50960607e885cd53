#pragma once

#include <set>

#include "hiding/edits.hpp"
#include "hiding/masking.hpp"
#include "hiding/track_index.hpp"

namespace rankface::hiding {

/// Findings with edits applied to them. Applying one takes a time that depends on its person alone, not on the size of
/// the project.
class Edited {
public:
    /// Where a track or a doubt is in `sources`.
    struct Slot {
        int source;
        int index;

        auto operator<=>(const Slot&) const = default;
    };

    explicit Edited(std::vector<Findings> findings);

    /// An edit that cannot do what it was made for leaves a doubt, and changes nothing else; only a drawing is added
    /// all the same. Returns whether it applied. Call `settle` after the last.
    bool apply(const Edit& edit);
    /// Clears away the tracks and the doubts that edits have removed, and works out `mixUps`.
    void settle();

    /// Empty for an id that nobody has. Valid until the next edit.
    [[nodiscard]] const std::vector<Slot>& tracksOf(int id) const;
    [[nodiscard]] const Track& track(Slot slot) const { return sources[slot.source].tracks[slot.index]; }
    [[nodiscard]] std::vector<const Track*> tracksAt(int source, double time) const;
    [[nodiscard]] std::vector<Face> facesAt(int source, double time) const;
    /// From the person's first sighting to their last.
    [[nodiscard]] std::pair<double, double> timesOf(int id) const;

    std::vector<Findings> sources;
    std::vector<MixUps> mixUps;  ///< For each source.
    std::set<int> kept;
    std::map<int, std::string> names;
    std::map<int, MaskStyle> styles;
    std::multimap<std::pair<int, double>, Doubt> dismissed;  ///< By source and time.

private:
    /// The people whom an edit is about in one of its sources. `other` is for `join`.
    struct Subjects {
        int id = 0;
        int other = 0;
        int source = 0;

        auto operator<=>(const Subjects&) const = default;
    };

    void reindex();
    void addTrack(int source, Track track, int rank);
    void addDoubt(int source, const Doubt& doubt);
    /// The index of the source of that name, whatever its content.
    [[nodiscard]] std::optional<int> sourceNamed(const std::filesystem::path& file) const;
    /// 0 if nobody is there.
    [[nodiscard]] int personAt(int source, const Anchor& anchor) const;
    /// Nothing if the edit no longer fits anyone in this source.
    [[nodiscard]] std::optional<Subjects> subjectsOf(const Edit& edit, int source) const;
    void noteLost(const Edit& edit, int source);
    void draw(const Edit& edit, int source);
    void change(const Edit& edit, Subjects subjects);

    /// Replaces each of a person's tracks by the parts that `divide` makes of it. Empty ones are dropped.
    void rework(int id, const std::function<std::vector<Track>(const Track&)>& divide);
    void join(int id, int other);
    /// Shows the person in the appearance that is at this time. If they were hidden, all their others then await
    /// confirmation, unless this is their first.
    void keep(int id, int source, double time);
    /// Confirms all of the person's appearances.
    void confirm(int id);
    /// Leaves alone the appearances of someone who returns that lie wholly outside the times.
    void trim(int id, double start, double end);
    void trust(int id);
    /// Clears the doubt that the person's tracks may show someone else.
    void unmix(int id);
    [[nodiscard]] Doubt& doubt(Slot slot) { return sources[slot.source].doubts[slot.index]; }
    /// Those that name the person, and have not been dropped.
    [[nodiscard]] std::vector<Slot> doubtsAbout(int id);
    /// Makes the doubts about a person from `time` on doubts about another.
    void reassignDoubts(int id, double time, int newId);

    std::map<std::filesystem::path, int> sourceByFile_;
    std::map<int, std::vector<Slot>> tracksById_;
    std::map<int, std::set<Slot>> doubtsById_;
    std::vector<TrackIndex> tracksByTime_;  ///< For each source.
    /// For each track of each source, the place in the order that it has taken over from the one that it was part of.
    std::vector<std::vector<int>> ranks_;
    std::set<Slot> droppedDoubts_;
    bool hasGaps_ = false;  ///< Some slots hold what has been removed.
};

}  // namespace rankface::hiding
