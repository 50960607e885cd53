#include "bindings/c_boundary.hpp"

#include "base/secrets.hpp"
#include "rankface/version.hpp"

namespace rankface::bindings {
namespace {

/// Of a fixed size, so that running out of memory can be reported too.
thread_local std::array<char, 2048> lastError{};

rankface_status failed(rankface_status status, std::string_view message) noexcept {
    lastError[message.copy(lastError.data(), lastError.size() - 1)] = '\0';
    return status;
}

rankface_status outOfMemory() noexcept {
    return failed(RANKFACE_OUT_OF_MEMORY, "out of memory");
}

rankface_status failedWith(rankface_status status, const std::exception& error) noexcept {
    try {
        return failed(status, messageWithoutSecrets(error.what()));
    } catch (const std::exception&) {
        return outOfMemory();
    }
}

}  // namespace

rankface_status guarded(const std::function<void()>& work) noexcept {
    try {
        work();
        return RANKFACE_OK;
    } catch (const UsageError& error) {
        return failedWith(RANKFACE_BAD_ARGUMENT, error);
    } catch (const std::bad_alloc&) {
        return outOfMemory();
    } catch (const std::exception& error) {
        return failedWith(RANKFACE_FAILED, error);
    }
}

}  // namespace rankface::bindings

const char* rankface_last_error() {
    return rankface::bindings::lastError.data();
}

const char* rankface_version() {
    return rankface::kVersion;
}
