#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "base/thread_pool.hpp"
#include "rankface/image.hpp"

namespace rankface::training {

/// The usable photos below a folder, in grey. As many as fit a budget stay in memory; the rest are decoded again
/// when needed. Safe to read from several threads.
class PictureSet {
public:
    /// Decodes everything once, so that bad data shows before training starts. Pictures below `smallest` and files
    /// that do not decode are left out with a message. Pictures are halved until no side exceeds `largestSide`.
    PictureSet(const std::filesystem::path& folder, Size smallest, int largestSide, ThreadPool& pool,
               const std::function<void(const std::string&)>& onMessage);

    [[nodiscard]] int count() const { return static_cast<int>(entries_.size()); }
    [[nodiscard]] Size sizeOf(int index) const { return entries_[index].size; }
    /// The view may point into `scratch`.
    GreyView picture(int index, GreyImage& scratch) const;
    /// Changes when the pixels of any picture do.
    [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_; }

private:
    struct Entry {
        std::filesystem::path file;
        Size size;
        GreyImage pixels;  ///< Empty if it did not fit the budget.
    };

    [[nodiscard]] GreyImage decode(const std::filesystem::path& file) const;

    int largestSide_;
    std::vector<Entry> entries_;
    std::uint64_t fingerprint_ = 0;
};

}  // namespace rankface::training
