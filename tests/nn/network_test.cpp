#include "nn/network.hpp"

#include "base/text.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

/// Two biases and 2 × 9 weights, then one bias and 2 × 4 weights.
const std::string kSmallNetwork =
    "rankface network 1\n"
    R"({"activationBits": 8, "operators": [{"type": "rescale", "centre": 128, "gain": 2}, )"
    R"({"type": "convolution", "kernel": 3, "stride": 2, "inputs": 1, "outputs": 2, "weightBits": 12, "rectified": true}, )"
    R"({"type": "convolution", "kernel": 2, "stride": 1, "inputs": 2, "outputs": 1, "weightBits": 9, "rectified": false}], )"
    R"("outputs": {"score": {"first": 0, "channels": 1}}, "properties": {"view": 1.5}})"
    "\n" +
    std::string(8 + 36 + 4 + 16, '\1');

TEST(Network, ReadsItsOperatorsAndKnowsItsGeometry) {
    const nn::Network network = nn::Network::parse(kSmallNetwork);
    ASSERT_THAT(network.operators, SizeIs(3));
    const auto& last = std::get<nn::Convolution>(network.operators.back());
    EXPECT_THAT(last.biases, ElementsAre(0x01010101));
    EXPECT_EQ(last.weights, std::vector<std::int16_t>(8, 0x0101));
    EXPECT_EQ(std::tuple(network.inputSide(), network.stride(), network.slides()), std::tuple(5, 2, true));
    EXPECT_EQ(network.properties.at("view"), 1.5);
    EXPECT_EQ(network.toReal(-384), -1.5);
    EXPECT_THAT(errorOf([&] { std::ignore = network.output("score", 2); }), HasSubstr("\"score\" with 2 channels"));
}

TEST(Network, Version2HasBytesAndBitsForEachOutput) {
    const std::string description =
        "rankface network 2\n"
        R"({"activationBits": 8, "operators": [{"type": "rescale", "centre": 128, "gain": 2}, {"type": "convolution", )"
        R"("kernel": 1, "stride": 1, "inputs": 1, "outputs": 2, "weightBytes": 1, "rectified": true, "highest": 255}], )"
        R"("outputs": {}, "properties": {}})"
        "\n";
    const std::string biases(8, '\1');
    const auto layer = std::get<nn::Convolution>(nn::Network::parse(description + biases + "\3\11\5\376").operators[1]);
    EXPECT_THAT(layer.weightBits, ElementsAre(3, 9));
    EXPECT_THAT(layer.weights, ElementsAre(5, -2));
    EXPECT_EQ(std::pair(layer.lowest, layer.highest), std::pair(0, 255));
    EXPECT_THAT(errorOf([&] { nn::Network::parse(description + biases + "\3\37\5\376"); }),
                HasSubstr("operators[1] has weights with more than 30 fractional bits"));
}

TEST(Network, RefusalsNameTheCause) {
    for (const auto& [from, to, expected] : std::vector<std::array<const char*, 3>>{
             {"rankface network", "rankface verifier", "not a rankface network"},
             {"network 1", "network 3", "newer"},
             {"\"gain\": 2}", "\"gain\": 2", "not JSON"},
             {"rescale", "softmax", "operators[0].type must be one of rescale, standardise"},
             {"\"inputs\": 2", "\"inputs\": 3", "operators[2].inputs must be a number from 2 to 2"},
             {"\"kernel\": 2", "\"kernel\": 3", "cut short"},
             {"\"kernel\": 2", "\"kernel\": 1", "more weights"},
             {"\"stride\": 1", "\"padding\": 1", "has \"padding\""},
             {"\"first\": 0", "\"first\": 1", "outputs.score.first"}}) {
        const std::string bytes = replaceAll(kSmallNetwork, from, to);
        EXPECT_THAT(errorOf([&] { nn::Network::parse(bytes); }), HasSubstr(expected));
    }
}

TEST(Network, AFileThatIsCutAnywhereIsRefused) {
    for (std::size_t length = 0; length < kSmallNetwork.size(); ++length)
        EXPECT_THROW(nn::Network::parse(kSmallNetwork.substr(0, length)), Error) << length;
}

}  // namespace
}  // namespace rankface::test
