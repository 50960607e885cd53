#include <cmath>

#include "base/random.hpp"
#include "filters/stage_definition.hpp"
#include "tools/validation/rig.hpp"

namespace rankface::validation {
namespace {

/// Neither side is a multiple of a work group's. Their factors, 3·5·5 and 4·11, make the DFT use several radices.
constexpr Extent kStageInput{75, 44};

bool holdsFloats(Element element) {
    return element == Element::float32 || element == Element::vec2 || element == Element::vec4;
}

Array randomArray(Element element, Extent extent, Random& random) {
    Array array(element, extent);
    if (holdsFloats(element)) {
        for (float& value : array.edit<float>()) value = static_cast<float>(random.uniform());
        return array;
    }
    std::uint32_t value = 0;
    for (std::uint32_t& word : array.edit<std::uint32_t>()) {
        if (random.chance(0.5)) value = static_cast<std::uint32_t>(random.next());  // Half repeat, to make runs.
        word = element == Element::uint ? value % 256 : value;
    }
    return array;
}

/// Makes a stage, and binds valid random data to each of its inputs.
Stage withInputs(const StageInfo& info, Random& random) {
    Stage stage(info.name);
    const Array first = randomArray(info.inputs.front().element, kStageInput, random);
    stage.bind(info.inputs.front().name, first);
    if (info.inputs.back().name == "coefficients")
        stage.bind("coefficients", randomArray(Element::float32, {4, 3}, random));
    if (info.inputs.back().name == "gray") stage.bind("gray", randomArray(Element::float32, kStageInput, random));
    if (info.inputs.back().name != "offsets") return stage;
    Chain counting = Stage("rle_count") >> Stage("rle_offsets");
    stage.bind("offsets", counting.run(Processor::cpu(), first));
    if (info.inputs.front().name == "encoded")
        stage.bind("encoded", (counting >> Stage("rle_encode")).run(Processor::cpu(), first));
    return stage;
}

std::vector<double> numbersOf(const Array& array) {
    const auto widen = [](auto values) { return std::vector<double>(values.begin(), values.end()); };
    return holdsFloats(array.element()) ? widen(array.values<float>()) : widen(array.values<std::uint32_t>());
}

}  // namespace

void checkImagingStages(const std::shared_ptr<gpu::Device>& device, Section& section) {
    const Processor gpu(std::make_shared<StageGpu>(device));
    Random random(1);
    for (const StageDefinition& definition : stageRegistry()) {
        Stage stage = withInputs(definition.info, random);
        const Array onCpu = stage.run(Processor::cpu());
        const std::vector<double> expected = numbersOf(onCpu);
        const std::vector<double> found = numbersOf(stage.run(gpu));
        double scale = 1;
        for (const double value : expected) scale = std::max(scale, std::abs(value));
        const double allowed = definition.tolerance * scale;

        double largest = 0;
        for (std::size_t index = 0; index < expected.size(); ++index) {
            const double difference = std::abs(found.at(index) - expected[index]);
            largest = std::max(largest, difference);
            if (difference <= allowed || !section.failure.empty()) continue;
            const auto element = static_cast<int>(index * sizeof(float) / bytesOf(onCpu.element()));
            const auto [y, x] = std::div(element, onCpu.extent().width);
            section.fallShort(fmt::format("{}: first difference at ({}, {}): {} on the GPU, {} on the CPU",
                                          definition.info.name, x, y, found[index], expected[index]));
        }
        section.rows.push_back(
            {{"stage", definition.info.name}, {"maximal difference", largest}, {"allowed", allowed}});
    }
}

}  // namespace rankface::validation
