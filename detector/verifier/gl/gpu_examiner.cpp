#include "detector/verifier/gl/gpu_examiner.hpp"

#include <fmt/core.h>

#include "embedded/detector.hpp"

namespace rankface::gl {
namespace {

/// Thinning compares each spot with every other, so beyond this the CPU's way is the quicker one.
constexpr int kMostSpots = 32'768;
constexpr int kMostRounds = 128;
constexpr std::int64_t kMostBufferBytes = std::int64_t{256} << 20;
/// The side of the proposer's tiles, less the rim that they share.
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

std::string withSpots(std::initializer_list<const char*> parts, std::string_view body) {
    std::string source;
    for (const char* part : parts) source += fmt::format("#define {}\n", part);
    return fmt::format("{}{}\n{}\n{}", source, embedded::spot_glsl, embedded::spot_list_glsl, body);
}

void use(const gpu::Program& program, const SpotList& list) {
    list.buffer.bindStorage(kList);
    program.set("room", list.room);
}

void appendTo(const gpu::Program& program, const SpotList& target, std::span<const int> bounds) {
    target.buffer.bindStorage(kTarget);
    program.set("targetRoom", target.room);
    program.set("bounds", bounds);
}

nn::Shape patchesOf(const PatchNetwork& network, int count) {
    return {count, network.side, network.side, 1};
}

}  // namespace

GpuExaminer::GpuExaminer(const Verifier& verifier, Preset preset, GlBackend& cascade)
    : verifier_(verifier),
      effort_(verifier.effort(preset)),
      looks_(looksOf(verifier, effort_)),
      cascade_(cascade),
      mostBytes_(std::min(cascade.device().limits().storageBytes, kMostBufferBytes)),
      collectWindows_(cascade.device(), "collect-windows", withSpots({"APPENDS"}, embedded::collect_windows_comp)),
      collectCells_(cascade.device(), "collect-cells",
                    withSpots({"APPENDS", "READS_RESULT"}, embedded::collect_cells_comp)),
      cutTiles_(storeProgram(cascade.device(), "cut-tiles", "#define READS_STORE", withSpots({}, embedded::cut_comp))),
      cutPatches_(storeProgram(cascade.device(), "cut-patches", "#define READS_STORE",
                               withSpots({"USES_LIST"}, embedded::cut_comp))),
      correct_(cascade.device(), "correct", withSpots({"USES_LIST", "READS_RESULT"}, embedded::correct_comp)),
      thin_(cascade.device(), "thin", withSpots({"USES_LIST"}, embedded::thin_comp)),
      keep_(cascade.device(), "keep", withSpots({"USES_LIST", "APPENDS"}, embedded::keep_comp)),
      workspace_(cascade.device()) {
    const auto add = [&](const PatchNetwork& network) { executors_.try_emplace(&network, network.network); };
    if (effort_.proposer && verifier.proposer) add(*verifier.proposer);
    if (verifier.landmarks) add(*verifier.landmarks);
    // Proposals lie thick around each face, and take more rounds to thin out than what is left of them.
    lists_.push_back({2048, 12});
    lists_.push_back({effort_.screens ? 512 : 128, 5});
    for (const Look& look : looks_) {
        add(*look.network);
        if (look.least) lists_.push_back({64, 5});
    }
}

void GpuExaminer::collectWindows(const Sweep& sweep, const Atlas& atlas) {
    const int stride = cascade_.steps().cascade.stride;
    std::vector<AtlasTile> tiles;
    for (const auto& [tile, pixels] : atlas.tiles) {
        tiles.push_back({packedLattice(sweep.levels[tile.level].from(tile.windows.x * stride, tile.windows.y * stride),
                                       sweep.group),
                         {pixels.x, pixels.y, pixels.x + pixels.width, pixels.y + pixels.height}});
    }
    atlasTiles_.bind(kTiles, tiles);
    collectWindows_.set("tileCount", countOf(tiles));
    appendTo(collectWindows_, lists_.front(), sweep.bounds);
    cascade_.steps().passes.dispatchOverAccepted(collectWindows_);
}

void GpuExaminer::collectCells(Frame& frame, const Sweep& sweep) {
    if (sweep.grids.empty() || !verifier_.proposer || !effort_.proposer) return;
    const FaceNetwork& network = *verifier_.proposer;
    const int stride = network.network.stride();
    const int cells = std::max(1, kTileSide / stride);
    std::vector<CellTile> tiles;
    for (const CellGrid& grid : sweep.grids) {
        for (int y = 0; y < grid.cells.height; y += cells) {
            for (int x = 0; x < grid.cells.width; x += cells) {
                const CellGrid tile = grid.part(clipped({x, y, cells, cells}, grid.cells), stride);
                tiles.push_back({packedLattice(tile.lattice, sweep.group + 1),
                                 splitOrigin(tile.sampling),
                                 {tile.sampling.cosine, tile.sampling.sine, tile.octave},
                                 {tile.cells.width, tile.cells.height}});
            }
        }
    }

    const nn::gl::Executor& executor = executors_.at(&network);
    const int side = (cells - 1) * stride + network.side;
    const auto inABatch =
        static_cast<int>(std::max<std::int64_t>(1, mostBytes_ / executor.bytesFor({1, side, side, 1})));
    if (tileCount_.capacity() == 0) tileCount_.write(std::span(&kAnywhere, 1));  // The room is what limits a batch.
    for (int first = 0; first < countOf(tiles); first += inABatch) {
        const nn::Shape batch{std::min(inABatch, countOf(tiles) - first), side, side, 1};
        cascade_.steps().pyramid.bindOctaves(frame);
        workspace_.pixels.reserve(batch.values() * sizeof(std::int32_t));
        workspace_.pixels.bindStorage(kResultOrPixels);
        cellTiles_.bind(kTiles, tiles);
        cutTiles_.set("frameSize", {frame.size().width, frame.size().height});
        cutTiles_.set("side", side);
        cutTiles_.set("tileRange", {first, batch.count});
        cutTiles_.dispatchEach(std::int64_t{batch.count} * side);

        describeResult(collectCells_, network, executor.run(workspace_, batch, tileCount_));
        cellTiles_.bind(kTiles, tiles);
        collectCells_.set("tileRange", {first, batch.count});
        collectCells_.set("tileCells", cells);
        collectCells_.set("least", toFixed(effort_.proposer->threshold));
        appendTo(collectCells_, lists_.front(), sweep.bounds);
        collectCells_.dispatchEach(std::int64_t{batch.count} * cells * cells);
    }
    cascade_.steps().timer.charge(&StepTimes::verifier);
}

void GpuExaminer::thin(std::size_t list, Score least) {
    const SpotList& source = lists_[list];
    use(thin_, source);
    thin_.set("least", least);
    for (int round = 0; round < source.rounds; ++round) thin_.dispatchEach(source.room);
    use(keep_, source);
    appendTo(keep_, lists_[list + 1], std::array{-kAnywhere, -kAnywhere, kAnywhere, kAnywhere});
    keep_.dispatchEach(source.room);
    cascade_.steps().timer.charge(&StepTimes::grouping);
}

const gpu::Buffer& GpuExaminer::runOnPatches(Frame& frame, const PatchNetwork& network, const SpotList& list,
                                             bool mirrored) {
    const nn::Shape patches = patchesOf(network, list.room);
    cascade_.steps().pyramid.bindOctaves(frame);
    workspace_.pixels.reserve(patches.values() * sizeof(std::int32_t));
    workspace_.pixels.bindStorage(kResultOrPixels);
    use(cutPatches_, list);
    cutPatches_.set("frameSize", {frame.size().width, frame.size().height});
    cutPatches_.set("side", network.side);
    cutPatches_.set("zoom", network.zoom);
    cutPatches_.set("mirrored", mirrored ? 1 : 0);
    cutPatches_.dispatchEach(std::int64_t{list.room} * network.side);
    return executors_.at(&network).run(workspace_, patches, list.buffer);
}

std::size_t GpuExaminer::resultBytes(const PatchNetwork& network) const {
    return executors_.at(&network).outputFor(patchesOf(network, 1)).values() * sizeof(nn::Activation);
}

void GpuExaminer::describeResult(const gpu::Program& program, const FaceNetwork& network,
                                 const gpu::Buffer& result) const {
    result.bindStorage(kResultOrPixels);
    program.set("channels",
                {network.scoreChannel, network.shiftChannel, network.scaleChannel, network.angleChannel.value_or(-1)});
    program.set("storage", {static_cast<int>(resultBytes(network) / sizeof(nn::Activation)), network.shareShift()});
}

GpuExaminer::Receipt GpuExaminer::enqueue(Frame& frame, const Job& job) {
    Steps& steps = cascade_.steps();
    for (std::size_t list = 0; list < lists_.size(); ++list)
        lists_[list].reset(list == 1 ? job.seeds : std::vector<Spot>());
    steps.pyramid.bindOctaves(frame);
    steps.timer.charge(&StepTimes::pyramid);
    for (const Sweep& sweep : job.sweeps) {
        if (!sweep.scan.levels.empty())
            cascade_.enqueue(frame, sweep.scan, [&](const Atlas& atlas) { collectWindows(sweep, atlas); });
        collectCells(frame, sweep);
    }
    if (!job.sweeps.empty()) thin(0, -kAnywhere);

    std::size_t list = 1;
    for (const Look& look : looks_) {
        if (look.least) thin(list++, *look.least);
        describeResult(correct_, *look.network, runOnPatches(frame, *look.network, lists_[list], look.mirrored));
        use(correct_, lists_[list]);
        correct_.set("weight", look.weight);
        correct_.set("mirrored", look.mirrored ? 1 : 0);
        correct_.dispatchEach(lists_[list].room);
        steps.timer.charge(&StepTimes::verifier);
    }

    const SpotList& last = lists_.back();
    const std::size_t landmarkBytes =
        verifier_.landmarks ? resultBytes(*verifier_.landmarks) * static_cast<std::size_t>(last.room) : 0;
    Receipt receipt;
    steps.readBack.begin(lists_.size() * sizeof(SpotList::Header) + last.bytes() + landmarkBytes);
    if (verifier_.landmarks)
        receipt.landmarks = steps.readBack.add(runOnPatches(frame, *verifier_.landmarks, last, false), landmarkBytes);
    for (const SpotList& each : lists_)
        receipt.lists.push_back(
            steps.readBack.add(each.buffer, &each == &last ? last.bytes() : sizeof(SpotList::Header)));
    steps.timer.charge(&StepTimes::verifier);
    return receipt;
}

bool GpuExaminer::makeUpFor(SpotList& list, const SpotList::Header& header) {
    const bool wasFull = header.count > list.room;
    if (wasFull) list.room = roundUp(std::min(header.count, kAnywhere / 2) / 2 * 3, gpu::kGroupSize);
    if (header.unsettled != 0) list.rounds *= 2;
    return wasFull || header.unsettled != 0;
}

bool GpuExaminer::fitsDevice() const {
    const auto fits = [&](const PatchNetwork& network, const SpotList& list) {
        return executors_.at(&network).bytesFor(patchesOf(network, list.room)) <= mostBytes_;
    };
    if (std::ranges::any_of(lists_,
                            [](const SpotList& list) { return list.room > kMostSpots || list.rounds > kMostRounds; }))
        return false;
    std::size_t list = 1;
    for (const Look& look : looks_) {
        if (!fits(*look.network, lists_[list += look.least ? 1 : 0])) return false;
    }
    return !verifier_.landmarks || fits(*verifier_.landmarks, lists_.back());
}

std::vector<Finding> GpuExaminer::findingsIn(const Receipt& receipt) const {
    const gpu::ReadBack& readBack = cascade_.steps().readBack;
    const auto count =
        static_cast<std::size_t>(std::max(0, readBack.values<SpotList::Header>(receipt.lists.back(), 1).front().count));
    std::vector<Finding> findings;
    for (const SpotList::Entry& entry :
         readBack.values<SpotList::Entry>(receipt.lists.back() + sizeof(SpotList::Header), count))
        findings.push_back({entry.spot});
    if (!verifier_.landmarks) return findings;
    const std::size_t channels = resultBytes(*verifier_.landmarks) / sizeof(nn::Activation);
    const std::vector<nn::Activation> points = readBack.values<nn::Activation>(receipt.landmarks, count * channels);
    for (std::size_t index = 0; index < count; ++index)
        findings[index].landmarks = verifier_.landmarks->landmarks(findings[index].spot, &points[index * channels]);
    return findings;
}

std::optional<std::vector<Finding>> GpuExaminer::examine(Frame& frame, const Job& job, StepTimes* times) {
    Steps& steps = cascade_.steps();
    std::vector<std::pair<int, int>> before;
    for (const SpotList& list : lists_) before.emplace_back(list.room, list.rounds);
    makeUpFor(lists_[1], {countOf(job.seeds)});
    while (fitsDevice()) {
        steps.timer.start(times);
        const Receipt receipt = enqueue(frame, job);
        steps.pyramid.uploadUpcoming(frame);
        steps.readBack.finish();
        steps.timer.finish();
        bool lacked = false;
        for (std::size_t list = 0; list < lists_.size(); ++list)
            lacked |= makeUpFor(lists_[list], steps.readBack.values<SpotList::Header>(receipt.lists[list], 1).front());
        if (!lacked) return findingsIn(receipt);
    }
    // The next frame may be an easier one.
    for (std::size_t list = 0; list < lists_.size(); ++list)
        std::tie(lists_[list].room, lists_[list].rounds) = before[list];
    return std::nullopt;
}

}  // namespace rankface::gl
