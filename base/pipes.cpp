#include "base/pipes.hpp"

#include "base/system.hpp"

namespace rankface {

void PipeWriter::writeAll(std::string_view bytes) {
    for (std::span rest(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()); !rest.empty();) {
        throwIfInterrupted();
        rest = rest.subspan(write(rest, 0.05));
    }
}

}  // namespace rankface
