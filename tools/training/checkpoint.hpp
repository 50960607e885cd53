#pragma once

#include <filesystem>
#include <optional>

#include "tools/training/examples.hpp"
#include "tools/training/miner.hpp"

namespace rankface::training {

/// All that training needs to go on. The positives are not in it: they are made again from the seed.
struct Checkpoint {
    Classifier classifier;
    MiningState mining;
    Examples negatives;
    /// The file is of version 1 and has another fingerprint. That proves nothing, as JPEGs were then decoded otherwise.
    bool unverified = false;

    /// `fingerprint` stands for the data and the recipe.
    void save(const std::filesystem::path& file, std::uint64_t fingerprint) const;
    /// Nothing if there is no such file. Throws if it is damaged, or belongs to other data or another recipe.
    static std::optional<Checkpoint> load(const std::filesystem::path& file, std::uint64_t fingerprint, Size window);
};

}  // namespace rankface::training
