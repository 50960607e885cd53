#pragma once

// What every C function does with its arguments and its failures.

#include <algorithm>
#include <array>
#include <cstring>
#include <functional>
#include <span>

#include "base/fail.hpp"
#include "rankface.h"

namespace rankface::bindings {

/// Turns whatever `work` throws into a status, and keeps its message for `rankface_last_error`.
rankface_status guarded(const std::function<void()>& work) noexcept;

template <typename Value>
Value& required(Value* pointer, std::string_view name) {
    if (pointer == nullptr) fail<UsageError>("`{}` is null", name);
    return *pointer;
}

/// The place for a new handle, which stays null if the call fails.
template <typename Handle>
Handle*& cleared(Handle** place, std::string_view name) {
    return required(place, name) = nullptr;
}

/// A struct from a program that may have been compiled for another release. What it lacks is zero.
template <typename Struct>
Struct received(const Struct* given, std::string_view name) {
    constexpr std::size_t kLargest = 4096;
    std::size_t size = 0;
    std::memcpy(&size, &required(given, name), sizeof size);
    if (size < sizeof size || size > kLargest) fail<UsageError>("`{}` has no valid struct_size", name);
    const std::span bytes(reinterpret_cast<const unsigned char*>(given), size);
    const std::size_t known = std::min(size, sizeof(Struct));
    if (std::ranges::any_of(bytes.subspan(known), std::identity()))
        fail<UsageError>("`{}` sets a member that rankface {} does not have", name, rankface_version());
    Struct result{};
    std::memcpy(&result, bytes.data(), known);
    result.struct_size = sizeof result;
    return result;
}

/// What the number of a C constant stands for.
template <typename Value, std::size_t Count>
Value chosen(const std::array<Value, Count>& values, std::int32_t number, std::string_view name) {
    if (number < 0 || static_cast<std::size_t>(number) >= Count) fail<UsageError>("there is no {} {}", name, number);
    return values[number];
}

}  // namespace rankface::bindings
