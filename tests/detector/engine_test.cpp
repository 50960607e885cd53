// What every engine must do, run against the reference, the CPU and the GPU.

#include "detector/engine/engine.hpp"

#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

constexpr std::array kUpright{0.0};

std::unique_ptr<Engine> engineOf(BackendKind kind) {
    return kind == BackendKind::gpu   ? makeGpuEngine(devices().front(), 1)
           : kind == BackendKind::cpu ? makeCpuEngine(2)
                                      : makeReferenceEngine(2);
}

Method methodOf(const DetectorOptions& options) {
    return *Method::of(Model::builtIn(), options);
}

/// A search of the whole picture for faces of 40 pixels or more.
Job searchOf(const GreyImage& picture, Method method = methodOf({.preset = Preset::fast})) {
    Job job(std::make_shared<const Method>(std::move(method)), {.minSize = 40}, picture.size());
    job.addWholeFrame(kUpright);
    return job;
}

std::vector<Face> facesOf(const Result& result) {
    return result.answers.at(0).value_or(std::vector<Face>());
}

class Engines : public testing::TestWithParam<BackendKind> {
protected:
    /// The result, which has been compared with that of another engine.
    Result run(const GreyImage& pixels, const Job& job) {
        Frame frame(pixels);
        Result result = engine->run(frame, job);
        const Result other =
            engineOf(GetParam() == BackendKind::cpu ? BackendKind::reference : BackendKind::cpu)->run(frame, job);
        EXPECT_EQ(facesOf(result), facesOf(other));
        EXPECT_EQ(result.counts, other.counts);
        return result;
    }

    std::unique_ptr<Engine> engine = engineOf(GetParam());
    GreyImage picture = headAt(150, 110, 70, 10);
};

TEST_P(Engines, FindAFaceWithItsLandmarksOrWithACascadeAlone) {
    for (const bool verify : {true, false}) {
        const std::vector<Face> faces =
            facesOf(run(picture, searchOf(picture, methodOf({.preset = Preset::fast, .verify = verify}))));
        ASSERT_THAT(faces, SizeIs(1));
        EXPECT_NEAR(faces[0].centreX(), 150, 8);
        EXPECT_EQ(faces[0].landmarks.has_value(), verify);
    }
}

TEST_P(Engines, KeepSeveralJobsInFlightAndGiveThemBackInAnyOrder) {
    const std::array pictures{headAt(80, 110, 70), headAt(160, 110, 60), headAt(240, 110, 80)};
    std::array frames{Frame(pictures[0]), Frame(pictures[1]), Frame(pictures[2])};
    const Job job = searchOf(pictures[0]);
    const std::array tickets{engine->submit(frames[0], job), engine->submit(frames[1], job),
                             engine->submit(frames[2], job)};
    for (const std::size_t index : {1, 2, 0}) {
        const std::vector<Face> faces = facesOf(engine->collect(tickets.at(index)));
        ASSERT_THAT(faces, SizeIs(1));
        EXPECT_NEAR(faces[0].centreX(), 80.0 * static_cast<double>(index + 1), 8);
        EXPECT_EQ(faces, facesOf(makeCpuEngine(1)->run(frames.at(index), job)));
    }
    EXPECT_THROW(engine->collect(tickets[0]), std::out_of_range);
}

TEST_P(Engines, LetCandidatesSkipTheStepsAfterAnAcceptingScore) {
    Method method = methodOf({.preset = Preset::fast});
    method.steps.resize(1);
    method.steps.push_back({.network = method.steps.front().network, .mirrored = true, .dropBelow = toFixed(0)});
    const Result looked = run(picture, searchOf(picture, method));
    method.steps.back().acceptAbove = toFixed(0);
    const Result accepted = run(picture, searchOf(picture, method));
    EXPECT_GT(looked.counts.back(), 0);
    EXPECT_EQ(accepted.counts.back(), 0);
    ASSERT_THAT(facesOf(accepted), SizeIs(1));
    EXPECT_NE(facesOf(accepted), facesOf(looked));
    method.steps.back().dropBelow = toFixed(30);
    EXPECT_THAT(facesOf(run(picture, searchOf(picture, method))), IsEmpty());
}

TEST_P(Engines, FindAKnownFaceNearWhereItWas) {
    Job job(Method::of(Model::builtIn(), {.preset = Preset::fast}), {}, picture.size());
    const NearSearch near = job.addNear({Box::around(138, 104, 66, 66), 5}, kUpright);
    Frame frame(picture);
    const Result result = engine->run(frame, job);
    const std::optional<Face> found = near.find(
        [&](int query) { return result.answers.at(query).value_or(facesOf(engine->run(frame, job.only(query)))); });
    EXPECT_NEAR(found.value_or(Face{}).centreX(), 150, 8);
}

TEST_P(Engines, SuppressOverlapsAlikeHoweverManyRoundsThatTakes) {
    // One step of the smallest network, so that suppression is most of the work.
    Method method = methodOf({.preset = Preset::fast});
    method.steps = {{.network = method.steps.front().network, .weight = 0, .dropBelow = toFixed(-9)}};
    Job job(std::make_shared<const Method>(method), {}, picture.size());
    job.wantsAll = true;
    job.queryOfGroup = {0};
    std::vector<Candidate>& seeds = job.queries.emplace_back().seeds;
    // Each of this row overlaps its neighbours and is better than the last, so a round settles only a few.
    for (int index = 0; index < 60; ++index) seeds.push_back(toCandidate({{5.0 * index, 0, 20, 20}, 0.25 * index}));
    Random random(1);
    for (int index = 0; index < 700; ++index) {
        seeds.push_back(toCandidate({{random.uniform(-20, 300), random.uniform(40, 200), 15.0 + random.below(20), 20},
                                     random.below(5) - 1.0,
                                     25.0 * random.below(3)}));
    }
    seeds.push_back(seeds.back());
    const int survivors = run(picture, job).counts.at(0);
    EXPECT_GT(survivors, 150);
    EXPECT_LT(survivors, 600);
    // More than a GPU's list holds.
    seeds.resize(40'000, seeds.back());
    EXPECT_EQ(run(picture, job).counts.at(0), survivors);
}

TEST_P(Engines, AnswerForAnEmptyFrame) {
    const GreyImage nothing;
    EXPECT_THAT(facesOf(run(nothing, searchOf(nothing))), IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Each, Engines, testing::Values(BackendKind::reference, BackendKind::cpu, BackendKind::gpu));

}  // namespace
}  // namespace rankface::test
