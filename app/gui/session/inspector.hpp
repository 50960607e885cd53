#pragma once

#include "app/gui/session/cascade_pictures.hpp"
#include "app/gui/session/slice_sheet.hpp"
#include "app/gui/session/tasks.hpp"
#include "detector/search/search.hpp"
#include "gpu/dispatch_profile.hpp"
#include "tools/explaining/miss.hpp"
#include "tools/explaining/window_story.hpp"

namespace rankface::gui {

/// What to look at inside the detector.
struct Inspection {
    bool open = false;
    int kernel = 0;  ///< From 1, one of the cascade's block sizes. 0 shows the picture itself.
    int shift = 0;
    int level = 0;
    bool heatMap = false;
    bool atlas = false;  ///< Shows all levels of the pyramid together, as the GPU holds them.
    bool sheet = false;  ///< Shows all slices of a level together.

    [[nodiscard]] bool replacesPicture() const {
        return open && !heatMap && (kernel > 0 || level > 0 || atlas || sheet);
    }
    bool operator==(const Inspection&) const = default;
};

/// What the user has asked about, in the picture's pixels.
struct Question {
    std::optional<FacePoint> point{};  ///< Asks for the cascade's windows at this place.
    std::optional<Box> box{};          ///< Asks why the face in this box was missed.

    bool operator==(const Question&) const = default;
};

struct Answer {
    std::optional<FacePoint> point{};
    std::vector<explaining::WindowStory> windows{};  ///< In the picture's pixels.
    bool cascadeRuns = true;                         ///< False for a preset that runs no cascade.
    std::optional<explaining::Explanation> miss{};
};

/// How many windows or candidates one part of the search left.
struct FunnelRow {
    std::string label;
    std::int64_t count = 0;
    std::optional<double> milliseconds{};
    std::vector<std::shared_ptr<const RgbaImage>> patches{};  ///< The best that a network saw, as it saw them.
};

struct Insight {
    PicturePtr picture;                ///< Null unless the inspection replaces the picture.
    std::vector<PictureLabel> labels;  ///< On that picture.
    RgbaImage heat;                    ///< A pixel for each window, to lay over the picture.
    Box heatArea;                      ///< Where the heat map lies, in shares of the picture's width and height.
    int stages = 0;
    std::string caption;
    int levelCount = 0;
    int level = 0;                  ///< The one that is shown.
    std::vector<FunnelRow> passes;  ///< Of the cascade, on the GPU.
    std::string passesRunOn;
    bool isCompiling = false;      ///< The passes and the slices are missing until the GPU's shaders are ready.
    std::vector<FunnelRow> steps;  ///< Of the networks, on the CPU.
    std::shared_ptr<const std::vector<std::string>> shaders;  ///< The GLSL of each pass.
};

/// Looks inside the search of a prepared frame. Slices are read from the real 3D texture of a GPU scanner
/// that is started for the purpose. Use one for each model and its options.
class Inspector {
public:
    /// The scanner's shaders are compiled on that queue, which then posts `onCompiled`.
    Inspector(TaskQueue& compiler, Task onCompiled) : compiler_(compiler), onCompiled_(std::move(onCompiled)) {}

    Insight inspect(Search& search, PreparedFrame& prepared, const DetectorOptions& options,
                    const Inspection& inspection);
    /// The frame as the cascade sees it.
    Frame& toned(const Search& search, PreparedFrame& prepared) { return toner_(prepared.frame(), *search.method()); }
    Answer answer(Search& search, PreparedFrame& prepared, const Model& model, const DetectionSettings& settings,
                  const Question& question);

private:
    /// The cascade on a GPU, with a clock for each pass.
    struct GpuCascade {
        std::optional<gpu::DispatchProfile> profile;
        std::unique_ptr<gl::GpuScanner> scanner;  ///< Null if there is no OpenGL for it.
        std::string problem;
        std::shared_ptr<const std::vector<std::string>> shaders;
    };

    static GpuCascade compile(const Cascade& cascade, std::optional<int> device, GreyView pixels, const ScanPlan& plan);
    /// Null while it is being compiled.
    GpuCascade* gpuCascade(const Method& method, const DetectorOptions& options, Frame& frame, const ScanPlan& plan);
    static void addPasses(GpuCascade& gpu, Frame& frame, const ScanPlan& plan, Insight& insight);
    void addSteps(Search& search, PreparedFrame& prepared, const DetectorOptions& options, Frame& toned,
                  Insight& insight);

    TaskQueue& compiler_;
    Task onCompiled_;
    std::optional<Pending<GpuCascade>> compiling_;
    std::optional<GpuCascade> gpu_;
    std::unique_ptr<Engine> cpu_;
    Toner toner_;
};

}  // namespace rankface::gui
