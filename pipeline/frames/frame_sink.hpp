#pragma once

#include "pipeline/frames/face_sources.hpp"

namespace rankface::pipeline {

/// Where pictures go once they have their faces: to an encoder, to crops, to printed records, to a report.
class FrameSink {
public:
    FrameSink() = default;
    virtual ~FrameSink() = default;
    FrameSink(const FrameSink&) = delete;
    FrameSink& operator=(const FrameSink&) = delete;

    /// Takes the pictures in order.
    virtual void write(const MaskedPicture& masked) = 0;
    /// Says that no more will come, and that what has come is to be kept. A sink that is destroyed without this call
    /// has seen its job fail.
    virtual void finish() {}
    /// Once any sink has had enough, the loop reads no further.
    [[nodiscard]] virtual bool hasHadEnough() const { return false; }
};

/// A sink that has nothing to finish.
class CallbackSink final : public FrameSink {
public:
    explicit CallbackSink(std::function<void(const MaskedPicture&)> callback) : callback_(std::move(callback)) {}

    void write(const MaskedPicture& masked) override { callback_(masked); }

private:
    std::function<void(const MaskedPicture&)> callback_;
};

}  // namespace rankface::pipeline
