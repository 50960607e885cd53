#pragma once

#include "media/source.hpp"
#include "rankface/findings.hpp"

namespace rankface::pipeline {

/// The way that a face takes before and after the frame in which a box was drawn around it, as far as the picture's
/// motion shows it. For a photo, that is the box alone. Throws `Interrupted` once `stop` is set.
std::vector<Sighting> followBothWays(media::Source& source, double time, const Box& box, const std::atomic<bool>& stop);

}  // namespace rankface::pipeline
