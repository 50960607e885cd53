#include "app/workflow/hiding_warnings.hpp"

#include <fmt/core.h>

namespace rankface::workflow {
namespace {

/// At this strength, a blur or a mosaic leaves about six values across a mask.
constexpr double kWeakestSafeStrength = 0.7;
constexpr double kSmallestSafeMargin = 0.1;

}  // namespace

std::vector<std::string> warningsAbout(const MaskStyle& style) {
    std::vector<std::string> warnings;
    if (style.hides() && style.kind != MaskKind::solid && style.strength < kWeakestSafeStrength)
        warnings.push_back(fmt::format("--strength {} leaves faces recognisable; use 1 or more", style.strength));
    if (style.hides() && style.margin.value_or(kSmallestSafeMargin) < kSmallestSafeMargin)
        warnings.push_back(
            fmt::format("--margin {} can leave the rim of a face recognisable", style.margin.value_or(0)));
    return warnings;
}

std::vector<std::string> warningsAbout(const DetectionSettings& settings) {
    const DetectorOptions& options = settings.detector;
    const Model model = settings.loadModel();
    const std::shared_ptr<const Verifier> verifier = verifierToUse(model, options);
    std::vector<std::string> warnings;
    if (options.raw)
        warnings.emplace_back("--raw looks at one size only, and leaves faces of all other sizes unsearched");
    if (options.roi) warnings.emplace_back("--roi leaves the faces outside that region unsearched");
    if (options.maxSize)
        warnings.push_back(fmt::format("--max-size leaves faces above {} pixels unsearched", *options.maxSize));
    if (options.minSize &&
        *options.minSize > (verifier ? verifier->effort(options.preset).smallestFace : model.cascade().window.width))
        warnings.push_back(fmt::format("--min-size leaves faces below {} pixels unsearched", *options.minSize));
    if (options.threshold && *options.threshold > defaultThreshold(model, options))
        warnings.push_back(
            fmt::format("--threshold {} leaves faces recognisable that would otherwise be found", *options.threshold));
    if (std::none_of(options.angles.begin(), options.angles.end(),
                     [](double angle) { return std::abs(std::remainder(angle, 360)) < 25; }))
        warnings.emplace_back("--angles has none near 0, and leaves upright faces unsearched");
    return warnings;
}

std::optional<std::string> regionWarning(const DetectorOptions& options, Size picture, const std::string& input) {
    if (!options.roi || !std::ranges::all_of(regionsOf(scopeOf(options), picture), &Rect::empty)) return std::nullopt;
    return fmt::format("{}: the region lies outside this picture of {}x{}, so all its faces are left unsearched", input,
                       picture.width, picture.height);
}

}  // namespace rankface::workflow
