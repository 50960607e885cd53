#pragma once

#include "detector/candidate.hpp"
#include "gpu/read_back.hpp"

namespace rankface::gl {

/// Candidates on the GPU. Only the GPU knows how many there are, so shaders are started for its whole capacity.
/// The capacity follows what frames turn out to need. The layouts here are those of candidate_list.glsl.
struct CandidateList {
    struct Header {
        int count = 0;      ///< It goes on past the capacity.
        int unsettled = 0;  ///< Suppression had too few rounds.
    };
    struct Entry {
        Candidate candidate{};
        int state = 0;
        std::uint32_t segments = ~0U;
    };

    [[nodiscard]] std::size_t bytes() const {
        return sizeof(Header) + sizeof(Entry) * static_cast<std::size_t>(capacity);
    }

    /// Starts a frame with just these, which must fit.
    void reset(const std::vector<Candidate>& first) {
        std::vector<std::byte> content(sizeof(Header) + sizeof(Entry) * first.size());
        const Header header{countOf(first)};
        std::memcpy(content.data(), &header, sizeof header);
        for (std::size_t index = 0; index < first.size(); ++index) {
            const Entry entry{first[index]};
            std::memcpy(&content[sizeof header + index * sizeof entry], &entry, sizeof entry);
        }
        buffer.reserve(bytes());
        buffer.write(std::span(content));
    }

    int capacity;
    int rounds;  ///< Of non-maximum suppression.
    gpu::Buffer buffer{};
};

/// `Lattice` in candidate_list.glsl.
inline std::array<int, 12> packedLattice(const Lattice& lattice, int group, int proposer) {
    const auto coarse = [](std::int64_t value) { return static_cast<int>(value >> 8); };
    const auto fine = [](std::int64_t value) { return static_cast<int>(value & 255); };
    return {coarse(lattice.x),
            coarse(lattice.y),
            coarse(lattice.acrossX),
            coarse(lattice.acrossY),
            fine(lattice.x),
            fine(lattice.y),
            fine(lattice.acrossX),
            fine(lattice.acrossY),
            lattice.side,
            lattice.angle,
            group,
            proposer};
}

}  // namespace rankface::gl
