#pragma once

#include <atomic>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/system.hpp"
#include "filters/sensor.hpp"
#include "media/camera/cameras.hpp"
#include "media/tls_options.hpp"
#include "rankface/picture.hpp"

namespace rankface::media {

/// The content is not a photo or a video at all, as opposed to a damaged or unsupported one.
class NotMedia : public Error {
public:
    using Error::Error;
};

/// What a user typed for a source, and what it stands for. An existing file always wins over other readings.
struct SourceName {
    enum class Kind { file, pipe, camera, testCamera, url, embedded };  ///< A pipe is "-" or a named one.

    explicit SourceName(std::string typed);
    SourceName(const std::string& label, Kind itsKind) : text(label), address(label), kind(itsKind) {}

    std::string text;     ///< To show. It has none of a URL's secrets.
    std::string address;  ///< Only to open it.
    Kind kind = Kind::file;
};

/// Headerless frames from a Bayer sensor.
struct RawLayout {
    SensorFormat format;
    std::int64_t rowBytes = 0;  ///< 0: rows have no padding.

    /// Throws `UsageError`.
    void check() const;
};

/// What has been found wrong with the timestamps of a video. Its readers share this, on any threads.
struct TimestampFaults {
    /// The time of the first frame that does not have the one which the file states.
    std::atomic<double> firstRepair = std::numeric_limits<double>::infinity();
    /// Somewhere the timestamps step back and stay there. A frame's time then depends on all that comes before it, so
    /// a seek decodes from the start.
    std::atomic<bool> stepsBack = false;
};

struct SourceOptions {
    int threads = 0;
    /// A stream or a camera that gives no frame for so long has failed. Until then, a live one is connected again.
    double stallSeconds = 15;
    /// A live source that has once given a frame is connected again for as long as it takes.
    bool reconnectsForEver = false;
    /// Says that a pipe or a URL is live, where rankface cannot tell.
    bool live = false;
    TlsOptions tls{};
    std::optional<RawLayout> raw{};
    /// For raw frames and bare streams, such as a .h265 or .mjpeg file, which have no timestamps.
    std::optional<double> frameRate{};
    /// Options for another file need one of their own.
    std::shared_ptr<TimestampFaults> timestampFaults = std::make_shared<TimestampFaults>();
    std::optional<CameraMode> cameraMode{};  ///< Unset: the best that works.
    /// Gives a camera its sound: "default", or one of FFmpeg's input devices and its name, as in "alsa:hw:1".
    std::string microphone{};
    /// A large JPEG may be searched at a fraction of its size, as long as faces of this width stay clear. 0: never.
    double smallestFace = 0;
    std::function<void(const std::string&)> onWarning = [](const std::string&) {};
    /// Told when a live source has been lost, and with `false` when it is back.
    std::function<void(bool)> onReconnecting = [](bool) {};
    /// Told the size of a photo before it is decoded. It may wait until there is memory for it.
    std::function<void(Size)> beforeDecoding = [](Size) {};
    /// Setting it, from any thread, ends a wait for data with `Interrupted`.
    std::shared_ptr<std::atomic<bool>> cancelled = std::make_shared<std::atomic<bool>>(false);
    /// The same for a flag that all the sources of a job share, and that none of their readers sets.
    std::shared_ptr<const std::atomic<bool>> jobStopped = std::make_shared<std::atomic<bool>>(false);

    /// Whether either is set, or Ctrl-C has been pressed.
    [[nodiscard]] bool isCancelled() const { return *cancelled || *jobStopped || interruptRequested(); }
};

class Original;

/// How a source hands over its frames. It is decided once, when the source opens.
enum class Access {
    file,    ///< It can be opened again by its name, and then has the same frames.
    stream,  ///< It gives each frame once, and waits for its reader, as a pipe or a download does.
    live,    ///< Frames come at their own pace, and a reader that is too slow misses some.
};

struct SourceInfo {
    Access access = Access::file;
    bool still = false;  ///< A photo. Its pages are its pictures, and the time of each is its index.
    int pages = 1;
    bool seekable = false;
    double duration = 0;  ///< What the header claims; 0 if nothing.
    double frameRate = 0;
    double givenFrameRate = 0;             ///< That of the options, if the frames' times come from it. Otherwise 0.
    std::shared_ptr<Original> original{};  ///< For a copy of a video to take the sound from.
    std::vector<std::string> subtitles{};  ///< The name of each such track.
    /// By how many seconds a live source's frames may bunch up on their way, as they do on a network.
    double jitter = 0;

    [[nodiscard]] bool isLive() const { return access == Access::live; }
    /// Whether its frames cannot be had again, so that a copy of it is a recording. A file on a web server can.
    [[nodiscard]] bool passesOnce() const { return access != Access::file && !(seekable && duration > 0); }
};

/// Pictures in order. Use it from one thread at a time.
class Source {
public:
    Source() = default;
    virtual ~Source() = default;
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;

    /// Null at the end. Damaged frames are skipped, and counted in a warning at the end.
    virtual PicturePtr next() = 0;
    /// If seekable: `next()` then gives the frame that is showing at this time, just as decoding in order would.
    virtual void seek(double /*seconds*/) {}
    /// For a copy that ends before the source does: reads on, without decoding, until all sound up to this time has
    /// been read. No more pictures can be taken afterwards.
    virtual void readSoundUntil(double /*seconds*/) {}

    [[nodiscard]] const SourceInfo& info() const { return info_; }

protected:
    SourceInfo info_;  // NOLINT(misc-non-private-member-variables-in-classes): each kind of source fills it in
};

/// Judges the format by content. Errors name the source. `embedded` is the content, for a name of that kind.
std::unique_ptr<Source> openSource(const SourceName& name, const SourceOptions& options = {},
                                   std::string_view embedded = {});

/// Whether a file's extension promises a photo or a video, so that anything else in it is a fault.
bool hasMediaExtension(const std::string& file);

}  // namespace rankface::media
