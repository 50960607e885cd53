#include "detector/gl/gpu_steps.hpp"

#include <fmt/core.h>

#include <cstring>

#include "base/fail.hpp"
#include "detector/gl/list_layouts.hpp"
#include "embedded/detector.hpp"

namespace rankface::gl {
namespace {

/// Non-maximum suppression (NMS) on the GPU compares each candidate with every other. Beyond this, the CPU is quicker.
constexpr int kMostCandidates = 32'768;
/// The capacities with which lists start: that of the proposals, that of the first step, and those of later steps.
constexpr int kProposalCapacity = 2048;
constexpr int kFirstCapacity = 384;
constexpr int kLaterCapacity = 256;
constexpr int kSegments = 32;
constexpr int kLandmarkChannels = 2 * std::tuple_size_v<Landmarks>;
constexpr Score kAnyScore = std::numeric_limits<Score>::min();
constexpr std::size_t kDispatchBytes = 16;

/// Each shader has the lists as its first storage block, and its own uses for the next two.
enum ListBinding { kLists, kSecond, kThird };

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

/// Raises a capacity that is too small for so many candidates, to one and a half times their number.
void enlargeFor(int& capacity, int count) {
    if (count > capacity) capacity = roundUp(std::min(count, 2 * kMostCandidates) / 2 * 3, gpu::kGroupSize);
}

/// The side of the square tiles in which a sliding network goes over a level.
struct TileSide {
    int cells;
    int pixels;
};

TileSide tileSideOf(const FaceNetwork& network, const gpu::Device& device) {
    const int stride = network.network.stride();
    const int cells = std::max(1, shapesFor(device).tileSide / stride);
    return {.cells = cells, .pixels = (cells - 1) * stride + network.side};
}

CellTile cellTileOf(const CellGrid& tile, const Area& area, int proposer) {
    const auto [x, y, fractionX, fractionY] = splitOrigin(tile.sampling);
    return {.lattice = {tile.lattice, area, proposer},
            .where = {tile.octave, x, y, fractionX, fractionY, tile.sampling.cosine, tile.sampling.sine},
            .cells = {tile.cells.width, tile.cells.height}};
}

/// `channels` are those that step.comp wrote for the candidate.
Landmarks decodeLandmarks(const LandmarkNetwork& network, const Candidate& candidate, std::span<const int> channels) {
    std::vector<nn::Activation> pixel(network.firstChannel);
    for (const int value : channels) pixel.push_back(static_cast<nn::Activation>(value));
    return network.landmarks(candidate, pixel.data());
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
      resources(device, shapesFor(device).network) {}

const nn::gl::GpuNetwork& StepShaders::networkFor(const PatchNetwork& network, int side) {
    return networks.try_emplace({&network, side}, resources, network.network, side).first->second;
}

GpuSteps::GpuSteps(const Job& job, StepShaders& shaders, GpuPyramid& pyramid, GpuScanner* scanner)
    : shaders_(shaders), pyramid_(pyramid), scanner_(scanner), capacities_{kProposalCapacity, kFirstCapacity} {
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
    const auto fits = [&](const PatchNetwork& network, int side) {
        return shaders_.networkFor(network, side).mostPictures() > 0;
    };
    const int longest = std::ranges::max(capacities_);
    if (longest > kMostCandidates || duplicateBytes(longest) > shaders_.device.limits().storageBytes) return false;
    for (const SlidingProposer& slider : job.method->sliders) {
        if (!fits(*slider.network, tileSideOf(*slider.network, shaders_.device).pixels)) return false;
    }
    for (const Step& step : job.steps) {
        if (!fits(*step.network, step.network->side)) return false;
    }
    const LandmarkNetwork* landmarks = job.method->landmarks();
    return landmarks == nullptr || fits(*landmarks, landmarks->side);
}

std::size_t GpuSteps::resetLists(const std::vector<Candidate>& seeds) {
    Header header;
    int total = 0;
    for (std::size_t list = 0; list < capacities_.size(); ++list) {
        header.lists.at(list) = {.count = 0, .first = total, .capacity = capacities_[list]};
        total += capacities_[list];
    }
    header.lists[1].count = countOf(seeds);
    // OpenGL wants room for one element of a block's last array even if it is empty, and may round that size up.
    std::vector<std::byte> start(sizeof header + sizeof(Entry) * (seeds.size() + 2));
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
    const gpu::Program& program = shaders_.networkFor(network, side).prepare(entryPoint, pictures);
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
    const auto [cells, side] = tileSideOf(network, shaders_.device);
    std::vector<CellTile> tiles;
    for (const Query& query : job.queries) {
        for (const Area& area : query.areas) {
            for (const CellGrid& grid : area.slides[slider]) {
                for (const CellGrid& tile : area.tilesOf(grid, {cells, cells}, stride))
                    tiles.push_back(cellTileOf(tile, area, slider + 1));
            }
        }
    }
    if (tiles.empty()) return;
    const int inABatch = std::min(countOf(tiles), shaders_.networkFor(network, side).picturesInADispatch());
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
    // The host does not know the list's length, so it starts work groups for the capacity. Those past the end return.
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
            if (area.scan.rotated) {
                scan(frame, job, std::array{&area}, recording);
            } else {
                upright.push_back(&area);
            }
        }
    }
    scan(frame, job, upright, recording);
    for (int slider = 0; slider < countOf(job.method->sliders); ++slider) slide(job, slider);
    recording.timer.charge(&StepTimes::verifier);
    findDuplicates(0);
    suppress(0, 1, kAnyScore, std::nullopt);
}

int GpuSteps::batchSize(const PatchNetwork& network, int list) const {
    return std::min(capacities_[list], shaders_.networkFor(network, network.side).picturesInADispatch());
}

const gpu::Program& GpuSteps::prepareForList(const PatchNetwork& network, int list) const {
    return prepare(shaders_.step, network, network.side, batchSize(network, list));
}

void GpuSteps::runOnList(const gpu::Program& program, const PatchNetwork& network, int list) const {
    shaders_.landmarks.bindStorage(kSecond);
    program.set("list", list);
    const int capacity = capacities_[list];
    const int batch = batchSize(network, list);
    if (batch == capacity) {
        program.set("firstIndex", 0);
        program.dispatchIndirect(shaders_.dispatches, kDispatchBytes * list);
        return;
    }
    // A full list would be too much for one dispatch. Only the GPU knows the length, so the batches cover the capacity.
    for (int first = 0; first < capacity; first += batch) {
        program.set("firstIndex", first);
        program.dispatchGrid(std::min(batch, capacity - first), 1);
    }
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
        const gpu::Program& program = prepareForList(*step.network, after);
        nameChannels(program, *step.network);
        program.set("weight", step.weight);
        program.set("mirrored", step.mirrored ? 1 : 0);
        program.set("firstLandmarkChannel", -1);
        runOnList(program, *step.network, after);
        recording.timer.charge(&StepTimes::verifier);
    }
    if (!wiring_.empty() && wiring_.back().after != lastList())
        suppress(wiring_.back().after, lastList(), kAnyScore, std::nullopt);
    if (const LandmarkNetwork* network = job.method->landmarks()) {
        const gpu::Program& program = prepareForList(*network, lastList());
        program.set("firstLandmarkChannel", network->firstChannel);
        runOnList(program, *network, lastList());
    }
    recording.timer.charge(&StepTimes::verifier);
}

bool GpuSteps::record(Frame& frame, const Job& job, Recording& recording, Pending& pending) {
    std::vector<Candidate> seeds;
    for (const Query& query : job.queries) seeds.insert(seeds.end(), query.seeds.begin(), query.seeds.end());
    enlargeFor(capacities_[1], countOf(seeds));
    if (pending.isTooLarge || !fitsDevice(job)) {
        capacities_ = lastThatFitted_;  // The next frame may have fewer candidates, and fit again.
        return false;
    }
    const std::size_t lastEntries = resetLists(seeds);
    pyramid_.load(frame);
    recording.timer.charge(&StepTimes::pyramid);
    propose(frame, job, recording);
    runSteps(job, recording);
    gpu::ReadBack& readBack = recording.readBack;
    pending.header = readBack.add(shaders_.lists, sizeof(Header));
    pending.entries = readBack.add(shaders_.lists, sizeof(Entry) * capacities_.back(), lastEntries);
    pending.landmarks = readBack.add(shaders_.landmarks, sizeof(int) * kLandmarkChannels * capacities_.back());
    return true;
}

std::optional<Result> GpuSteps::resultOf(const Job& job, const gpu::ReadBack& readBack, Pending& pending) {
    const Header header = readBack.values<Header>(pending.header, 1).front();
    if (header.strayWindow != 0) fail("the GPU returned a window outside every pyramid level; run `rankface validate`");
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
        const auto landmarksOf = [&](const std::vector<int>& indices) {
            std::vector<Landmarks> points;
            points.reserve(indices.size());
            for (const int index : indices) {
                const auto own = std::span(channels).subspan(rows[query][index] * kLandmarkChannels, kLandmarkChannels);
                points.push_back(decodeLandmarks(*job.method->landmarks(), candidates[query][index], own));
            }
            return points;
        };
        result.answers.emplace_back(facesOfCandidates(job, candidates[query], landmarksOf));
    }
    return result;
}

}  // namespace rankface::gl
