#include "pipeline/analysis/timing.hpp"

#include <fmt/core.h>

#include "base/arithmetic.hpp"
#include "hiding/sightings.hpp"

namespace rankface::pipeline {
namespace {

/// Opens an input for a check. It gives no warnings, since the real reading that follows will give them.
std::unique_ptr<media::Source> openQuietly(const BatchItem& item) {
    media::SourceOptions options = item.sourceOptions;
    options.onWarning = [](const std::string&) {};
    options.beforeDecoding = [](Size) {};
    return openInput(item.input.address, options);
}

std::optional<std::string> compareRate(const Timing& timing, const BatchItem& item) {
    const double given = item.sourceOptions.frameRate.value_or(0);
    if (given == timing.givenFrameRate || openQuietly(item)->info().givenFrameRate == 0) return std::nullopt;
    if (timing.givenFrameRate == 0) return "it was analysed without --frame-rate";
    return fmt::format("it was analysed with --frame-rate {}", timing.givenFrameRate);
}

/// Looks at the timestamps of a video until one has had to be repaired.
class TimestampCheck final : public FrameSink {
public:
    explicit TimestampCheck(const BatchItem& item) : item_(item) {}

    void write(const MaskedPicture& masked) override {
        if (item_.isStopped()) throw Interrupted();
        lastFrame_ = masked.picture->time;
    }
    [[nodiscard]] bool hasHadEnough() const override { return hasSeenRepair(); }

    [[nodiscard]] bool hasSeenRepair() const { return std::isfinite(item_.sourceOptions.timestampFaults->firstRepair); }
    [[nodiscard]] double lastFrame() const { return lastFrame_; }

private:
    const BatchItem& item_;
    double lastFrame_ = 0;
};

/// Older findings do not record their timing. Their times are those that the file states, if those are in order.
std::optional<std::string> compareByDecoding(const Findings& findings, const BatchItem& item) {
    const std::unique_ptr<media::Source> source = openQuietly(item);
    if (source->info().still) return std::nullopt;
    FrameReader reader(*source, item.sourceOptions, FrameReader::Decoding::onDemand);
    TimestampCheck check(item);
    readInto(check, reader);
    if (check.hasSeenRepair())
        return "some of its timestamps are out of order, and its frames had other times when it was analysed";

    const double lastFrame = check.lastFrame();
    const bool endsElsewhere = findings.complete() && std::isfinite(findings.lastFrame) &&
                               std::abs(lastFrame - findings.lastFrame) > hiding::kSameTime;
    if (!endsElsewhere) return std::nullopt;
    return fmt::format("its last frame is at {:.3f} s, but was at {:.3f} s when it was analysed", lastFrame,
                       findings.lastFrame);
}

}  // namespace

Timing timingOf(const media::SourceInfo& info, const media::SourceOptions& options) {
    const media::TimestampFaults& faults = *options.timestampFaults;
    return {.givenFrameRate = info.givenFrameRate, .firstRepair = faults.firstRepair, .stepsBack = faults.stepsBack};
}

void adoptTiming(const Timing& timing, media::SourceOptions& options) {
    if (!options.frameRate && timing.givenFrameRate > 0) options.frameRate = timing.givenFrameRate;
    media::TimestampFaults& faults = *options.timestampFaults;
    faults.firstRepair = std::min(faults.firstRepair.load(), timing.firstRepair);
    if (timing.stepsBack) faults.stepsBack = true;
}

media::SourceOptions timedAs(const std::optional<Timing>& timing, media::SourceOptions options) {
    options.timestampFaults = std::make_shared<media::TimestampFaults>();
    if (timing) adoptTiming(*timing, options);
    return options;
}

std::optional<std::string> matchTiming(const Findings& findings, BatchItem& item) {
    if (findings.timing) {
        adoptTiming(*findings.timing, item.sourceOptions);
        return compareRate(*findings.timing, item);
    }
    const bool isOnePicture = findings.lastFrame <= 0;
    return isOnePicture ? std::nullopt : compareByDecoding(findings, item);
}

}  // namespace rankface::pipeline
