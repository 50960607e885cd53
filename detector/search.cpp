#include "detector/search.hpp"

#include "detector/cascade/gl/gl_backend.hpp"
#include "detector/cascade/reference/reference.hpp"
#include "detector/cascade/simd/cpu_backend.hpp"
#include "detector/geometry.hpp"
#include "detector/grouping.hpp"
#include "detector/verifier/gl/gpu_examiner.hpp"
#include "gpu/errors.hpp"

namespace rankface {
namespace {

constexpr double kSizeTolerance = 1.001;  // Scales are rounded to fixed point.
// Around a known face: the region, in face boxes; the change of size; how far it may have moved and be the same.
constexpr double kNearRegion = 2;
constexpr double kNearGrowth = 1.3;
constexpr double kNearOverlap = 0.15;
constexpr double kUnmovedOverlap = 0.5;

constexpr double kRingRadius = 0.4;  // In face boxes.

/// The groups of a job. Each angle has its own, so that no candidate of one can push aside a better one of another.
/// So has each known face, for the place where it is expected and for the ring around that.
constexpr int groupOfAngle(std::size_t angle) {
    return -2 - 2 * static_cast<int>(angle);
}
constexpr int groupOfKnown(std::size_t known, bool ring) {
    return 4 * static_cast<int>(known) + (ring ? 2 : 0);
}

/// The proposers know a face by the head around it, which a close crop lacks. So a face that fills the frame is
/// always proposed.
void appendCloseUps(Size frame, const SearchArea& area, int group, std::vector<Spot>& seeds) {
    for (const double share : {0.95, 0.75}) {
        const double side = share * std::min(frame.width, frame.height);
        if (side >= area.smallest && side <= area.largest)
            seeds.push_back(
                toSpot({Box::around(frame.width / 2.0, frame.height / 2.0, side, side), 0, area.degrees}, group));
    }
}

/// Where a face is expected is the best candidate there can be, and usually the only one needed. If it has moved
/// farther than a network corrects, it is near one of eight places around that.
void appendSeeds(const Face& known, std::size_t number, bool ring, std::vector<Spot>& seeds) {
    for (const int down : {-1, 0, 1}) {
        for (const int right : {-1, 0, 1}) {
            if ((right != 0 || down != 0) != ring) continue;
            Candidate seed = Candidate::of(known);
            seed.x += right * kRingRadius * known.w;
            seed.y += down * kRingRadius * known.h;
            seeds.push_back(toSpot(seed, groupOfKnown(number, ring)));
        }
    }
}

template <typename Predicate>
std::vector<Finding> inGroups(const std::vector<Finding>& all, Predicate isWanted) {
    std::vector<Finding> some;
    std::ranges::copy_if(all, std::back_inserter(some),
                         [&](const Finding& finding) { return isWanted(finding.spot.group); });
    return some;
}

std::optional<Face> closestTo(const Face& known, const std::vector<Face>& faces, double leastOverlap) {
    const auto closest = std::ranges::max_element(faces, {}, [&](const Face& face) { return overlap(face, known); });
    return closest != faces.end() && overlap(*closest, known) >= leastOverlap ? std::optional(*closest) : std::nullopt;
}

std::unique_ptr<Backend> backendFor(const Classifier& cascade, BackendKind kind, std::shared_ptr<gpu::Device> device,
                                    ThreadPool& pool) {
    if (device) return std::make_unique<gl::GlBackend>(Cascade(cascade), std::move(device));
    if (kind == BackendKind::reference) return reference::makeBackend(Cascade(cascade));
    return simd::makeBackend(Cascade(cascade), pool);
}

}  // namespace

Search::Search(const Model& model, DetectorOptions options, std::shared_ptr<gpu::Device> device)
    : scope(scopeOf(options)),
      options_(std::move(options)),
      verifier_(verifierToUse(model, options_)),
      effort_(verifier_ ? &verifier_->effort(options_.preset) : nullptr),
      cascade_(cascadeToRun(model, options_)),
      threshold_(options_.threshold.value_or(defaultThreshold(model, options_))),
      pool_(options_.threads),
      backend_(backendFor(cascade_, options_.backend, std::move(device), pool_)) {
    if (!verifier_) return;
    examiner_.emplace(*verifier_, options_.preset, *backend_, options_.backend != BackendKind::reference, pool_);
    if (auto* onGpu = dynamic_cast<gl::GlBackend*>(backend_.get()))
        gpuExaminer_ = gpu::makeOnDevice<gl::GpuExaminer>(onGpu->sharedDevice(), *verifier_, options_.preset, *onGpu);
}

Search::~Search() = default;

Frame& Search::toned(Frame& frame) {
    if (!verifier_ || verifier_->toneCurve.lines.empty() || &frame == &toned_) return frame;
    if (std::exchange(tonedFrom_, frame.serial()) != frame.serial()) toned_.reset(frame, verifier_->toneCurve);
    return toned_;
}

SearchArea Search::areaOf(Size frame, double degrees) const {
    return {.region = regionsOf(scope, frame).front(),
            .smallest = scope.minSize.value_or(std::min(usualSmallest(), scope.maxSize.value_or(usualSmallest()))),
            .largest = scope.maxSize.value_or(std::numeric_limits<double>::infinity()),
            .degrees = normalAngle(degrees)};
}

ScanRequest Search::requestFor(const SearchArea& area) const {
    ScanRequest request{.region = area.region,
                        .firstScale = area.smallest / boxWidth(),
                        .lastScale = (options_.raw ? area.smallest : area.largest) / boxWidth(),
                        .levelsPerOctave = cascade_.levelsPerOctave,
                        .degrees = area.degrees,
                        .padded = !options_.raw};
    if (effort_ == nullptr || !effort_->cascade) return request;
    // The levels are those of the preset whatever sizes are asked for, so that a wider range only adds levels.
    const double levels = cascade_.levelsPerOctave;
    const double first = std::floor(std::log2(area.smallest * kSizeTolerance / effort_->smallestFace) * levels);
    request.firstScale = effort_->smallestFace * std::exp2(first / levels) / boxWidth();
    request.lastScale *= std::exp2(0.5 / levels);
    request.leniency = effort_->cascade->leniency;
    return request;
}

std::vector<SearchArea> Search::wholeAreas(Size frame, double degrees) const {
    std::vector<SearchArea> areas;
    for (const Rect& region : regionsOf(scope, frame)) areas.emplace_back(areaOf(frame, degrees)).region = region;
    return areas;
}

Job Search::wholeJob(Size frame) const {
    constexpr int kFar = std::numeric_limits<int>::max();
    Job job;
    for (std::size_t angle = 0; angle < options_.angles.size(); ++angle) {
        for (const SearchArea& area : wholeAreas(frame, options_.angles[angle])) {
            Sweep& sweep = job.sweeps.emplace_back(Sweep{groupOfAngle(angle), {-kFar, -kFar, kFar, kFar}});
            if (const Rect& region = area.region; area.degrees != 0) {
                sweep.bounds = {region.x, region.y, region.x + region.width, region.y + region.height};
                for (int& bound : sweep.bounds) bound <<= spots::SPOT_BITS;
            }
            if (effort_->cascade) sweep.scan = planScan(requestFor(area), cascade_.window);
            for (int level = 0; level < countOf(sweep.scan.levels); ++level)
                sweep.levels.push_back(latticeOf(sweep.scan, level, cascade_));
            if (effort_->proposer && verifier_->proposer)
                sweep.grids = planCells(*verifier_->proposer, effort_->proposer->levelsPerOctave, area);
        }
        appendCloseUps(frame, areaOf(frame, options_.angles[angle]), groupOfAngle(angle), job.seeds);
    }
    return job;
}

std::optional<std::vector<Finding>> Search::examineOnGpu(Frame& frame, const Job& job) {
    if (!gpuExaminer_) return std::nullopt;
    const gpu::CurrentContext current(*gpuExaminer_.get_deleter().device);
    try {
        return gpuExaminer_->examine(frame, job, times);
    } catch (const gpu::OutOfMemory&) {
        gpuExaminer_.reset();  // The cascade alone can do with less.
        return std::nullopt;
    }
}

bool Search::wanted(const Candidate& face, Size frame) const {
    return face.score > threshold_ && face.w * kSizeTolerance >= scope.minSize.value_or(0) &&
           face.w <= scope.maxSize.value_or(kMaxSide) * kSizeTolerance &&
           std::ranges::any_of(regionsOf(scope, frame),
                               [&](const Rect& region) { return holdsCentre(toBox(region), face); });
}

std::vector<Face> Search::decide(Frame& frame, std::vector<Finding> findings) {
    std::vector<Face> faces;
    std::vector<Finding> best;
    {
        const ScopedTime timed(times, &StepTimes::grouping);
        std::ranges::sort(findings, spots::isBetter, &Finding::spot);
        std::vector<Candidate> candidates;
        for (const Finding& finding : findings)
            candidates.emplace_back(toCandidate(finding.spot)).number = static_cast<int>(&finding - findings.data());
        for (const Candidate& candidate : groupWindows(std::move(candidates))) {
            if (!wanted(candidate, frame.size())) continue;
            faces.push_back(candidate.asFace());
            best.push_back(findings[candidate.number]);
        }
    }
    const ScopedTime timed(times, &StepTimes::verifier);
    if (examiner_) examiner_->addLandmarks(frame, best);
    for (std::size_t index = 0; index < faces.size(); ++index) faces[index].landmarks = best[index].landmarks;
    return faces;
}

void Search::addLandmarks(Frame& frame, std::vector<Face>& faces) {
    if (!examiner_) return;
    std::vector<Finding> findings;
    findings.reserve(faces.size());
    for (const Face& face : faces) findings.push_back({toSpot(Candidate::of(face))});
    examiner_->addLandmarks(toned(frame), findings);
    for (std::size_t index = 0; index < faces.size(); ++index) {
        if (findings[index].landmarks) faces[index].landmarks = findings[index].landmarks;
    }
}

std::vector<Face> Search::scan(Frame& frame, const std::vector<SearchArea>& areas) {
    std::vector<Candidate> candidates;
    for (const SearchArea& area : areas) {
        const ScanPlan plan = planScan(requestFor(area), cascade_.window);
        std::vector<Candidate> found;
        appendCandidates(backend_->scan(frame, plan, times), plan, cascade_, found);
        // The corners of a turned search lie outside the region.
        std::ranges::copy_if(found, std::back_inserter(candidates), [&](const Candidate& box) {
            return area.degrees == 0 || holdsCentre(toBox(area.region), box);
        });
    }
    const ScopedTime timed(times, &StepTimes::grouping);
    std::vector<Face> faces;
    for (const Candidate& candidate : options_.raw ? std::move(candidates) : groupWindows(std::move(candidates))) {
        if (wanted(candidate, frame.size())) faces.push_back(candidate.asFace());
    }
    return faces;
}

std::optional<Face> Search::scanNear(Frame& frame, const Face& known) {
    const auto turnFrom = [&](double degrees) { return std::abs(normalAngle(degrees - known.angle)); };
    SearchArea around = areaOf(frame.size(), std::ranges::min(options_.angles, {}, turnFrom));
    around.region = clipped(enclosingRect(scaled(known, kNearRegion)), frame.size());
    around.smallest = std::max(around.smallest, known.w / kNearGrowth);
    around.largest = std::min(around.largest, std::max(around.smallest, known.w * kNearGrowth));
    return closestTo(known, scan(frame, {around}), kNearOverlap);
}

Search::Survey Search::survey(Frame& frame, bool whole, std::vector<Face> known) {
    if (frame.size().area() == 0) return {{}, [](std::size_t) { return std::nullopt; }};
    if (!examiner_) {
        std::vector<SearchArea> areas;
        for (const double degrees : options_.angles)
            std::ranges::copy(wholeAreas(frame.size(), degrees), std::back_inserter(areas));
        return {
            whole ? scan(frame, areas) : std::vector<Face>(),
            [this, &frame, known = std::move(known)](std::size_t number) { return scanNear(frame, known[number]); }};
    }

    Frame& seen = toned(frame);
    const Job job = whole ? wholeJob(seen.size()) : Job();
    Job everything = gpuExaminer_ ? job : Job();
    for (std::size_t number = 0; number < known.size() && gpuExaminer_; ++number) {
        for (const bool ring : {false, true}) appendSeeds(known[number], number, ring, everything.seeds);
    }
    std::optional<std::vector<Finding>> found = whole || !known.empty() ? examineOnGpu(seen, everything) : std::nullopt;

    Survey result;
    if (whole)
        result.faces = decide(
            seen, found ? inGroups(*found, [](int group) { return group < 0; }) : examiner_->examine(seen, job, times));
    result.near = [this, &seen, &examiner = *examiner_, known = std::move(known),
                   found = std::move(found)](std::size_t number) {
        const auto look = [&](bool ring, double leastOverlap) {
            Job seeds;
            appendSeeds(known[number], number, ring, seeds.seeds);
            const auto isOwn = [&](int group) { return group == groupOfKnown(number, ring); };
            return closestTo(known[number],
                             decide(seen, found ? inGroups(*found, isOwn) : examiner.examine(seen, seeds, times)),
                             leastOverlap);
        };
        const std::optional<Face> same = look(false, kUnmovedOverlap);
        return same ? same : look(true, kNearOverlap);
    };
    return result;
}

}  // namespace rankface
