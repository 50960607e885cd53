#pragma once

// A command is described as data. The parser, `--help`, the man page and shell completion all read that.

#include <functional>
#include <limits>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "app/cli/terminal.hpp"

namespace rankface::cli {

struct Option {
    std::string names;  ///< Such as "-o,--output".
    std::string value;  ///< What it takes, such as "FILE" or "a|b". Empty for a flag.
    std::string help;
    std::function<void(const std::string&)> apply;
};

using Options = std::vector<Option>;

inline Options operator+(Options first, const Options& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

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
