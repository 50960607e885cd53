#pragma once

#include <filesystem>
#include <optional>

#include "tools/training/examples.hpp"
#include "tools/training/miner.hpp"

namespace rankface::training {

/// All that is needed to resume training. The positives are not in it: they are made again from the seed.
struct Checkpoint {
    Classifier classifier;
    MiningState mining;
    Examples negatives;
    /// Set for a file of version 1 whose fingerprint differs. The data may still be the same, since that release
    /// decoded JPEGs to slightly different pixels.
    bool unverified = false;

    /// `fingerprint` is a hash of the pictures and the recipe.
    void save(const std::filesystem::path& file, std::uint64_t fingerprint) const;
    /// Returns nothing if there is no such file. Throws if it is damaged, or belongs to other data or another recipe.
    static std::optional<Checkpoint> load(const std::filesystem::path& file, std::uint64_t fingerprint, Size window);
};

}  // namespace rankface::training
