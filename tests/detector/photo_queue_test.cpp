#include "detector/engine/photo_queue.hpp"

#include <future>
#include <thread>

#include "base/fail.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

/// Notes the pictures of each job. It holds the first job back until the other photos wait in the queue.
class HoldingEngine final : public Engine {
public:
    HoldingEngine(const PhotoQueue& queue, int others, bool failsTogether)
        : queue_(queue), others_(others), failsTogether_(failsTogether) {}

    Ticket submit(Frame& frame, Job job) override {
        const std::lock_guard lock(mutex_);
        isHolding = true;
        while (pictureCounts.empty() && queue_.waiting() < others_) std::this_thread::yield();
        pictureCounts.push_back(frame.pictureCount());
        if (failsTogether_ && frame.pictureCount() > 1) fail("out of memory");
        return cpu_->submit(frame, std::move(job));
    }
    Result collect(Ticket ticket) override {
        const std::lock_guard lock(mutex_);
        return cpu_->collect(ticket);
    }
    [[nodiscard]] std::string description() const override { return "holding"; }

    std::atomic<bool> isHolding = false;
    std::vector<int> pictureCounts;

private:
    const PhotoQueue& queue_;
    int others_;
    bool failsTogether_;
    std::mutex mutex_;
    std::unique_ptr<Engine> cpu_ = makeCpuEngine(1);
};

Job smallPhotoJob(Size size, double largestFace) {
    Job job(Method::of(Model::builtIn(), {.preset = Preset::fast}), {.maxSize = largestFace}, size);
    job.addWholeFrame(std::array{0.0});
    return job;
}

TEST(PhotoQueue, PhotosThatWaitShareAJobAndGetTheirOwnFaces) {
    for (const bool failsTogether : {false, true}) {
        PhotoQueue queue;
        HoldingEngine engine(queue, 3, failsTogether);
        const auto search = [&](int index) {
            const GreyImage picture = headAt(80 + 50 * index, 110, 70);
            const Job job = smallPhotoJob(picture.size(), index == 2 ? 50 : 200);
            Frame frame(picture);
            const Result alone = makeCpuEngine(1)->run(frame, job);
            EXPECT_EQ(alone.answers.at(0) == std::vector<Face>(), index == 2);
            EXPECT_EQ(queue.run(engine, frame, job).answers, alone.answers);
        };
        std::vector<std::future<void>> threads;
        for (int index = 0; index < 4; ++index) {
            threads.push_back(std::async(std::launch::async, search, index));
            while (!engine.isHolding) std::this_thread::yield();
        }
        for (std::future<void>& thread : threads) thread.get();
        EXPECT_EQ(engine.pictureCounts, (failsTogether ? std::vector{1, 3, 1, 1, 1} : std::vector{1, 3}));
    }
}

TEST(PhotoQueue, TakesOnlySmallPhotosOnACard) {
    const auto takes = [](const Engine& engine, Size size) {
        const GreyImage picture(size);
        return PhotoQueue::takes(engine, Frame(picture), smallPhotoJob(size, 200));
    };
    const std::unique_ptr<Engine> card = makeGpuEngine(devices().front(), 1);
    EXPECT_TRUE(takes(*card, {640, 480}));
    EXPECT_FALSE(takes(*card, {1920, 1080}));
    EXPECT_FALSE(takes(*card, {0, 0}));
    EXPECT_FALSE(takes(*makeCpuEngine(1), {640, 480}));
}

}  // namespace
}  // namespace rankface::test
