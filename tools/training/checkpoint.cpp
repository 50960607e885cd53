#include "tools/training/checkpoint.hpp"

#include "base/arithmetic.hpp"
#include "base/bytes.hpp"
#include "base/files.hpp"

namespace rankface::training {
namespace {

constexpr std::string_view kCheckpointMagic = "rankface checkpoint 2\n";
constexpr std::string_view kMagicOfVersion1 = "rankface checkpoint 1\n";

}  // namespace

void Checkpoint::save(const std::filesystem::path& file, std::uint64_t fingerprint) const {
    std::string bytes(kCheckpointMagic);
    const std::string xml = classifier.toXml();
    appendBytes(bytes, fingerprint);
    appendBytes(bytes, mining.visits);
    appendBytes(bytes, mining.stride);
    appendBytes(bytes, mining.refillBelow);
    appendBytes(bytes, mining.passRate);
    appendBytes(bytes, std::uint64_t{xml.size()});
    bytes += xml;
    appendBytes(bytes, std::uint64_t{negatives.scores().size()});
    bytes += asChars(std::span(negatives.scores()));
    bytes += asChars(std::span(negatives.pixels()));
    appendBytes(bytes, stableHash(bytes));
    writeFile(file, bytes);
}

std::optional<Checkpoint> Checkpoint::load(const std::filesystem::path& file, std::uint64_t fingerprint, Size window) {
    if (!std::filesystem::exists(file)) return std::nullopt;
    const std::string bytes = readFile(file, 4096 * kMebibyte);
    const std::size_t bodySize = bytes.size() - std::min(bytes.size(), sizeof(std::uint64_t));
    const std::string_view body = std::string_view(bytes).substr(0, bodySize);
    const bool isVersion1 = body.starts_with(kMagicOfVersion1);
    const bool hasMagic = isVersion1 || body.starts_with(kCheckpointMagic);
    if (!hasMagic || ByteReader(bytes.substr(bodySize), "").read<std::uint64_t>() != stableHash(body)) {
        fail("{}: the checkpoint is damaged; delete it to start again", file.string());
    }
    ByteReader reader(body.substr(kCheckpointMagic.size()), file.string());
    const bool fits = reader.read<std::uint64_t>() == fingerprint;
    const MiningState mining{.visits = reader.read<std::uint64_t>(),
                             .stride = reader.read<std::int32_t>(),
                             .refillBelow = reader.read<std::int32_t>(),
                             .passRate = reader.read<double>()};
    Classifier classifier = Classifier::parse(reader.take(reader.read<std::uint64_t>()), file.string());
    if (!fits && !(isVersion1 && classifier.window == window)) {
        fail(
            "{}: the checkpoint is from other pictures or other options; go back to those, or delete it to start again",
            file.string());
    }
    Examples negatives(classifier.window);
    std::vector<Score> scores = reader.readMany<Score>(reader.read<std::uint64_t>());
    std::vector<std::uint8_t> pixels =
        reader.readMany<std::uint8_t>(scores.size() * static_cast<std::size_t>(classifier.window.area()));
    negatives.assign(std::move(pixels), std::move(scores));
    return Checkpoint{
        .classifier = std::move(classifier), .mining = mining, .negatives = std::move(negatives), .unverified = !fits};
}

}  // namespace rankface::training
