#pragma once

#include "detector/verifier/spot.hpp"
#include "gpu/read_back.hpp"

namespace rankface::gl {

/// Spots on the GPU. Only the GPU knows how many there are, so shaders are started for all that the list has room for.
/// The room follows what frames turn out to need. The layouts here are those of spot_list.glsl.
struct SpotList {
    struct Header {
        int count = 0;      ///< It goes on past the room.
        int unsettled = 0;  ///< Thinning had too few rounds.
    };
    struct Entry {
        Spot spot{};
        int state = 0;
        std::uint32_t stretches = ~0U;
    };

    [[nodiscard]] std::size_t bytes() const { return sizeof(Header) + sizeof(Entry) * static_cast<std::size_t>(room); }

    /// Starts a frame with just these, for which there must be room.
    void reset(const std::vector<Spot>& first) {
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

    int room;
    int rounds;  ///< Of thinning it out.
    gpu::Buffer buffer{};
};

/// `Lattice` in spot_list.glsl.
inline std::array<int, 12> packedLattice(const Lattice& lattice, int group) {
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
            group};
}

}  // namespace rankface::gl
