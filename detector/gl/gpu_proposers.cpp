#include "detector/gl/gpu_proposers.hpp"

#include "detector/gl/list_layouts.hpp"

namespace rankface::gl {
namespace {

fixed::Patch patchOf(int octave, const Sampling& sampling) {
    const auto [x, y, fractionX, fractionY] = splitOrigin(sampling);
    return {octave, x, y, fractionX, fractionY, sampling.cosine, sampling.sine};
}

void setCalibration(const gpu::Program& program, const Calibration& calibration) {
    program.set("calibration", {calibration.slope, calibration.offset});
}

/// The tables that shaders need for all the levels of a job's feature pyramid.
struct LevelTables {
    explicit LevelTables(const Job& job) {
        for (const Query& query : job.queries) {
            for (const Area& area : query.areas) {
                for (const PyramidLevel& level : area.pyramid) add(level, area.group, job.method->numberOfPyramid());
            }
        }
    }

    void add(const PyramidLevel& level, int group, int proposer) {
        inputs.push_back(level.input);
        places.push_back({.luma = patchOf(level.octave, level.luma), .chroma = patchOf(level.octave, level.chroma)});
        for (const Lattice& head : level.anchors) anchors.emplace_back(head, group, proposer, level.bounds);
    }

    std::vector<Size> inputs;
    std::vector<LevelPlaces> places;
    std::vector<SplitLattice> anchors;
};

}  // namespace

bool GpuProposers::fitDevice(const Job& job) const {
    for (const SlidingProposer& slider : job.method->sliders) {
        if (shaders_.forSliding(*slider.network).mostCells() == 0) return false;
    }
    const auto fits = [&](const PyramidLevel& level) {
        return shaders_.forPyramid(*job.method->verifier->featurePyramid).takes(level.input);
    };
    for (const Query& query : job.queries) {
        for (const Area& area : query.areas) {
            if (!std::ranges::all_of(area.pyramid, fits)) return false;
        }
    }
    return true;
}

void GpuProposers::scan(Frame& frame, const Job& job, std::span<const Area* const> areas, Recording& recording) {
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
            tiles.push_back(
                {{windows.from(tile.windows.x * stride, tile.windows.y * stride), area->group, 0, area->bounds},
                 {pixels.x, pixels.y, pixels.x + pixels.width, pixels.y + pixels.height}});
        }
        shaders_.atlasTiles.bind(kThird, tiles);
        shaders_.lists.bindStorage(kLists);
        setCalibration(shaders_.collectWindows, job.method->cascade.value().calibration);
        shaders_.collectWindows.set("tileCount", countOf(tiles));
        scanner_->steps().passes.dispatchOverAccepted(shaders_.collectWindows);
    });
}

void GpuProposers::slide(const Job& job, int slider) {
    const SlidingProposer& proposer = job.method->sliders[slider];
    const FaceNetwork& network = *proposer.network;
    nn::gl::GpuSlidingNetwork& onGpu = shaders_.forSliding(network);
    const Size mostCells{onGpu.mostCells(), onGpu.mostCells()};
    std::vector<CellTile> tiles;
    std::vector<Size> pictures;
    for (const Query& query : job.queries) {
        for (const Area& area : query.areas) {
            for (const CellGrid& grid : area.slides[slider]) {
                for (const CellGrid& tile : area.tilesOf(grid, mostCells, network.network.stride())) {
                    tiles.push_back({.lattice = {tile.lattice, area.group, slider + 1, area.bounds},
                                     .where = patchOf(tile.octave, tile.sampling)});
                    pictures.push_back(onGpu.pixelsFor(tile.cells));
                }
            }
        }
    }
    const gpu::Program& sampler = onGpu.loader(shaders_.sampleTiles);
    const gpu::Program& reader = onGpu.reader(shaders_.proposeCells);
    pyramid_.bindOctaves(sampler);
    nameChannels(reader, network);
    reader.set("least", proposer.dropBelow);
    for (int first = 0; first < countOf(tiles);) {
        sampler.set("firstTile", first);
        reader.set("firstTile", first);
        first += onGpu.layOut(std::span(pictures).subspan(first));
        shaders_.cellTiles.bind(kThird, tiles);
        onGpu.load(sampler);
        onGpu.runLayers();
        shaders_.lists.bindStorage(kLists);
        shaders_.cellTiles.bind(kThird, tiles);
        onGpu.read(reader);
    }
}

void GpuProposers::runPyramid(Frame& frame, const Job& job, const PyramidProposer& proposer) {
    const LevelTables levels(job);
    if (levels.inputs.empty()) return;
    const FeaturePyramid& network = *job.method->verifier->featurePyramid;
    nn::gl::GpuGraph& graph = shaders_.forPyramid(network);
    const gpu::Program& sampler = graph.loader(shaders_.sampleLevels);
    const gpu::Program& reader = graph.reader(shaders_.proposeAnchors);
    pyramid_.loadChroma(frame, sampler);
    pyramid_.bindOctaves(sampler);
    nameChannels(reader, network);
    setCalibration(reader, proposer.calibration);
    reader.set("least", proposer.dropBelow);
    for (int first = 0; first < countOf(levels.inputs);) {
        sampler.set("firstLevel", first);
        reader.set("firstHead", first * countOf(network.strides));
        first += graph.layOut(std::span(levels.inputs).subspan(first));
        shaders_.levelPlaces.bind(kThird, levels.places);
        graph.load(sampler);
        graph.runLayers();
        shaders_.lists.bindStorage(kLists);
        shaders_.anchors.bind(kThird, levels.anchors);
        graph.read(reader);
    }
}

void GpuProposers::propose(Frame& frame, const Job& job, Recording& recording) {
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
    if (job.method->pyramid) runPyramid(frame, job, *job.method->pyramid);
    recording.timer.charge(&StepTimes::verifier);
}

}  // namespace rankface::gl
