#include "app/cli/help.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "rankface/version.hpp"

namespace rankface::cli {
namespace {

constexpr std::string_view kSources =
    "A source is a photo, a video, a folder, camera:N, a stream URL, or - for standard input.\n"
    "sample:clip and sample:photo are built in.";
constexpr std::string_view kStatuses =
    "0 done (finding no face is success), 1 an input or a check failed, 2 wrong usage, 130 interrupted.";

std::string synopsis(const Option& option) {
    return replaceAll(option.names, ",", ", ") + (option.value.empty() ? "" : " " + option.value);
}

std::string usageLine(const Command& command) {
    return fmt::format("rankface {}{}{}", command.name, command.operands.empty() ? "" : " " + command.operands,
                       command.options.empty() ? "" : " [OPTIONS]");
}

std::string roff(std::string_view text) {
    return replaceAll(replaceAll(std::string(text), "-", "\\-"), "'", "\\(aq");
}

/// Whether an option's value is one of a few words, as in "a|b", and not a list of them.
bool takesChoice(const Option& option) {
    return option.value.find('|') != std::string::npos && option.value.find(',') == std::string::npos;
}

/// A branch of the `case` statements in the completion script.
std::string completionCase(std::string_view pattern, std::string_view words) {
    return fmt::format("        {}) words='{}' ;;\n", pattern, words);
}

}  // namespace

std::string overview(const std::vector<Command>& commands) {
    std::string text =
        "rankface finds faces in photos, videos and cameras.\n\nUsage: rankface [COMMAND] ...\n\nCommands:\n";
    for (const Command& command : commands) text += fmt::format("  {:<10}{}\n", command.name, command.summary);
    return text + fmt::format(
                      "\nWithout a command, view runs. `rankface COMMAND --help` lists a command's "
                      "options.\n\n{}\n\nExit status: {}\n",
                      kSources, kStatuses);
}

std::string helpFor(const Command& command) {
    constexpr std::size_t kColumn = 24;
    std::string text = fmt::format("{}.\n\nUsage: {}\n\nOptions:\n", command.summary, usageLine(command));
    for (const Option& option : command.options + Options{{"-h,--help", "", "Show this text", {}}}) {
        const std::string left = synopsis(option);
        text += left.size() < kColumn ? fmt::format("  {:<{}}{}\n", left, kColumn, option.help)
                                      : fmt::format("  {}\n  {:<{}}{}\n", left, "", kColumn, option.help);
    }
    return text;
}

std::string manPage(const std::vector<Command>& commands) {
    std::string text = fmt::format(
        ".TH RANKFACE 1 \"\" \"rankface {}\"\n.SH NAME\nrankface \\- find faces in photos, videos and cameras\n"
        ".SH SYNOPSIS\n.B rankface\n[COMMAND] ...\n.SH DESCRIPTION\nWithout a command, view runs.\n{}\n.SH COMMANDS\n",
        kVersion, roff(kSources));
    for (const Command& command : commands) {
        text += fmt::format(".SS {}\n{}.\n", roff(usageLine(command)), roff(command.summary));
        for (const Option& option : command.options)
            text += fmt::format(".TP\n.B {}\n{}\n", roff(synopsis(option)), roff(option.help));
    }
    return text +
           fmt::format(
               ".SH EXIT STATUS\n{}\n.SH ENVIRONMENT\n.TP\n.B RANKFACE_GL\ndesktop or es, to choose the OpenGL API.\n"
               ".SH SEE ALSO\nThe manual in /usr/share/doc/rankface.\n",
               kStatuses);
}

std::string bashCompletion(const std::vector<Command>& commands) {
    constexpr std::string_view kScript = R"(_rankface() {{
    local word=${{COMP_WORDS[COMP_CWORD]}} words=
    ((COMP_CWORD == 1)) && words='{}--help --version'
    [[ $word == -* ]] && case ${{COMP_WORDS[1]}} in
{}    esac
    case ${{COMP_WORDS[COMP_CWORD - 1]}} in
{}    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}}
complete -o default -F _rankface rankface
)";
    std::string commandNames;
    std::string optionCases;
    std::string choiceCases;
    for (const Command& command : commands) {
        commandNames += command.name + " ";
        std::string optionNames = "--help";
        for (const Option& option : command.options) {
            optionNames += " " + replaceAll(option.names, ",", " ");
            if (!takesChoice(option)) continue;
            const std::string choices = completionCase(option.names, replaceAll(option.value, "|", " "));
            if (choiceCases.find(choices) == std::string::npos) choiceCases += choices;  // Commands share options.
        }
        optionCases += completionCase(command.name, optionNames);
    }
    return fmt::format(kScript, commandNames, optionCases, choiceCases);
}

}  // namespace rankface::cli
