#pragma once

#include <stdexcept>

/// Marks what the shared library exports. Everything else in it is hidden.
#if defined(__GNUC__)
#define RANKFACE_API __attribute__((visibility("default")))
#else
#define RANKFACE_API
#endif

namespace rankface {

/// Every failure that rankface reports. `what()` names the cause and can be shown to a user as it is.
class RANKFACE_API Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// An option or argument that could not work with any input.
class RANKFACE_API UsageError : public Error {
public:
    using Error::Error;
};

}  // namespace rankface
