#include "detector/search/reach.hpp"

#include "detector/faces/geometry.hpp"

namespace rankface {

Bounds Bounds::of(const Rect& region) {
    return {.left = region.x << fixed::PLACE_BITS,
            .top = region.y << fixed::PLACE_BITS,
            .right = (region.x + region.width) << fixed::PLACE_BITS,
            .bottom = (region.y + region.height) << fixed::PLACE_BITS};
}

Rect cellsOver(const Rect& region, double pitch, double degrees) {
    const double cosine = std::cos(radians(degrees));
    const double sine = std::sin(radians(degrees));
    const Box box = toBox(region);
    const Box turned = Box::around(
        box.centreX() * cosine + box.centreY() * sine, box.centreY() * cosine - box.centreX() * sine,
        box.w * std::abs(cosine) + box.h * std::abs(sine), box.w * std::abs(sine) + box.h * std::abs(cosine));
    return enclosingRect(stretchedBox(turned, 1 / pitch, 1 / pitch));
}

}  // namespace rankface
