#pragma once

// A command is described as data. The parser, `--help`, the man page and shell completion all read that.

#include <functional>
#include <limits>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "app/cli/terminal.hpp"
#include "pipeline/options/input_options.hpp"

namespace rankface::cli {

using pipeline::BatchArguments;
using pipeline::choiceOption;
using pipeline::detectionOptions;
using pipeline::flagOption;
using pipeline::integerOption;
using pipeline::numberOption;
using pipeline::Option;
using pipeline::Options;
using pipeline::SourceArguments;
using pipeline::textOption;
using pipeline::toSize;

/// Exit statuses.
enum Status { kDone = 0, kFailed = 1, kWrongUsage = 2, kInterrupted = 130 };

struct Command {
    std::string name;
    std::string operands;  ///< As the usage line shows them.
    std::string summary;
    std::size_t fewestOperands = 0;
    std::size_t mostOperands = std::numeric_limits<std::size_t>::max();
    Options options{};
    /// Shares its state with the options, which have been applied by then.
    std::function<Status(const std::vector<std::string>& operands, Terminal& console)> run{};
};

// One for each file in this folder.
Command viewCommand();
Command detectCommand();
Command analyseCommand();
Command renderCommand();
Command explainCommand();
Command validateCommand();
Command filterCommand();
Command trainCommand();
Command mineCommand();
Command evalCommand();
Command benchCommand();
Command infoCommand();

/// The whole program, given its arguments without its own name.
Status run(std::vector<std::string> arguments);

}  // namespace rankface::cli
