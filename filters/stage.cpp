#include <cmath>
#include <optional>

#include "base/text.hpp"
#include "filters/conversion.hpp"
#include "filters/stage_definition.hpp"

namespace rankface {
namespace {

template <typename Named>
std::string namesOf(const std::vector<Named>& things) {
    std::vector<std::string> names;
    names.reserve(things.size());
    for (const Named& thing : things) names.push_back(thing.name);
    return names.empty() ? "none" : join(names, ", ");
}

void checkElement(const PortInfo& port, const Array& array) {
    if (array.element() != port.element)
        fail("the port {} takes {}, not {}", port.name, nameOf(port.element), nameOf(array.element()));
}

void checkRoom(const PortInfo& port, const Array& array, std::int64_t needed) {
    if (array.extent().count() < needed)
        fail("the buffer at the port {} is short: {} elements, where {} are needed", port.name, array.extent().count(),
             needed);
}

Extent extentOf(const StageCall& call) {
    const Extent given = call.inputs.front().extent();
    if (call.has("dimensions"))
        return {call.integer("dimensions", 0), call.integer("dimensions", 1), call.integer("dimensions", 2)};
    if (call.has("count") && call.integer("count") != given.count()) return {call.integer("count")};
    if (!call.has("width") && !call.has("height")) return given;
    // If only one side is given, the other is as long as the input allows.
    const auto rest = [&](const char* other) {
        return static_cast<int>(std::max<std::int64_t>(given.count() / call.integer(other), 1));
    };
    return {call.has("width") ? call.integer("width") : rest("height"),
            call.has("height") ? call.integer("height") : rest("width")};
}

/// Runs `work`, putting the stage's name before any error.
template <typename Work>
void asStage(const StageInfo& stage, Work work) {
    try {
        work();
    } catch (const UsageError& error) {
        fail<UsageError>("{}: {}", stage.name, error.what());
    } catch (const Error& error) {
        fail("{}: {}", stage.name, error.what());
    }
}

void addDefaults(StageCall& call) {
    for (const ParameterInfo& parameter : call.definition->info.parameters) {
        if (!parameter.fallback.empty()) call.parameters.try_emplace(parameter.name, parameter.fallback);
    }
}

/// Checks a call whose inputs are in place, and returns the extent of its output.
Extent planCall(StageCall& call) {
    const StageDefinition& stage = *call.definition;
    addDefaults(call);
    for (std::size_t port = 0; port < call.inputs.size(); ++port) {
        if (port > 0 && stage.parts != nullptr && !call.inputs[port]) continue;
        if (!call.inputs[port]) fail("nothing is bound to the port {}", stage.info.inputs[port].name);
        checkElement(stage.info.inputs[port], call.inputs[port]);
        if (call.output.storage() == call.inputs[port].storage()) {
            fail("the ports {} and {} have the same buffer", stage.info.inputs[port].name, stage.info.output.name);
        }
    }
    call.extent = call.inputs.front().extent();
    if (stage.sizing != Sizing::none) {
        call.extent = Array(Element::uint, extentOf(call)).extent();  // Checks the limits, and allocates nothing.
        call.requireElements(0, call.extent.count());
    }
    if (stage.sizing == Sizing::widthAndHeight && call.extent.depth > 1)
        fail("the port {} takes a picture, not a volume", stage.info.inputs.front().name);
    return stage.plan != nullptr ? stage.plan(call) : call.extent;
}

void provideOutput(StageCall& call, Extent extent, Array& ownOutput) {
    const PortInfo& port = call.definition->info.output;
    if (call.outputBound) {
        checkRoom(port, call.output, extent.count());
        return;
    }
    call.output = {};  // An array is only recycled if nobody else holds it.
    recycle(ownOutput, port.element, extent);
    call.output = ownOutput;
}

/// For a walk that only checks. The array allocates nothing.
void providePlaceholder(StageCall& call, Extent extent) {
    Array placeholder;
    if (call.definition->planFromElements == nullptr || !call.outputBound) provideOutput(call, extent, placeholder);
}

void runFilter(const StageCall& call, const Processor& processor) {
    const StageInfo& info = call.definition->info;
    Flow flow{.element = info.inputs.front().element};
    Chain parts = withConversions(call.definition->parts(call, /*inGrey=*/false), flow);
    parts = std::move(parts) >> conversionTo(flow, info.output, info.name);
    Stage& last = parts.stages.back();
    last.bind(last.info().output.name, call.output);
    parts.run(processor, call.inputs.front());
}

bool isGivenASize(const StageCall& call) {
    return call.has("count") || call.has("width") || call.has("height") || call.has("dimensions");
}

void execute(const StageCall& call, const Processor& processor) {
    StageGpu* gpu = processor.stageGpu();
    if (call.definition->parts != nullptr) {
        runFilter(call, processor);
    } else if (gpu == nullptr) {
        call.definition->runOnCpu(call);
    } else if (call.definition->runOnGpu != nullptr) {
        call.definition->runOnGpu(call, *gpu);
    } else {
        gpu->run(call.shaderRun());
    }
}

}  // namespace

Array StageCall::scratch(int slot, Element element, Extent size) const {
    if (countOf(*scratchArrays) <= slot) scratchArrays->resize(static_cast<std::size_t>(slot) + 1);
    recycle((*scratchArrays)[slot], element, size);
    return (*scratchArrays)[slot];
}

void StageCall::requireElements(int port, std::int64_t needed) const {
    checkRoom(definition->info.inputs[port], inputs[port], needed);
}

ShaderRun StageCall::shaderRun() const {
    const StageInfo& info = definition->info;
    ShaderRun run{.name = info.name,
                  .source = definition->shader,
                  .extent = extent,
                  .inputs = {},
                  .output = {info.output.name, output},
                  .outputUse = outputUse()};
    for (std::size_t port = 0; port < inputs.size(); ++port)
        run.inputs.push_back({info.inputs[port].name, inputs[port]});
    for (const ParameterInfo& parameter : info.parameters) {
        if (has(parameter.name)) run.uniforms.push_back({parameter.name, numbers(parameter.name), parameter.whole});
    }
    return run;
}

Processor Processor::gpu() {
    return Processor(std::make_shared<StageGpu>(std::make_shared<gpu::Device>()));
}

Stage::Stage(std::string_view name) {
    for (const Registry* registry : {&stageRegistry(), &filterRegistry()}) {
        for (const StageDefinition& definition : *registry) {
            if (definition.info.name != name) continue;
            definition_ = &definition;
            return;
        }
    }
    fail<UsageError>("there is no stage '{}'; there are: {}. The filters are: {}", name, namesOf(listStages()),
                     namesOf(listFilters()));
}

const StageInfo& Stage::info() const {
    return definition_->info;
}

Stage& Stage::set(std::string_view parameter, std::vector<double> values) {
    const std::vector<ParameterInfo>& known = info().parameters;
    const auto found =
        std::find_if(known.begin(), known.end(), [&](const ParameterInfo& entry) { return entry.name == parameter; });
    if (found == known.end())
        fail<UsageError>("{}: there is no parameter '{}'; it has: {}", info().name, parameter, namesOf(known));
    // A size may leave out its last dimensions.
    if (found->whole && !values.empty() && countOf(values) < found->length)
        values.resize(static_cast<std::size_t>(found->length), 1);
    if (countOf(values) != found->length)
        fail<UsageError>("{}: {} takes {}, not {}", info().name, parameter, counted(found->length, "number"),
                         values.size());
    for (const double value : values) {
        if (!(value >= found->lowest && value <= found->highest) || (found->whole && value != std::floor(value))) {
            fail<UsageError>("{}: {} is {}; it must be a {}number from {} to {}", info().name, parameter, value,
                             found->whole ? "whole " : "", found->lowest, found->highest);
        }
    }
    parameters_[found->name] = std::move(values);
    return *this;
}

Stage& Stage::bind(std::string_view port, Array array) {
    std::vector<PortInfo> known = info().inputs;
    known.push_back(info().output);
    const auto found =
        std::find_if(known.begin(), known.end(), [&](const PortInfo& entry) { return entry.name == port; });
    if (found == known.end())
        fail<UsageError>("{}: there is no port '{}'; it has: {}", info().name, port, namesOf(known));
    if (array) asStage(info(), [&] { checkElement(*found, array); });
    ports_[found->name] = std::move(array);
    return *this;
}

Array Stage::run(const Processor& processor) {
    return runInOrder(std::span(this, 1), processor, Array());
}

bool Stage::isFilter() const {
    return definition_->parts != nullptr;
}

Chain Stage::parts(bool inGrey) const {
    if (!isFilter()) return *this;
    StageCall call{.definition = definition_, .parameters = parameters_, .inputs = {}, .output = {}, .extent = {}};
    addDefaults(call);
    for (const PortInfo& port : info().inputs) {
        const auto bound = ports_.find(port.name);
        call.inputs.push_back(bound != ports_.end() ? bound->second : Array());
    }
    Chain chain;
    asStage(info(), [&] { chain = definition_->parts(call, inGrey); });
    return chain;
}

Array Stage::walk(std::span<Stage> stages, const Array& input, const Visit& visit) {
    std::vector<StageCall> calls(stages.size());
    std::map<std::string, const Array*> named;  // The latest array at a port of each name.
    const Array* previous = &input;
    for (std::size_t index = 0; index < stages.size(); ++index) {
        Stage& stage = stages[index];
        StageCall& call = calls[index];
        call = {.definition = stage.definition_,
                .parameters = stage.parameters_,
                .inputs = std::vector<Array>(stage.info().inputs.size()),
                .output = stage.ports_[stage.info().output.name],
                .extent = {},
                .scratchArrays = &stage.scratch_};
        call.outputBound = static_cast<bool>(call.output);
        for (std::size_t port = 0; port < call.inputs.size(); ++port) {
            const PortInfo& info = stage.info().inputs[port];
            const Array& bound = stage.ports_[info.name];
            if (info.byName && !bound && named.contains(info.name)) {
                call.inputs[port] = *named[info.name];
            } else if (port == 0 && *previous && !(info.byName && bound)) {
                call.inputs[port] = *previous;
            } else {
                call.inputs[port] = bound;
            }
            named[info.name] = &call.inputs[port];
        }
        asStage(stage.info(), [&] { visit(stage, call, planCall(call)); });
        previous = &call.output;
        named[stage.info().output.name] = previous;
    }
    return *previous;
}

Array Stage::runInOrder(std::span<Stage> stages, const Processor& processor, const Array& input) {
    // Every stage is checked before any is run.
    walk(stages, input, [](Stage& /*stage*/, StageCall& call, Extent extent) { providePlaceholder(call, extent); });

    std::optional<gpu::CurrentContext> current;
    if (processor.stageGpu() != nullptr) current.emplace(*processor.stageGpu()->device());
    return walk(stages, input, [&](Stage& stage, StageCall& call, Extent extent) {
        if (call.definition->planFromElements != nullptr) extent = call.definition->planFromElements(call);
        provideOutput(call, extent, stage.ownOutput_);
        execute(call, processor);
    });
}

Array Chain::run(const Processor& processor, const Array& input) {
    return Stage::runInOrder(stages, processor, input);
}

std::optional<int> Chain::reachInRows(const Array& input) {
    int rows = 0;
    bool needsAllRows = false;
    Stage::walk(stages, input, [&](Stage& stage, StageCall& call, Extent extent) {
        providePlaceholder(call, extent);
        const auto isBoundPicture = [&](const PortInfo& port) { return port.picture && stage.ports_[port.name]; };
        if (call.definition->reachInRows == nullptr || isGivenASize(call) || call.outputBound ||
            std::ranges::any_of(stage.info().inputs, isBoundPicture)) {
            needsAllRows = true;
        } else {
            rows += call.definition->reachInRows(call);
        }
    });
    if (needsAllRows) return std::nullopt;
    return rows;
}

Chain operator>>(Chain first, const Chain& second) {
    first.stages.insert(first.stages.end(), second.stages.begin(), second.stages.end());
    return first;
}

}  // namespace rankface
