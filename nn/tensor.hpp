#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace rankface::nn {

/// A real number in fixed point. The network says how many of its bits are fractional.
using Activation = std::int16_t;

/// The extent of a batch of pictures that have several values, called channels, at each pixel.
struct Shape {
    int count = 0;  ///< Pictures in the batch.
    int height = 0;
    int width = 0;
    int channels = 0;

    [[nodiscard]] int pixels() const { return count * height * width; }
    [[nodiscard]] int valuesInARow() const { return width * channels; }
    [[nodiscard]] int valuesInAPicture() const { return height * width * channels; }
    [[nodiscard]] std::size_t values() const { return static_cast<std::size_t>(pixels()) * channels; }
    bool operator==(const Shape&) const = default;
};

/// The input or the result of a layer. It owns its values, and stores them without gaps in NHWC order: picture by
/// picture, row by row, and with the channels of a pixel side by side.
template <typename Value>
class BasicTensor {
public:
    /// Vector code may read and write this many values past the end.
    static constexpr std::size_t kSlack = 32;

    BasicTensor() = default;
    explicit BasicTensor(Shape shape) { reshape(shape); }

    /// Keeps the memory where it can. The values are unspecified afterwards.
    void reshape(Shape shape) {
        shape_ = shape;
        if (values_.size() < shape.values() + kSlack) values_.resize(shape.values() + kSlack);
    }

    [[nodiscard]] const Shape& shape() const { return shape_; }
    [[nodiscard]] std::span<Value> values() { return {values_.data(), shape_.values()}; }
    [[nodiscard]] std::span<const Value> values() const { return {values_.data(), shape_.values()}; }

    /// The first channel of a pixel. Its other channels follow, and then the next pixel.
    [[nodiscard]] Value* at(int picture, int y = 0, int x = 0) { return &values_[offset(picture, y, x)]; }
    [[nodiscard]] const Value* at(int picture, int y = 0, int x = 0) const { return &values_[offset(picture, y, x)]; }

private:
    [[nodiscard]] std::size_t offset(int picture, int y, int x) const {
        return static_cast<std::size_t>((picture * shape_.height + y) * shape_.width + x) * shape_.channels;
    }

    Shape shape_;
    std::vector<Value> values_;
};

using Tensor = BasicTensor<Activation>;
using ByteTensor = BasicTensor<std::uint8_t>;

}  // namespace rankface::nn
