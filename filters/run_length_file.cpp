#include "filters/run_length_file.hpp"

#include "base/arithmetic.hpp"
#include "base/bytes.hpp"
#include "rankface/stages.hpp"

namespace rankface {
namespace {

constexpr std::string_view kRunLengthMagic = "rankface rle 1\n\n";
constexpr std::int32_t kRunLengthTile = 4096;

}  // namespace

bool isRunLengthFile(std::string_view start) {
    return start.starts_with(kRunLengthMagic);
}

std::string encodeRunLengthFile(const Array& values) {
    Chain counting = Stage("rle_count").set("block_size", kRunLengthTile) >> Stage("rle_offsets");
    const Array offsets = counting.run(Processor::cpu(), values);
    const Array encoded = Stage("rle_encode")
                              .set("block_size", kRunLengthTile)
                              .bind("values", values)
                              .bind("offsets", offsets)
                              .run(Processor::cpu());
    std::string bytes(kRunLengthMagic);
    const Extent extent = values.extent();
    for (const std::int32_t field : {extent.width, extent.height, extent.depth, kRunLengthTile})
        appendBytes(bytes, field);
    return bytes.append(asChars(offsets.values<char>())).append(asChars(encoded.values<char>()));
}

Array decodeRunLengthFile(std::string_view bytes, const std::string& origin) {
    if (!isRunLengthFile(bytes)) fail("{}: not a run-length coded file", origin);
    ByteReader reader(bytes.substr(kRunLengthMagic.size()), origin);
    const Extent extent{reader.read<std::int32_t>(), reader.read<std::int32_t>(), reader.read<std::int32_t>()};
    const auto tile = reader.read<std::int32_t>();
    try {
        Array values(Element::uint, extent);
        Stage decoder("rle_decode");
        decoder.set("block_size", tile).set("count", static_cast<double>(extent.count()));
        const auto words = [&](std::size_t count) {
            const std::vector<std::uint32_t> read = reader.readMany<std::uint32_t>(count);
            return Array::of(Element::uint, {countOf(read)}, read);
        };
        const auto tiles = static_cast<std::size_t>(divideRoundingUp<std::int64_t>(extent.count(), tile));
        decoder.bind("offsets", words(tiles + 1));
        decoder.bind("encoded", words(reader.rest().size() / 4));
        decoder.bind("restored", values);
        return decoder.run(Processor::cpu());
    } catch (const Error& error) {
        fail("{}: the file is damaged ({})", origin, error.what());
    }
}

}  // namespace rankface
