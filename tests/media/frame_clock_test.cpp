#include "media/video/frame_clock.hpp"

#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

using media::ffmpeg::FrameClock;
using Timestamps = std::vector<std::int64_t>;

constexpr std::int64_t kStep = 10;

Timestamps timesOf(const Timestamps& stated, bool looksAhead = true) {
    FrameClock clock({.usualStep = kStep, .looksAhead = looksAhead});
    Timestamps times;
    auto next = stated.begin();
    while (times.size() < stated.size()) {
        if (!clock.needsMore()) {
            times.push_back(clock.pop().time);
        } else if (next != stated.end()) {
            clock.push(*next++, kStep);
        } else {
            clock.end();
        }
    }
    return times;
}

Timestamps evenTimes(int count, std::int64_t first = 0) {
    Timestamps times;
    for (int frame = 0; frame < count; ++frame) times.push_back(first + frame * kStep);
    return times;
}

TEST(FrameClock, APauseAndUnevenStepsStay) {
    const Timestamps stated{0, 10, 13, 40, 5000, 5010, 5020};
    EXPECT_EQ(timesOf(stated), stated);
}

TEST(FrameClock, AStrayIsPutBetweenItsNeighboursAndMovesNoOtherFrame) {
    for (const std::int64_t stray : {-900, 15, 9000}) {
        Timestamps stated = evenTimes(20);
        stated[5] = stray;
        EXPECT_EQ(timesOf(stated), evenTimes(20)) << stray;
    }
}

TEST(FrameClock, AStrayFirstFrameDoesNotHoldUpTheRest) {
    Timestamps stated = evenTimes(20);
    stated[0] = 9000;
    EXPECT_EQ(timesOf(stated), evenTimes(20));
}

TEST(FrameClock, TimesInTheOrderOfDecodingAreSorted) {
    EXPECT_EQ(timesOf({0, 30, 10, 20, 60, 40, 50}), evenTimes(7));
}

TEST(FrameClock, AfterALastingStepBackTheFramesKeepTheirPace) {
    Timestamps stated = evenTimes(40);
    std::ranges::copy(evenTimes(40), std::back_inserter(stated));
    EXPECT_EQ(timesOf(stated), evenTimes(80));
    EXPECT_EQ(timesOf(stated, false), evenTimes(80));
}

PROPERTY(FrameClock, TimesRiseAndDoNotDependOnWhereDecodingStarts) {
    Random random(seed);
    Timestamps stated = evenTimes(60);
    for (int pause = 0; pause < 2; ++pause) {
        const int length = random.below(2000);
        for (std::int64_t& time : std::span(stated).subspan(random.below(60))) time += length;
    }
    stated[random.below(60)] += random.below(4000) - 2000;
    const Timestamps times = timesOf(stated);
    ASSERT_EQ(std::ranges::adjacent_find(times, std::greater_equal()), times.end());

    const int landing = random.below(40);
    const Timestamps later = timesOf({stated.begin() + landing, stated.end()});
    for (std::size_t frame = FrameClock::kLookAhead; frame < later.size(); ++frame)
        ASSERT_EQ(later[frame], times[landing + frame]) << "frame " << landing + frame << " from " << landing;
}

}  // namespace
}  // namespace rankface::test
