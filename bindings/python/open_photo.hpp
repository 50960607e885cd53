#pragma once

#include "rankface/picture.hpp"

/// A photo or a frame in Python's hands. Python reads the members before `picture`, and frees it.
struct OpenPhoto {
    static OpenPhoto* of(rankface::PicturePtr picture, bool damaged) {
        const auto [width, height] = picture->size();
        return new OpenPhoto{width,          height,        damaged ? 1 : 0,   picture->wrapsAround() ? 1 : 0,
                             picture->index, picture->time, std::move(picture)};
    }

    std::int32_t width;
    std::int32_t height;
    std::int32_t damaged;
    std::int32_t wrapsAround;
    std::int64_t index;
    double time;
    rankface::PicturePtr picture;
};
