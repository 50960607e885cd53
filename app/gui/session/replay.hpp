#pragma once

#include "app/gui/session/data_export.hpp"
#include "app/gui/session/player.hpp"

namespace rankface::gui {

/// Scans the video file that is playing, in the background. With the scan, it finds moments and exports data. Use it
/// from the interface's thread.
class Replay {
public:
    Replay(Scheduler& scheduler, Player& player, Messages& messages)
        : player_(player), messages_(messages), queue_(scheduler) {}
    ~Replay() { drop(); }
    Replay(const Replay&) = delete;
    Replay& operator=(const Replay&) = delete;

    /// Call it for each frame drawn. A scan of another file or with other settings is dropped. A scan goes on only
    /// while it `isWanted`, since it would slow other work down.
    void update(const DetectorStatus& detector, const Viewing& viewing, bool isWanted);

    /// Null unless a video file is open, and its scan has started.
    [[nodiscard]] std::shared_ptr<const Scan> scan() const { return scan_; }
    /// The share that is done, while the scan is running.
    [[nodiscard]] std::optional<double> scanning() const { return isPaused_ ? std::nullopt : scanning_; }
    [[nodiscard]] std::optional<double> exporting() const { return exporting_; }

    /// Each of these pauses at the moment that it finds, or else says that there is none. `from` is the time on the
    /// screen, and `direction` is 1 or -1.
    void goToArrival(double from, int direction);
    void goToStayOfSelected(double from, int direction);
    /// Takes a time such as "1:30", or "frame 200", or "2 people". Throws an `Error` that says why it cannot go there.
    void goTo(const std::string& typed);
    /// Selects them, and goes to their best picture.
    void visit(int id);

    /// It waits for the scan to end. There must be one.
    void startExport(const DataExport& wanted);

    int selected = 0;  ///< An id, or 0.

private:
    void start(Scan::Subject subject, const DetectorStatus& detector);
    void drop();
    void pauseAt(double time);
    void goToNearest(const std::vector<double>& times, double from, int direction, const std::string& otherwise);
    [[nodiscard]] double timeOfFrame(int index) const;
    [[nodiscard]] double timeWithFaces(int least) const;
    /// To end a sentence that says what was not found.
    [[nodiscard]] std::string soFar() const;

    Player& player_;
    Messages& messages_;
    std::shared_ptr<Scan> scan_;
    bool isPaused_ = false;
    std::optional<double> scanning_;
    std::optional<double> exporting_;
    std::string failure_;  ///< Why the scan has ended early.
    TaskQueue queue_;
};

}  // namespace rankface::gui
