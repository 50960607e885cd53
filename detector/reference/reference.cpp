#include "detector/reference/reference.hpp"

#include "base/arithmetic.hpp"
#include "base/stopwatch.hpp"

namespace rankface::reference {

int blockValue(GreyView picture, int x, int y, Size block, int precision) {
    int sum = 0;
    for (int row = y; row < y + block.height; ++row) {
        for (int column = x; column < x + block.width; ++column) sum += picture.at(column, row);
    }
    const int area = block.width * block.height;
    return precision == 16 ? sum : (sum + area / 2) / area;
}

BlockValues gridValues(GreyView picture, int x, int y, const Feature& feature, int precision) {
    BlockValues values{};
    for (int row = 0; row < feature.grid; ++row) {
        for (int column = 0; column < feature.grid; ++column) {
            const int left = x + feature.x + column * feature.block.width;
            const int top = y + feature.y + row * feature.block.height;
            values[row * feature.grid + column] = blockValue(picture, left, top, feature.block, precision);
        }
    }
    return values;
}

int rankOf(const BlockValues& values, const Feature& feature, int block) {
    return static_cast<int>(std::count_if(values.begin(), values.begin() + feature.blockCount(),
                                          [&](int value) { return value < values[block]; }));
}

int outcome(const BlockValues& values, const Feature& feature) {
    return rankOf(values, feature, feature.blockA) - rankOf(values, feature, feature.blockB) + feature.blockCount() - 1;
}

Verdict judge(const Cascade& cascade, GreyView picture, int x, int y, Score startScore, int stageCount) {
    Verdict verdict{.score = startScore};
    while (verdict.state == Verdict::State::undecided && verdict.stagesRun < stageCount) {
        const CascadeStage& stage = cascade.stages[verdict.stagesRun];
        const BlockValues values = gridValues(picture, x, y, stage.feature, cascade.precision);
        verdict.score += stage.predictions[outcome(values, stage.feature)];
        ++verdict.stagesRun;
        if (verdict.score < stage.rejectBelow) {
            verdict.state = Verdict::State::rejected;
        } else if (verdict.score > stage.acceptAbove) {
            verdict.state = Verdict::State::accepted;
        }
    }
    return verdict;
}

namespace {

template <typename PixelAt>
GreyImage paint(Size size, PixelAt pixelAt) {
    GreyImage picture(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) picture.at(x, y) = pixelAt(x, y);
    }
    return picture;
}

class ReferenceScanner final : public CascadeScanner {
public:
    explicit ReferenceScanner(Cascade cascade) : cascade_(std::move(cascade)) {}

private:
    std::vector<Window> findWindows(Frame& frame, const ScanPlan& plan, StepTimes* times) override {
        Stopwatch watch;
        StepTimes spent;
        const GreyImage rotated = plan.rotated ? renderLevel(frame.octaves().at(0), *plan.rotated) : GreyImage();
        std::vector<Window> windows;
        for (int index = 0; index < countOf(plan.levels); ++index) {
            const Level& level = plan.levels[index];
            const GreyImage picture = renderLevel(plan.rotated ? GreyView(rotated) : frame.octaves().at(0), level);
            spent.pyramid += watch.lap();
            for (int y = 0; y + cascade_.window.height <= level.size.height; y += cascade_.stride) {
                for (int x = 0; x + cascade_.window.width <= level.size.width; x += cascade_.stride) {
                    const Verdict verdict = judge(cascade_, picture, x, y, level.startScore, countOf(cascade_.stages));
                    if (verdict.state != Verdict::State::rejected) windows.push_back({index, y, x, verdict.score});
                }
            }
            spent.cascade += watch.lap();
        }
        if (times != nullptr) *times += spent;
        return windows;
    }

    Cascade cascade_;
};

}  // namespace

GreyImage renderLevel(GreyView source, const Level& level) {
    GreyImage octave;
    for (int halvings = 0; halvings < level.octave; ++halvings) {
        octave = paint(halved(source.size()), [&](int x, int y) { return halvedPixel(source, x, y); });
        source = octave;
    }
    return paint(level.size, [&](int x, int y) { return samplePixel(source, level.sampling, x, y); });
}

std::unique_ptr<CascadeScanner> makeScanner(Cascade cascade) {
    return std::make_unique<ReferenceScanner>(std::move(cascade));
}

}  // namespace rankface::reference
