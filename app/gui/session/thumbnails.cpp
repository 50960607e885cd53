#include "app/gui/session/thumbnails.hpp"

#include "base/fail.hpp"
#include "detector/faces/geometry.hpp"
#include "hiding/sightings.hpp"
#include "media/photo/photo_file.hpp"
#include "pipeline/analysis/timing.hpp"
#include "pipeline/batch/inputs.hpp"
#include "rankface/crops.hpp"

namespace rankface::gui {
namespace {

constexpr std::size_t kMostKept = 600;
constexpr int kMostWaiting = 12;
constexpr int kSideToCutFrom = 2048;
constexpr double kHeadToFace = 1.5;

}  // namespace

RgbaImage Thumbnails::make(const std::string& file, const std::optional<Timing>& timing, double time, const Box& box) {
    if (decoded_ != std::pair(file, time)) {
        const std::unique_ptr<media::Source> source =
            pipeline::openInput(file, pipeline::timedAs(timing, {.threads = 1}));
        if (time > 0) source->seek(time + hiding::kSameTime);
        const PicturePtr picture = source->next();
        if (!picture) fail("{}: has no picture", file);
        preview_ = media::previewOf(*picture, kSideToCutFrom);
        previewScale_ = 1.0 * preview_.width() / picture->size().width;
        decoded_ = {file, time};
    }
    const bool isFace = box.w > 0;
    const Box part = isFace ? scaled(stretchedBox(box, previewScale_, previewScale_), kHeadToFace)
                            : toBox({0, 0, preview_.width(), preview_.height()});
    const double side = isFace ? std::max(part.w, part.h) : std::min(part.w, part.h);
    return cropFace(preview_, {Box::around(part.centreX(), part.centreY(), side, side)}, 0, kSide);
}

std::shared_ptr<const RgbaImage> Thumbnails::of(const std::string& file, double time, const Box& box) {
    const Key key{file, time, box.x, box.y, box.w};
    if (const auto found = entries_.find(key); found != entries_.end()) {
        found->second.lastAsked = frame_;
        return found->second.pixels;
    }
    if (waiting_ == kMostWaiting) return nullptr;
    ++waiting_;
    entries_[key] = {nullptr, frame_};
    const std::optional<Timing> timing = project_ ? project_->timingOf(file) : std::nullopt;
    queue_.run([=, this] {
        std::shared_ptr<const RgbaImage> pixels;
        try {
            if (!queue_.isStopped()) pixels = std::make_shared<const RgbaImage>(make(file, timing, time, box));
        } catch (const std::exception&) {
            // Opening or analysing the file says what is wrong with it.
        }
        queue_.post([=, this] {
            entries_[key] = {pixels, frame_};
            --waiting_;
        });
    });
    return nullptr;
}

void Thumbnails::update(OpenProjectPtr project) {
    project_ = std::move(project);
    if (entries_.size() > kMostKept)
        std::erase_if(entries_, [&](const auto& entry) { return entry.second.lastAsked < frame_; });
    ++frame_;
}

}  // namespace rankface::gui
