#include "detector/gl/gpu_passes.hpp"

#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "embedded/detector.hpp"

namespace rankface::gl {
namespace {

constexpr int kCoordinateBits = 14;
constexpr int kCoordinateMask = (1 << kCoordinateBits) - 1;
using ListEntry = std::array<std::int32_t, 2>;

/// `Counter` in window_list.glsl.
struct Counter {
    std::array<std::uint32_t, 3> groups;
    std::int32_t count;
};
constexpr int kCounters = 128;
constexpr int kCountersInASet = 16;
constexpr std::size_t kHeaderBytes = kCounters * sizeof(Counter);

enum StorageBinding { kInput, kOutput, kAcceptedOrProbes };

std::vector<ListedWindow> decoded(const std::vector<ListEntry>& entries) {
    std::vector<ListedWindow> windows;
    windows.reserve(entries.size());
    for (const auto& [place, score] : entries)
        windows.push_back({place >> kCoordinateBits & kCoordinateMask, place & kCoordinateMask, score});
    return windows;
}

}  // namespace

GpuPasses::GpuPasses(const gpu::Device& device, const Cascade& cascade, const ConvolutionPlan& plan)
    : device_(device),
      cascade_(cascade),
      plan_(plan),
      groups_(planGroups(cascade, shapesFor(device))),
      reset_(device, "reset-windows",
             fmt::format("#define COUNTERS_IN_A_SET {}\n{}\n{}", kCountersInASet, embedded::window_list_glsl,
                         embedded::reset_windows_comp)) {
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
    return programs_.try_emplace(key, device_, name, passSource(cascade_, plan_, shapesFor(device_), group, probing))
        .first->second;
}

void GpuPasses::begin(const Atlas& atlas, bool cutoff) {
    const Size most = shapesFor(device_).firstPassWindows;
    areaList_.clear();
    for (const auto& [tile, pixels] : atlas.tiles) {
        for (int y = 0; y < tile.windows.height; y += most.height) {
            for (int x = 0; x < tile.windows.width; x += most.width) {
                const Rect area = clipped({x, y, most.width, most.height}, tile.windows.size());
                const int left = pixels.x + x * cascade_.stride;
                const int top = pixels.y + y * cascade_.stride;
                areaList_.push_back({left | top << kCoordinateBits, area.width, area.height, tile.startScore});
            }
        }
    }
    windowCount_ = atlas.windowCount;
    cutoff_ = cutoff;
    for (gpu::Buffer* list : {&lists_.front(), &lists_.back(), &accepted_})
        list->reserve(kHeaderBytes + sizeof(ListEntry) * static_cast<std::size_t>(windowCount_));
    firstCounter_ = (firstCounter_ + kCountersInASet) % kCounters;
    reset({&lists_.front(), &lists_.back(), &accepted_});
}

void GpuPasses::reset(std::array<const gpu::Buffer*, 3> lists) const {
    for (int binding = 0; binding < countOf(lists); ++binding) lists.at(binding)->bindStorage(binding);
    reset_.set("firstCounter", firstCounter_);
    reset_.dispatch(1);
}

std::size_t GpuPasses::counterOffset(int counter) const {
    return sizeof(Counter) * static_cast<std::size_t>(firstCounter_ + counter);
}

void GpuPasses::dispatch(const gpu::Program& program, int pass, const Group& group) {
    if (plan_.imageVolumes > 0) {
        table_.bindImage(tableUnit(plan_), GL_READ_ONLY);
    } else {
        table_.bindSampler(tableUnit(plan_));
    }
    if (pass == 0) {
        areas_.bind(kInput, areaList_);
    } else {
        lists_[pass % 2].bindStorage(kInput);
    }
    lists_[(pass + 1) % 2].bindStorage(kOutput);
    program.set("passIndex", pass);
    program.set("passCount", countOf(groups_));
    program.set("firstCounter", firstCounter_);
    program.set("cutoff", cutoff_ ? 1 : 0);
    program.set("stageRange", {group.firstStage, group.endStage});
    program.set("areaCount", countOf(areaList_));
    program.set("stride", cascade_.stride);
    // A pass counts the work groups for the shader that reads its list. That may be validation's probe of any stage,
    // which needs an invocation for each window.
    const bool mayBeProbed = pass == 0 && !cutoff_;
    const bool isLast = pass + 1 == countOf(groups_);
    const int windowsEach = isLast || mayBeProbed ? 1 : groups_[pass + 1].windowsEach;
    program.set("windowsInNextGroup", gpu::kGroupSize * windowsEach);
    if (pass == 0) {
        program.dispatch(countOf(areaList_));
    } else {
        program.dispatchIndirect(lists_[pass % 2], counterOffset(pass));
    }
}

void GpuPasses::run(int pass) {
    accepted_.bindStorage(kAcceptedOrProbes);
    dispatch(programFor(pass, false), pass, groups_[pass]);
}

int GpuPasses::readCount(const gpu::Buffer& list, int counter) const {
    Counter value{};
    list.read(std::span(&value, 1), counterOffset(counter));
    return value.count;
}

std::vector<ListedWindow> GpuPasses::readList(const gpu::Buffer& list, int counter) const {
    const int length = readCount(list, counter);
    if (length < 0 || length > windowCount_)
        fail("the GPU listed {} of {} windows; run `rankface validate`", length, windowCount_);
    std::vector<ListEntry> entries(static_cast<std::size_t>(length));
    list.read(std::span(entries), kHeaderBytes);
    return decoded(entries);
}

std::vector<ListedWindow> GpuPasses::readAccepted() const {
    return readList(accepted_, 0);
}

std::vector<ListedWindow> GpuPasses::readSurvivors(int pass) const {
    return readList(lists_[(pass + 1) % 2], pass + 1);
}

std::vector<int> GpuPasses::survivorCounts() const {
    gpu::ReadBack readBack;
    readBack.begin();
    const Places places = copyOutcome(readBack, 1);
    readBack.submit();
    readBack.finish();
    return survivorCounts(readBack, places);
}

GpuPasses::Places GpuPasses::copyOutcome(gpu::ReadBack& readBack, int capacity) const {
    const auto countersOf = [&](const gpu::Buffer& list) {
        return readBack.add(list, kCountersInASet * sizeof(Counter), counterOffset(0));
    };
    capacity = std::min(capacity, windowCount_);
    return {{countersOf(lists_.front()), countersOf(lists_.back()), countersOf(accepted_)},
            readBack.add(accepted_, sizeof(ListEntry) * static_cast<std::size_t>(capacity), kHeaderBytes),
            capacity};
}

std::vector<int> GpuPasses::survivorCounts(const gpu::ReadBack& readBack, const Places& places) const {
    std::vector<int> counts;
    for (std::size_t list = 1; list < groups_.size(); ++list)
        counts.push_back(readBack.values<Counter>(places.counters.at(list % 2), list + 1).back().count);
    counts.push_back(readBack.values<Counter>(places.counters.back(), 1).front().count);
    return counts;
}

std::vector<ListedWindow> GpuPasses::accepted(const gpu::ReadBack& readBack, const Places& places) const {
    const int count = std::clamp(survivorCounts(readBack, places).back(), 0, places.capacity);
    return decoded(readBack.values<ListEntry>(places.accepted, static_cast<std::size_t>(count)));
}

void GpuPasses::dispatchOverAccepted(const gpu::Program& program) const {
    accepted_.bindStorage(1);
    program.set("firstCounter", firstCounter_);
    program.dispatchIndirect(accepted_, counterOffset(0));
}

std::vector<Probe> GpuPasses::probe(int stage) {
    const auto pass = static_cast<int>(
        std::find_if(groups_.begin(), groups_.end(), [&](const Group& group) { return stage < group.endStage; }) -
        groups_.begin());
    const auto mostBytes = static_cast<std::size_t>(device_.limits().storageBytes) - kHeaderBytes;
    const std::size_t capacity = std::min(static_cast<std::size_t>(windowCount_), mostBytes / sizeof(Probe));
    probes_.reserve(kHeaderBytes + capacity * sizeof(Probe));
    reset({&probes_, &probes_, &probes_});
    probes_.bindStorage(kAcceptedOrProbes);
    const gpu::Program& program = programFor(pass, true);
    program.set("probedStage", stage);
    program.set("probeCapacity", static_cast<int>(capacity));
    dispatch(program, std::min(pass, 1), {stage, stage + 1});

    std::vector<Probe> probes(std::min(static_cast<std::size_t>(readCount(probes_, 0)), capacity));
    probes_.read(std::span(probes), kHeaderBytes);
    return probes;
}

}  // namespace rankface::gl
