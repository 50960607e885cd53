#pragma once

#include <functional>
#include <future>
#include <string>

#include "detector/model/verifier.hpp"
#include "rankface/model.hpp"

namespace rankface {

struct Model::Content {
    std::string name;
    /// Deferred until it is asked for. Parsing the built-in one would take a third of the time of a short run.
    std::shared_future<Classifier> cascade;
    std::shared_ptr<const Verifier> verifier;
    std::string fingerprint{};
    std::vector<std::string> warnings{};

    /// Of a model whose cascade has been parsed already.
    static Content of(const Classifier& cascade, std::shared_ptr<const Verifier> verifier);
};

/// When a model's own cascade is parsed. Only one that is known to be sound may wait.
enum class CascadeParsing { atOnce, whenNeeded };

/// Reads one of the files that a model names. If that is missing, it throws an `Error` with the name.
using PartReader = std::function<std::string(const std::string& name)>;

/// Reads a model's JSON, which docs/models.md describes. Errors start with `origin`.
Model parseModel(std::string_view json, const std::string& origin, const PartReader& readPart, CascadeParsing parsing);

}  // namespace rankface
