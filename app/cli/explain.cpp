#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "app/cli/command.hpp"
#include "base/arithmetic.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "tools/explaining/miss.hpp"

namespace rankface::cli {
namespace {

std::string asJson(const explaining::Explanation& explanation) {
    Json facts{{"found", explanation.found.has_value()},
               {"step", nullptr},
               {"had", nullptr},
               {"needed", nullptr},
               {"options", nullptr},
               {"sentence", explanation.sentence}};
    if (const std::optional<Face>& face = explanation.found) {
        facts["face"] = {{"x", sixteenths(face->x)}, {"y", sixteenths(face->y)},         {"w", sixteenths(face->w)},
                         {"h", sixteenths(face->h)}, {"score", rounded(face->score, 4)}, {"id", face->id}};
    } else {
        facts["step"] = explanation.step;
    }
    if (const auto& numbers = explanation.hadAndNeeded)
        facts.update({{"had", rounded(numbers->first, 4)}, {"needed", rounded(numbers->second, 4)}});
    for (const auto& [name, value] : explanation.remedy.value_or(NamedOptions()))
        facts["options"].push_back(fmt::format("--{}={}", name, value));
    return jsonText(facts);
}

}  // namespace

Command explainCommand() {
    struct State {
        DetectionSettings detection;
        SourceArguments source;
        std::optional<Box> box;
        bool json = false;
    };
    const auto state = std::make_shared<State>();
    Command command{.name = "explain",
                    .operands = "PHOTO --box X,Y,W,H",
                    .summary = "Say which step lost a face, and which setting would find it",
                    .fewestOperands = 1,
                    .mostOperands = 1};
    command.options = Options{{"--box", "X,Y,W,H", "Where the face is, roughly",
                               [state](const std::string& text) {
                                   const std::vector<double> numbers = toNumbers(text, 4);
                                   state->box = {numbers[0], numbers[1], numbers[2], numbers[3]};
                               }},
                              flagOption("--json", "Print the same as JSON", state->json)} +
                      detectionOptions(state->detection) + state->source.options();
    command.run = [state](const std::vector<std::string>& operands, Terminal& console) {
        if (!state->box) throw UsageError("say where the face is, with --box X,Y,W,H");
        const PicturePtr picture = pipeline::firstPicture(operands.front(), state->source.resolve(console));
        const explaining::Explanation explanation =
            explaining::explain(state->detection.loadModel(), state->detection, *picture, state->box.value_or(Box()));
        console.print(state->json ? asJson(explanation) : printable(explanation.sentence) + "\n");
        return kDone;
    };
    return command;
}

}  // namespace rankface::cli
