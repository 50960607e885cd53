#include "base/system.hpp"

#include <atomic>

namespace rankface {
namespace {

std::atomic<bool> interruptSeen = false;

}  // namespace

void requestInterrupt() {
    interruptSeen = true;
}

bool interruptRequested() {
    return interruptSeen;
}

void throwIfInterrupted() {
    if (interruptSeen) throw Interrupted();
}

void forgetInterrupt() {
    interruptSeen = false;
}

}  // namespace rankface
