#pragma once

// What a file in stages/ needs to define a stage. stages/NAME.cpp defines `void define_NAME(Registry&)`, which the
// build finds by the file's name; stages/NAME.comp is embedded as `embedded::NAME_comp`.

#include <algorithm>
#include <array>

#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "base/vectorised.hpp"
#include "embedded/filters.hpp"
#include "filters/array_storage.hpp"
#include "filters/stage_gpu.hpp"
#include "rankface/stages.hpp"

namespace rankface {

/// The arguments of one run of a stage. They have been checked by the time that the stage runs.
struct StageCall {
    const StageDefinition* definition = nullptr;
    std::map<std::string, std::vector<double>, std::less<>> parameters;
    std::vector<Array> inputs;
    Array output;
    /// The extent that the stage works on. It comes from the size parameters, or else from the first input.
    Extent extent;
    /// The caller has bound the output, so the elements that the stage does not write must be preserved.
    bool outputBound = false;
    std::vector<Array>* scratchArrays = nullptr;

    [[nodiscard]] bool has(std::string_view name) const { return parameters.contains(name); }
    [[nodiscard]] const std::vector<double>& numbers(std::string_view name) const {
        return parameters.find(name)->second;
    }
    [[nodiscard]] float number(std::string_view name, int index = 0) const {
        return static_cast<float>(numbers(name)[index]);
    }
    [[nodiscard]] int integer(std::string_view name, int index = 0) const {
        return static_cast<int>(numbers(name)[index]);
    }
    [[nodiscard]] int count() const { return static_cast<int>(extent.count()); }

    /// The planes of a volume follow each other as further rows.
    template <typename T>
    [[nodiscard]] ImageView<const T> in(int port = 0) const {
        return {inputs[port].values<T>().data(), extent.width, extent.height * extent.depth};
    }

    template <typename T>
    [[nodiscard]] ImageView<T> out() const {
        return {reinterpret_cast<T*>(output.storage()->inMemory(outputUse()).data()), extent.width,
                extent.height * extent.depth};
    }

    [[nodiscard]] Array::Storage::Use outputUse() const {
        return outputBound ? Array::Storage::Use::change : Array::Storage::Use::overwrite;
    }
    /// Working memory that lasts from run to run.
    [[nodiscard]] Array scratch(int slot, Element element, Extent size) const;
    /// Throws, naming the port, if its array has fewer elements.
    void requireElements(int port, std::int64_t needed) const;
    /// The stage's shader over `extent`, with its ports as buffers and its parameters as uniforms.
    [[nodiscard]] ShaderRun shaderRun() const;
};

/// The parameters that give a stage its extent.
enum class Sizing { none, count, widthAndHeight, dimensions };

struct StageDefinition {
    StageInfo info;
    Sizing sizing = Sizing::count;
    std::string_view shader;
    void (*runOnCpu)(const StageCall&) = nullptr;
    /// How many rows above and below an output row it reads. If this is null, it needs the whole picture.
    int (*reachInRows)(const StageCall&) = nullptr;
    /// Does the stage's own checks, fills in missing parameters, and returns the output's extent. It must not read the
    /// inputs' elements, which may not exist yet. If it is null, the output has the stage's extent.
    Extent (*plan)(StageCall&) = nullptr;
    /// If this is null, the shader is invoked once for each element.
    void (*runOnGpu)(const StageCall&, StageGpu&) = nullptr;
    /// How far the GPU's result may be from the CPU's, as a share of the largest value, or of 1 if that is more.
    double tolerance = 1e-5;
    /// For a stage whose output's extent depends on the data. It is called just before the run, and overrides `plan`.
    Extent (*planFromElements)(StageCall&) = nullptr;
    /// Only a filter has this, in place of the ways to run. Its ports after the first may be unbound.
    Chain (*parts)(const StageCall&, bool inGrey) = nullptr;
};

/// For `StageDefinition::reachInRows`.
template <int Rows>
int reachOf(const StageCall& /*call*/) {
    return Rows;
}

using Registry = std::vector<StageDefinition>;

/// In order of name.
const Registry& stageRegistry();
/// In the order in which users are offered them.
const Registry& filterRegistry();

/// Describes a stage with the usual ports, which are `input_values` and `output_values`.
inline StageInfo mapsValues(std::string name, std::string summary, Element from, Element to,
                            std::vector<ParameterInfo> parameters = {}) {
    return {
        std::move(name), std::move(summary), {{"input_values", from}}, {"output_values", to}, std::move(parameters)};
}

/// Calls `body(x, at)` for each column of a row, where `at(dx)` is x + dx, clamped to the row. The middle of the row
/// has a loop of its own without the clamping, so that the compiler can vectorise it.
template <int Radius, typename Body>
void alongRow(int width, Body body) {
    const int inner = std::min(Radius, width);
    const int outer = std::max(inner, width - Radius);
    const auto atEnd = [&](int x) { body(x, [=](int dx) { return std::clamp(x + dx, 0, width - 1); }); };
    for (int x = 0; x < inner; ++x) atEnd(x);
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC ivdep
#endif
    for (int x = inner; x < outer; ++x) body(x, [=](int dx) { return x + dx; });
    for (int x = outer; x < width; ++x) atEnd(x);
}

/// A value from 0 to 1 as a byte.
inline std::uint8_t toByte(float value) {
    const float clamped = value > 0 ? (value < 1 ? value : 1) : 0;  // Unlike `std::clamp`, this turns NaN into 0.
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative, and lround would not vectorise
    return static_cast<std::uint8_t>(clamped * 255 + 0.5F);
}

/// Writes `function(element)` for every element of the input.
template <typename From, typename Function>
void mapElements(const StageCall& call, Function function) {
    const From* from = call.in<From>().pixels;
    std::transform(from, from + call.count(), call.out<decltype(function(*from))>().pixels, function);
}

}  // namespace rankface
