// Who is there, what is recorded of them, and how they are framed.

#include <gmock/gmock.h>

#include "imaging/boxes.hpp"
#include "pipeline/people/camera_operator.hpp"
#include "pipeline/people/survey.hpp"
#include "pipeline/people/visit_gate.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

using pipeline::CameraOperator;
using pipeline::PresenceEvent;
using pipeline::Subject;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr Size kStage{1280, 720};

Face personAt(int id, double x, double y, double side) {
    return {Box::around(x, y, side, side), 5, 0, id};
}

/// The views of so many seconds, at 30 frames a second unless another rate is given.
class Filming {
public:
    using Scene = std::function<std::vector<Face>(double time)>;

    explicit Filming(Subject subject = {}, double rate = 30) : operator_({.subject = subject}), rate_(rate) {}

    std::vector<Box> film(double seconds, const Scene& scene) {
        std::vector<Box> views;
        for (const int end = frame_ + static_cast<int>(seconds * rate_); frame_ < end; ++frame_)
            views.push_back(operator_.viewAt(frame_ / rate_, kStage, scene(frame_ / rate_)));
        return views;
    }

    Box settleOn(const std::vector<Face>& faces, double seconds = 6) {
        return film(seconds, [&](double) { return faces; }).back();
    }

private:
    CameraOperator operator_;
    double rate_;
    int frame_ = 0;
};

TEST(CameraOperator, MakesAFaceAQuarterOfTheHeightWithRoomAboveIt) {
    const Face face = personAt(1, 700, 300, 80);
    const Box view = Filming().settleOn({face});
    EXPECT_NEAR(view.h, 320, 0.01);
    EXPECT_NEAR(view.w / view.h, 16.0 / 9, 1e-9);
    EXPECT_NEAR(view.centreX(), 700, 0.01);
    EXPECT_NEAR((face.y - view.y) / view.h, 0.275, 0.001);
}

TEST(CameraOperator, StaysStillWhileItsSubjectSways) {
    const auto swaying = [](double time) {
        return std::vector{personAt(1, 640 + 30 * std::sin(3 * time), 300, 80 + 6 * std::sin(7 * time))};
    };
    const std::vector<Box> views = Filming().film(5, swaying);
    EXPECT_THAT(views, testing::Each(views.front()));
}

TEST(CameraOperator, GlidesAfterAStepWithoutOvershooting) {
    Filming filming;
    const Box before = filming.settleOn({personAt(1, 500, 300, 80)});
    const std::vector<Box> views = filming.film(4, [](double) { return std::vector{personAt(1, 620, 300, 80)}; });
    EXPECT_LT(views.front().x - before.x, 4);
    EXPECT_TRUE(std::ranges::is_sorted(views, {}, &Box::x));
    EXPECT_NEAR(views.back().centreX(), 620, 0.09 * views.back().w);
}

TEST(CameraOperator, KeepsUpWithSomeoneWhoWalksAWholeViewInASecond) {
    const auto walkerAt = [](double time) { return personAt(1, 200 + 280 * std::max(time - 2, 0.0), 300, 40); };
    const std::vector<Box> views = Filming().film(5, [&](double time) { return std::vector{walkerAt(time)}; });
    for (int frame = 0; frame < std::ssize(views); ++frame)
        EXPECT_NEAR(containment(scaled(walkerAt(frame / 30.0), 2), views[frame]), 1, 1e-9) << frame;
}

TEST(CameraOperator, WaitsForALostFaceAndThenGoesWide) {
    Filming filming;
    const Box close = filming.settleOn({personAt(1, 500, 300, 80)});
    EXPECT_EQ(filming.settleOn({}, 1), close);
    EXPECT_NEAR(filming.settleOn({}).w, kStage.width, 0.1);
}

TEST(CameraOperator, TurnsToALargerFaceOnlyOnceItHasStayed) {
    const Face speaker = personAt(1, 400, 300, 60);
    const Face nearer = personAt(2, 900, 300, 90);
    Filming filming;
    const Box first = filming.settleOn({speaker});
    EXPECT_EQ(filming.settleOn({speaker, nearer}, 0.5), first);
    EXPECT_NEAR(filming.settleOn({speaker, nearer}).centreX(), 900, 1);

    Filming faithful({.kind = Subject::Kind::person, .id = 1});
    EXPECT_NEAR(faithful.settleOn({speaker, nearer}).centreX(), 400, 1);
}

TEST(CameraOperator, MovesAlikeAtAnyFrameRate) {
    const auto viewAfterAStep = [](double rate) {
        Filming filming({}, rate);
        filming.settleOn({personAt(1, 500, 300, 80)});
        return filming.settleOn({personAt(1, 700, 300, 80)}, 1);
    };
    EXPECT_NEAR(viewAfterAStep(10).x, viewAfterAStep(60).x, 5);
}

PROPERTY(CameraOperator, KeepsAGroupInViewAndNeverLeavesThePicture) {
    Random random(seed);
    Filming filming({.kind = Subject::Kind::group});
    const Box picture = toBox({0, 0, kStage.width, kStage.height});
    for (int scene = 0; scene < 3; ++scene) {
        std::vector<Face> faces;
        for (int count = 1 + random.below(4); count > 0; --count)
            faces.push_back(
                personAt(10 * scene + count, 60 + random.below(1160), 60 + random.below(600), 20 + random.below(100)));
        const std::vector<Box> views = filming.film(7, [&](double) { return faces; });
        for (const Box& view : views) ASSERT_NEAR(containment(view, picture), 1, 1e-9);
        for (const Face& face : faces) ASSERT_NEAR(containment(face, views.back()), 1, 1e-3);
    }
}

TEST(Presence, SomeoneLeavesAtTheTimeAtWhichTheyWereLastSeen) {
    pipeline::Presence presence;
    const Face face = personAt(7, 50, 50, 20);
    Face predicted = face;
    predicted.predicted = true;
    EXPECT_THAT(presence.see({.time = 1}, {face}), ElementsAre(PresenceEvent{PresenceEvent::Kind::enter, 1, 7}));
    EXPECT_THAT(presence.see({.time = 2}, {}), IsEmpty());
    EXPECT_THAT(presence.see({.time = 2.25, .duration = 0.25}, {face}), IsEmpty());
    EXPECT_THAT(presence.see({.time = 2.5}, {predicted}), IsEmpty());
    EXPECT_THAT(presence.see({.time = 4}, {}), ElementsAre(PresenceEvent{PresenceEvent::Kind::leave, 2.25, 7}));
    EXPECT_EQ(secondsOnScreen(presence.stays().at(7)), 1.5);
    EXPECT_THAT(presence.finish(), IsEmpty());
}

TEST(Presence, AtACutWhoeverIsMissingHasLeft) {
    pipeline::Presence presence;
    presence.see({.time = 0}, {personAt(1, 50, 50, 20), personAt(2, 90, 50, 20)});
    EXPECT_THAT(presence.see({.time = 0.1, .followsCut = true}, {personAt(2, 50, 50, 20)}),
                ElementsAre(PresenceEvent{PresenceEvent::Kind::leave, 0, 1}));
    EXPECT_THAT(presence.finish(), ElementsAre(PresenceEvent{PresenceEvent::Kind::leave, 0.1, 2}));
}

PROPERTY(VisitGate, PassesJustTheFramesNearSomeoneOnceAndInOrder) {
    Random random(seed);
    const int before = random.below(4);
    const int after = random.below(4);
    pipeline::VisitGate<int> gate({.before = 0.1 * before, .after = 0.1 * after});
    constexpr int kFrames = 60;
    std::set<int> wanted;
    std::vector<int> passed;
    for (int frame = 0; frame < kFrames; ++frame) {
        const bool isThere = random.below(8) == 0;
        for (int near = frame - before; isThere && near <= frame + after; ++near)
            wanted.insert(std::clamp(near, 0, kFrames - 1));
        for (const auto& [index, startsVisit] : gate.push(frame, 0.1 * frame, isThere)) {
            const bool followsGap = passed.empty() || passed.back() != index - 1;
            ASSERT_TRUE(startsVisit || !followsGap);
            passed.push_back(index);
        }
    }
    EXPECT_THAT(passed, testing::ElementsAreArray(wanted));
}

PROPERTY(Survey, FindsTheBusiestFrameAsASearchOfEachWould) {
    Random random(seed);
    const GreyImage pixels({32, 32});
    pipeline::Survey survey;
    std::vector<int> counts(static_cast<std::size_t>(1 + random.below(70)));
    for (int index = 0; index < std::ssize(counts); ++index) {
        counts[index] = random.below(6);
        const auto picture = std::make_shared<Picture>(pixels.view());
        picture->index = index;
        picture->time = index;
        picture->duration = 1;
        std::vector<Face> faces;
        for (int id = 1; id <= counts[index]; ++id) faces.push_back(personAt(id, 16, 16, 12));
        survey.add(pipeline::withMasksOn(picture, faces));

        const int first = random.below(index + 1);
        const int last = first + random.below(index + 1 - first);
        const auto busiest = std::max_element(counts.begin() + first, counts.begin() + last + 1);
        ASSERT_EQ(survey.busiestBetween(first + 0.5, last + 0.75)->place.index, busiest - counts.begin());
    }
    EXPECT_EQ(survey.busiestBetween(survey.end() + 1, survey.end() + 2), nullptr);
}

}  // namespace
}  // namespace rankface::test
