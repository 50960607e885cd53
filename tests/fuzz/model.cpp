#include <algorithm>

#include "detector/model/model_content.hpp"
#include "tests/fuzz/harness.hpp"

/// The model's JSON, a zero byte, and its one network. Every cascade that it names is the same short one.
void parseFuzzed(std::string_view bytes) {
    using namespace rankface;
    static const std::string cascade = [] {
        Classifier classifier = Model::builtIn().cascade();
        classifier.stages.resize(2);
        return classifier.toXml();
    }();
    const std::size_t end = std::min(bytes.find('\0'), bytes.size());
    const auto readPart = [&](const std::string& name) {
        return name.ends_with(".xml") ? cascade : std::string(bytes.substr(std::min(end + 1, bytes.size())));
    };
    parseModel(bytes.substr(0, end), "model", readPart, CascadeParsing::atOnce);
}
