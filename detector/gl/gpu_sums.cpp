#include "detector/gl/gpu_sums.hpp"

#include <fmt/core.h>

#include "base/arithmetic.hpp"
#include "detector/gl/shapes.hpp"
#include "embedded/detector.hpp"

namespace rankface::gl {
namespace {

constexpr Size kSumsGroup{8, gpu::kGroupSize / 8};

std::string sumsSource(const ConvolutionPlan& plan, int volume, int texelsEach) {
    int widest = 1;
    int number = 0;
    std::string calls;
    for (const Kernel& kernel : plan.kernels) {
        if (kernel.volume != volume) continue;
        widest = std::max(widest, kernel.block.width);
        calls += fmt::format("    if (number == {}) sumBlocks(ivec2({}, {}), {});\n", number++, kernel.block.width,
                             kernel.block.height, kernel.firstSlice);
    }
    return fmt::format(
        "#define SUMS_FORMAT rgba{0}ui\nconst int PRECISION = {0};\nconst int WIDEST_BLOCK = {1};\n"
        "const int TEXELS_EACH = {2};\n#define GROUP_COLUMNS {3}\n#define GROUP_ROWS {4}\n{5}\n"
        "void sumKernel(int number) {{\n{6}}}\n",
        plan.precision, widest, texelsEach, kSumsGroup.width, kSumsGroup.height, embedded::sums_comp, calls);
}

}  // namespace

GpuSums::GpuSums(const gpu::Device& device, const ConvolutionPlan& plan)
    : device_(device), plan_(plan), texelsEach_(shapesFor(device).sumTexelsEach) {
    for (int volume = 0; volume < plan.volumeCount; ++volume) {
        programs_.emplace_back(device, fmt::format("sums-{}", volume), sumsSource(plan, volume, texelsEach_));
        volumes_.emplace_back(GL_TEXTURE_3D, plan.precision == 8 ? GL_RGBA8UI : GL_RGBA16UI);
    }
}

void GpuSums::compute(const gpu::Texture& atlas, Size atlasSize) {
    atlasSize_ = atlasSize;
    for (int volume = 0; volume < plan_.volumeCount; ++volume)
        volumes_[volume].reserve(plan_.volumeShape(volume, atlasSize));
    atlas.bindImage(1, GL_READ_ONLY);
    for (int volume = 0; volume < plan_.volumeCount; ++volume) {
        const int groupsAcross =
            divideRoundingUp(plan_.volumeShape(volume, atlasSize).width, texelsEach_ * kSumsGroup.width);
        const auto kernels = static_cast<int>(std::ranges::count(plan_.kernels, volume, &Kernel::volume));
        const gpu::Program& program = programs_[volume];
        volumes_[volume].bindImage(0, GL_WRITE_ONLY);
        program.set("atlasTexels", {atlasSize.width / 4, atlasSize.height});
        program.set("groupsAcross", groupsAcross);
        program.dispatchGrid(groupsAcross * kernels, divideRoundingUp(atlasSize.height, kSumsGroup.height));
    }
}

void GpuSums::bind() const {
    for (int volume = 0; volume < plan_.volumeCount; ++volume) {
        if (volume < plan_.imageVolumes) {
            volumes_[volume].bindImage(volume, GL_READ_ONLY);
        } else {
            volumes_[volume].bindSampler(volume);
        }
    }
}

Image<std::uint16_t> GpuSums::readSlice(const Kernel& kernel, int shiftX, int shiftY) {
    if (!reader_) reader_.emplace(device_, "read-slice", std::string(embedded::read_slice_comp));
    const Size sums = kernel.sliceSize(atlasSize_);
    Image<std::uint16_t> slice({roundUp(sums.width, 4), sums.height});
    const std::span values(slice.view().pixels, slice.pixels().size());
    readBack_.reserve(values.size_bytes());
    readBack_.bindStorage(0);
    volumes_[kernel.volume].bindSampler(0);
    reader_->set("extent", {slice.width() / 4, slice.height(), kernel.sliceOf(shiftX, shiftY)});
    reader_->dispatchEach(slice.size().area() / 4);
    readBack_.read(values);
    return slice;
}

}  // namespace rankface::gl
