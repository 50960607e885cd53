#include "filters/conversion.hpp"

#include <optional>

#include "base/fail.hpp"
#include "base/text.hpp"

namespace rankface {
namespace {

/// The first step from one kind of picture towards another. Null if there is none: a pair of values could become a
/// picture in several ways, and nothing becomes samples or a mask by itself.
const char* stepTowards(Element from, Element to) {
    if (to == Element::uint || to == Element::packed) return nullptr;
    switch (from) {
        case Element::rgba8: return "unpack_color";
        case Element::vec4: return to == Element::rgba8 ? "pack_color" : "luminance";
        case Element::float32: return to == Element::vec2 ? "to_complex" : "gray_to_color";
        case Element::uint: return "mask_to_gray";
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

}  // namespace

Chain conversionTo(const Flow& flow, const PortInfo& port, const std::string& user) {
    Chain chain;
    for (Element element = flow.element; element != port.element; element = chain.stages.back().info().output.element) {
        const char* step = flow.picture && port.picture ? stepTowards(element, port.element) : nullptr;
        if (step == nullptr) {
            fail<UsageError>(
                "{} takes {}, but {} gives {}. Stages that take {}: {}. Stages that give {}: {}.", user,
                port.name.empty() ? "a picture" : fmt::format("{} at its port {}", nameOf(port.element), port.name),
                flow.origin, nameOf(flow.element), nameOf(flow.element),
                stagesThat([&](const StageInfo& stage) { return stage.inputs.front().element == flow.element; }),
                nameOf(port.element),
                stagesThat([&](const StageInfo& stage) { return stage.output.element == port.element; }));
        }
        chain.stages.emplace_back(step);
    }
    return chain;
}

Chain withConversions(const Chain& chain, Flow& flow) {
    Chain fitted;
    for (const Stage& stage : chain.stages) {
        const StageInfo& info = stage.info();
        fitted = std::move(fitted) >> conversionTo(flow, info.inputs.front(), info.name) >> stage;
        flow = {info.output.element, info.output.picture, info.name};
    }
    return fitted;
}

}  // namespace rankface
