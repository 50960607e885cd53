#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "rankface/classifier.hpp"

namespace rankface {

struct Verifier;

/// Everything that a detector has learned: a cascade that can work alone and, usually, a verifier. A verifier is the
/// means to propose candidates, the networks that refine them, and the presets that say how hard to look.
///
/// A model never changes. Copies are cheap, and threads may share one.
class RANKFACE_API Model {
public:
    /// The face model that is compiled into the library.
    static Model builtIn();
    /// Reads a model's JSON file, or model.json in a folder, and the files that it names. Throws an `Error` that
    /// names the file, the place and the cause if any of them is missing, damaged or of a later version.
    static Model load(const std::filesystem::path& path);
    /// Reads an XML classifier, as `--classifier` does. It runs alone, unless the file has verifier="built-in".
    static Model loadClassifier(const std::filesystem::path& xml);

    /// A model that runs this cascade alone.
    explicit Model(const Classifier& cascade);

    [[nodiscard]] const std::string& name() const;
    /// A short text that changes with the content of any of the model's files. Empty if it was made of a classifier.
    [[nodiscard]] const std::string& fingerprint() const;
    /// The cascade that runs alone.
    [[nodiscard]] const Classifier& cascade() const;
    /// What was ignored in that cascade's file.
    [[nodiscard]] const std::vector<std::string>& warnings() const;
    /// Null for a model that is only a cascade.
    [[nodiscard]] const std::shared_ptr<const Verifier>& verifier() const;

    /// The library's own description of a model.
    struct Content;
    explicit Model(Content content);

private:
    std::shared_ptr<const Content> content_;
};

}  // namespace rankface
