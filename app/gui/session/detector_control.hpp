#pragma once

#include "app/gui/session/playback.hpp"

namespace rankface::gui {

/// Hands the settings for marking to the playback, and takes back those that do not work. Use it from the interface's
/// thread.
class DetectorControl {
public:
    /// `settings` are those that the panels edit.
    DetectorControl(DetectionSettings& settings, Playback& playback, Messages& messages)
        : settings_(settings), playback_(playback), messages_(messages) {}

    /// Call it after changing the settings. Sizes and regions need no call.
    void apply() { send(false); }
    /// The same, and reads the model and the script again although their names have not changed.
    void reload() { send(true); }
    /// Loads a model, a classifier or a script. False if the name is of none of these kinds.
    bool load(const std::string& file);
    void useBuiltInModel();

    /// For `Playback::Listener::onDetectorStatus`.
    void takeStatus(DetectorStatus status);

    [[nodiscard]] const DetectorStatus& status() const { return status_; }
    [[nodiscard]] bool isConfiguring() const { return status_.answered != requests_; }
    /// The width of the smallest face that is looked for.
    [[nodiscard]] double smallestInUse() const;
    /// The settings without a model or preprocessing that has not been seen to work. `initial` are those of the start.
    [[nodiscard]] DetectionSettings provenSettings(const DetectionSettings& initial) const;

private:
    void send(bool reloadsModel);

    DetectionSettings& settings_;
    Playback& playback_;
    Messages& messages_;
    DetectorStatus status_;
    int requests_ = 0;
    int refusalsSeen_ = 0;
};

}  // namespace rankface::gui
