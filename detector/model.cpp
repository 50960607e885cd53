#include "base/fail.hpp"
#include "base/files.hpp"
#include "detector/cascade/classifier_rules.hpp"
#include "detector/model_content.hpp"
#include "embedded/detector.hpp"

namespace rankface {
namespace {

std::string builtInPart(const std::string& name) {
    const auto* found = std::find_if(embedded::detector_files.begin(), embedded::detector_files.end(),
                                     [&](const auto& file) { return file.first == name; });
    if (found == embedded::detector_files.end()) fail("{} is not compiled in", name);
    return std::string(*found->second);
}

/// The verifier of `edited`, changed wherever `edited` differs from the built-in cascade.
std::shared_ptr<const Verifier> verifierWithEdits(const Classifier& edited) {
    const Model builtIn = Model::builtIn();
    const Classifier& original = builtIn.cascade();
    const auto changed = [&](auto Classifier::*field) { return edited.*field != original.*field; };
    const bool otherCascade =
        changed(&Classifier::stages) || changed(&Classifier::window) || changed(&Classifier::faceBox);

    auto verifier = std::make_shared<Verifier>(*edited.verifier);
    if (otherCascade) verifier->proposeWith(edited);
    if (changed(&Classifier::stride)) verifier->proposals.stride = edited.stride;
    if (changed(&Classifier::precision)) verifier->proposals.precision = edited.precision;
    for (Effort& effort : verifier->presets) {
        if (effort.cascade && changed(&Classifier::levelsPerOctave))
            effort.cascade->levelsPerOctave = edited.levelsPerOctave;
        if (changed(&Classifier::threshold)) effort.threshold = edited.threshold;
    }
    return verifier;
}

Model::Content contentOf(const Classifier& classifier) {
    Model::Content content{classifier.name, classifier, classifier.verifier ? verifierWithEdits(classifier) : nullptr};
    content.cascade.verifier = nullptr;
    return content;
}

}  // namespace

Model::Model(Content content) : content_(std::make_shared<const Content>(std::move(content))) {}

Model::Model(const Classifier& classifier) : Model(contentOf(classifier)) {}

Model Model::builtIn() {
    static const Model model = parseModel(embedded::model_json, "the built-in model", builtInPart);
    return model;
}

Model Model::load(const std::filesystem::path& path) {
    std::error_code ignored;
    const std::filesystem::path file = std::filesystem::is_directory(path, ignored) ? path / "model.json" : path;
    return parseModel(readFile(file, kMebibyte), file.string(), [&](const std::string& name) {
        return readFile(file.parent_path() / name, kMaxClassifierBytes);
    });
}

const std::string& Model::name() const {
    return content_->name;
}

const std::string& Model::fingerprint() const {
    return content_->fingerprint;
}

const Classifier& Model::cascade() const {
    return content_->cascade;
}

const std::shared_ptr<const Verifier>& Model::verifier() const {
    return content_->verifier;
}

Classifier Classifier::builtIn() {
    const Model model = Model::builtIn();
    Classifier classifier = model.cascade();
    classifier.verifier = model.verifier();
    return classifier;
}

}  // namespace rankface
