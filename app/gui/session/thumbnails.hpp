#pragma once

#include <map>

#include "app/gui/session/open_project.hpp"
#include "app/gui/session/tasks.hpp"
#include "media/source.hpp"
#include "rankface/classifier.hpp"

namespace rankface::gui {

/// Small square pictures of faces and of whole files, made in the background when they are first asked for.
class Thumbnails {
public:
    static constexpr int kSide = 96;

    explicit Thumbnails(Scheduler& scheduler) : queue_(scheduler) {}

    /// Null until it is ready, or if it cannot be made. An empty `box` stands for the middle of the whole picture.
    std::shared_ptr<const RgbaImage> of(const std::string& file, double time = 0, const Box& box = {});
    /// Call it for each frame drawn, with the project that the times come from, or null. What has not been asked for
    /// in a while is forgotten.
    void update(OpenProjectPtr project);

private:
    using Key = std::tuple<std::string, double, double, double, double>;
    struct Entry {
        std::shared_ptr<const RgbaImage> pixels;
        int lastAsked = 0;  ///< The number of the drawn frame.
    };

    RgbaImage make(const std::string& file, const std::optional<Timing>& timing, double time, const Box& box);

    OpenProjectPtr project_;
    std::map<Key, Entry> entries_;
    int frame_ = 0;
    int waiting_ = 0;  ///< Only a few may wait, so that little time goes on what has scrolled away.

    // The last decoded picture, since the next face is often in it too. Only the queue's tasks use it.
    std::pair<std::string, double> decoded_;
    RgbaImage preview_;
    double previewScale_ = 1;

    TaskQueue queue_;
};

}  // namespace rankface::gui
