#include "bindings/python/open_video.hpp"

#include "base/secrets.hpp"
#include "base/text.hpp"

using namespace rankface;

namespace {

constexpr std::chrono::milliseconds kLongestWait{100};

/// The faces to hide in the pages of a photo. They have nothing to do with each other, so nothing is followed.
class HiddenInPages final : public pipeline::FaceSource {
public:
    explicit HiddenInPages(rankface_detector& detector) : detector_(detector) {}

    std::vector<pipeline::MaskedPicture> push(PicturePtr picture) override {
        return {pipeline::withMasksOn(picture, detector_.detect(*picture))};
    }

private:
    rankface_detector& detector_;
};

std::unique_ptr<pipeline::FaceSource> facesFor(rankface_detector& detector, const media::SourceInfo& info) {
    using pipeline::AnalysedFaces;
    if (!detector.hider) return std::make_unique<pipeline::TrackedFaces>(detector.tracker());
    if (info.still) return std::make_unique<HiddenInPages>(detector);
    const auto delay = info.isLive() ? AnalysedFaces::Delay::none : AnalysedFaces::Delay::untilFinal;
    return std::make_unique<AnalysedFaces>(*detector.hider, info.frameRate, delay);
}

}  // namespace

OpenVideo::OpenVideo(const char* name, media::SourceOptions options, const pipeline::FrameChoice& choice)
    : options_(std::move(options)), choice_(choice) {
    options_.onWarning = [this](const std::string& message) {
        const std::lock_guard lock(mutex_);
        warnings_.push_back(messageWithoutSecrets(message));
    };
    opening_ = std::async(std::launch::async, [this, address = std::string(name)] {
        std::unique_ptr<media::Source> source = pipeline::openInput(address, options_);
        if (choice_.range.start > 0 && !source->info().still) source->seek(choice_.range.start);
        return source;
    });
}

void OpenVideo::start(rankface_detector& detector) {
    source_ = opening_.get();
    info_ = source_->info();
    if (info_.still) choice_ = {};
    faces_ = facesFor(detector, source_->info());
    reader_ = std::make_unique<pipeline::FrameReader>(*source_, options_);
    loop_ =
        std::make_unique<pipeline::FrameLoop>(*reader_, *faces_, std::vector<pipeline::FrameSink*>{&keeper_},
                                              pipeline::LoopOptions{.range = choice_.range, .every = choice_.every});
}

void OpenVideo::step() {
    try {
        hasReadAll_ = !loop_->step();
    } catch (const std::exception&) {
        failure_ = std::current_exception();
        hasReadAll_ = true;
    }
}

std::optional<OpenVideo::Frame> OpenVideo::next(rankface_detector& detector) {
    if (opening_.valid()) {
        if (opening_.wait_for(kLongestWait) != std::future_status::ready) return std::nullopt;
        start(detector);
    }
    if (ready_.empty() && !hasReadAll_ && reader_->waitFor(kLongestWait)) step();
    if (ready_.empty() && failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
    if (ready_.empty()) return std::nullopt;
    pipeline::MaskedPicture masked = std::move(ready_.front());
    ready_.pop_front();
    return Frame{masked.picture, detector.listOf(std::move(masked.faces), *masked.picture)};
}

void OpenVideo::close() {
    *options_.cancelled = true;
    hasReadAll_ = true;
    opening_ = {};
    loop_.reset();
    faces_.reset();
    reader_.reset();
    source_.reset();
}

const char* OpenVideo::takeWarnings() {
    const std::lock_guard lock(mutex_);
    taken_ = join(std::exchange(warnings_, {}), "\n");
    return taken_.c_str();
}
