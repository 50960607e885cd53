#pragma once

#include <cstdint>

namespace rankface {

/// SplitMix64. The standard library's distributions differ between implementations; a seed must mean one thing.
class Random {
public:
    /// Generators with different `stream`s are independent, so that parallel work does not depend on its order.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(mix(mix(seed) + stream)) {}

    std::uint64_t next() { return mix(state_ += 0x9e3779b97f4a7c15); }
    /// In [0, count).
    int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }
    /// In [low, high).
    double uniform(double low = 0, double high = 1) {
        return low + (high - low) * static_cast<double>(next() >> 11) * 0x1p-53;
    }
    bool chance(double probability) { return uniform() < probability; }
    /// Bell-shaped with the given standard deviation, and never beyond three times that.
    double bell(double deviation) {
        double sum = 0;
        for (int i = 0; i < 3; ++i) sum += uniform(-1, 1);
        return sum * deviation;
    }

private:
    static constexpr std::uint64_t mix(std::uint64_t z) {
        z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
        z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
        return z ^ (z >> 31);
    }

    std::uint64_t state_;
};

}  // namespace rankface
