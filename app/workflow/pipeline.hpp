#pragma once

#include <filesystem>
#include <optional>

#include "detector/tracks.hpp"
#include "imaging/preprocessor.hpp"
#include "media/picture.hpp"

namespace rankface::workflow {

inline constexpr std::array<std::string_view, 4> kBackendNames{"auto", "gpu", "cpu", "reference"};
inline constexpr std::array<std::string_view, 3> kPresetNames{"fast", "balanced", "thorough"};

/// Everything that decides which faces a picture gives.
struct DetectionSettings {
    std::filesystem::path classifierFile{};  ///< Empty: the built-in classifier.
    DetectorOptions detector{};
    PreprocessOptions preprocess{};
    bool track = true;

    [[nodiscard]] Classifier loadClassifier() const {
        return classifierFile.empty() ? Classifier::builtIn() : Classifier::load(classifierFile);
    }
};

/// The way of a frame: preprocessing, the search and tracking, on one device. Use one per thread.
class Pipeline {
public:
    Pipeline(const Classifier& classifier, const DetectionSettings& settings);

    /// The faces in the picture's own pixels, not clipped. The frames of a video are tracked, if the settings say so.
    std::vector<Face> process(const media::Picture& picture, bool isVideo);
    /// Call between sources, and after a seek.
    void restart() { tracks_ = Tracks(); }

    /// The last picture after preprocessing, in colour. Nothing if there is no preprocessing.
    std::optional<RgbaImage> preprocessed();
    /// What the search saw of the last picture, which must still exist.
    [[nodiscard]] Frame& frame() { return frame_; }
    [[nodiscard]] Search& search() { return search_; }
    [[nodiscard]] Preprocessor& preprocessor() { return *preprocessor_; }
    [[nodiscard]] const std::shared_ptr<gpu::Device>& device() const { return device_; }
    [[nodiscard]] double preprocessMilliseconds() const { return preprocessMilliseconds_; }

    /// In the picture's own pixels, whatever preprocessing makes of it.
    Scope scope;

private:
    void preprocess(const media::Picture& picture);

    DetectionSettings settings_;
    std::shared_ptr<gpu::Device> device_;
    std::optional<Preprocessor> preprocessor_;
    Search search_;
    Tracks tracks_;
    Frame frame_;
    Array processed_;
    std::variant<GreyView, ResidentGrey> grey_;
    double preprocessMilliseconds_ = 0;
};

}  // namespace rankface::workflow
