#pragma once

#include <memory>

#include "rankface/detector.hpp"
#include "rankface/findings.hpp"
#include "rankface/model.hpp"

namespace rankface {

/// The scores that hiding works with. A false mask costs little and a missed face everything, so none lies above the
/// threshold of detection.
struct HidingThresholds {
    double sure = 0;   ///< A face that scores more is masked in a photo.
    double weak = 0;   ///< One that scores more can carry a track on. Give the detector this as its threshold.
    double clear = 0;  ///< One that scores more starts a track at once. A sure one must come back to do that.

    /// For a detector with these options. If they have a threshold, that is `sure` and `clear`.
    RANKFACE_API static HidingThresholds of(const Model& model, const DetectorOptions& options);
};

/// The findings for a photo in which a detector found these faces: a track for each sure one, and the doubts.
/// A face keeps its id, unless that is 0 or an earlier face has it.
RANKFACE_API Findings analysePhoto(const std::vector<Face>& faces, double sureScore);

/// Turns the faces that were found in the frames of a video into tracks that follow people.
///
/// A track starts at a clear face, or at one that keeps coming back. It is carried on, and back in time, by weak faces
/// and by the picture's motion, so that the mask stays on while a head turns away, is covered or leaves the frame. A
/// face that stops looking like itself goes on as another person. The analysis keeps the last `delay()` frames, and
/// never changes the masks of any frame before those. Use it from one thread at a time.
class RANKFACE_API VideoAnalysis {
public:
    struct Options {
        double frameRate = 30;
        double sureScore = 0;
        /// The faces come from a file of boxes. They are taken as they are, and an id above 0 names the person.
        bool givenFaces = false;
        int highestGivenId = 0;              ///< Faces without an id get higher ones.
        std::optional<double> clearScore{};  ///< Unset: any sure face is clear.
    };

    /// What becomes of someone who leaves the picture, or is out of sight for long, and comes back.
    enum class Returns {
        /// They get their id again, in a track whose appearance is unconfirmed. A `Project` hides that until the user
        /// confirms it. This is the default.
        unconfirmed,
        /// They get a new id. This is the safe choice where ids alone decide who is shown, as in a live picture.
        newPerson,
        /// They get their id again, and are shown if they are kept. So is anyone who looks very much like them.
        samePerson,
    };

    /// With `earlier` findings that are not complete, it resumes them. Add the frames from the first one again. If
    /// those findings were begun with the file's `fingerprint`, the frames that they cover need no search.
    explicit VideoAnalysis(const Options& options, Findings earlier = {});
    VideoAnalysis(VideoAnalysis&&) noexcept;
    VideoAnalysis& operator=(VideoAnalysis&&) noexcept;
    ~VideoAnalysis();

    void treatReturnsAs(Returns returns);

    /// Takes the next frame, whose time must be later than the last one's, with its sure and weak faces.
    void add(GreyView frame, double time, const std::vector<Face>& faces);

    /// How many frames must follow a frame before what is found for it is final.
    [[nodiscard]] int delay() const;
    /// What is final so far, from `since` on. It can be saved, and reviewed while the analysis goes on.
    [[nodiscard]] Findings soFar(double since = -std::numeric_limits<double>::infinity()) const;
    /// What is known of the newest frame alone, for a picture that cannot wait, such as one in a call. A face is in it
    /// from the first frame in which it is sure, and is not followed back from there. It holds the crossings so far.
    [[nodiscard]] Findings newest() const;

    /// Ends the tracks that are open, and gives the complete findings. Nothing can be added afterwards.
    Findings finish();

private:
    friend class Hider;
    class State;
    std::unique_ptr<State> state_;
};

/// Follows a box that the user drew around a face, by the picture's motion alone. Use one follower for the frames
/// after the one that was drawn on, and another for those before it, which it takes latest first.
class RANKFACE_API BoxFollower {
public:
    BoxFollower(GreyView frame, double time, const Box& box);
    BoxFollower(BoxFollower&&) noexcept;
    BoxFollower& operator=(BoxFollower&&) noexcept;
    ~BoxFollower();

    /// False once the face is lost, has left the picture, or a cut has come. Further frames then change nothing.
    bool add(GreyView pixels, double time);
    /// From the drawn box on, in the order in which the frames came.
    [[nodiscard]] std::vector<Sighting> path() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace rankface
