#include "pipeline/frames/frame_reader.hpp"

namespace rankface::pipeline {
namespace {

constexpr std::size_t kMostFramesAhead = 4;
/// Enough for the frames that pile up while a stream's format is probed.
constexpr std::size_t kLongestBurst = 32;

}  // namespace

FrameReader::FrameReader(media::Source& source, const media::SourceOptions& options, Decoding decoding)
    : source_(source), info_(source.info()), cancelled_(options.cancelled) {
    const bool decodesAhead = info_.isLive() || (decoding == Decoding::ahead && !info_.still);
    if (decodesAhead) decoder_ = std::jthread([this] { decodeAll(); });
}

FrameReader::~FrameReader() {
    if (!decoder_.joinable()) return;
    *cancelled_ = true;
    const std::lock_guard lock(mutex_);
    ended_ = true;
    changed_.notify_all();
}

void FrameReader::decodeAll() {
    std::exception_ptr failure;
    try {
        while (PicturePtr picture = source_.next()) {
            if (!enqueue(std::move(picture))) break;
        }
    } catch (...) {
        failure = std::current_exception();
    }
    const std::lock_guard lock(mutex_);
    failure_ = failure;
    ended_ = true;
    changed_.notify_all();
}

void FrameReader::dropIfBehind() {
    if (!info_.isLive() || waiting_.empty()) return;
    // A burst from the network is worked off, but a frame that has waited longer shows that the caller is too slow.
    const bool hasWaitedTooLong = waiting_.front().sinceArrival.seconds() >= info_.jitter;
    isBehind_ = isBehind_ || hasWaitedTooLong || waiting_.size() > kLongestBurst;
    if (isBehind_) waiting_.erase(waiting_.begin(), waiting_.end() - 1);
}

bool FrameReader::enqueue(PicturePtr picture) {
    lastIndex_ = picture->index;
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return info_.isLive() || ended_ || waiting_.size() < kMostFramesAhead; });
    waiting_.push_back({std::move(picture)});
    dropIfBehind();
    changed_.notify_all();
    return !ended_;
}

PicturePtr FrameReader::dequeue() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return ended_ || !waiting_.empty(); });
    if (waiting_.empty()) {
        if (failure_) std::rethrow_exception(failure_);
        return nullptr;
    }
    dropIfBehind();
    isBehind_ = false;
    PicturePtr picture = std::move(waiting_.front().picture);
    waiting_.pop_front();
    changed_.notify_all();
    return picture;
}

PicturePtr FrameReader::next() {
    const bool decodesAhead = decoder_.joinable();
    PicturePtr picture = decodesAhead ? dequeue() : source_.next();
    if (!picture) return nullptr;
    if (!decodesAhead) lastIndex_ = picture->index;
    if (info_.isLive()) dropped_ = picture->index - taken_;
    ++taken_;
    return picture;
}

bool FrameReader::waitFor(std::chrono::milliseconds patience) {
    if (!decoder_.joinable()) return true;
    std::unique_lock lock(mutex_);
    return changed_.wait_for(lock, patience, [&] { return ended_ || !waiting_.empty(); });
}

void FrameReader::readSoundUntil(double seconds) {
    if (!decoder_.joinable()) source_.readSoundUntil(seconds);
}

}  // namespace rankface::pipeline
