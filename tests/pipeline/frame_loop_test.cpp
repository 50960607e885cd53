#include "pipeline/frame_loop.hpp"

#include "tests/pipeline/scripted_source.hpp"

namespace rankface::test {
namespace {

using media::Access;
using pipeline::AnalysedFaces;
using pipeline::FrameReader;

std::vector<std::int64_t> indicesFrom(FrameReader& reader) {
    std::vector<std::int64_t> indices;
    while (const PicturePtr picture = reader.next()) indices.push_back(picture->index);
    return indices;
}

TEST(FrameReaderThreads, ASlowCallerGetsOnlyTheNewestFrameOfALiveSource) {
    ScriptedSource source(Access::live, 20);
    FrameReader reader(source, {});
    source.awaitEnd();
    EXPECT_THAT(indicesFrom(reader), ElementsAre(19));
    EXPECT_EQ(reader.dropped(), 19);
}

TEST(FrameReaderThreads, AShortBurstFromTheNetworkLosesNoFrame) {
    constexpr double kEndlessJitter = 3600;
    ScriptedSource source(Access::live, 3, ScriptedSource::Ending::end, kEndlessJitter);
    FrameReader reader(source, {});
    source.awaitEnd();
    EXPECT_THAT(indicesFrom(reader), ElementsAre(0, 1, 2));
}

TEST(FrameReaderThreads, NoFrameOfAStreamIsDropped) {
    ScriptedSource source(Access::stream, 50);
    FrameReader reader(source, {});
    EXPECT_THAT(indicesFrom(reader), SizeIs(50));
    EXPECT_EQ(reader.dropped(), 0);
}

TEST(FrameReaderThreads, AFailureComesAfterTheFramesBeforeIt) {
    ScriptedSource source(Access::stream, 1, ScriptedSource::Ending::failure);
    FrameReader reader(source, {});
    source.awaitEnd();
    EXPECT_NE(reader.next(), nullptr);
    EXPECT_EQ(errorOf([&] { reader.next(); }), "the cable is cut");
}

struct LoopResult {
    std::vector<std::int64_t> delivered;
    std::string error;
};

/// Runs a source through an analysis that holds frames back.
LoopResult runLoop(media::Source& source, media::TimeRange range = {}) {
    const auto addWithoutFaces = [](const Picture& frame, VideoAnalysis& analysis) {
        analysis.add(frame.grey(), frame.time, {});
    };
    AnalysedFaces faces(VideoAnalysis({.frameRate = kScriptedRate}), addWithoutFaces, AnalysedFaces::Delay::untilFinal,
                        [](int /*id*/) { return false; });
    FrameReader reader(source, {});
    LoopResult result;
    const auto note = [&](const pipeline::MaskedPicture& masked) { result.delivered.push_back(masked.picture->index); };
    pipeline::FrameLoop loop(reader, faces, {note}, range);
    result.error = errorOf([&] { loop.run([](const Picture& /*picture*/) {}); });
    return result;
}

TEST(FrameLoop, ARangeHasTheFrameThatIsShowingAtItsStartAndNotTheOneAtItsEnd) {
    ScriptedSource source(Access::file, 60);
    EXPECT_THAT(runLoop(source, {.start = 0.25, .end = 0.5}).delivered, ElementsAre(2, 3, 4));
}

TEST(FrameLoop, ARangeMayStartWhileTheLastFrameIsShowing) {
    ScriptedSource source(Access::file, 5);
    EXPECT_THAT(runLoop(source, {.start = 0.45}).delivered, ElementsAre(4));
}

TEST(FrameLoop, ARangeAfterTheEndHasNoFrame) {
    ScriptedSource source(Access::file, 5);
    EXPECT_THAT(runLoop(source, {.start = 0.5}).delivered, IsEmpty());
}

TEST(FrameLoop, AStreamThatFailsStillDeliversTheFramesThatWereHeldBack) {
    ScriptedSource source(Access::stream, 3, ScriptedSource::Ending::failure);
    const LoopResult result = runLoop(source);
    EXPECT_THAT(result.delivered, ElementsAre(0, 1, 2));
    EXPECT_EQ(result.error, "the cable is cut");
}

}  // namespace
}  // namespace rankface::test
