#pragma once

#include <deque>

#include "app/gui/session/inspector.hpp"
#include "app/gui/session/overlays.hpp"
#include "app/gui/session/player.hpp"
#include "app/gui/session/recorder.hpp"
#include "app/workflow/detection_settings.hpp"

namespace rankface::gui {

/// What can change without a new pipeline.
struct Viewing {
    Scope scope;
    UniformValues uniforms;
    Inspection inspection;
    MaskStyle mask;
    bool corners = false;
    bool spectrum = false;
    bool preprocessed = true;  ///< Show the picture after preprocessing, if there is any.

    bool operator==(const Viewing&) const = default;
};

/// All that is known about one picture.
struct Analysis {
    Shown shown;
    std::vector<Face> faces;
    std::optional<RgbaImage> preprocessed;
    Exposure exposure;
    std::vector<Vec2> corners;
    RgbaImage spectrum;
    Insight insight;
    StepTimes steps;
    double preprocessMilliseconds = 0;
    double latencyMilliseconds = 0;  ///< From the picture's arrival to its faces.
};

/// Detects, inspects and records on a thread of its own. Only `submit` ever waits for that thread.
class Analyser {
public:
    struct Status {
        std::string backend;
        std::string classifier;
        double threshold = 0;
        bool verifies = false;
        std::vector<Size> kernels;
        std::vector<script::Uniform> uniforms;
        std::vector<std::string> scriptOutputs;
        bool configuring = false;
        std::string problem;  ///< Why the last settings are not in use, or the last picture failed.
        std::string notice;   ///< Handed out once.
    };

    /// `onChange` is called on the analyser's thread, when there is a new result or status.
    explicit Analyser(std::function<void()> onChange);
    ~Analyser() { stop(); }
    Analyser(const Analyser&) = delete;
    Analyser& operator=(const Analyser&) = delete;

    /// A live picture replaces one that is still waiting; any other waits for its turn.
    void submit(Shown shown);
    /// Settings that do not work leave the last ones running. Either call analyses the current picture again.
    void configure(workflow::DetectionSettings settings);
    void view(const Viewing& viewing);
    /// Starts a recording, or with an empty name ends it.
    void record(std::filesystem::path file);
    /// Ends the thread, and with it any wait in `submit`.
    void stop();

    /// The results since the last call, oldest first.
    std::deque<std::shared_ptr<const Analysis>> takeResults();
    Status takeStatus();

private:
    void serve();
    void rebuild(const workflow::DetectionSettings& settings);
    void adopt(const workflow::DetectionSettings& settings);
    void switchRecording(const std::filesystem::path& file);
    void analyse(const Shown& shown, const Viewing& viewing, bool fresh);
    void report(std::string Status::*field, const std::string& message);

    std::function<void()> onChange_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::optional<Shown> waiting_;
    std::optional<workflow::DetectionSettings> settingsRequest_;
    std::optional<std::filesystem::path> recordRequest_;
    Viewing viewing_;
    bool again_ = false;
    bool stopping_ = false;
    std::deque<std::shared_ptr<const Analysis>> results_;
    Status status_;

    // The thread's own.
    std::optional<Pipeline> pipeline_;
    workflow::DetectionSettings settings_;
    Inspector inspector_;
    std::optional<Recorder> recorder_;
    std::filesystem::path recording_;
    int run_ = 0;
    std::jthread thread_;
};

}  // namespace rankface::gui
