#include "tools/training/examples.hpp"

#include "base/arithmetic.hpp"
#include "detector/reference/reference.hpp"

namespace rankface::training {

void Examples::resize(int count) {
    pixels_.resize(offset(count));
    scores_.resize(static_cast<std::size_t>(count));
}

void Examples::assign(std::vector<std::uint8_t> pixels, std::vector<Score> scores) {
    pixels_ = std::move(pixels);
    scores_ = std::move(scores);
}

ImageView<std::uint8_t> Examples::add(Score score) {
    resize(count() + 1);
    scores_.back() = score;
    return at(count() - 1);
}

void Examples::append(const Examples& other) {
    pixels_.insert(pixels_.end(), other.pixels_.begin(), other.pixels_.end());
    scores_.insert(scores_.end(), other.scores_.begin(), other.scores_.end());
}

std::vector<std::uint8_t> Examples::outcomes(const Feature& feature, int precision, ThreadPool& pool) const {
    constexpr int kChunk = 8192;
    std::vector<std::uint8_t> result(scores_.size());
    pool.forEach(divideRoundingUp(count(), kChunk), [&](int chunk, int) {
        for (int index = chunk * kChunk; index < std::min(count(), (chunk + 1) * kChunk); ++index) {
            const reference::BlockValues values = reference::gridValues(at(index), 0, 0, feature, precision);
            result[index] = static_cast<std::uint8_t>(reference::outcome(values, feature));
        }
    });
    return result;
}

void Examples::addPredictions(const CascadeStage& stage, const std::vector<std::uint8_t>& outcomes) {
    for (int index = 0; index < count(); ++index) scores_[index] += stage.predictions[outcomes[index]];
}

void Examples::dropBelow(Score lowest) {
    int kept = count();
    for (int index = kept - 1; index >= 0; --index) {
        if (scores_[index] >= lowest) continue;
        --kept;
        if (index == kept) continue;
        scores_[index] = scores_[kept];  // The last one fills the gap, so that little memory moves.
        std::copy_n(&pixels_[offset(kept)], window_.area(), &pixels_[offset(index)]);
    }
    resize(kept);
}

}  // namespace rankface::training
