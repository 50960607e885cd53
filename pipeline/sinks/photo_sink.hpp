#pragma once

#include "media/destination.hpp"
#include "media/photo/photo_copy.hpp"
#include "pipeline/frames/frame_sink.hpp"

namespace rankface::pipeline {

/// Paints the masks on each page of a photo, and writes the copy to a file or a pipe once it has all the pages.
class PhotoSink final : public FrameSink {
public:
    /// Throws an `Error` for any other kind of destination.
    PhotoSink(const std::filesystem::path& destination, int pageCount, media::CopyOptions options,
              const MaskStyle& style);

    void write(const MaskedPicture& masked) override;
    void finish() override;

private:
    /// On a pipe, a photo keeps its own format unless another is chosen.
    [[nodiscard]] const media::PhotoFormat& formatFor(const Picture& firstPage) const;

    std::filesystem::path path_;
    bool isPipe_ = false;
    int pageCount_;
    media::CopyOptions options_;
    MaskStyle style_;
    std::optional<media::PhotoCopy> copy_;  ///< Started at the first page.
};

}  // namespace rankface::pipeline
