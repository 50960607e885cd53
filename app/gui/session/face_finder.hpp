#pragma once

#include "app/gui/session/comparison.hpp"
#include "app/gui/session/face_memory.hpp"
#include "app/gui/session/messages.hpp"
#include "app/gui/session/pipeline_strip.hpp"
#include "app/gui/session/played_source.hpp"
#include "app/gui/session/viewing.hpp"
#include "detector/search/settings.hpp"
#include "detector/tracking/quick_tracking.hpp"
#include "media/source.hpp"

namespace rankface::gui {

/// What the detector for marking is running with.
struct DetectorStatus {
    int answered = 0;  ///< The number of the last request for settings that has been adopted or refused.
    int refusals = 0;  ///< Counts the settings that did not work.
    DetectionSettings inUse;
    /// The last preprocessing that a picture has come through. Some fails only when it meets one.
    std::optional<PreprocessOptions> provenPreprocessing;
    std::string backend;
    bool isOnGpu = false;
    bool isCompiling = false;  ///< The CPU stands in until the GPU's shaders are ready.
    double defaultThreshold = 0;
    double defaultSmallest = 0;
    bool verifies = false;
    std::vector<Size> kernels;
    std::vector<script::Uniform> uniforms;
    std::vector<std::string> scriptOutputs;

    /// It rises whenever the settings in use may have changed.
    [[nodiscard]] int revision() const { return answered + refusals; }
};

/// Those of the values that a script with these uniforms has. The others are for one that is gone, or not loaded yet.
UniformValues knownAmong(const std::vector<script::Uniform>& uniforms, UniformValues values);

/// The settings in use, with the sizes, regions and uniforms that the viewing has.
DetectionSettings asSearched(const DetectorStatus& status, const Viewing& viewing);

/// What Inspect shows about the search of one picture.
struct SearchDetails {
    StepTimes steps;
    double preprocessMilliseconds = 0;
    int revision = 0;  ///< Of the settings.
    PipelineStrip strip;
    std::optional<Comparison> comparison;
    bool awaitsPinned = false;  ///< The search to compare with is not ready yet.
    Insight insight;
    Answer answer;
};

/// Finds the faces to mark, with the settings of Inspect. It has no part in hiding. Use it from one task queue.
///
/// Compiling shaders takes seconds. So a search for the GPU is made and warmed up in the pool, and one on the CPU does
/// its work meanwhile. Both give the same faces.
class FaceFinder {
public:
    /// All of these are called on the interface's thread.
    struct Listener {
        std::function<void(DetectorStatus)> onStatus;
        std::function<void(std::string)> onProblem;  ///< With an empty text when it no longer holds.
        std::function<void(Message)> onMessage;
        Task onCompiled;  ///< It is time to call `takeCompiled`, and to search the picture again.
    };
    struct Request {
        int number = 0;
        DetectionSettings settings;
        bool reloadsModel = false;  ///< Otherwise the model is read only if it is another.
    };

    FaceFinder(Scheduler& scheduler, Listener listener, DevicePolicy devices);

    /// Settings that do not work leave the last ones running.
    void configure(const Request& request);
    /// Moves the search to the GPU, if that has become ready.
    void takeCompiled();

    /// Says that the pictures which follow are of another source.
    void startSource(const PlayedPicture& first);
    /// Says that the next picture does not follow the last one.
    void forgetTracks();
    /// Preprocessing that fails on the picture is refused, as other settings that do not work are.
    pipeline::MaskedPicture find(const PicturePtr& picture, const Viewing& viewing);
    /// The same for a picture whose faces are hidden. Inspect shows the search, but its faces are not marked.
    void searchMasked(const PicturePtr& picture, const Viewing& viewing);

    /// These two are about the picture that was searched last.
    SearchDetails details(const Viewing& viewing);
    /// Null if there is no preprocessing.
    PicturePtr preprocessed();

private:
    /// The search with the pinned settings, and what it has been compared on.
    struct Pinned {
        std::shared_ptr<const DetectionSettings> settings;
        std::optional<Pending<std::unique_ptr<Search>>> pending;
        std::unique_ptr<Search> search;
        Comparison comparison;
        std::tuple<const Search*, int, int, Scope, UniformValues> comparedWith;  ///< A change starts the totals again.
        PicturePtr lastCompared;
    };

    void pin(const std::shared_ptr<const DetectionSettings>& settings);
    void compare(const Viewing& viewing, SearchDetails& details);
    void noteBackend();
    void adopt(const DetectionSettings& settings, bool reloadsModel);
    [[nodiscard]] PipelineOptions optionsFor(const DetectionSettings& settings) const;
    void use(std::unique_ptr<Search> search);
    void startCompiling();
    [[nodiscard]] bool tracks() const { return !source_.still && status_.inUse.tracks(); }
    void prepare(const PicturePtr& picture, const Viewing& viewing);
    std::vector<Face> search(const PicturePtr& picture, const Viewing& viewing);
    std::vector<Face> searchOrRefusePreprocessing(const PicturePtr& picture, const Viewing& viewing);
    /// Nothing if the scan has not come so far, or is not of this source with these settings.
    [[nodiscard]] std::optional<pipeline::MaskedPicture> lookUp(const PicturePtr& picture,
                                                                const Viewing& viewing) const;
    void publishStatus() const;
    void publishProblem(std::string text) const;

    const Listener listener_;
    const DevicePolicy devices_;
    DetectorStatus status_;
    Model model_ = Model::builtIn();
    /// It is what `Detector` and `Tracker` wrap. Inspect needs its times, its prepared frame and its script.
    std::unique_ptr<Search> search_;
    tracking::QuickTracking tracker_{TrackerOptions()};
    PicturePtr picture_;  ///< The last one that was searched, which `frame_` points into.
    std::unique_ptr<PreparedFrame> frame_;
    std::optional<Pending<std::unique_ptr<Search>>> compiled_;
    bool hasTriedGpu_ = false;
    PreprocessOptions proven_;
    media::SourceInfo source_;
    int sourceNumber_ = 0;
    FaceMemory memory_;
    std::pair<Scope, UniformValues> rememberedFor_;
    std::optional<Inspector> inspector_;
    Pinned pinned_;
    TaskQueue compiler_;
};

}  // namespace rankface::gui
