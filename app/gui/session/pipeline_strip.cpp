#include "app/gui/session/pipeline_strip.hpp"

#include <numeric>

#include "app/gui/session/cascade_pictures.hpp"
#include "app/gui/session/slice_sheet.hpp"
#include "base/text.hpp"
#include "detector/faces/geometry.hpp"

namespace rankface::gui {
namespace {

constexpr int kThumbnailSide = 128;

/// Each pixel is the mean of four, which is enough at this size.
template <typename Pixel>
RgbaImage shrunk(ImageView<const Pixel> picture) {
    const double step = std::max(1.0, 1.0 * std::max(picture.width, picture.height) / kThumbnailSide);
    const auto shrink = [&](int side) { return std::max(1, static_cast<int>(side / step)); };
    RgbaImage small(Size{shrink(picture.width), shrink(picture.height)});
    for (int y = 0; y < small.height(); ++y) {
        for (int x = 0; x < small.width(); ++x) {
            std::array<int, 3> sum{};
            for (const auto& [dx, dy] : {std::pair(0.25, 0.25), {0.75, 0.25}, {0.25, 0.75}, {0.75, 0.75}}) {
                const Pixel pixel =
                    picture.clampedAt(static_cast<int>((x + dx) * step), static_cast<int>((y + dy) * step));
                if constexpr (std::is_same_v<Pixel, Rgba>) {
                    sum = {sum[0] + pixel.r, sum[1] + pixel.g, sum[2] + pixel.b};
                } else {
                    sum.fill(sum[0] + pixel);
                }
            }
            const auto mean = [&](int channel) { return static_cast<std::uint8_t>(sum.at(channel) / 4); };
            small.at(x, y) = {mean(0), mean(1), mean(2)};
        }
    }
    return small;
}

template <typename Pixel>
std::shared_ptr<const RgbaImage> thumbnailOf(ImageView<const Pixel> picture) {
    return picture.size().area() > 0 ? std::make_shared<const RgbaImage>(shrunk(picture)) : nullptr;
}

template <typename Pixel>
std::shared_ptr<const RgbaImage> thumbnailOf(const Image<Pixel>& picture) {
    return thumbnailOf(picture.view());
}

/// Such as "850 sums", "41k sums" or "1.2M sums".
std::string roughly(std::int64_t count, std::string_view things) {
    const auto number = static_cast<double>(count);
    if (count >= 1'000'000) return fmt::format("{:.1f}M {}", number / 1e6, things);
    if (count >= 10'000) return fmt::format("{:.0f}k {}", number / 1e3, things);
    return fmt::format("{} {}", count, things);
}

/// The coarser levels side by side, which show the pyramid's shape for next to no work.
GreyImage levelsSideBySide(Frame& frame, const ScanPlan& plan) {
    constexpr int kMostShown = 3;
    const int first = firstLevelWithin(plan, kThumbnailSide);
    const int left = countOf(plan.levels) - first;
    const int shown = std::min(kMostShown, left);
    std::vector<GreyImage> levels;
    Size size;
    for (int index = 0; index < shown; ++index) {
        const GreyImage& level = levels.emplace_back(pixelsOf(frame, plan.levels[first + index * left / shown]));
        size = {size.width + level.width() + 2, std::max(size.height, level.height())};
    }
    GreyImage row(size);
    int x = 0;
    for (const GreyImage& level : levels) {
        for (int y = 0; y < level.height(); ++y)
            std::copy_n(level.view().row(y), level.width(), &row.at(x, size.height - level.height() + y));
        x += level.width() + 2;
    }
    return row;
}

void summariseCascade(const Cascade& cascade, Frame& frame, const ScanPlan& plan, PipelineStrip& strip) {
    const std::vector<Size> blocks = cascade.blockSizes();
    if (blocks.empty()) return;
    std::int64_t pixels = 0;
    std::int64_t windows = 0;
    for (const Level& level : plan.levels) {
        pixels += level.size.area();
        windows += cascade.windowsIn(level.size).area();
    }
    int slices = 0;
    for (const Size block : blocks) slices += static_cast<int>(block.area());

    const Level& level = plan.levels[firstLevelWithin(plan, kThumbnailSide)];
    const GreyImage small = pixelsOf(frame, level);
    const Size largest = std::ranges::max(blocks, {}, &Size::area);
    strip[PipelinePart::pyramid] = {thumbnailOf(levelsSideBySide(frame, plan)), counted(countOf(plan.levels), "level")};
    strip[PipelinePart::sums] = {thumbnailOf(blockMeans(small, largest, 0, 0)),
                                 roughly(pixels * countOf(blocks), "sums")};
    const SliceSheet sheet = sheetOf({largest}, small.size(), std::bind_front(blockMeans, small.view()));
    const auto top = static_cast<int>(sheet.labels.front().at.y);
    const Rect withoutLabel{0, top, sheet.pixels.width(), sheet.pixels.height() - top};
    strip[PipelinePart::slices] = {thumbnailOf(sheet.pixels.view().crop(withoutLabel)), counted(slices, "slice")};
    strip[PipelinePart::passes] = {thumbnailOf(heatMap(cascade, small, level.startScore)), roughly(windows, "windows")};
}

}  // namespace

void summariseSearch(const Search& search, PreparedFrame& prepared, Frame& toned, PipelineStrip& strip) {
    const Method& method = *search.method();
    if (search.preprocessor().active()) {
        const int steps = search.preprocessor().stepCount();
        strip[PipelinePart::stages] = {thumbnailOf(prepared.frame().octaves().at(0)), counted(steps, "step")};
    }
    const ScanPlan plan = search.emptyJob(prepared).uprightScan();
    const bool cascadeRuns = !method.verifier || method.cascade;
    if (cascadeRuns && !plan.levels.empty()) summariseCascade(Cascade(method.classifier), toned, plan, strip);
    if (method.verifier) {
        const std::vector<int>& seen = prepared.measurements.counts;
        strip[PipelinePart::networks].count = roughly(std::accumulate(seen.begin(), seen.end(), 0), "patches");
    }
}

void summariseEnds(RgbaView shown, Size picture, const std::vector<Face>& faces, PipelineStrip& strip) {
    constexpr double kAroundFace = 1.5;
    strip[PipelinePart::frame] = {thumbnailOf(shown), fmt::format("{}×{}", picture.width, picture.height)};
    strip[PipelinePart::faces].count = counted(countOf(faces), "face");
    if (faces.empty()) return;
    const double scale = 1.0 * shown.width / picture.width;
    const Box best = stretchedBox(std::ranges::max(faces, {}, &Face::score), scale, scale);
    const auto cut = [&](const Box& box) { return shown.crop(clipped(enclosingRect(box), shown.size())); };
    if (cut(best).size().area() == 0) return;
    strip[PipelinePart::faces].thumbnail = thumbnailOf(cut(scaled(best, kAroundFace)));
    if (PartSummary& networks = strip[PipelinePart::networks]; !networks.count.empty())
        networks.thumbnail = thumbnailOf(toGrey(cut(best)));
}

}  // namespace rankface::gui
