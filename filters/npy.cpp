#include "filters/npy.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/arithmetic.hpp"
#include "base/bytes.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

namespace rankface {
namespace {

constexpr std::string_view kNpyMagic = "\x93NUMPY";

struct NpyLayout {
    char kind = 0;         ///< NumPy's letter: f for float, c for complex, u for unsigned, i for signed, b for bool.
    std::size_t size = 0;  ///< The bytes of one number. A complex entry consists of two numbers.
    bool bigEndian = false;
    bool columnMajor = false;
    std::vector<int> shape;
};

/// The header is a Python dictionary. This returns the value of a key, which stands between one of the characters in
/// `opens` and one of those in `closes`.
std::string_view headerValue(std::string_view header, std::string_view key, std::string_view opens,
                             std::string_view closes) {
    const std::size_t start = header.find_first_of(opens, header.find(':', header.find(key)));
    const std::size_t end = start == std::string_view::npos ? start : header.find_first_of(closes, start + 1);
    if (end == std::string_view::npos) fail("the header has no {}", key);
    return trim(header.substr(start + 1, end - start - 1));
}

NpyLayout readLayout(std::string_view header) {
    const std::string_view type = headerValue(header, "descr", "'\"", "'\"");
    constexpr std::string_view kKnown = " f4 f8 c8 c16 u1 u2 u4 u8 i1 i2 i4 i8 b1 ";
    const bool hasRightLength = type.size() == 3 || type.size() == 4;
    if (!hasRightLength || kKnown.find(fmt::format(" {} ", type.substr(1))) == std::string_view::npos)
        fail("the type '{}' is not supported", type);
    const auto entryBytes = static_cast<std::size_t>(parseInteger(type.substr(2)).value_or(1));
    NpyLayout layout{.kind = type[1],
                     .size = type[1] == 'c' ? entryBytes / 2 : entryBytes,
                     .bigEndian = type[0] == '>',
                     .columnMajor = headerValue(header, "fortran_order", ":", ",}") == "True",
                     .shape = {}};
    double count = 1;
    for (const std::string_view part : split(headerValue(header, "shape", "(", ")"), ',')) {
        if (trim(part).empty()) continue;
        const int side = parseInteger(part).value_or(0);
        count *= side;
        if (side < 1 || count > 4.0 * kMaxPixels) fail("the shape is empty or past the limits");
        layout.shape.push_back(side);
    }
    return layout;
}

double numberAt(std::string_view data, const NpyLayout& layout, std::size_t index) {
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < layout.size; ++i) {
        const std::size_t byte = layout.bigEndian ? i : layout.size - 1 - i;
        bits = bits << 8 | static_cast<std::uint8_t>(data[index * layout.size + byte]);
    }
    if (layout.kind == 'f' || layout.kind == 'c')
        return layout.size == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits)) : std::bit_cast<double>(bits);
    if (layout.kind != 'i') return static_cast<double>(bits);
    const std::size_t unused = 64 - 8 * layout.size;
    const std::int64_t signExtended = static_cast<std::int64_t>(bits << unused) >> unused;
    return static_cast<double>(signExtended);
}

/// Where the file has the entry that has this index in row-major order.
std::size_t storedIndex(const NpyLayout& layout, std::size_t index) {
    if (!layout.columnMajor) return index;
    std::size_t stored = 0;
    for (auto side = layout.shape.rbegin(); side != layout.shape.rend(); ++side) {
        stored = stored * *side + index % *side;
        index /= *side;
    }
    return stored;
}

/// The number that stands for white: pictures are stored as uint8 or uint16, and stages work from 0 to 1.
double whiteOf(const NpyLayout& layout) {
    if (layout.kind != 'u' || layout.size > 2) return 1;
    return layout.size == 1 ? std::numeric_limits<std::uint8_t>::max() : std::numeric_limits<std::uint16_t>::max();
}

Element elementFor(const NpyLayout& layout, std::optional<Element> wanted) {
    const int last = layout.shape.size() >= 3 ? layout.shape.back() : 0;
    const bool floats = layout.kind == 'f';
    if (layout.kind == 'c' || (last == 2 && wanted.value_or(Element::vec2) == Element::vec2)) return Element::vec2;
    if ((last == 3 || last == 4) && wanted != Element::float32)
        return floats || layout.size > 1 ? Element::vec4 : Element::rgba8;
    if (wanted == Element::packed && !floats) return Element::packed;
    const Element usual = floats || whiteOf(layout) > 1 ? Element::float32 : Element::uint;
    return floats || wanted.value_or(usual) != Element::uint ? Element::float32 : Element::uint;
}

Array decodeElements(std::string_view data, const NpyLayout& layout, std::optional<Element> wanted) {
    const Element element = elementFor(layout, wanted);
    std::size_t count = 1;
    for (const int side : layout.shape) count *= static_cast<std::size_t>(side);
    const std::size_t perEntry = layout.kind == 'c' ? 2 : 1;
    if (data.size() < count * perEntry * layout.size) fail("the file is cut short");

    std::vector<int> sides(layout.shape.rbegin(), layout.shape.rend());
    const bool vectors = element == Element::vec2 || element == Element::vec4 || element == Element::rgba8;
    const bool lastSideIsChannels = vectors && layout.kind != 'c';
    const bool lacksAlpha = lastSideIsChannels && sides.front() == 3;
    if (lastSideIsChannels) sides.erase(sides.begin());
    if (sides.size() > 3) fail("an array of {} dimensions is not supported", sides.size());
    sides.resize(3, 1);
    const bool looseBytes = element == Element::packed && layout.size == 1;
    Array array(element, looseBytes ? Extent{static_cast<int>(divideRoundingUp<std::size_t>(count, 4))}
                                    : Extent{sides[0], sides[1], sides[2]});

    const auto fill = [&]<typename T>(std::span<T> values, T opaque) {
        if (lacksAlpha) std::fill(values.begin(), values.end(), opaque);
        for (std::size_t index = 0; index < count * perEntry; ++index) {
            const std::size_t stored = storedIndex(layout, index / perEntry) * perEntry + index % perEntry;
            const double value = numberAt(data, layout, stored);
            if (std::is_integral_v<T> && !(value >= 0 && value <= static_cast<double>(std::numeric_limits<T>::max())))
                fail("{} does not fit {}", value, nameOf(element));
            const std::size_t target = lacksAlpha ? index + index / 3 : index;
            values[target] = static_cast<T>(std::is_integral_v<T> ? value : value / whiteOf(layout));
        }
    };
    if (looseBytes || element == Element::rgba8) {
        fill(array.edit<std::uint8_t>(), std::uint8_t{255});
    } else if (element == Element::uint || element == Element::packed) {
        fill(array.edit<std::uint32_t>(), std::uint32_t{0});
    } else {
        fill(array.edit<float>(), 1.0F);
    }
    return array;
}

}  // namespace

bool isNpy(std::string_view start) {
    return start.starts_with(kNpyMagic);
}

Array decodeNpy(std::string_view bytes, const std::string& origin, std::optional<Element> wanted) {
    if (!isNpy(bytes)) fail("{}: not a .npy file", origin);
    ByteReader reader(bytes.substr(kNpyMagic.size()), origin);
    const bool shortHeader = reader.take(2).front() == 1;
    const std::string_view header =
        reader.take(shortHeader ? reader.read<std::uint16_t>() : reader.read<std::uint32_t>());
    try {
        return decodeElements(reader.rest(), readLayout(header), wanted);
    } catch (const Error& error) {
        fail("{}: {}", origin, error.what());
    }
}

Array readNpy(const std::filesystem::path& file, std::optional<Element> wanted) {
    return decodeNpy(readFile(file, 4096 * kMebibyte), file.string(), wanted);
}

std::string npyHeader(std::string_view type, const std::vector<std::int64_t>& shape) {
    std::string dictionary =
        fmt::format("{{'descr': '{}', 'fortran_order': False, 'shape': ({},), }}", type, fmt::join(shape, ", "));
    constexpr std::size_t kBefore = kNpyMagic.size() + 4;
    // The format pads the header with spaces and a line end, so that the data starts at a multiple of 64 bytes.
    dictionary.resize(roundUp<std::size_t>(kBefore + dictionary.size() + 1, 64) - kBefore - 1, ' ');
    std::string header(kNpyMagic);
    appendBytes(header, std::uint16_t{1});
    appendBytes(header, static_cast<std::uint16_t>(dictionary.size() + 1));
    return header + dictionary + '\n';
}

std::string encodeNpy(const Array& array) {
    const Element element = array.element();
    const Extent extent = array.extent();
    std::vector<std::int64_t> shape{extent.height, extent.width};
    if (extent.depth > 1) shape.insert(shape.begin(), extent.depth);
    if (element == Element::vec2 || element == Element::vec4 || element == Element::rgba8)
        shape.push_back(element == Element::vec2 ? 2 : 4);
    std::string_view type = "<f4";
    if (element == Element::uint || element == Element::packed) type = "<u4";
    if (element == Element::rgba8) type = "|u1";
    return npyHeader(type, shape).append(asChars(array.values<char>()));
}

}  // namespace rankface
