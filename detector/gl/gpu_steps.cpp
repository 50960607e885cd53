#include "detector/gl/gpu_steps.hpp"

#include <fmt/core.h>

#include <cstring>

#include "base/fail.hpp"
#include "embedded/detector.hpp"
#include "gpu/errors.hpp"

namespace rankface::gl {
namespace {

/// Suppression compares each candidate with every other, so beyond this the CPU's way is the quicker one.
constexpr int kMostCandidates = 32'768;
constexpr int kMostLists = 22;
constexpr int kSegments = 32;
constexpr int kLandmarkChannels = 2 * std::tuple_size_v<Landmarks>;
constexpr Score kAnyScore = std::numeric_limits<Score>::min();
constexpr std::size_t kDispatchBytes = 16;

enum ListBinding { kLists, kSecond, kThird };

// The layouts of candidate_list.glsl and of the shaders that follow it.

struct Entry {
    Candidate candidate{};
    std::uint32_t segments = 0;
};

struct List {
    int count = 0;
    int first = 0;
    int capacity = 0;
};

struct Header {
    int cutShort = 0;
    std::array<List, kMostLists> lists{};
};

struct SplitLattice {
    SplitLattice(const Lattice& lattice, const Area& area, int itsProposer)
        : side(lattice.side), angle(lattice.angle), group(area.group), proposer(itsProposer), bounds(area.bounds) {
        const std::array numbers{lattice.x, lattice.y, lattice.stepX, lattice.stepY};
        std::ranges::transform(numbers, coarse.begin(),
                               [](std::int64_t value) { return static_cast<int>(value >> 8); });
        std::ranges::transform(numbers, fine.begin(), [](std::int64_t value) { return static_cast<int>(value & 255); });
    }

    std::array<int, 4> coarse{};
    std::array<int, 4> fine{};
    int side;
    int angle;
    int group;
    int proposer;
    std::array<int, 4> bounds;
};

struct AtlasTile {
    SplitLattice lattice;
    std::array<int, 4> pixels;
};

struct CellTile {
    SplitLattice lattice;
    fixed::Patch where;
    int unused;
    std::array<int, 4> cells;
};

std::string withLists(std::string_view body) {
    return fmt::format("#define MOST_LISTS {}\n{}\n{}\n{}", kMostLists, embedded::candidate_glsl,
                       embedded::candidate_list_glsl, body);
}

nn::gl::EntryPoint faceNetworkEntryPoint(std::string name, std::string_view body) {
    return {std::move(name),
            withOctaveStore("#define SAMPLES_STORE",
                            withLists(fmt::format("const int LANDMARK_CHANNELS = {};\n{}\n{}", kLandmarkChannels,
                                                  embedded::face_network_glsl, body)))};
}

void nameChannels(const gpu::Program& program, const FaceNetwork& network) {
    program.set("scoreChannel", network.scoreChannel);
    program.set("shiftChannel", network.shiftChannel);
    program.set("scaleChannel", network.scaleChannel);
    program.set("angleChannel", network.angleChannel.value_or(-1));
    program.set("fractionShift", network.fractionShift());
}

std::int64_t duplicateBytes(int capacity) {
    return std::int64_t{capacity} * capacity / 8;
}

/// Makes a capacity enough for so many candidates, and some more.
void enlargeFor(int& capacity, int count) {
    if (count > capacity) capacity = roundUp(std::min(count, 2 * kMostCandidates) / 2 * 3, gpu::kGroupSize);
}

/// The cells across a tile of a sliding network, and its side in pixels.
std::pair<int, int> tileOf(const FaceNetwork& network, const gpu::Device& device) {
    const int stride = network.network.stride();
    const int cells = std::max(1, shapesFor(device).tileSide / stride);
    return {cells, (cells - 1) * stride + network.side};
}

}  // namespace

StepShaders::StepShaders(const gpu::Device& itsDevice)
    : device(itsDevice),
      resetLists(device, "reset-lists", withLists(embedded::reset_lists_comp)),
      collectWindows(device, "collect-windows",
                     withLists(fmt::format("{}\n{}", embedded::window_list_glsl, embedded::collect_windows_comp))),
      findDuplicates(device, "find-duplicates", withLists(embedded::find_duplicates_comp)),
      suppress(device, "suppress",
               fmt::format("#define LANES {}\n{}",
                           std::min(shapesFor(device).suppressionLanes, device.limits().groupInvocations),
                           withLists(embedded::suppress_comp))),
      slide(faceNetworkEntryPoint("network-slide", embedded::slide_comp)),
      step(faceNetworkEntryPoint("network-step", embedded::step_comp)),
      workspace(device, shapesFor(device).network) {}

const nn::gl::Executor& StepShaders::executorOf(const PatchNetwork& network, int side) {
    return executors.try_emplace({&network, side}, workspace, network.network, side).first->second;
}

GpuSteps::GpuSteps(const Job& job, StepShaders& shaders, GpuPyramid& pyramid, GpuScanner* scanner)
    : shaders_(shaders), pyramid_(pyramid), scanner_(scanner), capacities_{2048, 384} {
    constexpr int kLaterCapacity = 256;
    for (const Step& step : job.steps) {
        const int before = lastList();
        if (step.dropBelow) capacities_.push_back(kLaterCapacity);
        wiring_.push_back({before, lastList()});
    }
    if (std::ranges::any_of(job.steps, [](const Step& step) { return step.acceptAbove.has_value(); }))
        capacities_.push_back(kLaterCapacity);
    lastThatFitted_ = capacities_;
}

bool GpuSteps::fitsDevice(const Job& job) const {
    const auto fits = [&](const PatchNetwork& network, int list) {
        return capacities_[list] <= shaders_.executorOf(network, network.side).mostPictures();
    };
    const int longest = std::ranges::max(capacities_);
    if (longest > kMostCandidates || duplicateBytes(longest) > shaders_.device.limits().storageBytes) return false;
    for (const SlidingProposer& slider : job.method->sliders) {
        if (shaders_.executorOf(*slider.network, tileOf(*slider.network, shaders_.device).second).mostPictures() == 0)
            return false;
    }
    for (std::size_t step = 0; step < job.steps.size(); ++step) {
        if (!fits(*job.steps[step].network, wiring_[step].after)) return false;
    }
    return job.method->landmarks() == nullptr || fits(*job.method->landmarks(), lastList());
}

std::size_t GpuSteps::resetLists(const std::vector<Candidate>& seeds) {
    Header header;
    int total = 0;
    for (std::size_t list = 0; list < capacities_.size(); ++list)
        header.lists.at(list) = {0, std::exchange(total, total + capacities_[list]), capacities_[list]};
    header.lists[1].count = countOf(seeds);
    std::vector<std::byte> start(sizeof header + sizeof(Entry) * seeds.size());
    std::memcpy(start.data(), &header, sizeof header);
    for (std::size_t index = 0; index < seeds.size(); ++index)
        std::memcpy(&start[sizeof header + index * sizeof(Entry)], &seeds[index], sizeof(Candidate));

    shaders_.lists.reserve(sizeof header + sizeof(Entry) * total);
    shaders_.dispatches.reserve(kMostLists * kDispatchBytes);
    shaders_.duplicates.reserve(static_cast<std::size_t>(duplicateBytes(std::ranges::max(capacities_))));
    shaders_.landmarks.reserve(sizeof(int) * kLandmarkChannels * capacities_.back());
    shaders_.start.bind(kSecond, start);
    shaders_.lists.bindStorage(kLists);
    shaders_.dispatches.bindStorage(kThird);
    shaders_.resetLists.dispatchEach(std::max(kMostLists, countOf(seeds)));
    return sizeof header + sizeof(Entry) * (total - capacities_.back());
}

void GpuSteps::scan(Frame& frame, const Job& job, std::span<const Area* const> areas, Recording& recording) {
    if (areas.empty()) return;
    ScanPlan plan{areas.front()->scan.rotated, areas.front()->scan.degrees, {}};
    std::vector<std::pair<const Area*, Lattice>> windowsOfLevel;
    for (const Area* area : areas) {
        for (int level = 0; level < countOf(area->levels); ++level) {
            plan.levels.push_back(area->scan.levels[level]);
            windowsOfLevel.emplace_back(area, area->levels[level]);
        }
    }
    const int stride = job.method->classifier.stride;
    scanner_->enqueue(frame, plan, recording, [&](const Atlas& atlas) {
        std::vector<AtlasTile> tiles;
        for (const auto& [tile, pixels] : atlas.tiles) {
            const auto& [area, windows] = windowsOfLevel[tile.level];
            tiles.push_back({{windows.from(tile.windows.x * stride, tile.windows.y * stride), *area, 0},
                             {pixels.x, pixels.y, pixels.x + pixels.width, pixels.y + pixels.height}});
        }
        shaders_.atlasTiles.bind(kThird, tiles);
        shaders_.lists.bindStorage(kLists);
        shaders_.collectWindows.set("tileCount", countOf(tiles));
        scanner_->steps().passes.dispatchOverAccepted(shaders_.collectWindows);
    });
}

const gpu::Program& GpuSteps::prepare(const nn::gl::EntryPoint& entryPoint, const PatchNetwork& network, int side,
                                      int pictures) const {
    const gpu::Program& program = shaders_.executorOf(network, side).prepare(entryPoint, pictures);
    pyramid_.bindOctaves(program);
    shaders_.lists.bindStorage(kLists);
    program.set("side", network.side);
    program.set("zoom", network.zoom);
    program.set("mirrored", 0);
    return program;
}

void GpuSteps::slide(const Job& job, int slider) {
    const SlidingProposer& proposer = job.method->sliders[slider];
    const FaceNetwork& network = *proposer.network;
    const int stride = network.network.stride();
    const auto [cells, side] = tileOf(network, shaders_.device);
    std::vector<CellTile> tiles;
    for (const Query& query : job.queries) {
        for (const Area& area : query.areas) {
            for (const CellGrid& grid : area.slides[slider]) {
                for (const CellGrid& tile : area.tilesOf(grid, {cells, cells}, stride)) {
                    const auto [x, y, fractionX, fractionY] = splitOrigin(tile.sampling);
                    tiles.push_back(
                        {{tile.lattice, area, slider + 1},
                         {tile.octave, x, y, fractionX, fractionY, tile.sampling.cosine, tile.sampling.sine},
                         0,
                         {tile.cells.width, tile.cells.height}});
                }
            }
        }
    }
    if (tiles.empty()) return;
    const int inABatch = std::min(countOf(tiles), shaders_.executorOf(network, side).mostPictures());
    const gpu::Program& program = prepare(shaders_.slide, network, side, inABatch);
    shaders_.cellTiles.bind(kSecond, tiles);
    nameChannels(program, network);
    program.set("stride", stride);
    program.set("least", proposer.dropBelow);
    for (int first = 0; first < countOf(tiles); first += inABatch) {
        program.set("firstTile", first);
        program.dispatchGrid(std::min(inABatch, countOf(tiles) - first), 1);
    }
}

void GpuSteps::findDuplicates(int list) const {
    shaders_.lists.bindStorage(kLists);
    shaders_.duplicates.bindStorage(kSecond);
    shaders_.findDuplicates.set("list", list);
    // Proposers count their candidates as they go, so only the capacity is known. An idle group ends at once.
    shaders_.findDuplicates.dispatchGrid(capacities_[list] / gpu::kGroupSize,
                                         std::min(kSegments, capacities_[list] / kSegments));
}

void GpuSteps::suppress(int from, int to, Score least, std::optional<Score> acceptAbove) const {
    const gpu::Program& program = shaders_.suppress;
    shaders_.duplicates.bindStorage(kSecond);
    shaders_.dispatches.bindStorage(kThird);
    program.set("list", from);
    program.set("least", least);
    program.set("nextList", to);
    program.set("acceptAbove", acceptAbove.value_or(std::numeric_limits<Score>::max()));
    program.set("acceptedList", acceptAbove ? lastList() : to);
    program.set("two", 2);
    program.dispatch(1);
}

void GpuSteps::propose(Frame& frame, const Job& job, Recording& recording) {
    if (std::ranges::all_of(job.queries, [](const Query& query) { return query.areas.empty(); })) return;
    std::vector<const Area*> upright;
    for (const Query& query : job.queries) {
        for (const Area& area : query.areas) {
            if (area.levels.empty()) continue;
            if (area.scan.rotated)
                scan(frame, job, std::array{&area}, recording);
            else
                upright.push_back(&area);
        }
    }
    scan(frame, job, upright, recording);
    for (int slider = 0; slider < countOf(job.method->sliders); ++slider) slide(job, slider);
    recording.timer.charge(&StepTimes::verifier);
    findDuplicates(0);
    suppress(0, 1, kAnyScore, std::nullopt);
}

void GpuSteps::runOnList(const gpu::Program& program, int list) const {
    shaders_.landmarks.bindStorage(kSecond);
    program.set("list", list);
    program.dispatchIndirect(shaders_.dispatches, kDispatchBytes * list);
}

void GpuSteps::runSteps(const Job& job, Recording& recording) const {
    for (std::size_t number = 0; number < job.steps.size(); ++number) {
        const Step& step = job.steps[number];
        const auto [before, after] = wiring_[number];
        if (step.dropBelow) {
            findDuplicates(before);
            suppress(before, after, *step.dropBelow, step.acceptAbove);
        }
        recording.timer.charge(&StepTimes::grouping);
        const gpu::Program& program = prepare(shaders_.step, *step.network, step.network->side, capacities_[after]);
        nameChannels(program, *step.network);
        program.set("weight", step.weight);
        program.set("mirrored", step.mirrored ? 1 : 0);
        program.set("firstLandmarkChannel", -1);
        runOnList(program, after);
        recording.timer.charge(&StepTimes::verifier);
    }
    if (!wiring_.empty() && wiring_.back().after != lastList())
        suppress(wiring_.back().after, lastList(), kAnyScore, std::nullopt);
    if (const LandmarkNetwork* network = job.method->landmarks()) {
        const gpu::Program& program = prepare(shaders_.step, *network, network->side, capacities_.back());
        program.set("firstLandmarkChannel", network->firstChannel);
        runOnList(program, lastList());
    }
    recording.timer.charge(&StepTimes::verifier);
}

bool GpuSteps::record(Frame& frame, const Job& job, Recording& recording, Pending& pending) try {
    std::vector<Candidate> seeds;
    for (const Query& query : job.queries) seeds.insert(seeds.end(), query.seeds.begin(), query.seeds.end());
    enlargeFor(capacities_[1], countOf(seeds));
    if (pending.isTooLarge || !fitsDevice(job)) {
        capacities_ = lastThatFitted_;  // The next frame may be an easier one.
        return false;
    }
    const std::size_t lastEntries = resetLists(seeds);
    pyramid_.load(frame);
    recording.timer.charge(&StepTimes::pyramid);
    propose(frame, job, recording);
    runSteps(job, recording);
    gpu::ReadBack& readBack = recording.readBack;
    pending = {readBack.add(shaders_.lists, sizeof(Header)),
               readBack.add(shaders_.lists, sizeof(Entry) * capacities_.back(), lastEntries),
               readBack.add(shaders_.landmarks, sizeof(int) * kLandmarkChannels * capacities_.back())};
    return true;
} catch (const gpu::OutOfMemory&) {
    capacities_ = lastThatFitted_;
    return false;
}

std::optional<Result> GpuSteps::resultOf(const Job& job, const gpu::ReadBack& readBack, Pending& pending) {
    const Header header = readBack.values<Header>(pending.header, 1).front();
    pending.isTooLarge = header.cutShort != 0;
    const std::span lists(header.lists.data(), capacities_.size());
    for (std::size_t list = 0; list < lists.size(); ++list) enlargeFor(capacities_[list], lists[list].count);
    if (pending.isTooLarge || std::ranges::any_of(lists, [](const List& list) { return list.count > list.capacity; }))
        return std::nullopt;
    std::ranges::transform(lists, lastThatFitted_.begin(), &List::capacity);

    Result result;
    for (const Wiring& wiring : wiring_) result.counts.push_back(lists[wiring.after].count);
    const auto count = static_cast<std::size_t>(std::max(0, lists.back().count));
    std::vector<std::vector<Candidate>> candidates(job.queries.size());
    std::vector<std::vector<std::size_t>> rows(job.queries.size());
    std::size_t row = 0;
    for (const Entry& entry : readBack.values<Entry>(pending.entries, count)) {
        if (entry.candidate.group < 0 || entry.candidate.group >= countOf(job.queryOfGroup))
            fail("the GPU returned a candidate of no group; run `rankface validate`");
        const int query = job.queryOfGroup[entry.candidate.group];
        candidates[query].push_back(entry.candidate);
        rows[query].push_back(row++);
    }
    const std::vector<int> channels = readBack.values<int>(pending.landmarks, count * kLandmarkChannels);
    for (std::size_t query = 0; query < job.queries.size(); ++query) {
        result.answers.emplace_back(facesOfCandidates(job, candidates[query], [&](const std::vector<int>& indices) {
            const LandmarkNetwork& network = *job.method->landmarks();
            std::vector<nn::Activation> pixel(static_cast<std::size_t>(network.firstChannel) + kLandmarkChannels);
            std::vector<Landmarks> points;
            points.reserve(indices.size());
            for (const int index : indices) {
                std::ranges::transform(
                    std::span(channels).subspan(rows[query][index] * kLandmarkChannels, kLandmarkChannels),
                    pixel.begin() + network.firstChannel, [](int value) { return static_cast<nn::Activation>(value); });
                points.push_back(network.landmarks(candidates[query][index], pixel.data()));
            }
            return points;
        }));
    }
    return result;
}

}  // namespace rankface::gl
