#pragma once

// What the host and the shaders both read, in the layouts of the GLSL structs of the same names.

#include "detector/search/job.hpp"

namespace rankface::gl {

inline constexpr int kMostLists = 22;

struct Entry {
    Candidate candidate{};
    std::uint32_t segments = 0;
};

struct List {
    int count = 0;  ///< It may exceed the capacity, and then says how much room is needed.
    int first = 0;
    int capacity = 0;
};

/// The start of the buffer of lists. The entries of all lists follow it.
struct Header {
    int cutShort = 0;
    int strayWindow = 0;
    std::array<List, kMostLists> lists{};
};

/// `Lattice` in the shaders, which have no 64-bit integers.
struct SplitLattice {
    SplitLattice(const Lattice& lattice, int itsGroup, int itsProposer, const Bounds& itsBounds)
        : side(lattice.side), angle(lattice.angle), group(itsGroup), proposer(itsProposer), bounds(itsBounds) {
        const std::array numbers{lattice.x, lattice.y, lattice.stepX, lattice.stepY};
        for (std::size_t index = 0; index < numbers.size(); ++index) {
            coarse[index] = static_cast<int>(numbers[index] >> 8);
            fine[index] = static_cast<int>(numbers[index] & 255);
        }
    }

    std::array<int, 4> coarse{};
    std::array<int, 4> fine{};
    int side;
    int angle;
    int group;
    int proposer;
    Bounds bounds;
};

struct AtlasTile {
    SplitLattice lattice;
    std::array<int, 4> pixels;
};

struct CellTile {
    SplitLattice lattice;
    fixed::Patch where;
    int unused = 0;
};

struct LevelPlaces {
    fixed::Patch luma;
    fixed::Patch chroma;
    std::array<int, 2> unused{};  ///< A driver may round the size of a block up to 16 bytes.
};

}  // namespace rankface::gl
