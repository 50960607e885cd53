#pragma once

#include "base/fail.hpp"
#include "base/system.hpp"
#include "media/source.hpp"

namespace rankface::media {

/// Runs `work`, and puts a source's name before any error, which keeps its kind.
template <typename Work>
auto naming(const std::string& name, Work work) {
    try {
        return work();
    } catch (const Interrupted&) {
        throw;
    } catch (const NotMedia& error) {
        fail<NotMedia>("{}: {}", name, error.what());
    } catch (const Error& error) {
        fail("{}: {}", name, error.what());
    }
}

}  // namespace rankface::media
