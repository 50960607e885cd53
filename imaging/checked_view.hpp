#pragma once

#include <cstdlib>

#include "base/fail.hpp"
#include "rankface/image.hpp"

namespace rankface {

/// Returns a view that a caller of the library made, or throws if it cannot describe any pixels.
template <typename Pixel>
ImageView<Pixel> checkedView(ImageView<Pixel> view) {
    if (view.size().area() > 0 && view.pixels == nullptr) fail<UsageError>("the frame has a size but no pixels");
    if (std::abs(view.pitch) < view.width)
        fail<UsageError>("the frame's pitch of {} is less than its width of {}", view.pitch, view.width);
    checkPictureSize(view.size());
    return view;
}

}  // namespace rankface
