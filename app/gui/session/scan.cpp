#include "app/gui/session/scan.hpp"

#include "pipeline/batch/detect.hpp"

namespace rankface::gui {

void Scan::take(const pipeline::MaskedPicture& masked) {
    isPaused_.wait(true);
    const std::lock_guard lock(mutex_);
    survey_.add(masked);
}

std::string Scan::run(pipeline::Console& console) {
    pipeline::CallbackSink sink([this](const pipeline::MaskedPicture& masked) { take(masked); });
    const auto scanFile = [&](pipeline::BatchItem& item) {
        // What the scan learns about the file's timestamps makes the player's seeks right too.
        item.sourceOptions.timestampFaults = batch_.source.timestampFaults;
        pipeline::detectInto(sink, item, std::nullopt, console);
    };
    const pipeline::Batch batch = batch_;  // It keeps the model that it loads, and other threads read ours.
    const pipeline::Failures failures = batch.run(console, &pipeline::Searchers::detector, scanFile);
    return failures.empty() ? "" : failures.begin()->second;
}

void Scan::setPaused(bool isPaused) {
    isPaused_ = isPaused;
    isPaused_.notify_all();
}

void Scan::stop() {
    *batch_.stop = true;
    setPaused(false);
}

}  // namespace rankface::gui
