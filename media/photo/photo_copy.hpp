#pragma once

#include "media/copy_options.hpp"
#include "media/photo/formats.hpp"
#include "rankface/picture.hpp"

namespace rankface::media {

/// Makes the content of a file that is a copy of a photo, with the same colours, one page at a time.
class PhotoCopy {
public:
    /// Throws an `Error` if there are several pages and the format holds only one.
    PhotoCopy(const PhotoFormat& format, int pageCount, CopyOptions options);

    /// `paint` is null if there is nothing to draw. If the format stays too, the compressed picture of a photo with
    /// one page is taken over as it is.
    void add(const Picture& page, const Painter& paint);
    /// Tells the options' `onLosses` what the copy lacks.
    std::string finish();

private:
    Photo painted(const Picture& page, const Painter& paint);
    std::string copyOfOnlyPage(const Picture& page, const Painter& paint);

    const PhotoFormat& format_;
    CopyOptions options_;
    Inventory original_;                  ///< Empty if the pages come from no photo's file.
    std::unique_ptr<PageWriter> writer_;  ///< Null if there is only one page.
    std::string bytes_;
    int pagesAdded_ = 0;
};

}  // namespace rankface::media
