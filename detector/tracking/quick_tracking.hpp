#pragma once

#include "detector/search/method.hpp"
#include "detector/tracking/face_tracker.hpp"
#include "detector/tracking/steady_face.hpp"
#include "rankface/tracker.hpp"

namespace rankface::tracking {

/// The tracker with the policy for detection, as `Tracker` describes it: few searches, steady boxes, and a result for
/// each frame at once.
class QuickTracking {
public:
    /// Throws `UsageError` for options out of range.
    explicit QuickTracking(const TrackerOptions& options = {});

    /// What is to be searched in a frame.
    struct Wanted {
        std::vector<Rect> regions{};
        std::vector<Face> known{};  ///< To be looked for near these places, unless they are found in the regions.
        std::optional<double> widestFace{};
        double threshold = 0;  ///< Lower than the method's, to find weak faces too.
    };

    /// Takes the next frame, whose pixels must stay as they are until `update`. Its time is taken as
    /// `RisingClock` says.
    Wanted look(GreyView pixels, double time, const Method& method);
    /// Takes the faces that were found. Returns those to report, in order of id and not clipped.
    std::vector<Face> update(std::vector<Face> found);
    void forgetFaces();
    [[nodiscard]] bool isAtCut() const { return plan_.startsShot && !plan_.startsVideo; }

private:
    struct Shown {
        SteadyFace steady;
        Box boxWhenSure;  ///< The track's.
        bool wasFoundAgain = false;
    };

    [[nodiscard]] std::optional<Face> reportOf(const FaceTrack& track);

    FaceTracker tracker_;
    double secondsBridged_;
    std::unique_ptr<VideoFrame> frame_ = std::make_unique<VideoFrame>();
    RisingClock clock_;
    SearchPlan plan_;
    std::map<int, Shown> shown_;  ///< By the track's serial.
};

}  // namespace rankface::tracking
