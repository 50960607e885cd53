#include "detector/cpu/pyramid_runner.hpp"

#include <cstring>

#include "base/vectorised.hpp"
#include "nn/reference/reference.hpp"

namespace rankface {
namespace {

/// Interleaves two rows of luma with one of each chroma. It moves pairs of bytes, which the compiler can vectorise.
RANKFACE_VECTORISED void packRow(const std::uint8_t* __restrict upper, const std::uint8_t* __restrict lower,
                                 const std::uint8_t* __restrict blue, const std::uint8_t* __restrict red, int count,
                                 std::uint8_t* __restrict packed) {
    for (std::ptrdiff_t x = 0; x < count; ++x) {
        const auto chroma = static_cast<std::uint16_t>(blue[x] | red[x] << 8);
        std::memcpy(packed + FeaturePyramid::kInputChannels * x, upper + 2 * x, 2);
        std::memcpy(packed + FeaturePyramid::kInputChannels * x + 2, lower + 2 * x, 2);
        std::memcpy(packed + FeaturePyramid::kInputChannels * x + 4, &chroma, 2);
    }
}

/// Makes some rows of a level's input. It is a `nn::InputSource`.
void sampleRows(const PyramidLevel& level, GreyView lumaOctave, ChromaView chromaOctaves, int top,
                ImageView<std::uint8_t> rows) {
    const Size size{level.input.width, rows.height};
    GreyImage luma({2 * size.width, 2 * size.height});
    GreyImage blue(size, FeaturePyramid::kNoChroma);
    GreyImage red(size, FeaturePyramid::kNoChroma);
    resample(lumaOctave, level.luma.from(0, 2 * top), luma.view());
    if (!chromaOctaves.empty()) {
        resample(chromaOctaves.blue, level.chroma.from(0, top), blue.view());
        resample(chromaOctaves.red, level.chroma.from(0, top), red.view());
    }
    for (int y = 0; y < size.height; ++y)
        packRow(&luma.at(0, 2 * y), &luma.at(0, 2 * y + 1), &blue.at(0, y), &red.at(0, y), size.width, rows.row(y));
}

}  // namespace

PyramidRunner::PyramidRunner(const FeaturePyramid& network, bool vectorised, ThreadPool& pool)
    : network_(network), pool_(pool), workers_(static_cast<std::size_t>(pool.size())) {
    if (vectorised) executor_.emplace(network.graph);
}

void PyramidRunner::runGraph(const Task& task, Worker& worker, ThreadPool& pool) const {
    const nn::Shape shape{1, task.level->input.height, task.level->input.width, FeaturePyramid::kInputChannels};
    const nn::InputSource source = std::bind_front(sampleRows, std::cref(*task.level), task.luma, task.chroma);
    if (executor_) return executor_->run(shape, source, worker.workspace, pool);
    nn::ByteTensor input(shape);
    source(0, {input.at(0), shape.valuesInARow(), shape.height});
    worker.workspace.heads = nn::reference::run(network_.graph, input);
}

void PyramidRunner::collectCandidates(const Task& task, const PresetPlan& plan, Worker& worker) const {
    const PyramidProposer proposer = plan.pyramid.value();
    for (std::size_t number = 0; number < task.level->anchors.size(); ++number) {
        const nn::Tensor& head = worker.workspace.heads[number];
        for (int y = 0; y < head.shape().height; ++y) {
            for (int x = 0; x < head.shape().width; ++x) {
                const nn::Activation* channels = head.at(0, y, x);
                const Score score = fixed::calibrated(network_.score(channels), proposer.calibration);
                if (score < proposer.dropBelow) continue;
                const Candidate anchor =
                    task.level->anchors[number].at(x, y, score, task.group, plan.numberOfPyramid());
                const Candidate candidate = network_.corrected(anchor, channels);
                if (task.level->bounds.holds(candidate)) worker.found.push_back(candidate);
            }
        }
    }
}

void PyramidRunner::propose(Frame& frame, const Query& query, const PresetPlan& plan, std::vector<Candidate>& found) {
    std::vector<Task> tasks;
    std::int64_t pixelsLeft = 0;
    for (const Area& area : query.areas) {
        for (const PyramidLevel& level : area.pyramid) {
            // Octaves are made on demand, which threads must not do.
            tasks.push_back({.level = &level, .group = area.group, .luma = frame.octaves().at(level.octave)});
            if (ChromaOctaves* chroma = frame.chroma())
                tasks.back().chroma = {chroma->front().at(level.octave), chroma->back().at(level.octave)};
            pixelsLeft += level.input.area();
        }
    }
    const auto pixelsOf = [](const Task& task) { return task.level->input.area(); };
    std::ranges::sort(tasks, std::greater(), pixelsOf);
    for (Worker& worker : workers_) worker.found.clear();

    // Threads wait least if each has levels of its own. A level that is more than a thread's share gets them all.
    int first = 0;
    for (; first < countOf(tasks) && pixelsOf(tasks[first]) * pool_.size() > pixelsLeft; ++first) {
        runGraph(tasks[first], workers_.front(), pool_);
        collectCandidates(tasks[first], plan, workers_.front());
        pixelsLeft -= pixelsOf(tasks[first]);
    }
    pool_.forEach(countOf(tasks) - first, [&](int index, int thread) {
        ThreadPool thisThread(1);
        runGraph(tasks[first + index], workers_[thread], thisThread);
        collectCandidates(tasks[first + index], plan, workers_[thread]);
    });
    for (const Worker& worker : workers_) found.insert(found.end(), worker.found.begin(), worker.found.end());
}

}  // namespace rankface
