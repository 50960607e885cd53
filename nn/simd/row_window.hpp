#pragma once

#include <algorithm>

#include "nn/tensor.hpp"

namespace rankface::nn::simd {

/// The rows of a feature map of bytes that have been computed and are still needed: a line buffer.
///
/// It holds the zero padding too, so that a convolution needs no test for the edges. Row −1 and the row below the last
/// are zeros, and so is one pixel between each row and the next.
class RowWindow {
public:
    /// Starts on another picture, and keeps the memory.
    void reset(Shape shape) {
        shape_ = shape;
        first_ = -1;
        end_ = 0;
        makeRoom(0);
        std::fill_n(at(-1, -1), pitch() + shape_.channels, 0);
    }

    [[nodiscard]] const Shape& shape() const { return shape_; }
    /// The first row that has not been computed.
    [[nodiscard]] int end() const { return end_; }
    [[nodiscard]] bool isComplete() const { return end_ == shape_.height; }
    [[nodiscard]] int pitch() const { return shape_.valuesInARow() + shape_.channels; }
    [[nodiscard]] std::uint8_t* at(int y, int x = 0) { return &bytes_[offset(y, x)]; }
    [[nodiscard]] const std::uint8_t* at(int y, int x = 0) const { return &bytes_[offset(y, x)]; }

    /// Adds the rows up to `newEnd` with their padding. The caller fills in their pixels.
    void extendTo(int newEnd) {
        makeRoom(newEnd + 1);
        for (int y = end_; y < newEnd; ++y) std::fill_n(at(y, shape_.width), shape_.channels, 0);
        end_ = newEnd;
        if (isComplete()) std::fill_n(at(end_), pitch(), 0);
    }

    /// Forgets the rows above `row`, and moves the others to the start of the memory.
    void dropAbove(int row) {
        row = std::min(row, end_);
        if (row <= first_) return;
        const std::uint8_t* keptEnd = at(isComplete() ? end_ + 1 : end_);
        const std::uint8_t* kept = at(row, -1);
        std::copy(kept, keptEnd, bytes_.data());
        first_ = row;
    }

private:
    [[nodiscard]] std::size_t offset(int y, int x) const {
        return static_cast<std::size_t>(y - first_) * pitch() + static_cast<std::size_t>(x + 1) * shape_.channels;
    }

    void makeRoom(int endRow) { bytes_.resize(std::max(bytes_.size(), offset(endRow, 0) + ByteTensor::kSlack)); }

    Shape shape_;
    int first_ = -1;
    int end_ = 0;
    std::vector<std::uint8_t> bytes_;
};

}  // namespace rankface::nn::simd
