#include "detector/gl/gpu_steps.hpp"

#include <fmt/core.h>

#include "base/fail.hpp"
#include "embedded/detector.hpp"

namespace rankface::gl {
namespace {

/// Suppression compares each candidate with every other, so beyond this the CPU's way is the quicker one.
constexpr int kMostCandidates = 32'768;
constexpr int kMostRounds = 128;
constexpr std::int64_t kMostBufferBytes = std::int64_t{256} << 20;
/// The side of a sliding network's tiles, less the rim that they share.
constexpr int kTileSide = 96;
constexpr int kAnywhere = std::numeric_limits<int>::max();

enum ListBinding { kList, kResultOrPixels, kTiles, kTarget };

struct AtlasTile {
    std::array<int, 12> lattice;
    std::array<int, 4> pixels;
};

struct CellTile {
    std::array<int, 12> lattice;
    std::array<int, 4> origin;
    std::array<int, 4> sampling;
    std::array<int, 4> cells;
};

std::string withCandidates(std::initializer_list<const char*> parts, std::string_view body) {
    std::string source;
    for (const char* part : parts) source += fmt::format("#define {}\n", part);
    return fmt::format("{}{}\n{}\n{}", source, embedded::candidate_glsl, embedded::candidate_list_glsl, body);
}

void use(const gpu::Program& program, const CandidateList& list) {
    list.buffer.bindStorage(kList);
    program.set("capacity", list.capacity);
}

void appendTo(const gpu::Program& program, const CandidateList& target, std::span<const int> bounds) {
    target.buffer.bindStorage(kTarget);
    program.set("targetCapacity", target.capacity);
    program.set("bounds", bounds);
}

nn::Shape patchesOf(const PatchNetwork& network, int count) {
    return {count, network.side, network.side, 1};
}

/// Gives a list the capacity for so many candidates, and some more.
void enlargeFor(CandidateList& list, int count) {
    if (count > list.capacity) list.capacity = roundUp(std::min(count, kAnywhere / 2) / 2 * 3, gpu::kGroupSize);
}

}  // namespace

StepShaders::StepShaders(const gpu::Device& device)
    : mostBytes(std::min(device.limits().storageBytes, kMostBufferBytes)),
      collectWindows(device, "collect-windows", withCandidates({"APPENDS"}, embedded::collect_windows_comp)),
      collectCells(device, "collect-cells", withCandidates({"APPENDS", "READS_RESULT"}, embedded::collect_cells_comp)),
      sampleTiles(storeProgram(device, "sample-tiles", "#define READS_STORE",
                               withCandidates({}, embedded::sample_patches_comp))),
      samplePatches(storeProgram(device, "sample-patches", "#define READS_STORE",
                                 withCandidates({"USES_LIST"}, embedded::sample_patches_comp))),
      correct(device, "correct", withCandidates({"USES_LIST", "READS_RESULT"}, embedded::correct_comp)),
      suppress(device, "suppress", withCandidates({"USES_LIST"}, embedded::suppress_comp)),
      keep(device, "keep", withCandidates({"USES_LIST", "APPENDS"}, embedded::keep_comp)),
      workspace(device) {
    tileCount.write(std::span(&kAnywhere, 1));  // The capacity is what limits a batch of tiles.
}

GpuSteps::GpuSteps(const Job& job, StepShaders& shaders, GpuPyramid& pyramid, GpuScanner* scanner)
    : shaders_(shaders), pyramid_(pyramid), scanner_(scanner) {
    // Proposals lie thick around each face, and take more rounds of suppression than what is left of them.
    lists_.push_back({2048, 12});
    lists_.push_back({job.method->cascade ? 512 : 128, 5});
    for (const Step& step : job.steps) {
        wiring_.push_back({lists_.size() - 1, lists_.size() - (step.dropBelow ? 0 : 1)});
        if (step.dropBelow) lists_.push_back({64, 5});
    }
    if (std::ranges::any_of(job.steps, [](const Step& step) { return step.acceptAbove.has_value(); }))
        lists_.push_back({64, 0});
    for (const CandidateList& list : lists_) lastThatFitted_.emplace_back(list.capacity, list.rounds);
}

const nn::gl::Executor& GpuSteps::executorOf(const PatchNetwork& network) const {
    return shaders_.executors.try_emplace(&network, network.network).first->second;
}

void GpuSteps::collectWindows(const Job& job, const Area& area, const Atlas& atlas) {
    const int stride = job.method->classifier.stride;
    std::vector<AtlasTile> tiles;
    for (const auto& [tile, pixels] : atlas.tiles) {
        const Lattice windows = area.levels[tile.level].from(tile.windows.x * stride, tile.windows.y * stride);
        tiles.push_back({packedLattice(windows, area.group, 0),
                         {pixels.x, pixels.y, pixels.x + pixels.width, pixels.y + pixels.height}});
    }
    shaders_.atlasTiles.bind(kTiles, tiles);
    shaders_.collectWindows.set("tileCount", countOf(tiles));
    appendTo(shaders_.collectWindows, lists_.front(), area.bounds);
    scanner_->steps().passes.dispatchOverAccepted(shaders_.collectWindows);
}

void GpuSteps::collectCells(Frame& frame, const Area& area, int slider, const SlidingProposer& proposer) {
    const FaceNetwork& network = *proposer.network;
    const int stride = network.network.stride();
    const int cells = std::max(1, kTileSide / stride);
    std::vector<CellTile> tiles;
    for (const CellGrid& grid : area.slides[slider]) {
        for (const CellGrid& tile : area.tilesOf(grid, {cells, cells}, stride)) {
            tiles.push_back({packedLattice(tile.lattice, area.group, slider + 1),
                             splitOrigin(tile.sampling),
                             {tile.sampling.cosine, tile.sampling.sine, tile.octave},
                             {tile.cells.width, tile.cells.height}});
        }
    }

    const nn::gl::Executor& executor = executorOf(network);
    const gpu::Program& sample = shaders_.sampleTiles;
    const gpu::Program& collect = shaders_.collectCells;
    const int side = (cells - 1) * stride + network.side;
    const auto inABatch =
        static_cast<int>(std::max<std::int64_t>(1, shaders_.mostBytes / executor.bytesFor({1, side, side, 1})));
    for (int first = 0; first < countOf(tiles); first += inABatch) {
        const nn::Shape batch{std::min(inABatch, countOf(tiles) - first), side, side, 1};
        pyramid_.bindOctaves(frame);
        shaders_.workspace.pixels.reserve(batch.values() * sizeof(std::int32_t));
        shaders_.workspace.pixels.bindStorage(kResultOrPixels);
        shaders_.cellTiles.bind(kTiles, tiles);
        sample.set("frameSize", {frame.size().width, frame.size().height});
        sample.set("side", side);
        sample.set("tileRange", {first, batch.count});
        sample.dispatchEach(std::int64_t{batch.count} * side);

        describeResult(collect, network, executor.run(shaders_.workspace, batch, shaders_.tileCount));
        shaders_.cellTiles.bind(kTiles, tiles);
        collect.set("tileRange", {first, batch.count});
        collect.set("tileCells", cells);
        collect.set("least", proposer.dropBelow);
        appendTo(collect, lists_.front(), area.bounds);
        collect.dispatchEach(std::int64_t{batch.count} * cells * cells);
    }
}

void GpuSteps::suppress(const CandidateList& list, Score least) const {
    use(shaders_.suppress, list);
    shaders_.suppress.set("least", least);
    for (int round = 0; round < list.rounds; ++round) shaders_.suppress.dispatchEach(list.capacity);
}

void GpuSteps::keep(const CandidateList& from, const CandidateList& to, std::array<Score, 2> scores,
                    bool suppressed) const {
    use(shaders_.keep, from);
    appendTo(shaders_.keep, to, std::array{-kAnywhere, -kAnywhere, kAnywhere, kAnywhere});
    shaders_.keep.set("scores", scores);
    shaders_.keep.set("suppressed", suppressed ? 1 : 0);
    shaders_.keep.dispatchEach(from.capacity);
}

const gpu::Buffer& GpuSteps::runOnPatches(Frame& frame, const PatchNetwork& network, const CandidateList& list,
                                          bool mirrored) {
    const nn::Shape patches = patchesOf(network, list.capacity);
    const gpu::Program& sample = shaders_.samplePatches;
    pyramid_.bindOctaves(frame);
    shaders_.workspace.pixels.reserve(patches.values() * sizeof(std::int32_t));
    shaders_.workspace.pixels.bindStorage(kResultOrPixels);
    use(sample, list);
    sample.set("frameSize", {frame.size().width, frame.size().height});
    sample.set("side", network.side);
    sample.set("zoom", network.zoom);
    sample.set("mirrored", mirrored ? 1 : 0);
    sample.dispatchEach(std::int64_t{list.capacity} * network.side);
    return executorOf(network).run(shaders_.workspace, patches, list.buffer);
}

std::size_t GpuSteps::resultBytes(const PatchNetwork& network) const {
    return executorOf(network).outputFor(patchesOf(network, 1)).values() * sizeof(nn::Activation);
}

void GpuSteps::describeResult(const gpu::Program& program, const FaceNetwork& network,
                              const gpu::Buffer& result) const {
    result.bindStorage(kResultOrPixels);
    program.set("channels",
                {network.scoreChannel, network.shiftChannel, network.scaleChannel, network.angleChannel.value_or(-1)});
    program.set("storage", {static_cast<int>(resultBytes(network) / sizeof(nn::Activation)), network.fractionShift()});
}

bool GpuSteps::fitsDevice(const Job& job) const {
    const auto fits = [&](const PatchNetwork& network, const CandidateList& list) {
        return executorOf(network).bytesFor(patchesOf(network, list.capacity)) <= shaders_.mostBytes;
    };
    const auto isTooLong = [](const CandidateList& list) {
        return list.capacity > kMostCandidates || list.rounds > kMostRounds;
    };
    if (std::ranges::any_of(lists_, isTooLong)) return false;
    for (std::size_t step = 0; step < job.steps.size(); ++step) {
        if (!fits(*job.steps[step].network, lists_[wiring_[step].after])) return false;
    }
    return job.method->landmarks() == nullptr || fits(*job.method->landmarks(), lists_.back());
}

bool GpuSteps::record(Frame& frame, const Job& job, JobOutput& output) {
    std::vector<Candidate> seeds;
    for (const Query& query : job.queries) seeds.insert(seeds.end(), query.seeds.begin(), query.seeds.end());
    enlargeFor(lists_[1], countOf(seeds));
    if (!fitsDevice(job)) {
        // The next frame may be an easier one.
        for (std::size_t list = 0; list < lists_.size(); ++list)
            std::tie(lists_[list].capacity, lists_[list].rounds) = lastThatFitted_[list];
        return false;
    }
    GpuTimer& timer = output.timer;
    timer.start(job.timed ? &output.times : nullptr);
    for (std::size_t list = 0; list < lists_.size(); ++list)
        lists_[list].reset(list == 1 ? seeds : std::vector<Candidate>());
    pyramid_.bindOctaves(frame);
    timer.charge(&StepTimes::pyramid);

    bool proposes = false;
    for (const Query& query : job.queries) {
        for (const Area& area : query.areas) {
            proposes = true;
            if (!area.levels.empty())
                scanner_->enqueue(frame, area.scan, timer,
                                  [&](const Atlas& atlas) { collectWindows(job, area, atlas); });
            for (int slider = 0; slider < countOf(area.slides); ++slider)
                collectCells(frame, area, slider, job.method->sliders[slider]);
            timer.charge(&StepTimes::verifier);
        }
    }
    if (proposes) {
        suppress(lists_[0], -kAnywhere);
        keep(lists_[0], lists_[1], {-kAnywhere, kAnywhere}, true);
    }

    const CandidateList& last = lists_.back();
    for (std::size_t number = 0; number < job.steps.size(); ++number) {
        const Step& step = job.steps[number];
        const CandidateList& before = lists_[wiring_[number].before];
        const CandidateList& list = lists_[wiring_[number].after];
        if (step.dropBelow) {
            suppress(before, *step.dropBelow);
            keep(before, list, {-kAnywhere, step.acceptAbove.value_or(kAnywhere)}, true);
            if (step.acceptAbove) keep(before, last, {*step.acceptAbove + 1, kAnywhere}, true);
        }
        timer.charge(&StepTimes::grouping);
        describeResult(shaders_.correct, *step.network, runOnPatches(frame, *step.network, list, step.mirrored));
        use(shaders_.correct, list);
        shaders_.correct.set("weight", step.weight);
        shaders_.correct.set("mirrored", step.mirrored ? 1 : 0);
        shaders_.correct.dispatchEach(list.capacity);
        if (number + 1 == job.steps.size() && &list != &last) keep(list, last, {-kAnywhere, kAnywhere}, false);
        timer.charge(&StepTimes::verifier);
    }

    const LandmarkNetwork* landmarks = job.method->landmarks();
    const std::size_t landmarkBytes =
        landmarks != nullptr ? resultBytes(*landmarks) * static_cast<std::size_t>(last.capacity) : 0;
    gpu::ReadBack& readBack = output.readBack;
    readBack.begin(lists_.size() * sizeof(CandidateList::Header) + last.bytes() + landmarkBytes);
    if (landmarks != nullptr)
        output.landmarks = readBack.add(runOnPatches(frame, *landmarks, last, false), landmarkBytes);
    output.lists.clear();
    for (const CandidateList& list : lists_) {
        output.lists.emplace_back(
            readBack.add(list.buffer, &list == &last ? last.bytes() : sizeof(CandidateList::Header)), list.capacity);
    }
    timer.charge(&StepTimes::verifier);
    return true;
}

std::optional<Result> GpuSteps::resultOf(const Job& job, const JobOutput& output) {
    const gpu::ReadBack& readBack = output.readBack;
    std::vector<int> lengths;
    bool lacked = false;
    for (std::size_t list = 0; list < lists_.size(); ++list) {
        const auto [place, capacity] = output.lists[list];
        const CandidateList::Header header = readBack.values<CandidateList::Header>(place, 1).front();
        lengths.push_back(std::max(0, header.count));
        enlargeFor(lists_[list], header.count);
        if (header.unsettled != 0) lists_[list].rounds *= 2;
        lacked = lacked || header.count > capacity || header.unsettled != 0;
    }
    if (lacked) return std::nullopt;
    for (std::size_t list = 0; list < lists_.size(); ++list)
        lastThatFitted_[list] = {output.lists[list].second, lists_[list].rounds};

    Result result{.answers = {}, .times = output.times};
    for (const Wiring& wiring : wiring_) result.counts.push_back(lengths[wiring.after]);
    const auto count = static_cast<std::size_t>(lengths.back());
    std::vector<std::vector<Candidate>> candidates(job.queries.size());
    std::vector<std::vector<std::size_t>> rows(job.queries.size());
    std::size_t row = 0;
    for (const CandidateList::Entry& entry :
         readBack.values<CandidateList::Entry>(output.lists.back().first + sizeof(CandidateList::Header), count)) {
        if (entry.candidate.group < 0 || entry.candidate.group >= countOf(job.queryOfGroup))
            fail("the GPU returned a candidate of no group; run `rankface validate`");
        const int query = job.queryOfGroup[entry.candidate.group];
        candidates[query].push_back(entry.candidate);
        rows[query].push_back(row++);
    }
    for (std::size_t query = 0; query < job.queries.size(); ++query) {
        result.answers.emplace_back(facesOfCandidates(job, candidates[query], [&](const std::vector<int>& indices) {
            const LandmarkNetwork& network = *job.method->landmarks();
            const std::size_t bytes = resultBytes(network);
            std::vector<Landmarks> points;
            points.reserve(indices.size());
            for (const int index : indices) {
                const std::vector<nn::Activation> channels = readBack.values<nn::Activation>(
                    output.landmarks + rows[query][index] * bytes, bytes / sizeof(nn::Activation));
                points.push_back(network.landmarks(candidates[query][index], channels.data()));
            }
            return points;
        }));
    }
    return result;
}

}  // namespace rankface::gl
