#include "app/gui/session/speaker.hpp"

#include <AL/al.h>
#include <AL/alc.h>

#include <deque>

#include "base/fail.hpp"
#include "base/lazy_function.hpp"
#include "media/video/sound_reader.hpp"

namespace rankface::gui {
namespace {

RANKFACE_LAZY(openal, alBufferData);
RANKFACE_LAZY(openal, alDeleteBuffers);
RANKFACE_LAZY(openal, alDeleteSources);
RANKFACE_LAZY(openal, alGenBuffers);
RANKFACE_LAZY(openal, alGenSources);
RANKFACE_LAZY(openal, alGetSourcei);
RANKFACE_LAZY(openal, alSourcePlay);
RANKFACE_LAZY(openal, alSourceQueueBuffers);
RANKFACE_LAZY(openal, alSourceStop);
RANKFACE_LAZY(openal, alSourceUnqueueBuffers);
RANKFACE_LAZY(openal, alSourcef);
RANKFACE_LAZY(openal, alcCloseDevice);
RANKFACE_LAZY(openal, alcCreateContext);
RANKFACE_LAZY(openal, alcDestroyContext);
RANKFACE_LAZY(openal, alcMakeContextCurrent);
RANKFACE_LAZY(openal, alcOpenDevice);

struct ClosingDevice {
    void operator()(ALCdevice* device) const { alcCloseDevice(device); }
};

struct DestroyingContext {
    void operator()(ALCcontext* context) const {
        alcMakeContextCurrent(nullptr);
        alcDestroyContext(context);
    }
};

}  // namespace

struct Speaker::State {
    std::unique_ptr<ALCdevice, ClosingDevice> device;
    std::unique_ptr<ALCcontext, DestroyingContext> context;
    ALuint source = 0;
    std::deque<std::int64_t> queuedFrames;  ///< For each buffer. A frame is a sample of each channel.

    [[nodiscard]] ALint property(ALenum name) const {
        ALint value = 0;
        alGetSourcei(source, name, &value);
        return value;
    }

    void deletePlayedBuffers() {
        for (ALint count = property(AL_BUFFERS_PROCESSED); count > 0; --count) {
            ALuint buffer = 0;
            alSourceUnqueueBuffers(source, 1, &buffer);
            alDeleteBuffers(1, &buffer);
            queuedFrames.pop_front();
        }
    }
};

Speaker::Speaker() : state_(std::make_unique<State>()) {
    state_->device.reset(alcOpenDevice(nullptr));
    if (state_->device) state_->context.reset(alcCreateContext(state_->device.get(), nullptr));
    if (!state_->context) fail("this computer has no sound output that can be opened");
    alcMakeContextCurrent(state_->context.get());
    alGenSources(1, &state_->source);
}

Speaker::~Speaker() {
    clear();
    alDeleteSources(1, &state_->source);
}

void Speaker::play(std::span<const std::int16_t> samples) {
    if (samples.empty()) return;
    // A source that has run dry would start again with its oldest buffer.
    const bool hasRunDry = state_->property(AL_SOURCE_STATE) != AL_PLAYING;
    state_->deletePlayedBuffers();
    ALuint buffer = 0;
    alGenBuffers(1, &buffer);
    alBufferData(buffer, AL_FORMAT_STEREO16, samples.data(), static_cast<ALsizei>(samples.size_bytes()),
                 media::SoundChunk::kRate);
    alSourceQueueBuffers(state_->source, 1, &buffer);
    state_->queuedFrames.push_back(std::ssize(samples) / media::SoundChunk::kChannels);
    if (hasRunDry) alSourcePlay(state_->source);
}

double Speaker::secondsLeft() {
    state_->deletePlayedBuffers();
    std::int64_t frames = -state_->property(AL_SAMPLE_OFFSET);
    for (const std::int64_t count : state_->queuedFrames) frames += count;
    return static_cast<double>(frames) / media::SoundChunk::kRate;
}

void Speaker::clear() {
    alSourceStop(state_->source);
    state_->deletePlayedBuffers();
}

void Speaker::setVolume(double volume) {
    alSourcef(state_->source, AL_GAIN, static_cast<float>(volume * volume));
}

}  // namespace rankface::gui
