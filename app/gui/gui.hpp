#pragma once

#include "app/workflow/console.hpp"
#include "app/workflow/detection_settings.hpp"
#include "media/source.hpp"

namespace rankface::gui {

struct Launch {
    std::string source;  ///< Empty: the first camera, else the sample clip.
    media::SourceOptions sourceOptions;
    /// Changes the settings that were kept from last time, for this run only.
    std::function<void(workflow::DetectionSettings&)> applyArguments = [](workflow::DetectionSettings&) {};
};

/// Shows the window until it is closed. Throws if there is no display.
void run(const Launch& launch, workflow::Console& console);

}  // namespace rankface::gui
