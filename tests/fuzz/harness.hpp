#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "rankface/error.hpp"

/// Each harness defines this. It may throw `rankface::Error`; anything else, or a sanitizer's report, is a finding.
void parseFuzzed(std::string_view bytes);

// NOLINTNEXTLINE(readability-identifier-naming, misc-definitions-in-headers): libFuzzer's name, once in each program
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        parseFuzzed({reinterpret_cast<const char*>(data), size});
    } catch (const rankface::Error&) {
        return 0;
    }
    return 0;
}
