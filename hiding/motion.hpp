#pragma once

// Following a part of the picture from one frame to the next, by normalised cross-correlation of a small patch.

#include <array>
#include <complex>
#include <optional>

#include "imaging/octaves.hpp"
#include "rankface/face.hpp"

namespace rankface::hiding {

/// A copy of a frame's brightness that patches can be cut from. A large frame is kept at a reduced size.
class KeptFrame {
public:
    KeptFrame() = default;
    KeptFrame(const KeptFrame&) = delete;
    KeptFrame& operator=(const KeptFrame&) = delete;

    /// Keeps the memory of the frame that it held before.
    void assign(GreyView frame, double itsTime);
    /// Fills `patch` with what lies around a point, at `step` pixels of the original frame to a pixel.
    void extract(double centreX, double centreY, double step, ImageView<std::uint8_t> patch);

    double time = 0;
    Size size;  ///< Of the original.

private:
    GreyImage pixels_;
    Octaves octaves_;
    double scale_ = 1;
};

/// What a face looks like, reduced to a few hundred pixels.
struct Appearance {
    static constexpr int kSide = 24;

    Appearance() = default;
    Appearance(KeptFrame& frame, const Box& box);

    /// The correlation of the two, from −1 to 1. It is 0 if either is flat.
    [[nodiscard]] double correlation(const Appearance& other) const { return correlation(other.pixels.data(), kSide); }
    /// The same with a square of the same size in a larger picture.
    [[nodiscard]] double correlation(const std::uint8_t* corner, std::ptrdiff_t pitch) const;
    /// The pixels of a frame to one of a patch.
    static double stepFor(const Box& box);

    std::array<std::uint8_t, std::size_t{kSide} * kSide> pixels{};
};

/// A box that moves with the picture under it, forwards or backwards in time.
class MovingBox {
public:
    /// What is compared between frames.
    enum class Part { face, head };

    /// `toHead` is from `wayToHead`.
    explicit MovingBox(const Box& start, double toHead = 0) : box_(start), toHead_(toHead), widthWhenSeen_(start.w) {}

    /// Moves the box from where it is in one frame to where the same thing is in a neighbouring one. If that is not
    /// to be found, it coasts.
    void follow(KeptFrame& from, KeptFrame& to, Part part);
    /// Moves the box on at the speed that it has had for some time.
    void coast();
    /// The same behind someone else, whose box has just been moved. Going by their movement keeps up with the camera's.
    void coastBehind(const MovingBox& front);
    /// The face was found here. Only a size that was `measured` frees the box to grow or shrink further.
    void moveTo(const Box& seen, double toHead, bool measured);

    [[nodiscard]] const Box& box() const { return box_; }
    /// The recent speed, in box widths for each frame.
    [[nodiscard]] double speed() const { return std::abs(recent_) / box_.w; }
    /// One that starts elsewhere, and goes the other way in time.
    [[nodiscard]] MovingBox reversedAt(const Box& start, double toHead) const;
    /// For how many frames in a row `follow` has found nothing like it.
    [[nodiscard]] int framesLost() const { return framesLost_; }

private:
    /// A movement in one frame: pixels to the right, and down as the imaginary part.
    using Step = std::complex<double>;

    [[nodiscard]] Box after(Step step) const { return {box_.x + step.real(), box_.y + step.imag(), box_.w, box_.h}; }

    Box box_;
    double toHead_;
    double widthWhenSeen_;
    Step last_;
    Step recent_;                      ///< The mean of the last few.
    Step usual_;                       ///< The mean of many, which a few wrong ones do not upset.
    std::optional<Step> gainOnFront_;  ///< While it is behind someone, by how much it is faster than they are.
    int steps_ = 0;
    int framesLost_ = 0;
};

/// After so many frames of coasting, a box says nothing about where the face is.
inline constexpr int kMostFramesLost = 4;

/// How far to the right of a face the middle of its head lies, in face widths. The landmarks of a turned face lie to
/// one side of its box, and the head to the other.
double wayToHead(const Face& face);

inline Box towardsHead(const Box& face, double toHead) {
    return {face.x + toHead * face.w, face.y, face.w, face.h};
}

/// The share of the box that lies in the picture.
double shareInside(const Box& box, Size picture);

}  // namespace rankface::hiding
