#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "rankface/image.hpp"

namespace rankface {

enum class Element {
    packed,  ///< Bytes, four to a 32-bit word, low byte first.
    uint,
    float32,
    vec2,
    vec4,
    rgba8,
};

/// The name that messages and the manual use.
RANKFACE_API std::string_view nameOf(Element element);

constexpr std::size_t bytesOf(Element element) {
    if (element == Element::vec4) return 16;
    return element == Element::vec2 ? 8 : 4;
}

struct Vec2 {
    float x = 0;
    float y = 0;
};

struct Vec4 {
    float x = 0;
    float y = 0;
    float z = 0;
    float w = 0;
};

/// Elements are stored x fastest, then y, then z.
struct Extent {
    int width = 1;
    int height = 1;
    int depth = 1;

    [[nodiscard]] constexpr std::int64_t count() const { return std::int64_t{width} * height * depth; }
    [[nodiscard]] constexpr Size plane() const { return {width, height}; }
    bool operator==(const Extent&) const = default;
};

/// What stages read and write. It moves between memory and the GPU when it has to, and no sooner.
/// Copies share their elements. Use an array from one thread at a time.
class RANKFACE_API Array {
public:
    struct Storage;

    /// A null array, which converts to false.
    Array() = default;
    /// An array of zeros.
    Array(Element element, Extent extent);
    /// A copy of a picture, as `rgba8`.
    explicit Array(RgbaView picture);

    /// A copy of `values`, which must have exactly the size in bytes of such an array.
    template <typename Values>
    static Array of(Element element, Extent extent, const Values& values) {
        return ofBytes(element, extent, std::as_bytes(std::span(values)));
    }

    explicit operator bool() const { return storage_ != nullptr; }
    [[nodiscard]] Element element() const;
    [[nodiscard]] Extent extent() const;

    /// The elements in memory, seen as `T`: `float` also serves for the parts of a `vec2` or a `vec4`.
    template <typename T>
    [[nodiscard]] std::span<const T> values() const {
        const std::span<const std::byte> bytes = read();
        return {reinterpret_cast<const T*>(bytes.data()), bytes.size() / sizeof(T)};
    }

    /// The same, for changing them. The span is valid until a stage next uses the array.
    template <typename T>
    [[nodiscard]] std::span<T> edit() {
        const std::span<std::byte> bytes = change();
        return {reinterpret_cast<T*>(bytes.data()), bytes.size() / sizeof(T)};
    }

    /// For the library's own use.
    [[nodiscard]] const std::shared_ptr<Storage>& storage() const { return storage_; }

private:
    static Array ofBytes(Element element, Extent extent, std::span<const std::byte> bytes);
    [[nodiscard]] Storage& checked() const;
    [[nodiscard]] std::span<const std::byte> read() const;
    [[nodiscard]] std::span<std::byte> change();

    std::shared_ptr<Storage> storage_;
};

}  // namespace rankface
