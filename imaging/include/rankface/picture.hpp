#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <span>
#include <variant>
#include <vector>

#include "rankface/image.hpp"

namespace rankface {

struct SensorFrame;
namespace media {
class PhotoPage;
struct VideoFrame;
}  // namespace media

/// One plane of samples in memory.
struct Plane {
    const std::uint8_t* samples = nullptr;
    Size size{};                  ///< A chroma plane may be smaller than the picture.
    std::ptrdiff_t rowBytes = 0;  ///< From one row to the next. It is negative if the rows are stored bottom up.
};

struct PixelFormat {
    enum class Layout {
        none,           ///< No planes: the colours are not decoded yet, or are in a layout that is not listed here.
        grey,           ///< One plane.
        rgba,           ///< One plane of `Rgba`.
        planarYuv,      ///< Y, Cb and Cr, each in a plane of its own.
        semiPlanarYuv,  ///< Y, and then a plane of pairs of Cb and Cr, as in NV12.
    };

    Layout layout = Layout::none;
    int bitDepth = 8;      ///< Above 8, a sample lies in the low bits of a 16-bit word.
    int chromaShiftX = 0;  ///< Chroma is subsampled by 2 to this power, so 4:2:0 has 1 and 1.
    int chromaShiftY = 0;

    bool operator==(const PixelFormat&) const = default;
};

/// What the samples in a picture's planes mean.
struct ColourDescription {
    /// From Y'CbCr to R'G'B'.
    enum class Matrix { bt601, bt709, bt2020, other };
    /// In 8 bits, limited range has luma from 16 to 235, and chroma from 16 to 240.
    enum class Range { full, limited };
    /// PQ and HLG are the two curves of HDR, which `Picture::colour` tone-maps.
    enum class Transfer { sdr, pq, hlg };

    Matrix matrix = Matrix::bt601;
    Range range = Range::full;
    Transfer transfer = Transfer::sdr;

    bool operator==(const ColourDescription&) const = default;
};

/// The colour that a search sees beside the grey pixels: Cb and Cr, as YCbCr 4:2:0 has them. Each plane has half the
/// width and half the height of those pixels, rounded up. Both are empty for a grey picture.
struct ChromaView {
    GreyView blue{};
    GreyView red{};

    [[nodiscard]] bool empty() const { return blue.size().area() == 0; }
};

struct ChromaImage {
    GreyImage blue{};
    GreyImage red{};

    operator ChromaView() const { return {blue, red}; }
};

/// A photo or a frame of a video as a viewer shows it: upright, with square pixels.
///
/// A picture points at pixels in the form that their decoder gave them, and shares the ownership of that memory. Any
/// other form is made only when it is asked for, so a search of a video never pays for RGB.
/// A picture never changes once it has been handed on, so threads may share it.
class RANKFACE_API Picture final {
public:
    /// Keeps the pixels alive. Yours is the first kind. With the others, rankface's own decoders let a copy start from
    /// the original, at its full depth.
    using Owner = std::variant<std::shared_ptr<const void>, std::shared_ptr<const SensorFrame>,
                               std::shared_ptr<const media::PhotoPage>, std::shared_ptr<const media::VideoFrame>>;

    /// What a decoder hands over. It must give the grey pixels in full size, or a way to make them or the colours.
    struct Parts {
        Size size{};
        PixelFormat format{};
        std::vector<Plane> planes{};
        ColourDescription colourDescription{};
        /// Grey pixels that are at hand, such as a luma plane. If they are smaller than the picture, a search takes
        /// them all the same.
        GreyView grey{};
        /// Called at most once, and only if `grey` is missing or smaller. Unset: grey is made of the colours.
        std::function<GreyImage()> makeGrey{};
        /// May be called from several threads at once. Unset: the picture is grey.
        std::function<RgbaImage()> makeColour{};
        /// Chroma that is at hand. It belongs to `grey`, if that is given.
        ChromaView chroma{};
        /// Called at most once, and only if `chroma` is missing. Unset: it is made of the colours.
        std::function<ChromaImage()> makeChroma{};
        bool wrapsAround = false;
        Owner owner{};
    };

    /// Throws `UsageError` if the parts describe no pixels, or chroma of the wrong size.
    explicit Picture(Parts parts);
    /// These two only point at the pixels, which must outlive the picture.
    explicit Picture(GreyView pixels);
    explicit Picture(RgbaView pixels);
    Picture(const Picture&) = delete;
    Picture& operator=(const Picture&) = delete;
    ~Picture() = default;

    std::int64_t index = 0;  ///< From 0. After a seek it is reckoned from the time.
    double time = 0;         ///< The presentation timestamp (PTS), in seconds from the first frame.
    double duration = 0;     ///< For how many seconds it shows. 0 if that is not known.

    [[nodiscard]] Size size() const { return parts_.size; }
    [[nodiscard]] const PixelFormat& format() const { return parts_.format; }
    /// As many as the format's layout says.
    [[nodiscard]] std::span<const Plane> planes() const { return parts_.planes; }
    [[nodiscard]] const ColourDescription& colourDescription() const { return parts_.colourDescription; }

    /// Valid for as long as the picture is. For a video, this is its luma plane where that can be used as it is.
    [[nodiscard]] GreyView grey() const;
    /// What a search takes: the same, or a smaller version where whoever opened the picture has allowed that.
    [[nodiscard]] GreyView greyToSearch() const;
    /// The chroma of `greyToSearch`, which is valid for as long.
    [[nodiscard]] ChromaView chromaToSearch() const;
    /// Whether it is known that `grey` is all there is to it.
    [[nodiscard]] bool isGrey() const { return !parts_.makeColour; }
    /// In sRGB. It is converted at each call.
    [[nodiscard]] RgbaImage colour() const;

    /// Whether it is a full panorama, whose left edge meets its right edge. A face on that seam is then found as one
    /// box that reaches out of the picture.
    [[nodiscard]] bool wrapsAround() const { return parts_.wrapsAround; }

    /// Each is null unless the picture has that kind of owner.
    [[nodiscard]] const SensorFrame* sensor() const { return ownerIf<SensorFrame>(); }
    [[nodiscard]] const media::PhotoPage* photoPage() const { return ownerIf<media::PhotoPage>(); }
    [[nodiscard]] const media::VideoFrame* videoFrame() const { return ownerIf<media::VideoFrame>(); }

private:
    template <typename Kind>
    [[nodiscard]] const Kind* ownerIf() const {
        const auto* owner = std::get_if<std::shared_ptr<const Kind>>(&parts_.owner);
        return owner != nullptr ? owner->get() : nullptr;
    }

    Parts parts_;
    mutable std::once_flag greyOnce_;
    mutable GreyImage madeGrey_;
    mutable std::once_flag chromaOnce_;
    mutable ChromaImage madeChroma_;
};

using PicturePtr = std::shared_ptr<const Picture>;

/// Each makes a picture that owns these pixels.
RANKFACE_API std::shared_ptr<Picture> makePicture(RgbaImage pixels);
RANKFACE_API std::shared_ptr<Picture> makePicture(GreyImage pixels);

}  // namespace rankface
