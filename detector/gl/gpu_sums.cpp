#include "detector/gl/gpu_sums.hpp"

#include <fmt/core.h>

#include "base/arithmetic.hpp"
#include "detector/gl/shapes.hpp"
#include "embedded/detector.hpp"

namespace rankface::gl {
namespace {

constexpr Size kSumsGroup{8, gpu::kGroupSize / 8};

}  // namespace

GpuSums::GpuSums(const gpu::Device& device, const ConvolutionPlan& plan) : device_(device), plan_(plan) {
    for (const Kernel& kernel : plan.kernels) {
        programs_.emplace_back(
            device, fmt::format("sums-{}x{}", kernel.block.width, kernel.block.height),
            fmt::format(
                "#define SUMS_FORMAT rgba{0}ui\nconst int PRECISION = {0};\nconst ivec2 BLOCK = ivec2({1}, {2});\n"
                "const int FIRST_SLICE = {3};\nconst int TEXELS_EACH = {4};\n"
                "#define GROUP_COLUMNS {5}\n#define GROUP_ROWS {6}\n{7}",
                plan.precision, kernel.block.width, kernel.block.height, kernel.firstSlice,
                shapesFor(device).sumTexelsEach, kSumsGroup.width, kSumsGroup.height, embedded::sums_comp));
    }
    for (int volume = 0; volume < plan.volumeCount; ++volume)
        volumes_.emplace_back(GL_TEXTURE_3D, plan.precision == 8 ? GL_RGBA8UI : GL_RGBA16UI);
}

void GpuSums::compute(const gpu::Texture& atlas, Size atlasSize) {
    atlasSize_ = atlasSize;
    for (int volume = 0; volume < plan_.volumeCount; ++volume)
        volumes_[volume].reserve(plan_.volumeShape(volume, atlasSize));
    atlas.bindImage(1, GL_READ_ONLY);
    for (std::size_t index = 0; index < programs_.size(); ++index) {
        const Kernel& kernel = plan_.kernels[index];
        volumes_[kernel.volume].bindImage(0, GL_WRITE_ONLY);
        programs_[index].set("atlasTexels", {atlasSize.width / 4, atlasSize.height});
        programs_[index].dispatchGrid(divideRoundingUp(kernel.sliceSize(atlasSize).width,
                                                       4 * shapesFor(device_).sumTexelsEach * kSumsGroup.width),
                                      divideRoundingUp(atlasSize.height, kSumsGroup.height),
                                      index + 1 < programs_.size() ? gpu::Then::goOn : gpu::Then::wait);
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
