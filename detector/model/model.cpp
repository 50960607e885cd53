#include "base/fail.hpp"
#include "base/files.hpp"
#include "detector/cascade/classifier_rules.hpp"
#include "detector/model/model_content.hpp"
#include "embedded/detector.hpp"

namespace rankface {
namespace {

std::string builtInPart(const std::string& name) {
    const auto* found = std::find_if(embedded::detector_files.begin(), embedded::detector_files.end(),
                                     [&](const auto& file) { return file.first == name; });
    if (found == embedded::detector_files.end()) fail("{} is not compiled in", name);
    return std::string(*found->second);
}

}  // namespace

Model::Content Model::Content::of(const Classifier& cascade, std::shared_ptr<const Verifier> verifier) {
    return {.name = cascade.name,
            .cascade = std::async(std::launch::deferred, [cascade] { return cascade; }),
            .verifier = std::move(verifier),
            .warnings = cascade.warnings};
}

Model::Model(Content content) : content_(std::make_shared<const Content>(std::move(content))) {}

Model::Model(const Classifier& cascade) : Model(Content::of(cascade, nullptr)) {}

Model Model::builtIn() {
    static const Model model =
        parseModel(embedded::model_json, "the built-in model", builtInPart, CascadeParsing::whenNeeded);
    return model;
}

Model Model::load(const std::filesystem::path& path) {
    std::error_code ignored;
    const std::filesystem::path file = std::filesystem::is_directory(path, ignored) ? path / "model.json" : path;
    const auto readPart = [&](const std::string& name) {
        return readFile(file.parent_path() / name, kMaxClassifierBytes);
    };
    return parseModel(readFile(file, kMebibyte), file.string(), readPart, CascadeParsing::atOnce);
}

const std::string& Model::name() const {
    return content_->name;
}

const std::string& Model::fingerprint() const {
    return content_->fingerprint;
}

const Classifier& Model::cascade() const {
    return content_->cascade.get();
}

const std::vector<std::string>& Model::warnings() const {
    return content_->warnings;
}

const std::shared_ptr<const Verifier>& Model::verifier() const {
    return content_->verifier;
}

}  // namespace rankface
