#pragma once

#include <memory>
#include <string_view>

#include "rankface/findings.hpp"
#include "rankface/masks.hpp"

namespace rankface {

/// What was found in a video, a photo or the files of a folder, and what the user changed about it.
///
/// An id stays with its person for as long as the project exists, and is never given to anyone else.
///
/// Findings and edits are kept apart. An edit remembers a person by a place and a time, not by an id, so it still
/// applies after the source has been analysed again. Everyone is hidden until an edit says otherwise.
///
/// Edits follow a file's content. A copy of a source that joins the project inherits the edits that the source has by
/// then, and drawings and corrections go to all sources with the same fingerprint.
///
/// A `source` is an index into `sources()`. Every method throws an `Error` for a source or an id that does not exist,
/// or a time at which the person is not there, and then changes nothing. Threads may share a project that none edits.
class RANKFACE_API Project {
public:
    explicit Project(std::vector<Findings> sources = {});
    Project(const Project&);
    Project(Project&&) noexcept;
    Project& operator=(Project) noexcept;
    ~Project();

    /// Throws an `Error` that names the file and the cause if it is damaged or of a later version.
    static Project load(const std::filesystem::path& file);
    /// The same, but a file that does not exist gives an empty project, which counts as loaded from it.
    static Project loadOrStart(const std::filesystem::path& file);
    /// The same for a file's content. The sources' paths are taken as relative to the folder of `file`.
    static Project parse(std::string_view json, const std::filesystem::path& file);
    /// Writes the file in one step, so that a kill leaves the old one or the new one. Nobody may read it who may not
    /// read the sources. If the project was loaded from that file or saved there, what others have saved since is kept
    /// too, and the result is then true: load the file to see it. Any other file is replaced.
    /// Throws an `Error`, and leaves the file as it is, if it cannot be written or what others saved cannot be read.
    bool save(const std::filesystem::path& file) const;

    /// The findings, without any edit.
    [[nodiscard]] const std::vector<Findings>& sources() const;
    /// Takes the results of a new analysis, or of one that has got further, and applies the edits to them. Whoever is
    /// where a person was in the same pictures gets that person's id. Others keep theirs if those are all unused.
    void setSources(std::vector<Findings> sources);
    /// The source that has this file's content. Throws an `Error` that says why if there is none.
    [[nodiscard]] int sourceOf(const std::filesystem::path& file, const std::string& fingerprint) const;

    // What the findings and the edits make together.

    [[nodiscard]] const std::vector<Track>& tracks(int source) const;
    /// The places that are still open, in order of time. Doubts that lie close together are one place, with a box
    /// around them all. Each is listed only while it matters, given who is kept.
    [[nodiscard]] std::vector<Doubt> doubts(int source) const;
    /// Every id, rising.
    [[nodiscard]] std::vector<int> people() const;
    [[nodiscard]] bool isKept(int id) const;
    /// Empty if they have none.
    [[nodiscard]] std::string nameOf(int id) const;
    /// Unset unless they are hidden in a way of their own.
    [[nodiscard]] std::optional<MaskStyle> styleOf(int id) const;
    /// Whether someone who is kept is hidden for a while all the same, since their face may be someone else's there.
    [[nodiscard]] bool isMixedUp(int id) const;
    /// From when to when that is so in one source.
    [[nodiscard]] std::vector<std::pair<double, double>> mixedUpTimes(int source, int id) const;
    /// Everyone who is in the frame at this time, kept or hidden, in order of id.
    [[nodiscard]] std::vector<Face> facesAt(int source, double time) const;
    /// What is to be hidden in the frame at this time. Everything that shows or writes a frame gets its masks here.
    /// A person who is kept is hidden all the same from where they may have been mixed up with one who is not.
    /// A frame that was not searched is hidden as a whole.
    [[nodiscard]] Masks masksAt(int source, double time) const;

    struct UnfollowedBox {
        int source = 0;
        int id = 0;
        Sighting drawn;
    };
    /// The boxes from `drawToFollow` that still lack their paths.
    [[nodiscard]] std::vector<UnfollowedBox> unfollowed() const;

    // Edits. Each is one step for `undo`.

    /// Leaves the person visible in their first appearance, and in those that have been confirmed.
    void keep(int id);
    void keep(const std::vector<int>& ids);
    /// Leaves them visible in the appearance that they have at this time, which confirms that one.
    void keepAt(int id, int source, double time);
    /// Keeps them, and confirms all their appearances.
    void keepThroughout(const std::vector<int>& ids);
    void hide(int id);
    void hide(const std::vector<int>& ids);
    /// Vouches that all of a person's tracks show that person, which ends `isMixedUp`.
    void trust(int id);
    void setName(int id, std::string_view name);
    /// Throws an `Error` for a style that hides less well than the default. Unset takes the person's style away.
    void setStyle(int id, const std::optional<MaskStyle>& style);
    /// Closes one of `doubts`, and changes no mask.
    void dismiss(int source, const Doubt& place);
    /// Closes it by hiding the people that it is about, or with a box as from `drawToFollow` for each spot in it.
    void mask(int source, const Doubt& place);
    /// Takes away a track that shows no face.
    void remove(int id);
    /// What the person's tracks have from `time` on becomes a new, hidden person, whose id is returned.
    int split(int id, double time);
    /// Makes `other` the same person as `id`. That person stays visible only if both were.
    void join(int id, int other);
    /// Makes them all the same person as `id`, who stays visible or hidden as before.
    void gather(int id, const std::vector<int>& others);
    /// Takes away what the person's tracks have outside these times. Of someone who returns, it shortens only the
    /// appearances that the times cut through.
    void trim(int id, double start, double end);
    /// Moves or resizes the face at one time. The change fades out over half a second to either side; a still box
    /// changes as a whole.
    void correct(int id, double time, const Box& box);
    /// Adds a face that was missed, and returns its id. `path` has its sightings in any order, such as the paths of two
    /// `BoxFollower`s together, or the one box for a photo.
    int draw(int source, std::vector<Sighting> path);
    /// The same for a box in a video that is yet to be followed. Until `follow` has been called, it is a doubtful
    /// place.
    int drawToFollow(int source, const Box& box, double time);
    /// Gives such a box its path. That is no step of its own for `undo`, and does nothing once the box has been
    /// followed.
    void follow(int id, std::vector<Sighting> path);
    /// Adds a box that stays where it is between two times, and returns its id.
    int drawStill(int source, const Box& box, double start, double end);

    /// Both return false if there is nothing to take back or to do again. An edit ends the chance to redo.
    bool undo();
    bool redo();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace rankface
