#include "hiding/warnings.hpp"

#include <fmt/core.h>

#include "detector/faces/geometry.hpp"
#include "detector/search/method.hpp"

namespace rankface::hiding {
namespace {

/// At this strength, a blur or a mosaic leaves about six values across a mask.
constexpr double kWeakestSafeStrength = 0.7;

/// The networks find a face that leans by so many degrees from an angle that is searched.
constexpr double kAngleReach = 25;

}  // namespace

HidingOptions optionsFor(const DetectionSettings& settings) {
    HidingOptions options{settings.pipelineOptions(), !settings.isNamed("angles"), settings.detector.preset};
    if (!settings.isNamed("preset")) options.search.detector.preset = HidingOptions().search.detector.preset;
    return options;
}

std::vector<std::string> warningsAbout(const MaskStyle& style) {
    std::vector<std::string> warnings;
    if (style.hides() && style.kind != MaskKind::solid && style.strength < kWeakestSafeStrength)
        warnings.push_back(fmt::format("--strength {} leaves faces recognisable; use 1 or more", style.strength));
    if (style.hides() && style.margin.value_or(kSmallestSafeMargin) < kSmallestSafeMargin)
        warnings.push_back(
            fmt::format("--margin {} can leave the rim of a face recognisable", style.margin.value_or(0)));
    return warnings;
}

std::vector<std::string> warningsAbout(const DetectionSettings& settings, const Model& model) {
    const HidingOptions hiding = optionsFor(settings);
    const DetectorOptions& options = hiding.search.detector;
    DetectorOptions usual = HidingOptions().search.detector;
    const MethodPtr method = Method::of(model, options);
    std::vector<std::string> warnings;
    const auto warnIf = [&](bool condition, std::string message) {
        if (condition) warnings.push_back(std::move(message));
    };
    warnIf(options.raw, "--raw looks at one size only, and leaves faces of all other sizes unsearched");
    warnIf(!options.raw && !method->verifier, "a cascade without networks leaves many faces unfound");
    warnIf(method->verifier && model.fingerprint() != Model::builtIn().fingerprint(),
           "this model may leave faces unfound that the built-in one finds");
    warnIf(method->verifier && options.preset != usual.preset,
           fmt::format("--preset {} leaves faces unfound that thorough finds",
                       kPresetNames.at(static_cast<std::size_t>(options.preset))));
    warnIf(!options.regions.empty(), "--roi leaves the faces outside that region unsearched");
    warnIf(options.maxSize.has_value(),
           fmt::format("--max-size leaves faces above {} pixels unsearched", options.maxSize.value_or(0)));
    warnIf(options.minSize > Method::of(model, usual)->smallestFace,
           fmt::format("--min-size leaves faces below {} pixels unsearched", options.minSize.value_or(0)));
    usual.preset = options.preset;
    usual.verify = options.verify;
    usual.raw = options.raw;
    const double sure = rounded(HidingThresholds::of(model, usual).sure, 6);
    warnIf(options.threshold > sure,
           fmt::format("--threshold {} leaves faces recognisable that hiding's own, {}, finds",
                       options.threshold.value_or(0), sure));
    const auto isSearched = [&](double degrees) {
        return std::ranges::any_of(options.angles,
                                   [&](double angle) { return std::abs(normalAngle(angle - degrees)) < kAngleReach; });
    };
    warnIf(!hiding.turnedFaces && !std::ranges::all_of(DetectorOptions::allAngles(), isSearched),
           fmt::format("--angles leaves {} faces unsearched", isSearched(0) ? "turned" : "upright"));
    return warnings;
}

}  // namespace rankface::hiding
