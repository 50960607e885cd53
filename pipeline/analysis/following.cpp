#include "pipeline/analysis/following.hpp"

#include "base/fail.hpp"
#include "base/system.hpp"
#include "rankface/analysis.hpp"

namespace rankface::pipeline {
namespace {

/// Video decodes only forwards, so the way back is read in stretches of so many frames, which are held meanwhile.
constexpr int kFramesInAStretch = 24;

}  // namespace

std::vector<Sighting> followBothWays(media::Source& source, double time, const Box& box,
                                     const std::atomic<bool>& stop) {
    if (source.info().still) return {{box, time, 0, 0, Evidence::drawn}};
    const auto next = [&] {
        if (stop) throw Interrupted();
        return source.next();
    };
    source.seek(time);
    const PicturePtr drawnOn = next();
    if (!drawnOn) fail("there is no frame at {} s", time);

    BoxFollower forwards(drawnOn->grey(), drawnOn->time, box);
    for (PicturePtr frame; (frame = next()) && forwards.add(frame->grey(), frame->time);) continue;

    BoxFollower backwards(drawnOn->grey(), drawnOn->time, box);
    std::vector<PicturePtr> stretch;
    for (double until = drawnOn->time; until > 0 || !stretch.empty(); stretch.pop_back()) {
        if (stretch.empty()) {
            source.seek(std::max(0.0, until - kFramesInAStretch / source.info().frameRate));
            for (PicturePtr frame; (frame = next()) && frame->time < until;) stretch.push_back(frame);
            if (stretch.empty()) break;
            until = stretch.front()->time;
        }
        if (!backwards.add(stretch.back()->grey(), stretch.back()->time)) break;
    }
    std::vector<Sighting> path = forwards.path();
    std::ranges::copy(backwards.path(), std::back_inserter(path));
    return path;
}

}  // namespace rankface::pipeline
