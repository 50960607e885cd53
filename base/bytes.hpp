#pragma once

#include <bit>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/fail.hpp"

namespace rankface {

static_assert(std::endian::native == std::endian::little, "binary files and GPU buffers are little-endian");

template <typename T>
std::string_view asChars(std::span<T> values) {
    return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

template <typename T>
void appendBytes(std::string& bytes, const T& value) {
    bytes += asChars(std::span(&value, 1));
}

/// Reads a binary file front to back, and refuses to read past its end.
class ByteReader {
public:
    /// `origin` names the file in errors.
    ByteReader(std::string_view bytes, std::string origin) : rest_(bytes), origin_(std::move(origin)) {}

    std::string_view take(std::size_t count, std::size_t elementSize = 1) {
        if (count > rest_.size() / elementSize) fail("{}: the file is cut short", origin_);
        const std::string_view taken = rest_.substr(0, count * elementSize);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    template <typename T>
    T read() {
        T value{};
        std::memcpy(&value, take(sizeof(T)).data(), sizeof(T));
        return value;
    }

    template <typename T>
    std::vector<T> readMany(std::size_t count) {
        const std::string_view bytes = take(count, sizeof(T));
        std::vector<T> values(count);
        if (count > 0) std::memcpy(values.data(), bytes.data(), bytes.size());
        return values;
    }

    [[nodiscard]] std::string_view rest() const { return rest_; }

private:
    std::string_view rest_;
    std::string origin_;
};

}  // namespace rankface
