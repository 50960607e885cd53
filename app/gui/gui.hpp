#pragma once

#include "detector/search/settings.hpp"
#include "media/source.hpp"
#include "pipeline/batch/console.hpp"

namespace rankface::gui {

struct Launch {
    std::string source;  ///< Empty: the first camera, else the sample clip.
    media::SourceOptions sourceOptions;
    /// They go on top of the settings that were kept from last time, for this run only.
    NamedOptions options;
};

/// Shows the window until it is closed. Throws if there is no display.
void run(const Launch& launch, pipeline::Console& console);

}  // namespace rankface::gui
