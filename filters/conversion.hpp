#pragma once

// Implicit conversions between stages whose element types differ. One is inserted only where it is unambiguous.

#include "rankface/stages.hpp"

namespace rankface {

/// The kind of array that passes from one stage of a chain to the next.
struct Flow {
    Element element = Element::rgba8;
    bool picture = true;
    std::string origin = "the frame";  ///< For messages.
};

/// Returns the chain with conversions inserted, and with each filter replaced by its stages. `flow` describes its
/// input, and is updated to describe its output. Where no conversion is plainly right, throws `UsageError` and names
/// the stages that would fit.
Chain withConversions(const Chain& chain, Flow& flow);

/// The stages that lead from `flow` to a port of the stage called `user`. Throws as above.
Chain conversionTo(const Flow& flow, const PortInfo& port, const std::string& user);

}  // namespace rankface
