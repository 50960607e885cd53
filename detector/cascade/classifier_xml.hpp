#pragma once

#include "rankface/classifier.hpp"

namespace rankface {

/// All that a classifier's XML says.
struct ClassifierFile {
    Classifier classifier;
    /// It has verifier="built-in", with which releases up to 1.3 saved an edited copy of the built-in model.
    bool namesBuiltInModel = false;
};

/// Throws as `Classifier::parse` does.
ClassifierFile parseClassifierFile(std::string_view xml, const std::string& origin);

}  // namespace rankface
