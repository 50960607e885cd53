#include "app/cli/command.hpp"
#include "base/bytes.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "filters/npy.hpp"
#include "pipeline/render/output_names.hpp"
#include "tools/training/miner.hpp"

namespace rankface::cli {

Command mineCommand() {
    struct State {
        std::filesystem::path classifier;
        std::filesystem::path backgrounds;
        std::filesystem::path output;
        int perPicture = 48;
        int seed = 1;
        bool force = false;
    };
    const auto state = std::make_shared<State>();
    Command command{.name = "mine",
                    .operands = "--classifier FILE --backgrounds DIR -o FILE",
                    .summary = "Collect a cascade's false hits, to train the verifier on",
                    .mostOperands = 0};
    command.options = {
        textOption("--classifier", "FILE", "The cascade that proposes windows", state->classifier),
        textOption("--backgrounds", "DIR", "Pictures without faces", state->backgrounds),
        textOption("-o,--output", "FILE", "The .npy file of 48x48 patches to write", state->output),
        integerOption("--count", "N", "The most patches from each of a picture's eight orientations (default: 48)",
                      state->perPicture, 1, 256),
        integerOption("--seed", "N", "The same seed gives the same file (default: 1)", state->seed),
        flagOption("--force", "Replace a file that exists", state->force)};
    command.run = [state](const std::vector<std::string>& /*operands*/, Terminal& console) {
        if (state->classifier.empty() || state->backgrounds.empty() || state->output.empty())
            throw UsageError("mine needs --classifier FILE --backgrounds DIR -o FILE");
        pipeline::checkMayWrite(state->output, state->classifier.string(), state->force);
        const Classifier classifier = Classifier::load(state->classifier);
        ThreadPool pool(0);
        training::PictureSet backgrounds({.smallest = classifier.window,
                                          .largestSide = training::kLargestBackgroundSide,
                                          .liftShadows = classifier.liftsShadows});
        backgrounds.addFolder(state->backgrounds, pool, [&](const std::string& message) { console.note(message); });
        const training::Examples patches = training::minePatches(classifier, backgrounds, state->perPicture,
                                                                 static_cast<std::uint64_t>(state->seed), pool);
        writeFile(state->output, npyHeader("|u1", {patches.count(), patches.window().height, patches.window().width})
                                     .append(asChars(std::span(patches.pixels()))));
        console.note(fmt::format("wrote {}: {} patches", state->output.string(), patches.count()));
        return kDone;
    };
    return command;
}

}  // namespace rankface::cli
