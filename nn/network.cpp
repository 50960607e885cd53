#include "nn/network.hpp"

#include <algorithm>

#include "base/fail.hpp"
#include "base/text.hpp"

namespace rankface::nn {

double Metadata::property(std::string_view name, double least, double most) const {
    const auto found = properties.find(name);
    if (found == properties.end() || found->second < least || found->second > most)
        fail("the network needs the property \"{}\", from {} to {}", name, least, most);
    return found->second;
}

int Network::inputSide() const {
    int side = 1;
    for (auto step = operators.rbegin(); step != operators.rend(); ++step) {
        if (const auto* convolution = std::get_if<Convolution>(&*step))
            side = (side - 1) * convolution->stride + convolution->kernel;
    }
    return side;
}

int Network::stride() const {
    int product = 1;
    for (const Operator& step : operators) {
        if (const auto* convolution = std::get_if<Convolution>(&step)) product *= convolution->stride;
    }
    return product;
}

bool Network::slides() const {
    return std::none_of(operators.begin(), operators.end(),
                        [](const Operator& step) { return std::holds_alternative<Standardise>(step); });
}

Output Metadata::output(std::string_view name, int channels) const {
    const auto found = outputs.find(name);
    if (found == outputs.end() || found->second.channels != channels)
        fail("the network needs an output named \"{}\" with {}", name, counted(channels, "channel"));
    return found->second;
}

}  // namespace rankface::nn
