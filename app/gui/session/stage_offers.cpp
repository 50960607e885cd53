#include "app/gui/session/stage_offers.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "filters/preprocessor.hpp"

namespace rankface::gui {
namespace {

std::string stageText(const StageInfo& stage) {
    std::vector<std::string> arguments;
    for (const ParameterInfo& parameter : stage.parameters) {
        if (parameter.fallback.size() == 1)
            arguments.push_back(fmt::format("{}={}", parameter.name, parameter.fallback.front()));
    }
    if (arguments.empty()) return stage.name;
    return fmt::format("{}({})", stage.name, join(arguments, ", "));
}

bool givesAPicture(const std::string& stages) {
    try {
        Preprocessor preprocessor({.stages = stages}, nullptr);
        preprocessor.requirePicture();
        const RgbaImage picture({16, 16});
        return preprocessor.toPicture(preprocessor.run(Array(picture))).size() == picture.size();
    } catch (const Error&) {
        return false;
    }
}

}  // namespace

std::vector<StageOffer> stagesThatCanFollow(const std::string& stages) {
    std::vector<StageOffer> offers;
    for (const StageInfo& stage : listStages()) {
        std::string extended = stages + (trim(stages).empty() ? "" : " >> ") + stageText(stage);
        if (givesAPicture(extended)) offers.push_back({stage, std::move(extended)});
    }
    return offers;
}

}  // namespace rankface::gui
