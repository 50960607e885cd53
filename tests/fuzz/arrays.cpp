#include "filters/npy.hpp"
#include "filters/run_length_file.hpp"
#include "tests/fuzz/harness.hpp"

void parseFuzzed(std::string_view bytes) {
    using namespace rankface;
    if (isNpy(bytes)) decodeNpy(bytes, "array");
    decodeRunLengthFile(bytes, "array");
}
