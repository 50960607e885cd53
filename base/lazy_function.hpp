#pragma once
// Calling a shared library without linking to it. FFmpeg alone brings some two hundred libraries with it, and loading
// them takes far longer than finding the faces in a photo. So they are loaded when they are first called.

#include <algorithm>
#include <array>

#include "base/system.hpp"

namespace rankface {

/// A string literal as a template argument.
template <std::size_t Length>
struct Literal {
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): that is the type of a literal
    constexpr Literal(const char (&literal)[Length]) { std::copy_n(literal, Length, text.begin()); }

    std::array<char, Length> text{};
};

/// Stands for a function of a shared library, and is called as that is. The first call loads the library, and throws
/// an `Error` that names it if it is not installed.
template <typename Function, Literal Library, Literal Name>
struct LazyFunction {
    using Pointer = Function*;

    operator Pointer() const {
        static const auto function = reinterpret_cast<Pointer>(requireInLibrary(Library.text.data(), Name.text.data()));
        return function;
    }
};

}  // namespace rankface

/// Within a namespace, hides a library's function behind a `LazyFunction` of the same name. `rankface_load_lazily` in
/// CMake tells which file the library is.
#define RANKFACE_LAZY(library, name) \
    inline constexpr ::rankface::LazyFunction<decltype(::name), RANKFACE_FILE_OF_##library, #name> name
