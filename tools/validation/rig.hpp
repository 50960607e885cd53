#pragma once

#include "detector/gl/gpu_passes.hpp"
#include "detector/gl/gpu_pyramid.hpp"
#include "detector/gl/gpu_sums.hpp"
#include "rankface/model.hpp"
#include "tools/validation/report.hpp"

namespace rankface::validation {

/// The steps of the GPU back end, set up for one picture at one scale, with a window at every position.
/// The device's context must be current throughout.
struct Rig {
    Rig(const gpu::Device& itsDevice, Cascade expected, Cascade forGpu, GreyView itsPicture,
        std::filesystem::path folder);

    /// Computes the block sums of one atlas, and binds them for the passes. `pixels` must have the size of `picture`.
    void convolve(GreyView pixels, const gl::Atlas& atlas);
    /// The compiled passes, which are made at the first call.
    gl::GpuPasses& passes();

    /// The window of the picture that starts at this pixel of an atlas.
    [[nodiscard]] Window locate(const gl::Atlas& atlas, int x, int y, Score score = 0) const {
        return atlas.windowAt(x, y, score, 1);
    }
    /// How far a block's value from the GPU is from the block's true mean, in grey levels.
    [[nodiscard]] double differenceFromMean(int value, GreyView pixels, int x, int y, Size block) const;
    /// Sums of 16 bits must be exact. Means of 8 bits are rounded, so they may be off by half a grey level.
    [[nodiscard]] double allowedDifference() const { return cascade.precision == 16 ? 0 : 0.5; }
    /// Saves a picture, if there is a dump folder.
    void dump(const std::string& name, const GreyImage& pixels) const;

    const gpu::Device& device;
    Cascade cascade;
    Cascade gpuCascade;  ///< The same as `cascade`, unless a test has put a fault into it.
    GreyView picture;
    std::filesystem::path dumpFolder;
    gl::ConvolutionPlan plan;
    ScanPlan scan;
    std::vector<gl::Atlas> atlases;
    gl::GpuPyramid pyramid;
    gl::GpuSums sums;

private:
    Frame frame_;
    std::optional<gl::GpuPasses> passes_;
};

std::string sizeText(Size size);
/// The first place where two sorted lists of windows differ. Empty if they do not.
std::string firstDifference(const std::vector<Window>& found, const std::vector<Window>& expected);

// The checks. Each fills in one section.

void checkConvolution(Rig& rig, Section& section);
void checkSynthesis(Rig& rig, Section& section);
/// One run of the probes serves three sections.
void checkProbes(Rig& rig, Section& inputs, Section& slices, Section& sampling);
/// `verifier` is null for a cascade that runs alone.
void checkNetworks(const gpu::Device& device, const Verifier* verifier, GreyView picture, Section& section);
void checkImagingStages(const std::shared_ptr<gpu::Device>& device, Section& section);

}  // namespace rankface::validation
