#pragma once

// The definition of the detector, in plain scalar code. The other back ends are tested against it.

#include <memory>

#include "detector/cascade/scanner.hpp"

namespace rankface::reference {

/// The sum of a block's pixels or, at 8 bits, their mean rounded half up.
int blockValue(GreyView picture, int x, int y, Size block, int precision);

using BlockValues = std::array<int, kMaxBlocks>;

/// The blocks of a feature, for the window at (`x`, `y`).
BlockValues gridValues(GreyView picture, int x, int y, const Feature& feature, int precision);

/// How many of the blocks are darker than this one.
int rankOf(const BlockValues& values, const Feature& feature, int block);

/// The rank difference, shifted to start at 0: the index of the stage's prediction.
int outcome(const BlockValues& values, const Feature& feature);

struct Verdict {
    enum class State { undecided, rejected, accepted };
    State state = State::undecided;
    int stagesRun = 0;
    Score score = 0;
};

/// Runs a window through the first `stageCount` stages, or until one of them decides.
Verdict judge(const Cascade& cascade, GreyView picture, int x, int y, Score startScore, int stageCount);

GreyImage renderLevel(GreyView source, const Level& level);

std::unique_ptr<CascadeScanner> makeScanner(Cascade cascade);

}  // namespace rankface::reference
