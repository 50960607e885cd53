#include "hiding/painting.hpp"

#include <cmath>
#include <numeric>

#include "base/arithmetic.hpp"
#include "detector/faces/geometry.hpp"
#include "imaging/checked_view.hpp"

namespace rankface {
namespace {

constexpr double kCellsAcross = 4;
constexpr double kBoxMargin = 0.35;
/// With this margin an oval is opaque beyond the corners of the face's box, which runs from brow to chin.
constexpr double kOvalMargin = 0.25;
/// A head is taller than wide, and its middle lies above that of the box.
constexpr double kOvalTallness = 1.2;
constexpr double kOvalRise = 0.06;
/// Where an oval has faded out, in its opaque radii.
constexpr double kOvalRim = 1.14;
constexpr double kSparedInFaces = 1.15;
constexpr double kCoreInFaces = 1.1;

/// A rectangle that is turned clockwise about its centre. It may reach out of the picture.
struct MaskArea {
    double centreX = 0;
    double centreY = 0;
    double width = 0;
    double height = 0;
    double degrees = 0;
    bool oval = false;          ///< It is the ellipse in that rectangle, and its rim fades out.
    std::vector<Box> spared{};  ///< The ellipses in these stay as they are, except within `core`.
    Box core{};

    [[nodiscard]] bool spares(double x, double y) const {
        const auto holds = [&](const Box& box) {
            return std::pow((x - box.centreX()) / box.w, 2) + std::pow((y - box.centreY()) / box.h, 2) < 0.25;
        };
        return !spared.empty() && !holdsCentre(core, {x, y, 0, 0}) && std::ranges::any_of(spared, holds);
    }
};

/// One channel's samples in and around an area.
template <typename Sample>
class AreaSamples {
public:
    AreaSamples(const CanvasChannel& channel, const Canvas& canvas, const MaskArea& area)
        : channel_(channel),
          area_(area),
          pixelsX_((1 << channel.shiftX) * canvas.stretchX),
          pixelsY_((1 << channel.shiftY) * canvas.stretchY),
          cosine_(std::cos(radians(area.degrees))),
          sine_(std::sin(radians(area.degrees))) {
        const double reachX = (area.width * std::abs(cosine_) + area.height * std::abs(sine_)) / 2;
        const double reachY = (area.width * std::abs(sine_) + area.height * std::abs(cosine_)) / 2;
        const auto left = static_cast<int>(std::floor((area.centreX - reachX) / pixelsX_));
        const auto top = static_cast<int>(std::floor((area.centreY - reachY) / pixelsY_));
        bounds = clipped({left, top, static_cast<int>(std::ceil((area.centreX + reachX) / pixelsX_)) - left,
                          static_cast<int>(std::ceil((area.centreY + reachY) / pixelsY_)) - top},
                         {divideRoundingUp(canvas.size.width, 1 << channel.shiftX),
                          divideRoundingUp(canvas.size.height, 1 << channel.shiftY)});
    }

    Rect bounds;

    /// Coordinates count from the corner of `bounds`.
    [[nodiscard]] Sample& at(int x, int y) const {
        return static_cast<Sample*>(channel_.samples)[(bounds.y + y) * channel_.pitch + (bounds.x + x) * channel_.step];
    }

    /// Sets each sample that the area touches, and that is less than `depth` pixels from its rim.
    template <typename ValueAt>
    void paint(double depth, ValueAt valueAt) const {
        if (area_.oval) return paintOval(valueAt);
        const double touch = std::max(pixelsX_, pixelsY_) / 2.0;
        for (int y = 0; y < bounds.height; ++y) {
            const double down = (bounds.y + y + 0.5) * pixelsY_ - area_.centreY;
            for (int x = 0; x < bounds.width; ++x) {
                const double right = (bounds.x + x + 0.5) * pixelsX_ - area_.centreX;
                const double inside = std::min(area_.width / 2 - std::abs(right * cosine_ + down * sine_),
                                               area_.height / 2 - std::abs(down * cosine_ - right * sine_));
                if (inside > -touch && inside < depth && !area_.spares(area_.centreX + right, area_.centreY + down))
                    at(x, y) = static_cast<Sample>(valueAt(x, y));
            }
        }
    }

    /// The mean of each cell, when the bounds are cut into cells about `side` pixels across.
    [[nodiscard]] Image<float> cellMeans(double side) const {
        const auto cellsAlong = [&](int samples, double pixels) {
            return std::clamp(static_cast<int>(std::lround(samples * pixels / side)), 1, samples);
        };
        Image<float> means({cellsAlong(bounds.width, pixelsX_), cellsAlong(bounds.height, pixelsY_)});
        for (int row = 0; row < means.height(); ++row) {
            for (int column = 0; column < means.width(); ++column) {
                const auto edge = [](std::int64_t cell, std::int64_t samples, std::int64_t cells) {
                    return static_cast<int>(divideRoundingUp(cell * samples, cells));
                };
                const int left = edge(column, bounds.width, means.width());
                const int right = edge(column + 1, bounds.width, means.width());
                const int top = edge(row, bounds.height, means.height());
                const int bottom = edge(row + 1, bounds.height, means.height());
                std::int64_t sum = 0;
                for (int y = top; y < bottom; ++y) {
                    for (int x = left; x < right; ++x) sum += at(x, y);
                }
                means.at(column, row) = static_cast<float>(sum) / static_cast<float>((right - left) * (bottom - top));
            }
        }
        return means;
    }

private:
    template <typename ValueAt>
    void paintOval(ValueAt valueAt) const {
        // A sample that stands for several pixels is opaque if any of them is.
        const double touch = std::max({pixelsX_, pixelsY_, 1.0}) - 1;
        const auto perWidth = static_cast<float>(2 * kOvalRim / (area_.width + touch));
        const auto perHeight = static_cast<float>(2 * kOvalRim / (area_.height + touch));
        const auto cosine = static_cast<float>(cosine_);
        const auto sine = static_cast<float>(sine_);
        constexpr auto kRimSquared = static_cast<float>(kOvalRim * kOvalRim);
        for (int y = 0; y < bounds.height; ++y) {
            const auto down = static_cast<float>((bounds.y + y + 0.5) * pixelsY_ - area_.centreY);
            for (int x = 0; x < bounds.width; ++x) {
                const auto right = static_cast<float>((bounds.x + x + 0.5) * pixelsX_ - area_.centreX);
                const float across = (right * cosine + down * sine) * perWidth;
                const float along = (down * cosine - right * sine) * perHeight;
                const float fade = (across * across + along * along - 1) / (kRimSquared - 1);
                if (fade >= 1 || area_.spares(area_.centreX + right, area_.centreY + down)) continue;
                const auto mask = static_cast<float>(valueAt(x, y));
                const float shown = fade <= 0 ? 0 : fade * fade * (3 - 2 * fade);
                at(x, y) = static_cast<Sample>(mask + shown * (static_cast<float>(at(x, y)) + 0.5F - mask));
            }
        }
    }

    const CanvasChannel& channel_;
    const MaskArea& area_;
    double pixelsX_;
    double pixelsY_;
    double cosine_;
    double sine_;
};

/// A quadratic B-spline through the cells. It reads as a blur, yet holds nothing but the cells' means, so unlike a
/// true blur it cannot be undone.
struct SplineTaps {
    SplineTaps(int sample, int samples, int cells) {
        const float position =
            (static_cast<float>(sample) + 0.5F) * static_cast<float>(cells) / static_cast<float>(samples);
        cell = static_cast<int>(position);
        const float t = position - static_cast<float>(cell);
        weights = {(1 - t) * (1 - t) / 2, 0.5F + t * (1 - t), t * t / 2};
    }

    template <typename ValueAt>
    [[nodiscard]] float apply(ValueAt valueAt) const {
        return weights[0] * valueAt(cell - 1) + weights[1] * valueAt(cell) + weights[2] * valueAt(cell + 1);
    }

    int cell;
    std::array<float, 3> weights{};
};

template <typename Sample>
void paintChannel(const CanvasChannel& channel, const Canvas& canvas, const MaskArea& area, const MaskStyle& style) {
    const MaskKind kind = style.kind;
    const double strength = style.strength;
    const AreaSamples<Sample> samples(channel, canvas, area);
    const Size size = samples.bounds.size();
    if (samples.bounds.empty()) return;
    const double throughout = area.width + area.height;
    if (kind == MaskKind::box)
        return samples.paint(std::max(2.0, area.width / 40) * strength, [&](int, int) { return channel.green; });
    if (kind == MaskKind::solid) {
        const int tint = std::inner_product(style.colour.begin(), style.colour.end(), channel.primaries.begin(), 0);
        return samples.paint(throughout, [value = channel.black + tint / 255](int, int) { return value; });
    }

    const Image<float> cells = samples.cellMeans(area.width / kCellsAcross * strength);
    if (kind == MaskKind::mosaic) {
        return samples.paint(throughout, [&](std::int64_t x, std::int64_t y) {
            return cells.at(static_cast<int>(x * cells.width() / size.width),
                            static_cast<int>(y * cells.height() / size.height)) +
                   0.5F;
        });
    }
    Image<float> stretched({size.width, cells.height()});
    for (int x = 0; x < size.width; ++x) {
        const SplineTaps taps(x, size.width, cells.width());
        for (int row = 0; row < cells.height(); ++row)
            stretched.at(x, row) = taps.apply([&](int column) { return cells.view().clampedAt(column, row); });
    }
    std::vector<SplineTaps> rowTaps;
    rowTaps.reserve(static_cast<std::size_t>(size.height));
    for (int y = 0; y < size.height; ++y) rowTaps.emplace_back(y, size.height, cells.height());
    samples.paint(throughout, [&](int x, int y) {
        return rowTaps[y].apply([&](int row) { return stretched.view().clampedAt(x, row); }) + 0.5F;
    });
}

void paintArea(const Canvas& canvas, MaskArea area, const MaskStyle& style) {
    const double turn = canvas.size.width * canvas.stretchX;
    area.centreX -= canvas.wrapsAround ? turn : 0;
    for (int copy = 0; copy < (canvas.wrapsAround ? 3 : 1); ++copy, area.centreX += turn) {
        for (const CanvasChannel& channel : canvas.channels)
            (channel.wide ? paintChannel<std::uint16_t> : paintChannel<std::uint8_t>)(channel, canvas, area, style);
    }
}

void checkStyle(const MaskStyle& style) {
    const double margin = marginOf(style);
    if (!(margin >= 0 && margin <= 10 && style.strength >= 0.01 && style.strength <= 100))
        fail<UsageError>("a mask's margin must be from 0 to 10, and its strength from 0.01 to 100");
}

MaskArea areaOf(const Face& face, const MaskStyle& style, const std::vector<Face>& spared) {
    checkFace(face);
    checkStyle(style);
    const bool oval = style.hides() && style.shape == MaskShape::oval;
    const Box box = scaled(face, (1 + 2 * marginOf(style)) * (oval ? kOvalRim : 1));
    const FacePoint centre = pointIn(face, face.angle, 0, oval ? -kOvalRise : 0);
    // However the face is turned, its box lies in the core.
    const double turning = std::abs(std::cos(radians(face.angle))) + std::abs(std::sin(radians(face.angle)));
    MaskArea area{centre.x,   centre.y, box.w, box.h * (oval ? kOvalTallness : 1),
                  face.angle, oval,     {},    scaled(face, kCoreInFaces * turning)};
    for (const Face& kept : spared) {
        if (style.hides() && iou(scaled(box, 2), kept) > 0) area.spared.push_back(scaled(kept, kSparedInFaces));
    }
    return area;
}

}  // namespace

double marginOf(const MaskStyle& style) {
    return style.margin.value_or(!style.hides() ? 0 : style.shape == MaskShape::oval ? kOvalMargin : kBoxMargin);
}

void paintMasks(const Canvas& canvas, const Masks& masks, const MaskStyle& style) {
    checkStyle(style);
    if (style.kind == MaskKind::none) return;
    for (const Box& area : masks.areas) {
        checkFace({area});
        paintArea(canvas, {area.centreX(), area.centreY(), area.w, area.h}, style);
    }
    for (const Face& face : masks.faces) {
        const auto own = masks.styles.find(face.id);
        const MaskStyle& used = style.hides() && own != masks.styles.end() ? own->second : style;
        paintArea(canvas, areaOf(face, used, masks.spared), used);
    }
}

void paintMasks(ImageView<Rgba> picture, const Masks& masks, const MaskStyle& style) {
    if (checkedView(picture).size().area() > 0) paintMasks(Canvas::of(picture), masks, style);
}

void paintMasks(ImageView<std::uint8_t> picture, const Masks& masks, const MaskStyle& style) {
    paintMasks(Canvas::of(checkedView(picture)), masks, style);
}

}  // namespace rankface
