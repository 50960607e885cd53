#include "app/gui/session/screen_picture.hpp"

#include <cmath>
#include <cstring>

#include "hiding/painting.hpp"
#include "media/photo/photo_file.hpp"

namespace rankface::gui {
namespace {

using Layout = PixelFormat::Layout;
using Matrix = ColourDescription::Matrix;

constexpr int kMostSideShown = 4096;

PicturePtr timedLike(const Picture& original, const std::shared_ptr<Picture>& picture) {
    picture->index = original.index;
    picture->time = original.time;
    picture->duration = original.duration;
    return picture;
}

/// Paints masks on a picture of any size and layout that stands for the original.
struct MaskPainter {
    Size originalSize;
    bool wrapsAround = false;
    Masks masks;
    MaskStyle style;

    void paint(Canvas canvas) const {
        canvas.stretchX = 1.0 * originalSize.width / canvas.size.width;
        canvas.stretchY = 1.0 * originalSize.height / canvas.size.height;
        canvas.wrapsAround = wrapsAround;
        paintMasks(canvas, masks, style);
    }

    [[nodiscard]] RgbaImage painted(RgbaImage pixels) const {
        paint(Canvas::of(pixels.view()));
        return pixels;
    }
};

/// Y, Cb and Cr as the painter wants them: the value of black, and what full red, green and blue each add to it.
std::array<CanvasChannel, 3> yuvChannels(const YuvEncoding& encoding) {
    const auto rounded = [](double value) { return static_cast<int>(std::lround(value)); };
    const std::array weights{encoding.redWeight, encoding.greenWeight(), encoding.blueWeight};
    std::array<CanvasChannel, 3> channels{{{.black = rounded(encoding.black)},
                                           {.black = rounded(encoding.neutral)},
                                           {.black = rounded(encoding.neutral)}}};
    for (std::size_t primary = 0; primary < 3; ++primary) {
        const double luma = weights.at(primary);
        const double red = primary == 0 ? 1 : 0;
        const double blue = primary == 2 ? 1 : 0;
        const double cb = (blue - luma) / (2 * (1 - encoding.blueWeight));
        const double cr = (red - luma) / (2 * (1 - encoding.redWeight));
        channels[0].primaries.at(primary) = rounded(luma * encoding.lumaRange);
        channels[1].primaries.at(primary) = rounded(cb * encoding.chromaRange);
        channels[2].primaries.at(primary) = rounded(cr * encoding.chromaRange);
    }
    for (CanvasChannel& channel : channels) channel.green = channel.black + channel.primaries[1];
    return channels;
}

/// The planes of a picture, in memory of their own.
class CopiedPlanes {
public:
    explicit CopiedPlanes(const Picture& picture) : format_(picture.format()) {
        for (const Plane& plane : picture.planes()) {
            const bool holdsPairs = format_.layout == Layout::semiPlanarYuv && !planes_.empty();
            const std::size_t rowBytes =
                static_cast<std::size_t>(plane.size.width) * sampleBytes() * (holdsPairs ? 2 : 1);
            std::vector<std::uint8_t>& bytes = bytes_.at(planes_.size());
            bytes.resize(rowBytes * plane.size.height);
            for (int y = 0; y < plane.size.height; ++y)
                std::memcpy(bytes.data() + y * rowBytes, plane.samples + y * plane.rowBytes, rowBytes);
            planes_.push_back({bytes.data(), plane.size, static_cast<std::ptrdiff_t>(rowBytes)});
        }
    }

    [[nodiscard]] const std::vector<Plane>& planes() const { return planes_; }

    Canvas canvas(const YuvEncoding& encoding) {
        const bool isSemiPlanar = format_.layout == Layout::semiPlanarYuv;
        const std::size_t channelCount = format_.layout == Layout::grey ? 1 : 3;
        const std::array<CanvasChannel, 3> colours = yuvChannels(encoding);
        Canvas canvas{.size = planes_.front().size, .channels = {}};
        for (std::size_t index = 0; index < channelCount; ++index) {
            const bool isChroma = index > 0;
            const std::size_t plane = isSemiPlanar && isChroma ? 1 : index;
            CanvasChannel channel = colours.at(index);
            channel.samples = bytes_.at(plane).data() + (index - plane) * sampleBytes();
            channel.wide = sampleBytes() == 2;
            channel.largest = (1 << format_.bitDepth) - 1;
            channel.step = isSemiPlanar && isChroma ? 2 : 1;
            channel.pitch = planes_[plane].rowBytes / sampleBytes();
            channel.shiftX = isChroma ? format_.chromaShiftX : 0;
            channel.shiftY = isChroma ? format_.chromaShiftY : 0;
            canvas.channels.push_back(channel);
        }
        return canvas;
    }

private:
    [[nodiscard]] int sampleBytes() const { return format_.bitDepth > 8 ? 2 : 1; }

    PixelFormat format_;
    std::array<std::vector<std::uint8_t>, 3> bytes_;
    std::vector<Plane> planes_;
};

}  // namespace

YuvEncoding::YuvEncoding(const Picture& picture) {
    const ColourDescription& description = picture.colourDescription();
    if (description.matrix == Matrix::bt709) {
        redWeight = 0.2126;
        blueWeight = 0.0722;
    } else if (description.matrix == Matrix::bt2020) {
        redWeight = 0.2627;
        blueWeight = 0.0593;
    } else {
        redWeight = 0.299;
        blueWeight = 0.114;
    }
    const int bits = picture.format().bitDepth;
    const double eightBitStep = 1 << (bits - 8);
    const double largestSample = (1 << bits) - 1;
    const bool isLimited = description.range == ColourDescription::Range::limited;
    black = isLimited ? 16 * eightBitStep : 0;
    lumaRange = isLimited ? 219 * eightBitStep : largestSample;
    neutral = 128 * eightBitStep;
    chromaRange = isLimited ? 224 * eightBitStep : largestSample;
}

bool hasPlanesForScreen(const Picture& picture) {
    const Layout layout = picture.format().layout;
    const ColourDescription& description = picture.colourDescription();
    return layout != Layout::none && layout != Layout::rgba && description.matrix != Matrix::other &&
           description.transfer == ColourDescription::Transfer::sdr &&
           std::ranges::all_of(picture.planes(), [](const Plane& plane) { return plane.rowBytes > 0; });
}

PicturePtr standInFor(const Picture& original, RgbaImage pixels) {
    return timedLike(original, makePicture(std::move(pixels)));
}

PicturePtr forScreen(PicturePtr picture) {
    const bool fits = std::max(picture->size().width, picture->size().height) <= kMostSideShown;
    const bool mayHaveColourProfile = picture->photoPage() != nullptr;
    if (fits && !mayHaveColourProfile && hasPlanesForScreen(*picture)) return picture;
    return standInFor(*picture, media::previewOf(*picture, kMostSideShown));
}

PicturePtr maskedForScreen(const PicturePtr& display, const Picture& original, const Masks& masks,
                           const MaskStyle& style) {
    const MaskPainter painter{
        .originalSize = original.size(), .wrapsAround = original.wrapsAround(), .masks = masks, .style = style};
    if (!hasPlanesForScreen(*display)) return standInFor(original, painter.painted(display->colour()));

    const auto copy = std::make_shared<CopiedPlanes>(*display);
    painter.paint(copy->canvas(YuvEncoding(*display)));
    // Inspect asks for the grey pixels or the colours too. The masks are then painted once more, on those.
    Picture::Parts parts{.size = display->size(),
                         .format = display->format(),
                         .planes = copy->planes(),
                         .colourDescription = display->colourDescription(),
                         .makeColour = [display, painter] { return painter.painted(display->colour()); },
                         .owner = std::shared_ptr<const void>(copy)};
    return timedLike(original, std::make_shared<Picture>(std::move(parts)));
}

}  // namespace rankface::gui
