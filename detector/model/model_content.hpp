#pragma once

#include <functional>
#include <string>

#include "detector/model/verifier.hpp"
#include "rankface/model.hpp"

namespace rankface {

struct Model::Content {
    std::string name;
    Classifier cascade;
    std::shared_ptr<const Verifier> verifier;
    std::string fingerprint{};
};

/// Reads one of the files that a model names. If that is missing, it throws an `Error` with the name.
using PartReader = std::function<std::string(const std::string& name)>;

/// Reads a model's JSON, which docs/models.md describes. Errors start with `origin`.
Model parseModel(std::string_view json, const std::string& origin, const PartReader& readPart);

}  // namespace rankface
