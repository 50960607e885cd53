#include "app/workflow/crops.hpp"

#include <fstream>

#include "app/workflow/made_files.hpp"
#include "app/workflow/records.hpp"
#include "base/fail.hpp"
#include "base/text.hpp"
#include "rankface/crops.hpp"
#include "rankface/pose.hpp"
#include "tools/evaluation/table.hpp"

namespace rankface::workflow {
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
    for (const auto& [number, cells] : evaluation::parseTable(readFile(file_, kLargestManifest), line)) {
        const std::string name(evaluation::cellName(cells.front()));
        // A name that was not UTF-8 has been changed, and cannot be looked for.
        const bool mayExist = std::filesystem::exists(file_.parent_path() / name) ||
                              std::ranges::any_of(name, [](char byte) { return (byte & 0x80) != 0; });
        if (number == 1 || cells.size() < 3 || !mayExist) continue;
        rows[name] = fmt::format("{},{},{}\n", csvText(name), csvText(std::string(evaluation::cellName(cells[1]))),
                                 join({cells.begin() + 2, cells.end()}, ","));
    }
    std::string text = manifestHeader();
    for (const auto& [name, row] : rows) text += row;
    writeFile(file_, text);
    noteMade(file_, 0);
}

CropSaver::CropSaver(const CropSettings& settings, CropManifest& manifest, std::string source,
                     std::filesystem::path stem, Write write)
    : settings_(settings),
      manifest_(manifest),
      source_(std::move(source)),
      stem_(std::move(stem)),
      write_(std::move(write)) {}

void CropSaver::add(const Picture& picture, const std::vector<Face>& faces, const std::string& suffix) {
    RgbaImage colour;
    for (const Face& face : faces) {
        const double quality = qualityOf(picture.grey(), face);
        std::multimap<double, Crop>& rivals = best_[face.id];
        const bool isFull = settings_.best > 0 && std::ssize(rivals) == settings_.best;
        if (quality < settings_.leastQuality || (isFull && quality <= rivals.begin()->first)) continue;
        if (asReported(picture.size(), {face}).empty()) continue;  // A mask can outlast its face's leaving.
        if (colour.empty()) colour = picture.colour();
        Crop crop{stem_.string() + fmt::format("{}-face{}.png", suffix, face.id),
                  settings_.align ? alignFace(colour, face, settings_.size > 0 ? settings_.size : kAlignedSide)
                                  : cropFace(colour, face, settings_.margin, settings_.size),
                  formatRecord(kManifestFormat, source_, picture, {face})};
        if (settings_.best == 0) save(crop);
        if (isFull) rivals.erase(rivals.begin());
        if (settings_.best > 0) rivals.emplace(quality, std::move(crop));
    }
}

void CropSaver::finish() {
    for (const auto& [id, crops] : std::exchange(best_, {})) {
        for (const auto& [quality, crop] : crops) save(crop);
    }
}

void CropSaver::save(const Crop& crop) const {
    write_(crop.file, crop.pixels);
    manifest_.add(crop.file, crop.record, permissionsLike(source_));
}

}  // namespace rankface::workflow
