#pragma once

#include "detector/gl/gpu_scanner.hpp"
#include "detector/search.hpp"

namespace rankface::gui {

/// What to look at inside the detector.
struct Inspection {
    bool open = false;
    int kernel = 0;  ///< 0 is the picture itself; then come the cascade's block sizes.
    int shift = 0;
    int level = 0;
    bool heatMap = false;

    [[nodiscard]] bool replacesPicture() const { return open && !heatMap && (kernel > 0 || level > 0); }
    bool operator==(const Inspection&) const = default;
};

struct Insight {
    RgbaImage picture;  ///< Empty unless the inspection replaces the picture.
    RgbaImage heat;     ///< A pixel for each window, to lay over the picture.
    Box heatArea;       ///< Where, in shares of the picture's width and height.
    int stages = 0;
    std::string caption;
    int levelCount = 0;
    /// The windows that entered, and then those that each pass of the GPU path left alive.
    std::vector<std::int64_t> survivors;
};

/// From clear blue at 0, for a window that the first stage rejects, through red and yellow, to white at 1, for one that
/// no stage does. The scale is logarithmic in the stages.
Rgba heatColour(double heat);

/// Looks inside the search of its last picture. Slices are read from the real 3D texture of a GPU scanner that is
/// started for the purpose. Use one for each search.
class Inspector {
public:
    Insight inspect(Search& search, const Inspection& inspection);

private:
    /// Null, with the reason in `gpuProblem_`, if there is no OpenGL for it.
    gl::GpuScanner* gpuFor(Search& search);

    std::unique_ptr<gl::GpuScanner> own_;
    std::string gpuProblem_;
    Toner toner_;
};

}  // namespace rankface::gui
