// The text form of a chain:  stage [ ( name = value, … ) ] >> …
// A value is a number, a choice's name, a size such as 3x3, a list in brackets, or for a port the name of a .npy file.

#include "filters/stage_list.hpp"

#include "base/text.hpp"
#include "filters/npy.hpp"
#include "filters/stage_definition.hpp"

namespace rankface {
namespace {

class StageListParser {
public:
    explicit StageListParser(std::string_view text) : text_(text) {}

    Chain parse() try {
        Chain chain;
        if (trim(text_).empty()) return chain;
        do {
            chain.stages.push_back(stage());
        } while (accept(">>"));
        if (at_ < text_.size()) fail("expected '>>'");
        return chain;
    } catch (const Error& error) {
        fail<UsageError>("the stage list, column {}: {}", mark_ + 1, error.what());
    }

    [[nodiscard]] const std::vector<StageText>& written() const { return written_; }

private:
    void skipSpace() {
        at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
        mark_ = at_;
    }

    bool accept(std::string_view symbol) {
        skipSpace();
        if (!text_.substr(at_).starts_with(symbol)) return false;
        at_ += symbol.size();
        return true;
    }

    std::string_view upTo(std::string_view stops) {
        const std::size_t start = at_;
        at_ = std::min(text_.find_first_of(stops, at_), text_.size());
        return text_.substr(start, at_ - start);
    }

    std::string_view name(const char* ofWhat) {
        skipSpace();
        const std::string_view word = upTo(" \t\r\n()=,>");
        if (word.empty()) fail("expected the name of a {}", ofWhat);
        return word;
    }

    std::string_view value() {
        for (const std::string_view pair : {"[]", "()", "\"\"", "''"}) {
            if (!accept(pair.substr(0, 1))) continue;
            const std::string_view inside = upTo(pair.substr(1));
            if (at_ == text_.size()) fail("this {} is never closed", pair.front());
            ++at_;
            return inside;
        }
        return trim(upTo(",)"));
    }

    static std::vector<double> numbers(std::string_view text) {
        std::vector<double> values;
        const std::string spaced = replaceAll(replaceAll(std::string(text), ",", " "), "x", " ");
        for (const std::string_view word : splitWords(spaced)) {
            const auto number = parseNumber(word);
            if (!number) fail("'{}' is not a number", text);
            values.push_back(*number);
        }
        if (values.empty()) fail("expected a value");
        return values;
    }

    static void assign(Stage& stage, std::string_view key, std::string_view text) {
        for (const PortInfo& port : std::span(stage.info().inputs).subspan(1)) {
            if (port.name != key) continue;
            if (lowerCase(text).ends_with(".npy") || port.element != Element::float32) {
                stage.bind(key, readNpy(text, port.element));
            } else {
                const std::vector<double> values = numbers(text);
                Array array(Element::float32, {countOf(values)});
                std::transform(values.begin(), values.end(), array.edit<float>().begin(),
                               [](double value) { return static_cast<float>(value); });
                stage.bind(key, array);
            }
            return;
        }
        for (const ParameterInfo& parameter : stage.info().parameters) {
            const auto choice = std::find(parameter.choices.begin(), parameter.choices.end(), lowerCase(text));
            if (parameter.name != key || choice == parameter.choices.end()) continue;
            stage.set(key, static_cast<double>(choice - parameter.choices.begin()));
            return;
        }
        stage.set(key, numbers(text));
    }

    Stage stage() {
        Stage result(name("stage"));
        written_.push_back({result.info().name});
        if (!accept("(") || accept(")")) return result;
        do {
            const std::string_view key = name("parameter");
            if (!accept("=")) fail("expected '=' after {}", key);
            const std::size_t start = at_;
            assign(result, key, value());
            written_.back().arguments.emplace_back(key, trim(text_.substr(start, at_ - start)));
        } while (accept(","));
        if (!accept(")")) fail("expected ',' or ')'");
        return result;
    }

    std::string_view text_;
    std::vector<StageText> written_;
    std::size_t at_ = 0;
    std::size_t mark_ = 0;  ///< The start of the last token, which is where an error points.
};

}  // namespace

Chain Chain::parse(std::string_view text) {
    return StageListParser(text).parse();
}

std::vector<StageText> stagesIn(std::string_view list) {
    StageListParser parser(list);
    parser.parse();
    return parser.written();
}

std::string StageText::text() const {
    if (arguments.empty()) return name;
    std::vector<std::string> assignments;
    assignments.reserve(arguments.size());
    for (const auto& [key, value] : arguments) assignments.push_back(fmt::format("{}={}", key, value));
    return fmt::format("{}({})", name, join(assignments, ", "));
}

}  // namespace rankface
