#include "pipeline/frames/frame_loop.hpp"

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

/// Notes the index of each picture.
struct NotingSink final : pipeline::FrameSink {
    void write(const pipeline::MaskedPicture& masked) override { delivered.push_back(masked.picture->index); }
    void finish() override { isFinished = true; }
    [[nodiscard]] bool hasHadEnough() const override { return delivered.size() >= enough; }

    std::vector<std::int64_t> delivered;
    bool isFinished = false;
    std::size_t enough = 1000;
};

struct LoopResult {
    std::vector<std::int64_t> delivered;
    bool isFinished = false;
    std::string error;
};

/// Takes a source through an analysis that holds frames back, one step at a time, as Python does.
LoopResult runLoop(media::Source& source, media::TimeRange range = {}) {
    const auto addWithoutFaces = [](const Picture& frame, VideoAnalysis& analysis) {
        analysis.add(frame.grey(), frame.time, {});
    };
    AnalysedFaces faces(VideoAnalysis({.frameRate = kScriptedRate}), addWithoutFaces, AnalysedFaces::Delay::untilFinal,
                        [](int /*id*/) { return false; });
    FrameReader reader(source, {});
    NotingSink sink;
    pipeline::FrameLoop loop(reader, faces, {&sink}, {.range = range});
    const std::string error = errorOf([&] {
        while (loop.step()) continue;
    });
    return {.delivered = sink.delivered, .isFinished = sink.isFinished, .error = error};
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

TEST(FrameLoop, TheRecordingOfAStreamThatFailsIsFinished) {
    ScriptedSource source(Access::stream, 3, ScriptedSource::Ending::failure);
    EXPECT_TRUE(runLoop(source).isFinished);
}

TEST(FrameLoop, TheCopyOfAFileThatFailsIsNotFinished) {
    ScriptedSource source(Access::file, 3, ScriptedSource::Ending::failure);
    EXPECT_FALSE(runLoop(source).isFinished);
}

TEST(FrameLoop, ReadingEndsOnceASinkHasHadEnough) {
    ScriptedSource source(Access::file, 9);
    FrameReader reader(source, {});
    NotingSink sink;
    sink.enough = 2;
    pipeline::readInto(sink, reader);
    EXPECT_THAT(sink.delivered, ElementsAre(0, 1));
    EXPECT_TRUE(sink.isFinished);
}

TEST(FrameLoop, APictureThatWasNotSearchedIsMaskedWhole) {
    pipeline::UnsearchedFaces faces;
    EXPECT_THAT(faces.push(frameOf(GreyImage({8, 6}), 0)).at(0).masks.areas, ElementsAre(Box{0, 0, 8, 6}));
}

}  // namespace
}  // namespace rankface::test
