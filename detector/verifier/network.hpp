#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/bytes.hpp"
#include "rankface/image.hpp"

namespace rankface::verifier {

/// Activations and weights are 16-bit, with 8 and 12 fractional bits. Sums are 32-bit.
inline constexpr int kActivationUnit = 256;
inline constexpr int kWeightBits = 12;
/// Every layer has a multiple of this many outputs, which fills any vector.
inline constexpr int kChannelMultiple = 16;
/// Patches that go through the layers together, and share each load of the weights.
inline constexpr int kBatch = 12;

/// A convolution without padding, over activations stored as rows of pixels of channels.
struct Layer {
    int inputSide = 0;
    int kernel = 0;
    int stride = 0;
    int inputs = 0;
    int outputs = 0;
    bool rectified = true;
    std::vector<std::int32_t> biases;
    /// Indexed by pair of taps, output, and tap within the pair: what a multiply-and-add of pairs wants.
    std::vector<std::int16_t> weights;
    /// For each output pixel of a whole batch, where its first tap is.
    std::vector<std::int32_t> firstTaps;

    [[nodiscard]] int outputSide() const { return (inputSide - kernel) / stride + 1; }
    [[nodiscard]] int tapsPerRow() const { return kernel * inputs; }
};

/// Computes `pixels` output pixels. Both give the same numbers; the second uses vector instructions.
void convolvePlainly(const Layer& layer, const std::int16_t* input, int pixels, std::int16_t* output);
void convolve(const Layer& layer, const std::int16_t* input, int pixels, std::int16_t* output);

/// What a network makes of a patch.
struct Opinion {
    double score = 0;  ///< The log of the odds that it shows a face.
    double right = 0;  ///< From the box to the face, in box sizes.
    double down = 0;
    double logScale = 0;
    double radians = 0;
    double turn = 0;  ///< Positive for a head that faces right; about 2 for a profile. Only the judge has it.

    bool operator==(const Opinion&) const = default;
};

/// One thread's memory for running networks.
struct Workspace {
    GreyImage patches;  ///< The caller puts the patches here, one below the other.
    std::vector<std::int16_t> input;
    std::vector<std::int16_t> output;
};

/// A small convolutional network in fixed point. Safe to share between threads.
class Network {
public:
    explicit Network(ByteReader& file);

    [[nodiscard]] int side() const { return layers_.front().inputSide; }
    /// One opinion for each patch in the workspace, at most `kBatch`.
    void run(Workspace& workspace, bool vectorised, std::span<Opinion> opinions) const;

private:
    std::vector<Layer> layers_;
    std::size_t largestActivation_ = 0;
};

}  // namespace rankface::verifier
