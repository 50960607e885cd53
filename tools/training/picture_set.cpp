#include "tools/training/picture_set.hpp"

#include <atomic>

#include "base/arithmetic.hpp"
#include "base/bytes.hpp"
#include "base/files.hpp"
#include "base/system.hpp"
#include "imaging/sampling.hpp"
#include "media/photo/photo.hpp"

namespace rankface::training {
namespace {

constexpr std::int64_t kMemoryBudget = std::int64_t{1} << 30;
constexpr int kProblemsNamed = 5;

}  // namespace

PictureSet::PictureSet(const std::filesystem::path& folder, Size smallest, int largestSide, ThreadPool& pool,
                       const std::function<void(const std::string&)>& onMessage)
    : largestSide_(largestSide) {
    if (!std::filesystem::is_directory(folder)) fail("{}: no such folder", folder.string());
    const std::vector<std::filesystem::path> files = listFiles(folder);
    std::vector<Entry> entries(files.size());
    std::vector<std::string> problems(files.size());
    std::vector<std::uint64_t> hashes(files.size());
    std::atomic<std::int64_t> bytes = 0;
    pool.forEach(countOf(files), [&](int index, int) {
        throwIfInterrupted();
        try {
            GreyImage pixels = decode(files[index]);
            const Size size = pixels.size();
            if (size.width < smallest.width || size.height < smallest.height) {
                fail("{}: {}x{} is smaller than {}x{}", files[index].string(), size.width, size.height, smallest.width,
                     smallest.height);
            }
            hashes[index] = stableHash(asChars(std::span(pixels.pixels())));
            entries[index].file = files[index];
            entries[index].size = size;
            const std::int64_t bytesSoFar = bytes.fetch_add(size.area()) + size.area();
            if (bytesSoFar <= kMemoryBudget) entries[index].pixels = std::move(pixels);
        } catch (const Error& error) {
            problems[index] = error.what();
        }
    });

    int leftOut = 0;
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (problems[index].empty()) {
            entries_.push_back(std::move(entries[index]));
            continue;
        }
        ++leftOut;
        if (leftOut <= kProblemsNamed) onMessage("left out " + problems[index]);
    }
    if (leftOut > kProblemsNamed)
        onMessage(fmt::format("left out {} more in {}", leftOut - kProblemsNamed, folder.string()));
    if (entries_.empty()) fail("{}: no usable pictures in this folder", folder.string());
    std::erase(hashes, 0);
    fingerprint_ = stableHash(asChars(std::span(hashes)));
}

GreyImage PictureSet::decode(const std::filesystem::path& file) const {
    GreyImage picture = toGrey(media::readPhoto(file));
    while (std::max(picture.width(), picture.height()) > largestSide_) {
        GreyImage half;
        halve(picture, half);
        picture = std::move(half);
    }
    return picture;
}

GreyView PictureSet::picture(int index, GreyImage& scratch) const {
    const Entry& entry = entries_[index];
    if (!entry.pixels.empty()) return entry.pixels;
    scratch = decode(entry.file);
    return scratch;
}

}  // namespace rankface::training
