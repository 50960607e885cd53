#pragma once

#include <exception>
#include <thread>

#include "base/channel.hpp"
#include "media/source.hpp"

namespace rankface::media {

/// Decodes on a thread of its own, so that decoding overlaps detection. A live source keeps only its newest frame;
/// any other never drops one.
class ReadAhead {
public:
    /// `options` are those that the source was opened with. The source must outlive this.
    ReadAhead(Source& source, const SourceOptions& options) : ReadAhead(source, options, source.info().live) {}
    /// With `live`, it keeps only the newest frame whatever the source is.
    ReadAhead(Source& source, const SourceOptions& options, bool live);
    /// Cancels the source.
    ~ReadAhead();
    ReadAhead(const ReadAhead&) = delete;
    ReadAhead& operator=(const ReadAhead&) = delete;

    /// Null at the end. What the source threw is thrown here, after the frames that came before it.
    PicturePtr next();
    /// The pictures after that which have been decoded already. None for a live source, which may yet drop them.
    std::vector<PicturePtr> upcoming() { return live_ ? std::vector<PicturePtr>() : pictures_.peek(); }
    /// The index of the last picture that has been decoded, whether or not it has been taken.
    [[nodiscard]] std::int64_t lastIndex() const { return lastIndex_; }

private:
    bool live_;
    std::shared_ptr<std::atomic<bool>> cancelled_;
    Channel<PicturePtr> pictures_;
    std::atomic<std::int64_t> lastIndex_ = 0;
    std::exception_ptr failure_;
    std::jthread reader_;
};

}  // namespace rankface::media
