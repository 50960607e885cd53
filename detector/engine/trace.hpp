#pragma once

#include "detector/candidates/candidate.hpp"

namespace rankface {

/// What became of the candidates of a query, for explaining a search. Only the engines that run on the CPU fill it in.
struct Trace {
    struct Step {
        std::vector<Candidate> offered{};   ///< Before any were dropped.
        std::vector<Candidate> accepted{};  ///< They skipped this step and the rest.
        std::vector<Candidate> seen{};      ///< The candidates that went into the network.
        std::vector<Candidate> scored{};    ///< The same, as the network left them.
        double milliseconds = 0;
    };

    std::vector<Candidate> proposed;  ///< Before non-maximum suppression.
    double proposingMilliseconds = 0;
    std::vector<Step> steps;
    std::vector<Candidate> passed;  ///< All that are grouped into faces.
};

}  // namespace rankface
