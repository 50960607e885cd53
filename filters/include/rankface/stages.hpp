#pragma once

// Imaging stages that run on the CPU or the GPU. docs/preprocessing.md describes each.
//
//     Chain smooth = Stage("gaussian_horizontal") >> Stage("gaussian_vertical");
//     Array result = smooth.run(Processor::gpu(), picture);

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rankface/array.hpp"

namespace rankface {

struct PortInfo {
    std::string name;
    Element element = Element::float32;
    /// It holds a picture, so that a picture of another element type can be converted for it.
    bool picture = true;
    /// In a chain, it takes the latest array of its own name instead of the previous stage's output.
    bool byName = false;
};

struct ParameterInfo {
    std::string name;
    std::string summary;
    std::vector<double> fallback{};  ///< The default. It is empty if the default depends on the input.
    double lowest = 0;
    double highest = 0;
    bool whole = false;
    int length = 1;                      ///< How many numbers it has.
    std::vector<std::string> choices{};  ///< Names for the values 0, 1 and so on.
};

struct StageInfo {
    std::string name;
    std::string summary;
    std::vector<PortInfo> inputs;
    PortInfo output;
    std::vector<ParameterInfo> parameters{};
};

/// Every stage, in order of name.
RANKFACE_API std::vector<StageInfo> listStages();
/// The filters, such as "blur" and "edges". Each is a `Stage` that stands for several others, and that takes and gives
/// a picture of `vec4`.
RANKFACE_API std::vector<StageInfo> listFilters();

class StageGpu;

/// Where stages run. Copies share the GPU and its compiled shaders; use them from one thread at a time.
class RANKFACE_API Processor {
public:
    static Processor cpu() { return Processor(nullptr); }
    /// A software renderer counts as a GPU here. Throws if there is no OpenGL 4.3 or OpenGL ES 3.1.
    static Processor gpu();

    /// For the library's own use.
    explicit Processor(std::shared_ptr<StageGpu> stageGpu) : gpu_(std::move(stageGpu)) {}
    [[nodiscard]] StageGpu* stageGpu() const { return gpu_.get(); }

private:
    std::shared_ptr<StageGpu> gpu_;
};

class Chain;
struct StageCall;
struct StageDefinition;

/// One stage with its parameters and ports. Every error names the stage, and the port or parameter.
class RANKFACE_API Stage {
public:
    explicit Stage(std::string_view name);

    [[nodiscard]] const StageInfo& info() const;

    Stage& set(std::string_view parameter, std::vector<double> values);
    Stage& set(std::string_view parameter, double value) { return set(parameter, std::vector<double>{value}); }
    /// An output that is not bound is made as needed. Binding no array undoes a binding.
    Stage& bind(std::string_view port, Array array);

    /// Returns the output. A later run does not overwrite an output that you still hold, unless you have bound it.
    Array run(const Processor& processor);

    [[nodiscard]] bool isFilter() const;
    /// The stages that a filter stands for. If `inGrey` is set, they are the quicker ones for a picture of `float`.
    [[nodiscard]] Chain parts(bool inGrey) const;

private:
    friend class Chain;
    using Visit = std::function<void(Stage&, StageCall&, Extent output)>;
    /// Connects each stage to those before it, checks its call, and hands that to `visit`, which provides the output.
    static Array walk(std::span<Stage> stages, const Array& input, const Visit& visit);
    static Array runInOrder(std::span<Stage> stages, const Processor& processor, const Array& input);

    const StageDefinition* definition_ = nullptr;
    std::map<std::string, std::vector<double>, std::less<>> parameters_;
    std::map<std::string, Array, std::less<>> ports_;
    Array ownOutput_;
    std::vector<Array> scratch_;
};

/// Stages one after another, each fed by the one before.
class RANKFACE_API Chain {
public:
    Chain() = default;
    Chain(Stage stage) { stages.push_back(std::move(stage)); }  // NOLINT(google-explicit-constructor): for `>>`

    /// From text such as "bilateral(sigma_r=0.05) >> luminance". Throws `UsageError` with the column.
    static Chain parse(std::string_view text);

    /// Without an `input`, the first stage uses what is bound to it. Checks every stage before it runs any.
    Array run(const Processor& processor, const Array& input = {});

    /// How many rows above and below a row of such an input have a part in that row of the result. Nothing if the
    /// stages need the whole picture, or may change its size.
    std::optional<int> reachInRows(const Array& input);

    std::vector<Stage> stages;
};

RANKFACE_API Chain operator>>(Chain first, const Chain& second);

}  // namespace rankface
