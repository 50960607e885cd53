#pragma once

#include <cstdint>
#include <vector>

#include "base/thread_pool.hpp"
#include "detector/cascade/cascade.hpp"

namespace rankface::training {

/// Windows of one class that the cascade so far has not rejected, with their scores.
class Examples {
public:
    explicit Examples(Size window) : window_(window) {}

    [[nodiscard]] int count() const { return static_cast<int>(scores_.size()); }
    [[nodiscard]] Size window() const { return window_; }
    [[nodiscard]] const std::vector<Score>& scores() const { return scores_; }
    [[nodiscard]] const std::vector<std::uint8_t>& pixels() const { return pixels_; }
    [[nodiscard]] GreyView at(int index) const { return {&pixels_[offset(index)], window_.width, window_.height}; }
    [[nodiscard]] ImageView<std::uint8_t> at(int index) {
        return {&pixels_[offset(index)], window_.width, window_.height};
    }

    /// New examples are black and have the score 0.
    void resize(int count);
    void assign(std::vector<std::uint8_t> pixels, std::vector<Score> scores);
    /// Returns the new example, for its pixels to be filled in.
    ImageView<std::uint8_t> add(Score score);
    void setScore(int index, Score score) { scores_[index] = score; }
    void append(const Examples& other);

    /// The feature's outcome for every example.
    [[nodiscard]] std::vector<std::uint8_t> outcomes(const Feature& feature, int precision, ThreadPool& pool) const;
    void addPredictions(const CascadeStage& stage, const std::vector<std::uint8_t>& outcomes);
    void dropBelow(Score lowest);

private:
    [[nodiscard]] std::size_t offset(int index) const { return static_cast<std::size_t>(index * window_.area()); }

    Size window_;
    std::vector<std::uint8_t> pixels_;
    std::vector<Score> scores_;
};

}  // namespace rankface::training
