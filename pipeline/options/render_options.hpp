#pragma once

#include "pipeline/options/option.hpp"
#include "pipeline/render/render.hpp"

namespace rankface::pipeline {

/// The options of `render`, but for those of its batch. The settings must outlive them.
Options renderOptions(RenderSettings& settings);

}  // namespace rankface::pipeline
