#pragma once

// Fitting stages together: the conversions that are put between them where only one can be meant.

#include "rankface/stages.hpp"

namespace rankface {

/// What is flowing at some point of a chain.
struct Flow {
    Element element = Element::rgba8;
    bool picture = true;
    std::string origin = "the frame";  ///< For messages.
};

/// The chain with conversions put in. `flow` goes from what enters it to what leaves it.
/// Where no conversion is plainly right, throws `UsageError` and names the stages that would fit.
Chain withConversions(const Chain& chain, Flow& flow);

/// The stages that lead from `flow` to a port of the stage called `user`. Throws as above.
Chain conversionTo(const Flow& flow, const PortInfo& port, const std::string& user);

}  // namespace rankface
