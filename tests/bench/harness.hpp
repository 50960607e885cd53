#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include "base/stopwatch.hpp"

namespace rankface::bench {

/// Runs two pieces of work in turns, and prints their median times and the ratio as a row of a table.
inline void race(const std::string& what, const std::function<void()>& first, const std::function<void()>& second,
                 int rounds = 15) {
    std::vector<double> firstTimes;
    std::vector<double> secondTimes;
    for (int round = 0; round <= rounds; ++round) {
        Stopwatch watch;
        first();
        const double firstTime = watch.lap();
        second();
        if (round == 0) continue;  // The first round is a warm-up, which compiles and allocates.
        firstTimes.push_back(firstTime);
        secondTimes.push_back(watch.lap());
    }
    const auto median = [](std::vector<double>& times) {
        std::sort(times.begin(), times.end());
        return times[times.size() / 2];
    };
    fmt::print("| {} | {:.2f} | {:.2f} | {:.2f} |\n", what, median(firstTimes), median(secondTimes),
               median(secondTimes) / median(firstTimes));
    std::fflush(stdout);
}

inline int runMain(int argc, char** argv, int fewestArguments, const char* usage,
                   void (*run)(const std::vector<std::string>&)) noexcept {
    if (argc <= fewestArguments) {
        std::fprintf(stderr, "usage: %s %s\n", argv[0], usage);
        return 2;
    }
    try {
        run({argv + 1, argv + argc});
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}

}  // namespace rankface::bench
