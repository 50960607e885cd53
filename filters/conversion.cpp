#include "filters/conversion.hpp"

#include <optional>

#include "base/fail.hpp"
#include "base/text.hpp"

namespace rankface {
namespace {

/// The first stage of a conversion between two element types, or null if none is obvious. A gradient is shown by its
/// length, but complex numbers could become a picture in several ways. No picture becomes raw samples or a mask
/// unasked.
const char* stepTowards(Element from, Element to, bool isGradient) {
    if (to == Element::uint || to == Element::packed) return nullptr;
    switch (from) {
        case Element::rgba8: return "unpack_color";
        case Element::vec4: return to == Element::rgba8 ? "pack_color" : "luminance";
        case Element::float32: return to == Element::vec2 ? "to_complex" : "gray_to_color";
        case Element::uint: return "mask_to_gray";
        case Element::vec2: return isGradient ? "magnitude" : nullptr;
        default: return nullptr;
    }
}

template <typename Fits>
std::string stagesThat(Fits fits) {
    std::vector<std::string> names;
    for (const StageInfo& stage : listStages()) {
        if (fits(stage)) names.push_back(stage.name);
    }
    return names.empty() ? "none" : join(names, ", ");
}

[[noreturn]] void failToConvert(const Flow& flow, const PortInfo& port, const std::string& user) {
    const std::string_view given = nameOf(flow.element);
    const std::string_view needed = nameOf(port.element);
    const std::string wanted = port.name.empty() ? "a picture" : fmt::format("{} at its port {}", needed, port.name);
    const auto takesGiven = [&](const StageInfo& stage) { return stage.inputs.front().element == flow.element; };
    const auto givesNeeded = [&](const StageInfo& stage) { return stage.output.element == port.element; };
    fail<UsageError>("{} takes {}, but {} gives {}. Stages that take {}: {}. Stages that give {}: {}.", user, wanted,
                     flow.origin, given, given, stagesThat(takesGiven), needed, stagesThat(givesNeeded));
}

}  // namespace

Chain conversionTo(const Flow& flow, const PortInfo& port, const std::string& user) {
    Chain chain;
    // A gradient is no picture, but its length is one.
    const bool isGradient = flow.origin == "sobel";
    const bool canBeShown = flow.picture || isGradient;
    Element element = flow.element;
    while (element != port.element) {
        const char* step = canBeShown && port.picture ? stepTowards(element, port.element, isGradient) : nullptr;
        if (step == nullptr) failToConvert(flow, port, user);
        chain.stages.emplace_back(step);
        element = chain.stages.back().info().output.element;
    }
    return chain;
}

Chain withConversions(const Chain& chain, Flow& flow) {
    Chain fitted;
    for (const Stage& stage : chain.stages) {
        const StageInfo& info = stage.info();
        const Chain conversion = conversionTo(flow, info.inputs.front(), info.name);
        if (stage.isFilter()) {
            fitted = std::move(fitted) >> withConversions(stage.parts(flow.element == Element::float32), flow);
            flow.origin = info.name;
            continue;
        }
        fitted = std::move(fitted) >> conversion >> stage;
        flow = {.element = info.output.element, .picture = info.output.picture, .origin = info.name};
    }
    return fitted;
}

}  // namespace rankface
