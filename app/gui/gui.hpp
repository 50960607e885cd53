#pragma once

#include "app/workflow/console.hpp"
#include "detector/search/settings.hpp"
#include "media/source.hpp"

namespace rankface::gui {

struct Launch {
    std::string source;  ///< Empty: the first camera, else the sample clip.
    media::SourceOptions sourceOptions;
    /// They go on top of the settings that were kept from last time, for this run only.
    NamedOptions options;
};

/// Shows the window until it is closed. Throws if there is no display.
void run(const Launch& launch, workflow::Console& console);

}  // namespace rankface::gui
