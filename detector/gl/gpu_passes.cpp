#include "detector/gl/gpu_passes.hpp"

#include "base/arithmetic.hpp"
#include "base/fail.hpp"

namespace rankface::gl {
namespace {

constexpr int kCoordinateBits = 14;
constexpr int kCoordinateMask = (1 << kCoordinateBits) - 1;
using ListEntry = std::array<std::int32_t, 2>;

enum StorageBinding { kCounters, kInput, kOutput, kAcceptedOrProbes };

std::vector<ListedWindow> decoded(const std::vector<ListEntry>& entries) {
    std::vector<ListedWindow> windows;
    windows.reserve(entries.size());
    for (const auto& [place, score] : entries)
        windows.push_back({place >> kCoordinateBits & kCoordinateMask, place & kCoordinateMask, score});
    return windows;
}

std::vector<int> lengthsIn(const std::vector<GpuPasses::Counter>& counters) {
    std::vector<int> lengths;
    for (std::size_t list = 1; list < counters.size(); ++list)
        lengths.push_back(static_cast<int>(counters[list].back()));
    return lengths;
}

}  // namespace

GpuPasses::GpuPasses(const gpu::Device& device, const Cascade& cascade, const ConvolutionPlan& plan)
    : device_(device), cascade_(cascade), plan_(plan), groups_(planGroups(cascade)) {
    const StageTable table(cascade, plan);
    table_.reserve(table.shape);
    table_.write(0, 0, table.shape, GL_RED_INTEGER, GL_INT, table.texels.data());
}

const gpu::Program& GpuPasses::programFor(int pass, bool probing) {
    const Group& group = groups_[pass];
    const std::pair key(group.unrolled ? pass : -1, probing);
    if (const auto found = programs_.find(key); found != programs_.end()) return found->second;
    const std::string name =
        (group.unrolled ? fmt::format("group-{}", pass) : "group-tail") + (probing ? "-probe" : "");
    return programs_.try_emplace(key, device_, name, passSource(cascade_, plan_, group, probing)).first->second;
}

void GpuPasses::begin(const Atlas& atlas, bool cutoff) {
    areaList_.clear();
    for (const auto& [tile, pixels] : atlas.tiles) {
        for (int y = 0; y < tile.windows.height; y += kAreaWindows.height) {
            for (int x = 0; x < tile.windows.width; x += kAreaWindows.width) {
                const Rect area = clipped({x, y, kAreaWindows.width, kAreaWindows.height}, tile.windows.size());
                areaList_.push_back(
                    {(pixels.x + x * cascade_.stride) | (pixels.y + y * cascade_.stride) << kCoordinateBits, area.width,
                     area.height, tile.startScore});
            }
        }
    }
    windowCount_ = atlas.windowCount;
    cutoff_ = cutoff;
    for (gpu::Buffer* list : {&lists_.front(), &lists_.back(), &accepted_})
        list->reserve(sizeof(ListEntry) * static_cast<std::size_t>(windowCount_));
    const std::vector<Counter> empty(groups_.size() + 1, {0, 1, 1, 0});
    counters_.write(std::span(empty));
}

void GpuPasses::dispatch(const gpu::Program& program, int pass, const Group& group) {
    plan_.imageVolumes > 0 ? table_.bindImage(tableUnit(plan_), GL_READ_ONLY) : table_.bindSampler(tableUnit(plan_));
    counters_.bindStorage(kCounters);
    pass == 0 ? areas_.bind(kInput, areaList_) : lists_[pass % 2].bindStorage(kInput);
    lists_[(pass + 1) % 2].bindStorage(kOutput);
    program.set("passIndex", pass);
    program.set("acceptedList", countOf(groups_));
    program.set("cutoff", cutoff_ ? 1 : 0);
    program.set("stageRange", {group.firstStage, group.endStage});
    program.set("areaCount", countOf(areaList_));
    program.set("stride", cascade_.stride);
    // The first list is also what a probe of any stage goes through, one window to an invocation.
    const bool mayBeProbed = pass == 0 && !cutoff_;
    program.set("windowsInNextGroup",
                gpu::kGroupSize * (pass + 1 < countOf(groups_) && !mayBeProbed ? groups_[pass + 1].windowsEach() : 1));
    ++dispatched_;
    if (pass == 0) return program.dispatch(countOf(areaList_));
    program.dispatchIndirect(counters_, sizeof(Counter) * static_cast<std::size_t>(pass));
}

void GpuPasses::run(int pass) {
    accepted_.bindStorage(kAcceptedOrProbes);
    dispatch(programFor(pass, false), pass, groups_[pass]);
}

std::vector<GpuPasses::Counter> GpuPasses::readCounters() const {
    std::vector<Counter> counters(groups_.size() + 1);
    counters_.read(std::span(counters));
    return counters;
}

std::vector<ListedWindow> GpuPasses::readList(const gpu::Buffer& list, int counter) const {
    const std::uint32_t length = readCounters()[counter].back();
    if (length > static_cast<std::uint32_t>(windowCount_))
        fail("the GPU listed {} of {} windows; run `rankface validate`", length, windowCount_);
    std::vector<ListEntry> entries(length);
    list.read(std::span(entries));
    return decoded(entries);
}

std::vector<ListedWindow> GpuPasses::readAccepted() const {
    return readList(accepted_, countOf(groups_));
}

std::vector<ListedWindow> GpuPasses::readSurvivors(int pass) const {
    return readList(lists_[(pass + 1) % 2], pass + 1);
}

std::vector<int> GpuPasses::survivorCounts() const {
    return lengthsIn(readCounters());
}

std::size_t GpuPasses::outcomeBytes(int capacity) const {
    return sizeof(Counter) * (groups_.size() + 1) + sizeof(ListEntry) * static_cast<std::size_t>(capacity);
}

GpuPasses::Places GpuPasses::copyOutcome(gpu::ReadBack& readBack, int capacity) const {
    capacity = std::min(capacity, windowCount_);
    return {readBack.add(counters_, outcomeBytes(0)), readBack.add(accepted_, outcomeBytes(capacity) - outcomeBytes(0)),
            capacity};
}

std::vector<int> GpuPasses::survivorCounts(const gpu::ReadBack& readBack, const Places& places) const {
    return lengthsIn(readBack.values<Counter>(places.counters, groups_.size() + 1));
}

std::vector<ListedWindow> GpuPasses::accepted(const gpu::ReadBack& readBack, const Places& places) const {
    const int count = std::clamp(survivorCounts(readBack, places).back(), 0, places.capacity);
    return decoded(readBack.values<ListEntry>(places.accepted, static_cast<std::size_t>(count)));
}

void GpuPasses::dispatchOverAccepted(const gpu::Program& program) const {
    counters_.bindStorage(kCounters);
    accepted_.bindStorage(kInput);
    program.set("acceptedList", countOf(groups_));
    program.dispatchIndirect(counters_, sizeof(Counter) * groups_.size());
}

std::vector<Probe> GpuPasses::probe(int stage) {
    const auto pass = static_cast<int>(
        std::find_if(groups_.begin(), groups_.end(), [&](const Group& group) { return stage < group.endStage; }) -
        groups_.begin());
    const auto capacity = static_cast<std::size_t>(
        std::min<std::int64_t>(windowCount_, device_.limits().storageBytes / std::int64_t{sizeof(Probe)}));
    const std::vector<Counter> before = readCounters();
    std::vector<Counter> cleared = before;
    cleared.back().front() = 0;
    counters_.write(std::span(cleared));
    probes_.reserve(capacity * sizeof(Probe));
    probes_.bindStorage(kAcceptedOrProbes);
    const gpu::Program& program = programFor(pass, true);
    program.set("probedStage", stage);
    program.set("probeCapacity", static_cast<int>(capacity));
    dispatch(program, std::min(pass, 1), {stage, stage + 1});

    std::vector<Probe> probes(std::min<std::size_t>(readCounters().back().front(), capacity));
    probes_.read(std::span(probes));
    counters_.write(std::span(before));
    return probes;
}

void GpuPasses::release() {
    lists_ = {};
    accepted_ = {};
}

}  // namespace rankface::gl
