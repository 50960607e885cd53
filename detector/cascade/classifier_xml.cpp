// The XML format of the Graph@FIT group, and our optional additions to it. See docs/classifiers.md.

#include <fmt/format.h>
#include <tinyxml2.h>

#include <fmt/ranges.h>
#include <cmath>

#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "base/xml.hpp"
#include "detector/cascade/classifier_rules.hpp"
#include "detector/cascade/classifier_xml.hpp"

namespace rankface {
namespace {

using tinyxml2::XMLElement;

constexpr int kFormatVersion = 1;
constexpr double kNever = 1e50;
constexpr const char* kBuiltInVerifier = "built-in";
constexpr std::size_t kMostAttributes = 256;
constexpr std::size_t kMostWarnings = 8;

/// The recursion is bounded: tinyxml2 refuses deep nesting.
const XMLElement* findElement(const tinyxml2::XMLNode& parent, std::string_view name) {
    for (const XMLElement* child = parent.FirstChildElement(); child != nullptr; child = child->NextSiblingElement()) {
        if (child->Name() == name) return child;
        if (const XMLElement* found = findElement(*child, name)) return found;
    }
    return nullptr;
}

class ClassifierReader {
public:
    ClassifierFile read(const tinyxml2::XMLDocument& document) {
        if (document.Error()) {
            line_ = std::max(1, document.ErrorLineNum());
            const std::string problem = lowerCase(replaceAll(document.ErrorName(), "XML_ERROR_", ""));
            fail("not XML ({})", replaceAll(problem, "_", " "));
        }
        const XMLElement* root = findElement(document, "WaldBoostClassifier");
        if (root == nullptr) {
            if (document.RootElement() != nullptr) enter(*document.RootElement());
            if (findElement(document, "opencv_storage") != nullptr) {
                fail("this is an OpenCV cascade; rankface needs a <WaldBoostClassifier> of LRD features");
            }
            fail("no classifier element <WaldBoostClassifier>");
        }
        readSettings(*root);
        const bool namesBuiltInModel = has("verifier");
        if (namesBuiltInModel && text("verifier") != kBuiltInVerifier)
            fail("the only verifier that a classifier can name is built-in");
        for (const XMLElement* stage = root->FirstChildElement(); stage != nullptr;
             stage = stage->NextSiblingElement()) {
            readStage(*stage);
        }
        if (classifier_.stages.empty()) fail("the classifier has no stages");
        return {std::move(classifier_), namesBuiltInModel};
    }

    /// The line of the element being read.
    [[nodiscard]] int line() const { return line_; }

private:
    void enter(const XMLElement& element) {
        element_ = &element;
        line_ = element.GetLineNum();
    }

    /// Warns about unknown attributes, since a misspelt one would silently leave its default in force. They are not
    /// errors, because other trainers add their own. A known name in the wrong case is an error.
    void expectAttributes(std::initializer_list<std::string_view> known) {
        for (const auto* attribute = element_->FirstAttribute(); attribute != nullptr; attribute = attribute->Next()) {
            const std::string_view name = attribute->Name();
            if (std::ranges::count(known, name) > 0) continue;
            for (const std::string_view meant : known) {
                if (lowerCase(meant) == lowerCase(name)) fail("the attribute {} must be spelt {}", name, meant);
            }
            const std::string warning = fmt::format("the attribute {} of <{}> is ignored", name, element_->Name());
            std::vector<std::string>& warnings = classifier_.warnings;
            if (warnings.size() < kMostWarnings && std::ranges::count(warnings, warning) == 0)
                warnings.push_back(warning);
        }
    }

    /// The child of the element that is being read. Unless there is exactly one, the error calls it `what`.
    [[nodiscard]] const XMLElement& onlyChild(std::string_view what) const {
        const XMLElement* child = element_->FirstChildElement();
        if (child == nullptr) fail("<{}> has no {}", element_->Name(), what);
        if (const XMLElement* another = child->NextSiblingElement())
            fail("<{}> can have only one {}, but also has <{}>", element_->Name(), what, another->Name());
        return *child;
    }

    [[nodiscard]] bool has(const char* name) const { return element_->Attribute(name) != nullptr; }

    [[nodiscard]] std::string_view text(const char* name) const {
        if (!has(name)) fail("<{}> lacks the attribute {}", element_->Name(), name);
        return element_->Attribute(name);
    }

    [[nodiscard]] std::vector<double> numbers(const char* name) const {
        std::vector<double> values;
        for (const std::string_view word : splitWords(text(name))) {
            // Numbers are separated by white space, so a comma can only be a decimal mark.
            const auto value = parseNumber(replaceAll(std::string(word), ",", "."));
            if (!value || !std::isfinite(*value)) fail("{}: '{:.40}' is not a finite number", name, word);
            values.push_back(*value);
        }
        return values;
    }

    [[nodiscard]] double number(const char* name, double fallback) const {
        if (!has(name)) return fallback;
        const std::vector<double> values = numbers(name);
        if (values.size() != 1) fail("{}: '{:.40}' is not one finite number", name, text(name));
        return values.front();
    }

    [[nodiscard]] int integer(const char* name, std::optional<int> fallback = std::nullopt) const {
        if (fallback && !has(name)) return *fallback;
        const auto value = parseInteger(text(name));
        if (!value) fail("{}: '{:.40}' is not a whole number", name, text(name));
        return *value;
    }

    /// Returns `never`, which is an infinity, for a threshold that is missing or is ±1e+50.
    [[nodiscard]] double threshold(const char* name, double never) const {
        const double value = number(name, kNever);
        return std::abs(value) >= kNever ? never : value;
    }

    void readSettings(const XMLElement& root) {
        enter(root);
        if (const int version = integer("formatVersion", kFormatVersion); version > kFormatVersion) {
            fail("format version {} is newer than this rankface, which reads version {}", version, kFormatVersion);
        }
        expectAttributes({"classifierName", "sizeX", "sizeY", "imageSizeX", "imageSizeY", "minStdDev", "formatVersion",
                          "precision", "stride", "levels", "threshold", "faceBox", "liftShadows", "verifier", "type"});
        classifier_.name = has("classifierName") ? text("classifierName") : "";
        const bool longNames = !has("sizeX") && has("imageSizeX");
        classifier_.window = {integer(longNames ? "imageSizeX" : "sizeX"), integer(longNames ? "imageSizeY" : "sizeY")};
        classifier_.precision = integer("precision", classifier_.precision);
        classifier_.stride = integer("stride", classifier_.stride);
        classifier_.levelsPerOctave = integer("levels", classifier_.levelsPerOctave);
        classifier_.threshold = number("threshold", classifier_.threshold);
        if (has("faceBox")) {
            const std::vector<double> box = numbers("faceBox");
            if (box.size() != 4) fail("faceBox needs four numbers: x, y, width and height");
            classifier_.faceBox = {box[0], box[1], box[2], box[3]};
        }
        const int liftShadows = integer("liftShadows", 0);
        if (liftShadows != 0 && liftShadows != 1) fail("liftShadows must be 0 or 1");
        classifier_.liftsShadows = liftShadows == 1;
        if (const double deviation = number("minStdDev", 0); deviation != 0) {
            classifier_.warnings.push_back(fmt::format("minStdDev={} is ignored", deviation));
        }
        checkScanSettings(classifier_);
    }

    Feature readFeature(const XMLElement& element) {
        enter(element);
        if (element.Name() != std::string_view("LRDFeature")) {
            fail("the feature type <{}> is not supported; only <LRDFeature> is", element.Name());
        }
        expectAttributes(
            {"positionX", "positionY", "blockWidth", "blockHeight", "blocksX", "blocksY", "blockA", "blockB"});
        const Feature feature{.x = integer("positionX"),
                              .y = integer("positionY"),
                              .block = {integer("blockWidth"), integer("blockHeight")},
                              .grid = integer("blocksX", 3),
                              .blockA = integer("blockA"),
                              .blockB = integer("blockB")};
        if (const int rows = integer("blocksY", 3); rows != feature.grid) {
            fail("a grid of {}x{} blocks is not supported; use 3x3 or 4x4", feature.grid, rows);
        }
        checkFeature(feature, classifier_.window);
        return feature;
    }

    /// A decision tree maps each outcome to a leaf, and each leaf to a prediction. This joins the two into one table.
    [[nodiscard]] std::vector<double> throughBinMap(const std::vector<double>& leaves) const {
        std::vector<double> predictions;
        for (const double bin : numbers("binMap")) {
            if (bin < 0 || bin >= countOf(leaves) || bin != std::floor(bin)) {
                fail("binMap has the index {}, but predictionValues has {}", bin, counted(countOf(leaves), "value"));
            }
            predictions.push_back(leaves[static_cast<std::size_t>(bin)]);
        }
        return predictions;
    }

    void readStage(const XMLElement& element) {
        enter(element);
        if (element.Name() != std::string_view("stage"))
            fail("a classifier holds only <stage> elements, but this is <{}>", element.Name());
        expectAttributes({"negT", "posT"});
        if (countOf(classifier_.stages) == kMaxStages) fail("more stages than the limit of {}", kMaxStages);
        WeakClassifier stage;
        stage.rejectBelow = threshold("negT", stage.rejectBelow);
        stage.acceptAbove = threshold("posT", stage.acceptAbove);

        const XMLElement& hypothesis = onlyChild("weak hypothesis");
        enter(hypothesis);
        const std::string_view kind = hypothesis.Name();
        const bool isTree = kind == "DecisionTreeWeakHypothesis";
        if (!isTree && kind != "HistogramWeakHypothesis") fail("the weak hypothesis <{}> is not supported", kind);
        expectAttributes({"predictionValues", "binMap"});
        stage.feature = readFeature(onlyChild("feature"));

        enter(hypothesis);
        stage.predictions = numbers("predictionValues");
        if (isTree) stage.predictions = throughBinMap(stage.predictions);
        checkStage(stage, classifier_.window, reach_);
        classifier_.stages.push_back(std::move(stage));
    }

    Classifier classifier_;
    const XMLElement* element_ = nullptr;
    int line_ = 1;
    double reach_ = 0;
};

}  // namespace

ClassifierFile parseClassifierFile(std::string_view xml, const std::string& origin) {
    tinyxml2::XMLDocument document;
    ClassifierReader reader;
    try {
        const std::string text = decodeText(xml);
        // Bounds the parser's memory: a node takes some hundred bytes, and a stage has about a dozen.
        constexpr int kMostTagsAndAttributes = 50 * kMaxStages;
        if (std::ranges::count(text, '<') + std::ranges::count(text, '=') > kMostTagsAndAttributes)
            fail("more tags and attributes than the limit of {}", kMostTagsAndAttributes);
        if (mostAttributesInATag(text) > kMostAttributes)
            fail("a tag has more attributes than the limit of {}", kMostAttributes);
        document.Parse(text.data(), text.size());
        ClassifierFile file = reader.read(document);
        for (std::string& warning : file.classifier.warnings) warning.insert(0, origin + ": ");
        return file;
    } catch (const Error& error) {
        fail("{}: line {}: {}", origin, reader.line(), error.what());
    }
}

Classifier Classifier::parse(std::string_view xml, const std::string& origin) {
    ClassifierFile file = parseClassifierFile(xml, origin);
    if (file.namesBuiltInModel)
        file.classifier.warnings.push_back(origin +
                                           ": only its cascade is used; Model::loadClassifier adds its verifier");
    return std::move(file.classifier);
}

Classifier Classifier::load(const std::filesystem::path& file) {
    return parse(readFile(file, kMaxClassifierBytes), file.string());
}

std::string Classifier::toXml() const {
    tinyxml2::XMLPrinter printer;
    const auto attribute = [&](const char* key, const auto& value) {
        printer.PushAttribute(key, fmt::format("{}", value).c_str());  // fmt is exact and ignores the locale.
    };
    printer.OpenElement("WaldBoostClassifier");
    attribute("classifierName", name);
    attribute("sizeX", window.width);
    attribute("sizeY", window.height);
    attribute("minStdDev", 0);
    attribute("formatVersion", kFormatVersion);
    attribute("precision", precision);
    attribute("stride", stride);
    attribute("levels", levelsPerOctave);
    attribute("threshold", std::clamp(threshold, -kNever, kNever));
    attribute("faceBox", fmt::format("{} {} {} {}", faceBox.x, faceBox.y, faceBox.w, faceBox.h));
    if (liftsShadows) attribute("liftShadows", 1);
    for (const WeakClassifier& stage : stages) {
        printer.OpenElement("stage");
        attribute("posT", std::min(stage.acceptAbove, kNever));
        attribute("negT", std::max(stage.rejectBelow, -kNever));
        printer.OpenElement("HistogramWeakHypothesis");
        attribute("predictionValues", fmt::format("{}", fmt::join(stage.predictions, " ")));
        printer.OpenElement("LRDFeature");
        attribute("positionX", stage.feature.x);
        attribute("positionY", stage.feature.y);
        attribute("blockWidth", stage.feature.block.width);
        attribute("blockHeight", stage.feature.block.height);
        attribute("blocksX", stage.feature.grid);
        attribute("blocksY", stage.feature.grid);
        attribute("blockA", stage.feature.blockA);
        attribute("blockB", stage.feature.blockB);
        printer.CloseElement();  // LRDFeature
        printer.CloseElement();  // HistogramWeakHypothesis
        printer.CloseElement();  // stage
    }
    printer.CloseElement();
    return printer.CStr();
}

}  // namespace rankface
