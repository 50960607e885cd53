#include "pipeline/sinks/crop_sink.hpp"

#include <fstream>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "pipeline/records/records.hpp"
#include "pipeline/records/table.hpp"
#include "pipeline/render/made_files.hpp"
#include "rankface/crops.hpp"
#include "rankface/pose.hpp"

namespace rankface::pipeline {
namespace {

constexpr RecordFormat kManifestFormat{.csv = true, .pose = true};
constexpr std::size_t kLargestManifest = 4096 * kMebibyte;

std::string manifestHeader() {
    return "file," + recordHeader(kManifestFormat);
}

}  // namespace

CropManifest::CropManifest(const std::filesystem::path& folder) : file_(folder / kName) {
    if (std::filesystem::exists(file_) && readFileStart(file_, manifestHeader().size()) != manifestHeader())
        fail("{}: it is not as rankface wrote it, so it cannot be added to; move it away", file_.string());
}

void CropManifest::add(const std::filesystem::path& crop, const std::string& record,
                       std::filesystem::perms permissions) {
    const std::lock_guard lock(mutex_);
    if (!std::filesystem::exists(file_)) writeFile(file_, manifestHeader(), {IfExists::refuse, permissions});
    std::ofstream rows(file_, std::ios::binary | std::ios::app);
    rows << csvText(crop.lexically_relative(file_.parent_path()).generic_string()) << ',' << record << std::flush;
    if (!rows) fail("{}: cannot write to it", file_.string());
}

void CropManifest::tidy() {
    const std::lock_guard lock(mutex_);
    if (!std::filesystem::exists(file_)) return;
    int line = 0;
    std::map<std::string, std::string> rows;
    for (const auto& [number, cells] : parseTable(readFile(file_, kLargestManifest), line)) {
        const std::string name(cellName(cells.front()));
        // A name that was not UTF-8 has been changed, and cannot be looked for.
        const bool mayExist = std::filesystem::exists(file_.parent_path() / name) ||
                              std::ranges::any_of(name, [](char byte) { return (byte & 0x80) != 0; });
        if (number == 1 || cells.size() < 3 || !mayExist) continue;
        rows[name] = fmt::format("{},{},{}\n", csvText(name), csvText(std::string(cellName(cells[1]))),
                                 join({cells.begin() + 2, cells.end()}, ","));
    }
    std::string text = manifestHeader();
    for (const auto& [name, row] : rows) text += row;
    writeFile(file_, text);
    noteMade(file_, 0);
}

std::filesystem::path CropSink::fileFor(const Picture& picture, const Face& face) const {
    std::string name = parts_.stem.string();
    if (!parts_.info.still) {
        name += fmt::format("-frame{:06}", picture.index);
    } else if (parts_.info.pages > 1) {
        name += fmt::format("-page{}", picture.index + 1);
    }
    return name + fmt::format("-face{}.png", face.id);
}

RgbaImage CropSink::cutOut(RgbaView picture, const Face& face) const {
    const CropSettings& settings = parts_.settings;
    if (settings.align) return alignFace(picture, face, settings.size > 0 ? settings.size : kAlignedSide);
    return cropFace(picture, face, settings.margin, settings.size);
}

void CropSink::write(const MaskedPicture& masked) {
    const CropSettings& settings = parts_.settings;
    const Picture& picture = *masked.picture;
    const bool isPassedOver = !parts_.info.still && picture.index % settings.every != 0;
    if (isPassedOver || masked.faces.empty()) return;
    std::vector<Face> faces = masked.faces;
    if (!faces.front().landmarks) faces = parts_.detector().withLandmarks(picture, std::move(faces));

    RgbaImage colour;  // Converted only if a crop is made.
    for (const Face& face : faces) {
        const double quality = qualityOf(picture.grey(), face);
        std::multimap<double, Crop>& rivals = best_[face.id];
        const bool isFull = settings.best > 0 && std::ssize(rivals) == settings.best;
        if (quality < settings.leastQuality) continue;
        if (isFull && quality <= rivals.begin()->first) continue;
        // A mask stays for a moment after its face has left the picture.
        if (asReported(picture.size(), {face}).empty()) continue;

        if (colour.empty()) colour = picture.colour();
        Crop crop{.file = fileFor(picture, face),
                  .pixels = cutOut(colour, face),
                  .record = formatRecord(kManifestFormat, parts_.source, picture, {face})};
        if (settings.best == 0) {
            save(crop);
            continue;
        }
        if (isFull) rivals.erase(rivals.begin());
        rivals.emplace(quality, std::move(crop));
    }
}

void CropSink::finish() {
    for (const auto& [id, crops] : std::exchange(best_, {})) {
        for (const auto& [quality, crop] : crops) save(crop);
    }
}

void CropSink::save(const Crop& crop) const {
    parts_.writeFile(crop.file, crop.pixels);
    parts_.manifest.add(crop.file, crop.record, permissionsLike(parts_.source));
}

}  // namespace rankface::pipeline
