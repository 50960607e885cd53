#include "tools/training/picture_set.hpp"

#include <atomic>

#include "base/arithmetic.hpp"
#include "base/bytes.hpp"
#include "base/files.hpp"
#include "base/system.hpp"
#include "imaging/sampling.hpp"
#include "imaging/tone_curve.hpp"
#include "media/photo/photo.hpp"

namespace rankface::training {
namespace {

constexpr std::int64_t kMemoryBudget = std::int64_t{1} << 30;
constexpr int kProblemsNamed = 5;

std::uint64_t hashOf(const GreyImage& picture) {
    return stableHash(asChars(std::span(picture.pixels())));
}

}  // namespace

void PictureSet::addFolder(const std::filesystem::path& folder, ThreadPool& pool, const OnMessage& onMessage) {
    if (!std::filesystem::is_directory(folder)) fail("{}: no such folder", folder.string());
    const auto noObjects = [](int, GreyView) { return std::vector<Box>(); };
    addFiles(listFiles(folder), folder, noObjects, pool, onMessage);
}

void PictureSet::addFiles(const std::vector<std::filesystem::path>& files, const std::filesystem::path& folder,
                          const Labeller& label, ThreadPool& pool, const OnMessage& onMessage) {
    std::vector<Entry> entries(files.size());
    std::vector<std::string> problems(files.size());
    std::atomic<std::int64_t> bytes = 0;
    pool.forEach(countOf(files), [&](int index, int) {
        throwIfInterrupted();
        try {
            Entry& entry = entries[index];
            entry = load(files[index], index, label);
            const std::int64_t bytesSoFar = bytes.fetch_add(entry.size.area()) + entry.size.area();
            if (bytesSoFar > kMemoryBudget) entry.pixels = {};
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
    if (leftOut == countOf(files)) fail("{}: no usable pictures in this folder", folder.string());
}

void PictureSet::add(GreyImage picture) {
    const Size size = picture.size();
    const std::uint64_t hash = hashOf(picture);
    entries_.push_back({.file = {}, .size = size, .pixels = std::move(picture), .objects = {}, .hash = hash});
}

std::uint64_t PictureSet::fingerprint() const {
    std::vector<std::uint64_t> hashes;
    hashes.reserve(entries_.size());
    for (const Entry& entry : entries_) hashes.push_back(entry.hash);
    return stableHash(asChars(std::span(hashes)));
}

GreyImage PictureSet::decode(const std::filesystem::path& file) const {
    GreyImage photo = toGrey(media::readPhoto(file));
    if (!rules_.liftShadows) return photo;
    GreyImage lifted;
    ToneCurve::forShadows().apply(photo, lifted);
    return lifted;
}

GreyImage PictureSet::shrunk(GreyImage photo) const {
    while (std::max(photo.width(), photo.height()) > rules_.largestSide) {
        GreyImage half;
        halve(photo, half);
        photo = std::move(half);
    }
    return photo;
}

PictureSet::Entry PictureSet::load(const std::filesystem::path& file, int number, const Labeller& label) const {
    GreyImage photo = decode(file);
    const int fullWidth = photo.width();
    std::vector<Box> objects = label(number, photo);
    photo = shrunk(std::move(photo));
    const Size size = photo.size();
    if (size.width < rules_.smallest.width || size.height < rules_.smallest.height) {
        fail("{}: {}x{} is smaller than {}x{}", file.string(), size.width, size.height, rules_.smallest.width,
             rules_.smallest.height);
    }
    const double scale = 1.0 * size.width / fullWidth;
    for (Box& box : objects) box = {box.x * scale, box.y * scale, box.w * scale, box.h * scale};
    const std::uint64_t hash = stableHash(asChars(std::span(objects)), hashOf(photo));
    return {.file = file, .size = size, .pixels = std::move(photo), .objects = std::move(objects), .hash = hash};
}

GreyView PictureSet::picture(int index, GreyImage& scratch) const {
    const Entry& entry = entries_[index];
    if (!entry.pixels.empty()) return entry.pixels;
    scratch = shrunk(decode(entry.file));
    return scratch;
}

}  // namespace rankface::training
