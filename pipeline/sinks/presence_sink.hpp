#pragma once

#include "pipeline/frames/frame_sink.hpp"

namespace rankface::pipeline {

/// Tells when people come and go, and at the end when each was there.
class PresenceSink final : public FrameSink {
public:
    struct Listener {
        std::function<void(const PresenceEvent&)> onEvent = [](const PresenceEvent&) {};
        std::function<void(const Presence&)> onFinish = [](const Presence&) {};
    };

    explicit PresenceSink(Listener listener) : listener_(std::move(listener)) {}

    void write(const MaskedPicture& masked) override {
        for (const PresenceEvent& event : presence_.see(masked.moment(), masked.faces)) listener_.onEvent(event);
    }

    void finish() override {
        for (const PresenceEvent& event : presence_.finish()) listener_.onEvent(event);
        listener_.onFinish(presence_);
    }

private:
    Listener listener_;
    Presence presence_;
};

}  // namespace rankface::pipeline
