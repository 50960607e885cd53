#include <CLI/CLI.hpp>
#include <filesystem>

#include "app/cli/help.hpp"
#include "base/fail.hpp"
#include "base/system.hpp"
#include "rankface/version.hpp"

namespace rankface::cli {
namespace {

/// Applies the options and returns the operands.
std::vector<std::string> parseArguments(const Command& command, std::span<const std::string> arguments) {
    CLI::App parser;
    parser.set_help_flag();
    // Operands are collected here and not by CLI11, which would take a file named "[a,b]" for a list.
    parser.allow_extras();
    for (const Option& option : command.options) {
        const auto apply = [&option](const std::string& text) { option.take(text); };
        if (option.value.empty()) {
            parser.add_flag(option.names)->each(apply);
        } else {
            parser.add_option(option.names)->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)->each(apply);
        }
    }
    const auto endOfOptions = std::find(arguments.begin(), arguments.end(), "--");
    try {
        // CLI11 takes the arguments last first.
        parser.parse(std::vector<std::string>(std::make_reverse_iterator(endOfOptions), arguments.rend()));
    } catch (const CLI::ArgumentMismatch& error) {
        const std::string message = error.what();
        fail<UsageError>("{} needs a value", message.substr(0, message.find(':')));
    } catch (const CLI::Error& error) {
        throw UsageError(error.what());
    }
    std::vector<std::string> operands = parser.remaining();
    for (const std::string& operand : operands) {
        std::error_code ignored;
        if (operand.size() > 1 && operand.front() == '-' && !std::filesystem::exists(operand, ignored))
            fail<UsageError>("there is no option {}", operand);
    }
    if (endOfOptions != arguments.end()) operands.insert(operands.end(), endOfOptions + 1, arguments.end());
    if (operands.size() < command.fewestOperands) fail<UsageError>("{} needs {}", command.name, command.operands);
    if (operands.size() > command.mostOperands)
        fail<UsageError>("'{}' is one argument too many for {}", operands[command.mostOperands], command.name);
    return operands;
}

/// A bare word that is no file was more likely meant as a command than as a source.
bool looksLikeCommand(const std::string& word) {
    std::error_code ignored;
    return !word.empty() && word.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos &&
           !std::filesystem::exists(word, ignored);
}

}  // namespace

Status run(std::vector<std::string> arguments) {
    Terminal console;
    std::string helpCommand = "rankface --help";
    try {
        const std::vector<Command> commands{viewCommand(),    detectCommand(),   analyseCommand(), renderCommand(),
                                            explainCommand(), validateCommand(), filterCommand(),  trainCommand(),
                                            mineCommand(),    evalCommand(),     benchCommand(),   infoCommand()};
        if (!arguments.empty() && arguments.front() == "analyze") arguments.front() = "analyse";
        const std::string first = arguments.empty() ? "" : arguments.front();
        const auto show = [&](const std::string& text) {
            console.print(text);
            return kDone;
        };
        if (first == "--help" || first == "-h" || first == "help") return show(overview(commands));
        if (first == "--version") return show(fmt::format("rankface {}\n", kVersion));
        if (first == "--man-page") return show(manPage(commands));
        if (first == "--bash-completion") return show(bashCompletion(commands));

        auto command =
            std::find_if(commands.begin(), commands.end(), [&](const Command& entry) { return entry.name == first; });
        if (command != commands.end()) {
            arguments.erase(arguments.begin());
        } else if (looksLikeCommand(first)) {
            fail<UsageError>("'{}' is neither a command nor a file", first);
        } else {
            command = commands.begin();  // Without a command, view runs.
        }
        helpCommand = fmt::format("rankface {} --help", command->name);
        const auto isHelp = [](const std::string& word) { return word == "--help" || word == "-h"; };
        if (std::any_of(arguments.begin(), std::find(arguments.begin(), arguments.end(), "--"), isHelp))
            return show(helpFor(*command));
        return command->run(parseArguments(*command, arguments), console);
    } catch (const OutputClosed&) {
        return kDone;
    } catch (const Interrupted&) {
        console.note("interrupted");
        return kInterrupted;
    } catch (const UsageError& error) {
        console.error(error.what());
        console.more(fmt::format("See `{}`.", helpCommand));
        return kWrongUsage;
    } catch (const std::exception&) {
        console.error(pipeline::currentProblem());
        return kFailed;
    }
}

}  // namespace rankface::cli
