#include "app/gui/session/screen.hpp"

#include <numeric>

namespace rankface::gui {
namespace {

constexpr std::size_t kLongestHistory = 120;
/// A longer time between two frames is a pause, and says nothing about the frame rate.
constexpr double kLongestIntervalMilliseconds = 2000;

float meanOf(std::span<const float> values) {
    if (values.empty()) return 0;
    return std::accumulate(values.begin(), values.end(), 0.0F) / static_cast<float>(values.size());
}

}  // namespace

void History::add(double value) {
    if (values_.size() == kLongestHistory) values_.erase(values_.begin());
    values_.push_back(static_cast<float>(value));
}

float History::mean() const {
    return meanOf(values_);
}

float History::recentMean() const {
    constexpr std::size_t kRecent = 8;
    return meanOf(std::span(values_).last(std::min(values_.size(), kRecent)));
}

void Screen::takeAnalysis(std::shared_ptr<const AnalysedPicture> analysis) {
    analysis_ = std::move(analysis);
}

void Screen::takeRecord(const FrameRecord& record) {
    const bool isSameSource = record.source == lastRecord_.source;
    if (!isSameSource) {
        duration_ = record.info.duration > 0 ? record.info.duration : 1;
        times_ = {};
    }
    // It grows in steps, so that the timeline does not slide with every frame.
    if (record.moment.time > duration_) duration_ = 1.25 * record.moment.time;
    if (record.revision != lastRecord_.revision) times_ = {};  // They were those of other settings.
    if (!isSameSource || record.numbering != lastRecord_.numbering) presence_ = {};
    if (!record.isRepeat && record.info.access != media::Access::file) presence_.see(record.moment, record.faces);
    if (!record.isRepeat) {
        const std::chrono::duration<double, std::milli> interval = record.arrived - lastRecord_.arrived;
        if (isSameSource && interval.count() < kLongestIntervalMilliseconds) times_.interval.add(interval.count());
        times_.latency.add(record.latencyMilliseconds);
    }
    const StepTimes& steps = record.steps;
    times_.search.add(record.preprocessMilliseconds + steps.pyramid + steps.sums + steps.cascade + steps.verifier +
                      steps.grouping);
    times_.preprocess.add(record.preprocessMilliseconds);
    times_.pyramid.add(record.steps.pyramid);
    times_.sums.add(record.steps.sums);
    times_.cascade.add(record.steps.cascade);
    times_.verifier.add(record.steps.verifier);
    times_.grouping.add(record.steps.grouping);
    lastRecord_ = record;
}

void Screen::follow(bool hidesFaces, bool isPlaying) {
    hidesFaces_ = hidesFaces;
    if (!arrival_.picture) return;
    const PlayedPicture& analysed = analysis_->played;
    const bool isOvertaken =
        std::pair(analysed.source, analysed.arrived) >= std::pair(arrival_.source, arrival_.arrived);
    // In a pause, a camera's newest frame will never be searched, and would stay under the boxes of an earlier one.
    if (isOvertaken || (arrival_.info.isLive() && !isPlaying)) arrival_ = {};
}

const PlayedPicture& Screen::shown() const {
    // A face that is to be hidden must not show before it has been found.
    return arrival_.picture && !hidesFaces_ ? arrival_ : analysis_->played;
}

}  // namespace rankface::gui
