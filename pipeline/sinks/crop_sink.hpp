#pragma once

#include <functional>
#include <map>
#include <mutex>

#include "base/files.hpp"
#include "pipeline/frames/frame_sink.hpp"

namespace rankface::pipeline {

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
class CropSink final : public FrameSink {
public:
    struct Parts {
        const CropSettings& settings;
        CropManifest& manifest;
        std::string source;  ///< The input's name.
        media::SourceInfo info;
        std::filesystem::path stem;  ///< The names of the files start with this.
        /// Is asked for a detector only if faces come without landmarks, as a project's do.
        std::function<Detector&()> detector;
        /// Writes a crop, unless it is there already from an earlier run.
        std::function<void(const std::filesystem::path& file, RgbaView pixels)> writeFile;
    };

    /// The settings and the manifest must outlive it.
    explicit CropSink(Parts parts) : parts_(std::move(parts)) {}

    void write(const MaskedPicture& masked) override;
    /// Saves the best crops, which are known only now.
    void finish() override;

private:
    struct Crop {
        std::filesystem::path file;
        RgbaImage pixels;
        std::string record;
    };

    [[nodiscard]] std::filesystem::path fileFor(const Picture& picture, const Face& face) const;
    [[nodiscard]] RgbaImage cutOut(RgbaView picture, const Face& face) const;
    void save(const Crop& crop) const;

    Parts parts_;
    std::map<int, std::multimap<double, Crop>> best_;  ///< By person, and then by quality.
};

}  // namespace rankface::pipeline
