#pragma once

#include "hiding/painting.hpp"
#include "media/copy_options.hpp"
#include "media/time_range.hpp"
#include "pipeline/analysis/face_supply.hpp"
#include "pipeline/analysis/selection.hpp"
#include "pipeline/frames/framing.hpp"
#include "pipeline/people/visit_gate.hpp"
#include "pipeline/sinks/crop_sink.hpp"

namespace rankface::pipeline {

struct RenderSettings {
    std::filesystem::path output{};  ///< A file, a live destination, or a folder for several inputs. Empty: no copy.
    media::CopyOptions copy{};       ///< Its `file` is not used: `force` and the input say that.
    MaskStyle mask{};
    FramingSettings framing{};
    media::TimeRange range{};
    bool whenFaces = false;  ///< A video is written only while someone is there.
    VisitMargins visitMargins{};

    /// Where the faces come from, in place of a search. At most one is set.
    std::filesystem::path project{};
    std::filesystem::path boxes{};
    std::shared_ptr<const Project> openProject{};
    Selection selection{};
    std::vector<std::string> hideLike{};  ///< Photos. With any, whoever is in none of them stays visible.
    std::filesystem::path report{};

    CropSettings crops{};

    bool force = false;
    bool skipExisting = false;
};

/// Writes a copy of each input with its faces marked or hidden, and ends with a summary.
/// Returns the number of inputs that failed.
int render(Batch batch, const RenderSettings& settings, Console& console);

}  // namespace rankface::pipeline
