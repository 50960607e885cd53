#pragma once

#include <set>

#include "app/gui/session/output.hpp"

namespace rankface::gui {

/// Where the picture goes besides the screen: to a recording, to another program, and into snapshots. Use it from the
/// interface's thread.
class OutputControl {
public:
    /// Recordings and snapshots go to `saveFolder`, which is read each time.
    OutputControl(Scheduler& scheduler, Messages& messages, const std::filesystem::path& saveFolder);

    void toggleRecording();
    void startSending(std::string destination);
    void stopSending() { sendTo_.clear(); }
    void stopAll();
    /// `premultiplied` is as it was read back, top row first. The file is as private as the file `source`.
    void saveSnapshot(RgbaImage premultiplied, const std::string& source);
    /// A path in the folder for recordings, with the present time in its name, that nothing else will have.
    [[nodiscard]] std::filesystem::path unusedName(const char* extension);

    /// For `Playback::Listener::onOutputEnd`.
    void takeEnd(const OutputEnd& end);

    /// Each is empty if there is none.
    [[nodiscard]] const std::string& recordTo() const { return recordTo_; }
    [[nodiscard]] const std::string& sendTo() const { return sendTo_; }
    [[nodiscard]] bool isRecording() const { return !recordTo_.empty(); }
    [[nodiscard]] bool isSending() const { return !sendTo_.empty(); }

private:
    Messages& messages_;
    const std::filesystem::path& saveFolder_;
    std::string recordTo_;
    std::string sendTo_;
    std::set<std::filesystem::path> usedNames_;  ///< Their files may not have been written yet.
    TaskQueue snapshots_;
};

}  // namespace rankface::gui
