#pragma once

#include "detector/search.hpp"
#include "detector/tracking/cut_detector.hpp"
#include "rankface/tracker.hpp"

namespace rankface {

/// The faces being followed.
class Tracks {
public:
    explicit Tracks(const TrackerOptions& options = {});

    /// In order of id, not clipped. Cuts are noticed in `likeness`, which is any picture that changes as the frame
    /// does. It spares a frame that is on the GPU from being read back.
    std::vector<Face> update(Search& search, Frame& frame, GreyView likeness);
    /// Ids are not used again.
    void reset();

private:
    struct Track {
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
    void searchNearby(const Search::Survey& survey, std::vector<std::optional<Face>>& sightings) const;

    TrackerOptions options_;
    std::vector<Track> tracks_;
    CutDetector cuts_;
    Size frameSize_;
    bool starting_ = true;
    int framesToScan_ = 0;
    int lastId_ = 0;
};

}  // namespace rankface
