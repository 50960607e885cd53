#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "base/thread_pool.hpp"
#include "rankface/classifier.hpp"

namespace rankface::training {

/// How the photos of a set are prepared.
struct PictureRules {
    Size smallest;        ///< Smaller photos are left out.
    int largestSide = 0;  ///< Photos are halved until no side exceeds this.
    bool liftShadows = false;
};

/// Photos in grey. As many as fit a budget stay in memory; the rest are decoded again when needed.
/// Safe to read from several threads.
class PictureSet {
public:
    using OnMessage = std::function<void(const std::string&)>;
    /// Is given the number of a file and its photo at full size, on any thread. Returns the objects in that photo.
    using Labeller = std::function<std::vector<Box>(int file, GreyView photo)>;

    explicit PictureSet(PictureRules rules) : rules_(rules) {}

    /// Decodes every photo once, so that bad data shows before training starts. Those that are too small or do not
    /// decode are left out with a message. It is an error if that leaves none of them.
    void addFolder(const std::filesystem::path& folder, ThreadPool& pool, const OnMessage& onMessage);
    /// The same for some files of a folder.
    void addFiles(const std::vector<std::filesystem::path>& files, const std::filesystem::path& folder,
                  const Labeller& label, ThreadPool& pool, const OnMessage& onMessage);
    /// Takes a picture as it is, and keeps it in memory.
    void add(GreyImage picture);

    [[nodiscard]] int count() const { return static_cast<int>(entries_.size()); }
    [[nodiscard]] Size sizeOf(int index) const { return entries_[index].size; }
    /// The view may point into `scratch`.
    GreyView picture(int index, GreyImage& scratch) const;
    /// The places in a picture that are not background.
    [[nodiscard]] const std::vector<Box>& objectsIn(int index) const { return entries_[index].objects; }
    /// Changes when the pixels or the objects of any picture do.
    [[nodiscard]] std::uint64_t fingerprint() const;

private:
    struct Entry {
        std::filesystem::path file;
        Size size;
        GreyImage pixels;  ///< Empty if it did not fit the budget.
        std::vector<Box> objects;
        std::uint64_t hash = 0;
    };

    [[nodiscard]] GreyImage decode(const std::filesystem::path& file) const;
    [[nodiscard]] GreyImage shrunk(GreyImage photo) const;
    [[nodiscard]] Entry load(const std::filesystem::path& file, int number, const Labeller& label) const;

    PictureRules rules_;
    std::vector<Entry> entries_;
};

}  // namespace rankface::training
