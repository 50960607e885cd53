#pragma once

#include <functional>
#include <map>
#include <mutex>

#include "base/files.hpp"
#include "rankface/face.hpp"
#include "rankface/picture.hpp"

namespace rankface::workflow {

struct CropSettings {
    std::filesystem::path folder{};  ///< Empty: no crops.
    double margin = 0.2;
    int size = 0;        ///< The width; 0 keeps the face's own.
    bool align = false;  ///< Crops are aligned by their landmarks, and have no margin to choose.
    int best = 0;        ///< How many crops to keep of each person, best first. 0 keeps all.
    int every = 1;       ///< Of a video, only every so many frames count.
    double leastQuality = 0;
};

/// The table of a folder's crops, manifest.csv. It keeps the rows of earlier runs. Threads may share it.
class CropManifest {
public:
    static constexpr std::string_view kName = "manifest.csv";

    /// Throws an `Error` if the folder has another kind of file under that name.
    explicit CropManifest(const std::filesystem::path& folder);

    /// Adds a row at once, so that a run which is killed leaves no crop unlisted. `record` is a line of `detect`'s CSV.
    void add(const std::filesystem::path& crop, const std::string& record, std::filesystem::perms permissions);
    /// Sorts the rows, and drops those whose crop has been written again or is gone.
    void tidy();

private:
    std::filesystem::path file_;
    std::mutex mutex_;
};

/// Chooses and saves the crops of one input.
class CropSaver {
public:
    /// Writes a crop, unless it is there already from an earlier run.
    using Write = std::function<void(const std::filesystem::path& file, RgbaView pixels)>;

    /// The names of the files start with `stem`. The settings and the manifest must outlive it.
    CropSaver(const CropSettings& settings, CropManifest& manifest, std::string source, std::filesystem::path stem,
              Write write);

    /// Whether a picture's faces are of any use to `add`.
    [[nodiscard]] bool wants(const Picture& picture, bool isVideo) const {
        return !isVideo || picture.index % settings_.every == 0;
    }
    /// `suffix` tells this picture's files from those of the input's other pictures.
    void add(const Picture& picture, const std::vector<Face>& faces, const std::string& suffix);
    /// Saves the best crops, which are known only now.
    void finish();

private:
    struct Crop {
        std::filesystem::path file;
        RgbaImage pixels;
        std::string record;
    };

    void save(const Crop& crop) const;

    const CropSettings& settings_;
    CropManifest& manifest_;
    std::string source_;
    std::filesystem::path stem_;
    Write write_;
    std::map<int, std::multimap<double, Crop>> best_;  ///< By person, and then by quality.
};

}  // namespace rankface::workflow
