#include "app/gui/session/workspace.hpp"

#include "pipeline/batch/inputs.hpp"

namespace rankface::gui {

Workspace::Workspace(Scheduler& scheduler, Player& player, Messages& messages, Options options)
    : scheduler_(scheduler),
      player_(player),
      messages_(messages),
      options_(std::move(options)),
      thumbnails_(scheduler) {
    options_.source.onWarning = [](const std::string&) {};  // The player tells those.
}

void Workspace::noteFirstSource(const std::string& name) {
    if (firstSource_.empty()) firstSource_ = name;
}

void Workspace::useRawLayout(const std::string& name, const media::RawLayout& layout) {
    firstSource_ = name;
    options_.source.raw = layout;
    options_.source.frameRate.reset();
    analysesAgain_ = true;  // An earlier analysis may have had another layout, and so other pictures.
}

void Workspace::turnTo(const std::string& name) {
    endReview();
    name_ = isOnDisk(name) || pipeline::isSample(name) ? name : "";
}

void Workspace::analyseAgain() {
    endReview();
    analysesAgain_ = true;
}

void Workspace::endReview() {
    if (!review_) return;
    if (review_->document().exporting())
        messages_.complain("The export was cancelled, since something else was opened");
    retired_ = review_->release();
    retired_->stop();
    review_.reset();
}

void Workspace::startReview() {
    Document::Origin origin{.name = name_,
                            .detection = options_.hiding,
                            .source = options_.source,
                            .projectFolder = options_.projectFolder,
                            .analysesAgain = analysesAgain_};
    analysesAgain_ = false;
    origin.source.cancelled = std::make_shared<std::atomic<bool>>(false);
    if (name_ != firstSource_) {
        origin.source.raw.reset();
        origin.source.frameRate.reset();
    }
    auto document = std::make_shared<Document>(scheduler_, messages_, origin, std::move(retired_));
    review_ = std::make_unique<Review>(scheduler_, std::move(document), player_, origin.source);
}

void Workspace::keepPlayerWithinAnalysis(bool hidesFaces) {
    double knownUntil = std::numeric_limits<double>::infinity();
    if (review_ && hidesFaces) {
        const OpenProject& project = *review_->document().project();
        if (const std::optional<Timing> timing = project.timingOf(player_.name()))
            player_.useTiming(player_.name(), *timing);
        if (review_->document().analysing()) knownUntil = project.knownUntil(player_.name());
    }
    player_.waitAt(knownUntil);
}

void Workspace::update(bool hidesFaces, const PlayedPicture& analysed) {
    if (!review_ && !name_.empty() && hidesFaces) startReview();
    if (review_) review_->update(analysed);
    thumbnails_.update(review_ ? review_->document().project() : nullptr);
    keepPlayerWithinAnalysis(hidesFaces);
}

}  // namespace rankface::gui
