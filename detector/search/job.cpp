#include "detector/search/job.hpp"

#include "detector/faces/geometry.hpp"
#include "detector/search/options.hpp"

namespace rankface {
namespace {

constexpr double kSizeTolerance = 1.001;  // Scales are rounded to fixed point.
// Around a known face: the region, in face boxes; the change of size; how far it may have moved and be the same.
constexpr double kNearRegion = 2;
constexpr double kNearGrowth = 1.3;
constexpr double kNearIou = 0.15;
constexpr double kUnmovedIou = 0.5;
constexpr double kRingRadius = 0.4;  // In face boxes.
/// Each part of a search has a rim to work out, so parts that add up to this much cost as much as the whole.
constexpr double kShareWorthSearchingWhole = 0.7;

Reach reachOf(const Job& job, const Rect& region, double degrees) {
    const double usual = job.method->smallestFace;
    return {region, job.scope.minSize.value_or(std::min(usual, job.scope.maxSize.value_or(usual))),
            job.scope.maxSize.value_or(std::numeric_limits<double>::infinity()), normalAngle(degrees)};
}

std::vector<CellGrid> planCells(const SlidingProposer& slider, const Reach& area) {
    const FaceNetwork& proposer = *slider.network;
    const int levelsPerOctave = slider.levelsPerOctave;
    const double largest = area.widestInRegion();
    const double faceSide = proposer.side / proposer.view;
    const double smallestOfScale = proposer.narrowestFace();
    const int stride = proposer.network.stride();
    std::vector<CellGrid> grids;
    for (double level = std::floor(std::log2(area.smallest / slider.firstFace) * levelsPerOctave);
         largest >= area.smallest; ++level) {
        const double step = slider.firstFace / smallestOfScale * std::exp2(level / levelsPerOctave);
        if (step * smallestOfScale > largest) break;
        const Rect cells = cellsOver(area.region, step * stride, area.degrees);
        checkPictureSize(cells.size());
        const auto centreOf = [&](int column) {
            return pointIn(Box::around(0, 0, step * stride, step * stride), area.degrees, column + 0.5, 0.5);
        };
        const FacePoint first = centreOf(0);
        const int octave = octaveFor(step);
        const double shrink = std::ldexp(1, -octave);
        const CellGrid fromCorner{
            octave,
            Sampling::anchored(proposer.side / 2.0, proposer.side / 2.0, first.x * shrink, first.y * shrink,
                               step * shrink, area.degrees),
            Lattice::through({Box::around(first.x, first.y, step * faceSide, step * faceSide), 0, area.degrees},
                             centreOf(1)),
            {}};
        grids.push_back(fromCorner.part(cells, stride));
    }
    return grids;
}

Lattice latticeOf(const ScanPlan& plan, int level, const Classifier& cascade) {
    Box face = stretchedBox(cascade.faceBox, cascade.window.width, cascade.window.height);
    const Box first = boxInFrame(plan, level, face);
    ++face.x;
    const Box next = boxInFrame(plan, level, face);
    return Lattice::through({first, 0, plan.degrees}, {next.centreX(), next.centreY()});
}

ScanRequest requestFor(const Method& method, const Reach& reach) {
    ScanRequest request{.region = reach.region,
                        .firstScale = reach.smallest / method.faceInWindow(),
                        .lastScale = (method.raw ? reach.smallest : reach.largest) / method.faceInWindow(),
                        .levelsPerOctave = method.classifier.levelsPerOctave,
                        .degrees = reach.degrees,
                        .padded = !method.raw};
    if (!method.cascade) return request;
    // The levels are those of the preset whatever sizes are asked for, so that a wider range only adds levels.
    const double levels = request.levelsPerOctave;
    const double smallest = std::max(reach.smallest, method.cascade->smallestFace);
    const double first = std::floor(std::log2(smallest * kSizeTolerance / method.smallestFace) * levels);
    request.firstScale = method.smallestFace * std::exp2(first / levels) / method.faceInWindow();
    request.lastScale *= std::exp2(0.5 / levels);
    request.leniency = method.cascade->leniency;
    return request;
}

Area areaOf(const Job& job, const Reach& reach, int group) {
    const Method& method = *job.method;
    Area area{group, reach.region, reach.degrees != 0 ? Bounds::of(reach.region) : Bounds()};
    if (method.cascade || !method.verifier) area.scan = planScan(requestFor(method, reach), method.classifier.window);
    for (int level = 0; method.cascade && level < countOf(area.scan.levels); ++level)
        area.levels.push_back(latticeOf(area.scan, level, method.classifier));
    for (const SlidingProposer& slider : method.sliders) area.slides.push_back(planCells(slider, reach));
    if (method.pyramid) area.pyramid = planPyramid(*method.verifier->featurePyramid, *method.pyramid, reach, job.frame);
    return area;
}

/// Joins rectangles for as long as that adds no area.
std::vector<Rect> joinedWhereCheaper(const std::vector<Rect>& rects) {
    std::vector<Rect> joined;
    for (Rect rect : rects) {
        for (auto other = joined.begin(); other != joined.end();) {
            const Rect both = enclosingRect(boxAround(toBox(rect), toBox(*other)));
            if (both.size().area() > rect.size().area() + other->size().area()) {
                ++other;
                continue;
            }
            rect = both;
            joined.erase(other);
            other = joined.begin();
        }
        joined.push_back(rect);
    }
    return joined;
}

/// Where the band of sizes ends that has this width in it. A band is what one level of the proposers is there for.
double endOfBand(const Method& method, double width) {
    if (method.pyramid) return width * method.pyramid->levelRatio;
    const double firstOctave = method.sliders.empty() ? method.smallestFace : method.sliders.front().firstFace;
    return firstOctave * std::exp2(std::floor(std::log2(width * kSizeTolerance / firstOctave)) + 1);
}

/// The parts of a reach that hold every face which touches one of the regions. The larger a face, the farther its
/// centre may be from them, so each band of sizes has parts of its own.
std::vector<Reach> partsTouching(const Method& method, Reach all, std::span<const Rect> regions) {
    const Box bounds = toBox(all.region);
    std::vector<Reach> parts;
    while (all.smallest <= all.largest) {
        const double nextBand = endOfBand(method, all.smallest);
        std::vector<Rect> grown;
        for (const Rect& region : regions) {
            const Box box = toBox(region);
            const Box wider = Box::around(box.centreX(), box.centreY(), box.w + nextBand, box.h + nextBand);
            const Rect inside =
                clipped(enclosingRect({wider.x - bounds.x, wider.y - bounds.y, wider.w, wider.h}), all.region.size());
            if (!inside.empty())
                grown.push_back({inside.x + all.region.x, inside.y + all.region.y, inside.width, inside.height});
        }
        grown = joinedWhereCheaper(grown);
        double area = 0;
        for (const Rect& rect : grown) area += static_cast<double>(rect.size().area());
        if (area >= kShareWorthSearchingWhole * bounds.w * bounds.h || method.raw) {
            parts.push_back(all);
            break;
        }
        if (nextBand > 2 * std::max(bounds.w, bounds.h)) break;
        for (const Rect& rect : grown)
            parts.push_back({rect, all.smallest, std::min(all.largest, nextBand / kSizeTolerance), all.degrees});
        all.smallest = nextBand;
    }
    return parts;
}

/// Returns the number of a new group, which belongs to the job's last query.
int addGroup(Job& job) {
    job.queryOfGroup.push_back(countOf(job.queries) - 1);
    return countOf(job.queryOfGroup) - 1;
}

}  // namespace

std::vector<CellGrid> Area::tilesOf(const CellGrid& grid, Size most, int stride) const {
    const bool isTurned = grid.lattice.angle != 0;
    std::vector<CellGrid> tiles;
    for (int top = 0; top < grid.cells.height; top += most.height) {
        const int height = std::min(most.height, grid.cells.height - top);
        const auto matters = [&](int column) {
            for (int row = top; isTurned && row < top + height; ++row) {
                // A network moves a candidate by less than its side.
                if (bounds.holds(grid.lattice.at(column, row, 0, 0, 0), grid.lattice.side)) return true;
            }
            return !isTurned;
        };
        int left = 0;
        int right = grid.cells.width;
        while (left < right && !matters(left)) ++left;
        while (left < right && !matters(right - 1)) --right;
        if (left == right) continue;
        const int width = divideRoundingUp(right - left, divideRoundingUp(right - left, most.width));
        for (; left < right; left += width)
            tiles.push_back(grid.part({left, top, std::min(width, right - left), height}, stride));
    }
    return tiles;
}

std::optional<Face> NearSearch::find(const std::function<std::vector<Face>(int)>& facesOf) const {
    for (const auto& [query, leastIou] : attempts) {
        const std::vector<Face> faces = facesOf(query);
        const auto closest = std::ranges::max_element(faces, {}, [&](const Face& face) { return iou(face, known); });
        if (closest != faces.end() && iou(*closest, known) >= leastIou) return *closest;
    }
    return std::nullopt;
}

Job::Job(MethodPtr itsMethod, Scope itsScope, Size itsFrame)
    : method(std::move(itsMethod)),
      scope(std::move(itsScope)),
      frame(itsFrame),
      steps(method->steps),
      threshold(method->threshold),
      narrowestFace(scope.minSize.value_or(0)) {}

int Job::addWholeFrame(std::span<const double> angles) {
    return addRegions(std::array{Rect{0, 0, frame.width, frame.height}}, angles);
}

int Job::addRegions(std::span<const Rect> regions, std::span<const double> angles, std::optional<double> widestFace) {
    Query& query = queries.emplace_back();
    if (frame.area() == 0 || regions.empty()) angles = {};
    for (const double degrees : angles) {
        // Each angle has a group of its own, so that no candidate of one can push aside a better one of another.
        const int group = addGroup(*this);
        Reach reach;
        for (const Rect& allowed : regionsOf(scope, frame)) {
            reach = reachOf(*this, allowed, degrees);
            if (widestFace) reach.largest = std::min(reach.largest, std::max(reach.smallest, *widestFace));
            for (const Reach& part : partsTouching(*method, reach, regions))
                query.areas.push_back(areaOf(*this, part, group));
        }
        // The proposers know a face by the head around it, which a close crop lacks. So a face that fills the frame is
        // always proposed.
        for (const double share : {0.95, 0.75}) {
            const double side = share * std::min(frame.width, frame.height);
            const Box middle = Box::around(frame.width / 2.0, frame.height / 2.0, side, side);
            const Face closeUp{middle, method->closeUpScore, reach.degrees};
            if (method->verifier && side >= reach.smallest && side <= reach.largest)
                query.seeds.push_back(toCandidate(closeUp, group));
        }
    }
    return countOf(queries) - 1;
}

NearSearch Job::addNear(const Face& known, std::span<const double> angles) {
    NearSearch near{known};
    if (frame.area() == 0) return near;
    const auto addAttempt = [&](double leastIou) {
        near.attempts.push_back({countOf(queries), leastIou});
        queries.push_back({.optional = true});
        return addGroup(*this);
    };
    if (!method->verifier) {
        const auto turnFrom = [&](double degrees) { return std::abs(normalAngle(degrees - known.angle)); };
        Reach around = reachOf(*this, clipped(enclosingRect(scaled(known, kNearRegion)), frame),
                               std::ranges::min(angles, {}, turnFrom));
        around.smallest = std::max(around.smallest, known.w / kNearGrowth);
        around.largest = std::min(around.largest, std::max(around.smallest, known.w * kNearGrowth));
        const int group = addAttempt(kNearIou);
        queries.back().areas = {areaOf(*this, around, group)};
        return near;
    }
    // Where a face is expected is the best candidate there can be, and usually the only one needed. If it has moved
    // farther than a network corrects, it is near one of eight places around that.
    const int unmoved = addAttempt(kUnmovedIou);
    queries.back().seeds = {toCandidate(known, unmoved)};
    const int ring = addAttempt(kNearIou);
    for (const int down : {-1, 0, 1}) {
        for (const int right : {-1, 0, 1}) {
            Face moved = known;
            moved.x += right * kRingRadius * known.w;
            moved.y += down * kRingRadius * known.h;
            if (right != 0 || down != 0) queries.back().seeds.push_back(toCandidate(moved, ring));
        }
    }
    return near;
}

Job Job::forLandmarks(MethodPtr method, Size frame, std::span<const Face> faces) {
    Job job(std::move(method), {}, frame);
    job.steps = {};
    job.wantsAll = true;
    for (const Face& face : faces) {
        Query& query = job.queries.emplace_back();
        query.seeds = {toCandidate(face, addGroup(job))};
    }
    return job;
}

Job Job::only(int query) const {
    Job job(method, scope, frame);
    job.queries = {{.areas = queries[query].areas, .seeds = queries[query].seeds}};
    job.queryOfGroup.assign(queryOfGroup.size(), 0);
    job.threshold = threshold;
    job.narrowestFace = narrowestFace;
    job.timed = timed;
    return job;
}

bool Job::wants(const Face& face) const {
    if (wantsAll) return true;
    const bool hasTheSize =
        face.w * kSizeTolerance >= narrowestFace && face.w <= scope.maxSize.value_or(kMaxSide) * kSizeTolerance;
    return face.score > threshold && hasTheSize && hasInScope(face);
}

bool Job::hasInScope(const Box& box) const {
    const std::optional<Box> counted = method->pyramid ? partInPicture(box, frame) : box;
    const auto holdsIt = [&](const Rect& region) { return holdsCentre(toBox(region), *counted); };
    return counted && std::ranges::any_of(regionsOf(scope, frame), holdsIt);
}

ScanPlan Job::uprightScan() const {
    return planScan(requestFor(*method, reachOf(*this, regionsOf(scope, frame).front(), 0)), method->classifier.window);
}

}  // namespace rankface
