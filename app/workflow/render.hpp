#pragma once

#include "app/workflow/batch.hpp"
#include "app/workflow/hiding.hpp"
#include "media/video_output.hpp"

namespace rankface::workflow {

struct RenderSettings {
    std::filesystem::path output{};  ///< A file, or a folder for several inputs. Empty: crops only.
    MaskStyle mask{};
    media::TimeRange range{};

    std::filesystem::path cropsFolder{};
    double cropMargin = 0.2;
    int cropSize = 0;  ///< The width; 0 keeps the face's own.

    bool force = false;
    bool skipExisting = false;
};

/// Writes a copy of each input with its faces marked or hidden. Returns the number of inputs that failed.
int render(Batch batch, const RenderSettings& settings, Console& console);

/// The face turned upright, with a margin on each side in face sizes. An upright one is clipped to the picture.
RgbaImage cropFace(RgbaView picture, const Face& face, double margin, int width);

}  // namespace rankface::workflow
