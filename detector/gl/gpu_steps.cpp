#include "detector/gl/gpu_steps.hpp"

#include <cstring>

#include "base/fail.hpp"
#include "detector/gl/list_layouts.hpp"

namespace rankface::gl {
namespace {

/// Non-maximum suppression (NMS) on the GPU compares each candidate with every other. Beyond this, the CPU is quicker.
constexpr int kMostCandidates = 32'768;
/// The capacities with which lists start: that of the proposals, that of the first step, and those of later steps.
constexpr int kProposalCapacity = 2048;
constexpr int kFirstCapacity = 384;
constexpr int kLaterCapacity = 256;
/// Up to this capacity, the one work group that drops the duplicates also finds them, which saves a dispatch.
constexpr int kShortListCapacity = kFirstCapacity;
constexpr int kSegments = 32;
constexpr int kLandmarkValues = std::tuple_size_v<LandmarkNetwork::Values>;
constexpr Score kAnyScore = std::numeric_limits<Score>::min();
constexpr std::size_t kDispatchBytes = 16;

std::int64_t duplicateBytes(int capacity) {
    return std::int64_t{capacity} * capacity / 8;
}

/// Raises a capacity that is too small for so many candidates, to one and a half times their number.
void enlargeFor(int& capacity, int count) {
    if (count > capacity) capacity = roundUp(std::min(count, 2 * kMostCandidates) / 2 * 3, gpu::kGroupSize);
}

/// `words` are those that step.comp wrote for the candidate.
FaceDescription decodeLandmarks(const LandmarkNetwork& network, const Candidate& candidate,
                                std::span<const int> words) {
    LandmarkNetwork::Values values{};
    std::ranges::transform(words, values.begin(), [](int word) { return static_cast<nn::Activation>(word); });
    return network.describe(candidate, values);
}

}  // namespace

GpuSteps::GpuSteps(const Job& job, StepShaders& shaders, GpuPyramid& pyramid, GpuScanner* scanner)
    : shaders_(shaders),
      pyramid_(pyramid),
      proposers_(shaders, pyramid, scanner),
      capacities_{kProposalCapacity, kFirstCapacity} {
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
    const auto fits = [&](const PatchNetwork& network) { return shaders_.forPatches(network).mostPatches() > 0; };
    const int longest = std::ranges::max(capacities_);
    if (longest > kMostCandidates || duplicateBytes(longest) > shaders_.device.limits().storageBytes) return false;
    if (!proposers_.fitDevice(job)) return false;
    for (const Step& step : job.steps) {
        if (!fits(*step.network)) return false;
    }
    const LandmarkNetwork* landmarks = job.method->landmarks();
    return landmarks == nullptr || fits(*landmarks);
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
    shaders_.landmarks.reserve(sizeof(int) * kLandmarkValues * capacities_.back());
    shaders_.start.bind(kSecond, start);
    shaders_.lists.bindStorage(kLists);
    shaders_.dispatches.bindStorage(kThird);
    shaders_.resetLists.dispatchEach(std::max(kMostLists, countOf(seeds)));
    return sizeof header + sizeof(Entry) * (total - capacities_.back());
}

void GpuSteps::suppress(int from, int to, Score least, std::optional<Score> acceptAbove) const {
    const int capacity = capacities_[from];
    const bool isShort = capacity <= kShortListCapacity;
    if (!isShort) {
        shaders_.lists.bindStorage(kLists);
        shaders_.duplicates.bindStorage(kSecond);
        shaders_.findDuplicates.set("list", from);
        // The host does not know the list's length, so it starts work groups for the capacity. Those past the end
        // return.
        shaders_.findDuplicates.dispatchGrid(capacity / gpu::kGroupSize, std::min(kSegments, capacity / kSegments));
    }
    move(from, to, least, acceptAbove, /*findsDuplicates=*/isShort);
}

void GpuSteps::move(int from, int to, Score least, std::optional<Score> acceptAbove, bool findsDuplicates) const {
    const gpu::Program& program = shaders_.suppress;
    shaders_.lists.bindStorage(kLists);
    shaders_.duplicates.bindStorage(kSecond);
    shaders_.dispatches.bindStorage(kThird);
    program.set("findsDuplicates", findsDuplicates ? 1 : 0);
    program.set("list", from);
    program.set("least", least);
    program.set("nextList", to);
    program.set("acceptAbove", acceptAbove.value_or(std::numeric_limits<Score>::max()));
    program.set("acceptedList", acceptAbove ? lastList() : to);
    program.set("two", 2);
    program.dispatch(1);
}

int GpuSteps::batchSize(const PatchNetwork& network, int list) const {
    return std::min(capacities_[list], shaders_.forPatches(network).patchesInADispatch());
}

const gpu::Program& GpuSteps::prepareForList(const PatchNetwork& network, int list) const {
    const gpu::Program& program = shaders_.forPatches(network).prepare(shaders_.step, batchSize(network, list));
    pyramid_.bindOctaves(program);
    shaders_.lists.bindStorage(kLists);
    program.set("zoom", network.zoom);
    program.set("mirrored", 0);
    return program;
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
        if (step.dropBelow) suppress(before, after, *step.dropBelow, step.acceptAbove);
        recording.timer.charge(&StepTimes::grouping);
        const gpu::Program& program = prepareForList(*step.network, after);
        nameChannels(program, *step.network);
        program.set("weight", step.weight);
        program.set("mirrored", step.mirrored ? 1 : 0);
        program.set("firstChannels", {-1, -1, -1});
        runOnList(program, *step.network, after);
        recording.timer.charge(&StepTimes::verifier);
    }
    if (!wiring_.empty() && wiring_.back().after != lastList())
        move(wiring_.back().after, lastList(), kAnyScore, std::nullopt, /*findsDuplicates=*/false);
    if (const LandmarkNetwork* network = job.method->landmarks()) {
        const gpu::Program& program = prepareForList(*network, lastList());
        program.set("firstChannels", network->firstChannels);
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
    if (std::ranges::any_of(job.queries, [](const Query& query) { return !query.areas.empty(); })) {
        proposers_.propose(frame, job, recording);
        suppress(0, 1, kAnyScore, std::nullopt);
    }
    runSteps(job, recording);
    gpu::ReadBack& readBack = recording.readBack;
    pending.header = readBack.add(shaders_.lists, sizeof(Header));
    pending.entries = readBack.add(shaders_.lists, sizeof(Entry) * capacities_.back(), lastEntries);
    pending.landmarks = readBack.add(shaders_.landmarks, sizeof(int) * kLandmarkValues * capacities_.back());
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
    const std::vector<int> channels = readBack.values<int>(pending.landmarks, count * kLandmarkValues);
    for (std::size_t query = 0; query < job.queries.size(); ++query) {
        const auto landmarksOf = [&](const std::vector<int>& indices) {
            std::vector<FaceDescription> descriptions;
            descriptions.reserve(indices.size());
            for (const int index : indices) {
                const auto own = std::span(channels).subspan(rows[query][index] * kLandmarkValues, kLandmarkValues);
                descriptions.push_back(decodeLandmarks(*job.method->landmarks(), candidates[query][index], own));
            }
            return descriptions;
        };
        result.answers.emplace_back(facesOfCandidates(job, candidates[query], landmarksOf));
    }
    return result;
}

}  // namespace rankface::gl
