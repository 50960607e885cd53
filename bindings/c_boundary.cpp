#include "bindings/c_boundary.hpp"

#include "rankface/version.hpp"

namespace rankface::bindings {
namespace {

/// Of a fixed size, so that running out of memory can be reported too.
thread_local std::array<char, 2048> lastError{};

rankface_status failed(rankface_status status, std::string_view message) noexcept {
    lastError[message.copy(lastError.data(), lastError.size() - 1)] = '\0';
    return status;
}

}  // namespace

rankface_status guarded(const std::function<void()>& work) noexcept {
    try {
        work();
        return RANKFACE_OK;
    } catch (const UsageError& error) {
        return failed(RANKFACE_BAD_ARGUMENT, error.what());
    } catch (const std::bad_alloc&) {
        return failed(RANKFACE_OUT_OF_MEMORY, "out of memory");
    } catch (const std::exception& error) {
        return failed(RANKFACE_FAILED, error.what());
    }
}

}  // namespace rankface::bindings

const char* rankface_last_error() {
    return rankface::bindings::lastError.data();
}

const char* rankface_version() {
    return rankface::kVersion;
}
