#pragma once

#include <map>
#include <optional>
#include <vector>

#include "rankface/face.hpp"

namespace rankface::pipeline {

/// Whom a `CameraOperator` keeps in view.
struct Subject {
    enum class Kind {
        largest,       ///< It turns to another face once that has been clearly the largest for a second.
        firstLargest,  ///< It takes the largest face, and stays with that one for as long as it is there.
        person,
        group,
    };

    Kind kind = Kind::largest;
    int id = 0;  ///< For `person`.

    bool operator==(const Subject&) const = default;
};

/// Chooses the part of each frame to show, as a camera operator would. The view stays still while its subject moves a
/// little, and otherwise glides after them. It leaves room above the head, and never leaves the picture.
class CameraOperator {
public:
    struct Options {
        Subject subject{};
        /// The view keeps this size, and waits where it is while nobody is there. Unset: it has the picture's shape,
        /// zooms to make a face a quarter of its height, and goes wide while nobody is there.
        std::optional<Size> fixedSize{};
        double seconds = 0.6;  ///< By about so much the view lags behind a subject who strolls.
    };

    explicit CameraOperator(const Options& options) : options_(options) {}

    /// The view for the next frame. A fixed size must fit in the picture.
    Box viewAt(double time, Size picture, const std::vector<Face>& faces);
    /// The next frame has nothing to do with the last one, so the view jumps to it.
    void cut();
    /// The view glides to the new subject.
    void turnTo(const Subject& subject) { options_.subject = subject; }

private:
    /// A view by its centre and the logarithm of its height, in which a zoom at an even pace looks even.
    struct Shot {
        double x = 0;
        double y = 0;
        double logHeight = 0;
    };
    struct Seen {
        Box box;
        double time = 0;
    };

    void remember(double time, const std::vector<Face>& faces);
    /// The id to follow among the largest, or 0.
    int chooseLargest(double time);
    /// The ids of those who are to be in view.
    std::vector<int> chooseCast(double time);
    [[nodiscard]] Shot shotOf(const std::vector<int>& cast) const;
    [[nodiscard]] Shot wideShot() const;
    [[nodiscard]] Shot withinPicture(Shot shot) const;
    [[nodiscard]] Box boxOf(const Shot& shot) const;
    void aimAt(const std::vector<int>& cast);
    /// How many times as quick as usual the view moves, so that a subject who walks fast does not leave it.
    [[nodiscard]] double haste(double time) const;
    void glide(double seconds, double haste);

    Options options_;
    Size picture_;
    std::map<int, Seen> seen_;  ///< By id. Someone who is lost for a moment stays here.
    int followed_ = 0;
    std::optional<double> outsizedSince_;  ///< Since when another face has been clearly larger than the followed one.
    std::vector<int> cast_;
    double castSince_ = 0;
    std::optional<double> lastTime_;  ///< Unset at the start of a shot.
    Shot goal_;
    Shot view_;
    Shot speed_;
};

}  // namespace rankface::pipeline
