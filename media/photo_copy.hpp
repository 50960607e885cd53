#pragma once

#include "media/copy_options.hpp"
#include "rankface/picture.hpp"

namespace rankface::media {

struct PaintedPage {
    PicturePtr picture;
    Painter paint;  ///< Null if there is nothing to draw.
};

/// The content of a file that is a copy of a photo, with the same colours. `nextPage` is called `pageCount` times.
/// If nothing is drawn and the format stays, the compressed picture is taken over as it is.
/// What the copy lacks is told to the options' `onLosses`. Throws if there are several pages and the format holds only
/// one.
std::string copyOfPhoto(std::string_view format, int pageCount, const std::function<PaintedPage()>& nextPage,
                        const CopyOptions& options);

}  // namespace rankface::media
