#pragma once

#include "detector/gl/gpu_scanner.hpp"
#include "detector/search/search.hpp"
#include "gpu/dispatch_profile.hpp"
#include "tools/explaining/miss.hpp"
#include "tools/explaining/window_story.hpp"

namespace rankface::gui {

/// What to look at inside the detector.
struct Inspection {
    bool open = false;
    int kernel = 0;  ///< 0 is the picture itself; then come the cascade's block sizes.
    int shift = 0;
    int level = 0;
    bool heatMap = false;
    bool atlas = false;  ///< The picture or the slice is that of all levels together, as the GPU holds it.

    [[nodiscard]] bool replacesPicture() const { return open && !heatMap && (kernel > 0 || level > 0 || atlas); }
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
    RgbaImage picture;  ///< Empty unless the inspection replaces the picture.
    RgbaImage heat;     ///< A pixel for each window, to lay over the picture.
    Box heatArea;       ///< Where, in shares of the picture's width and height.
    int stages = 0;
    std::string caption;
    int levelCount = 0;
    std::vector<FunnelRow> passes;  ///< Of the cascade, on the GPU.
    std::string passesRunOn;
    std::vector<FunnelRow> steps;                             ///< Of the networks, on the CPU.
    std::shared_ptr<const std::vector<std::string>> shaders;  ///< The GLSL of each pass.
};

/// From clear blue at 0, for a window that the first stage rejects, through red and yellow, to white at 1, for one that
/// no stage does. The scale is logarithmic in the stages.
Rgba heatColour(double heat);

/// Looks inside the search of a prepared frame. Slices are read from the real 3D texture of a GPU scanner that is
/// started for the purpose. Use one for each search.
class Inspector {
public:
    Insight inspect(Search& search, PreparedFrame& prepared, const DetectorOptions& options,
                    const Inspection& inspection);
    Answer answer(Search& search, PreparedFrame& prepared, const Model& model, const DetectionSettings& settings,
                  const Question& question);

private:
    /// Null, with the reason in `gpuProblem_`, if there is no OpenGL for it.
    gl::GpuScanner* gpuFor(Search& search, const DetectorOptions& options);
    void addPasses(Frame& frame, const ScanPlan& plan, Insight& insight);
    void addSteps(Search& search, PreparedFrame& prepared, const DetectorOptions& options, Frame& toned,
                  Insight& insight);

    std::optional<gpu::DispatchProfile> profile_;
    std::shared_ptr<const std::vector<std::string>> shaders_;
    std::unique_ptr<Engine> cpu_;
    std::unique_ptr<gl::GpuScanner> own_;
    std::string gpuProblem_;
    Toner toner_;
};

}  // namespace rankface::gui
