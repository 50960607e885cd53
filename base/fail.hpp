#pragma once

#include <fmt/core.h>

#include <utility>

#include "rankface/error.hpp"

namespace rankface {

/// Throws an error with a formatted message.
template <typename Kind = Error, typename... Args>
[[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) {
    throw Kind(fmt::format(format, std::forward<Args>(args)...));
}

}  // namespace rankface
