#include "app/gui/session/tasks.hpp"

#include <latch>

#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

class Tasks : public testing::Test {
protected:
    static void waitForTasksOf(gui::TaskQueue& which) {
        std::promise<void> done;
        which.run([&] { done.set_value(); });
        done.get_future().wait();
    }

    std::vector<std::string> failures;
    std::vector<int> order;
    std::latch gate{1};
    gui::Scheduler scheduler{[] {}, [this](const std::string& problem) { failures.push_back(problem); }};
    gui::TaskQueue queue{scheduler};
};

TEST_F(Tasks, OfOneQueueRunInOrderAndOnlyTheNewestReplaceableOneRuns) {
    queue.run([&] { gate.wait(); });
    queue.runNewest([&] { order.push_back(1); });
    queue.run([&] { order.push_back(2); });
    queue.runNewest([&] { order.push_back(3); });
    gate.count_down();
    waitForTasksOf(queue);
    EXPECT_THAT(order, ElementsAre(2, 3));
}

TEST_F(Tasks, ThatBlockHoldUpNoOtherQueue) {
    queue.run([&] {
        gate.wait();
        order.push_back(2);
    });
    gui::TaskQueue other(scheduler);
    other.run([&] {
        order.push_back(1);
        gate.count_down();
    });
    waitForTasksOf(queue);
    EXPECT_THAT(order, ElementsAre(1, 2));
}

TEST_F(Tasks, ThatThrowAreReportedAndStillEnd) {
    queue.run([] { throw Error("no disk"); }, [&] { order.push_back(1); });
    waitForTasksOf(queue);
    EXPECT_THAT(order, IsEmpty()) << "a post runs only on the interface's thread";
    scheduler.runPosted();
    EXPECT_THAT(failures, ElementsAre("no disk"));
    EXPECT_THAT(order, ElementsAre(1));
}

TEST_F(Tasks, AllRunBeforeTheirQueueGoesButItsPostsAreDropped) {
    {
        gui::TaskQueue closing(scheduler);
        closing.run([&] { order.push_back(1); }, [&] { order.push_back(2); });
    }
    scheduler.runPosted();
    EXPECT_THAT(order, ElementsAre(1));
}

TEST_F(Tasks, PostsOfPicturesDoNotPileUp) {
    const auto post = queue.posting([&](int number) { order.push_back(number); }, gui::TaskQueue::Keep::newest);
    for (int number = 1; number <= 100; ++number) post(number);
    scheduler.runPosted();
    EXPECT_THAT(order, ElementsAre(100));
}

}  // namespace
}  // namespace rankface::test
