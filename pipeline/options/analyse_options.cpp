#include "pipeline/options/analyse_options.hpp"

#include "pipeline/options/input_options.hpp"

namespace rankface::pipeline {

Options analyseOptions(AnalyseSettings& settings) {
    return {
        textOption("-o,--output", "FILE", "The project to write, to resume, or to bring up to date", settings.output),
        boxesOption(settings.boxes),
        flagOption("--force", "Start anew, and replace whatever the file holds; never an input", settings.force),
    };
}

}  // namespace rankface::pipeline
