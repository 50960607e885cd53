#include "tools/validation/rig.hpp"

#include <fmt/core.h>

#include "media/photo/photo.hpp"

namespace rankface::validation {
namespace {

Cascade atEveryPosition(Cascade cascade) {
    cascade.stride = 1;
    return cascade;
}

}  // namespace

Rig::Rig(const gpu::Device& itsDevice, Cascade expected, Cascade forGpu, GreyView itsPicture,
         std::filesystem::path folder)
    : device(itsDevice),
      cascade(atEveryPosition(std::move(expected))),
      gpuCascade(atEveryPosition(std::move(forGpu))),
      picture(itsPicture),
      dumpFolder(std::move(folder)),
      plan(gpuCascade, device.limits()),
      scan(
          planScan({.region = {0, 0, picture.width, picture.height}, .lastScale = 1, .padded = false}, cascade.window)),
      atlases(gl::layOutAtlases(scan, cascade, plan.largestAtlas)),
      pyramid(device),
      sums(device, plan) {}

void Rig::convolve(GreyView pixels, const gl::Atlas& atlas) {
    frame_.reset(pixels);
    pyramid.prepare(frame_, scan);
    sums.compute(pyramid.draw(atlas, scan, cascade.stride), atlas.size);
    sums.bind();
}

gl::GpuPasses& Rig::passes() {
    if (!passes_) passes_.emplace(device, gpuCascade, plan);
    return *passes_;
}

double Rig::differenceFromMean(int value, GreyView pixels, int x, int y, Size block) const {
    double sum = 0;
    for (int row = y; row < y + block.height; ++row) {
        for (int column = x; column < x + block.width; ++column) sum += pixels.at(column, row);
    }
    const auto area = static_cast<double>(block.area());
    return (cascade.precision == 16 ? value / area : value) - sum / area;
}

void Rig::dump(const std::string& name, const GreyImage& pixels) const {
    if (!dumpFolder.empty()) media::writePhoto(dumpFolder / (name + ".png"), toRgba(pixels));
}

std::string firstDifference(const std::vector<Window>& found, const std::vector<Window>& expected) {
    const auto [gpu, truth] = std::mismatch(found.begin(), found.end(), expected.begin(), expected.end());
    if (gpu == found.end() && truth == expected.end()) return {};
    const bool gpuIsFirst = truth == expected.end() || (gpu != found.end() && *gpu < *truth);
    const Window& first = gpuIsFirst ? *gpu : *truth;
    const auto outcome = [&](auto window, auto end) {
        const bool isThere =
            window != end && window->level == first.level && window->x == first.x && window->y == first.y;
        return isThere ? fmt::format("the score {:.4f}", toReal(window->score)) : "no window";
    };
    return fmt::format("first difference at ({}, {}) of level {}: {}, where {} is right", first.x, first.y, first.level,
                       outcome(gpu, found.end()), outcome(truth, expected.end()));
}

std::string sizeText(Size size) {
    return fmt::format("{}x{}", size.width, size.height);
}

}  // namespace rankface::validation
