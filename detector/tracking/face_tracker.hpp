#pragma once

#include "detector/search/job.hpp"
#include "detector/tracking/cut_detector.hpp"
#include "rankface/tracker.hpp"

namespace rankface {

/// Follows faces from frame to frame, as `Tracker` describes. It plans a job for each frame, and commits its result.
/// Use it from one thread at a time.
class FaceTracker {
public:
    explicit FaceTracker(const TrackerOptions& options = {});

    /// What is to be searched in one frame.
    struct Plan {
        Job job;
        CutDetector cuts;                 ///< The state that committing this plan will leave.
        bool startsAnew = false;          ///< After a cut, or a change of size.
        std::optional<int> wholeFrame{};  ///< The number of that query, if the frame is to be scanned whole.
        std::vector<NearSearch> near{};   ///< For each face that is being followed.
    };
    /// Answers a query of the plan's job.
    using Answers = std::function<std::vector<Face>(int query)>;

    /// Adds its queries to a job, and changes nothing else. Cuts are noticed in `thumbnail`, which is any picture that
    /// changes as the frame does. It spares a frame that is on the GPU from being read back.
    [[nodiscard]] Plan plan(Job job, std::span<const double> angles, GreyView thumbnail) const;
    /// Takes the latest plan. Returns the faces in order of id, not clipped. If `facesOf` throws, nothing has changed.
    std::vector<Face> commit(const Plan& plan, const Answers& facesOf);
    /// Ids are not used again.
    void reset();

private:
    struct TrackedFace {
        Face seen;                ///< The last sighting, as it was.
        Face steady;              ///< What is reported.
        std::optional<int> id{};  ///< Unset until a second sighting confirms the face.
        int missed = 0;
        bool followed = false;
        double driftX = 0;  ///< The movement in a frame, averaged.
        double driftY = 0;
        /// The recent gap between the sightings and the steady box. Jitter cancels out in it; movement does not.
        Box lag{};
        Landmarks landmarkLags{};  ///< The same for each landmark.

        [[nodiscard]] Face expected() const;
        void follow(const Face& sighting);
        /// They have a lag of their own, since a head can turn or talk in a box that stays still.
        Landmarks steadied(Landmarks shown, const Landmarks& found, double faceWidth);
    };

    /// For each track, its sighting. What no track claims stays in `faces`.
    [[nodiscard]] std::vector<std::optional<Face>> assign(std::vector<Face>& faces) const;
    void searchNearby(const Plan& plan, const Answers& facesOf, std::vector<std::optional<Face>>& sightings) const;

    TrackerOptions options_;
    std::vector<TrackedFace> tracks_;
    CutDetector cuts_;
    Size frameSize_;
    bool starting_ = true;
    int framesToScan_ = 0;
    int lastId_ = 0;
};

}  // namespace rankface
