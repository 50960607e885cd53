#include "hiding/id_tags.hpp"

#include <string>
#include <string_view>

#include "base/arithmetic.hpp"
#include "imaging/boxes.hpp"

namespace rankface {
namespace {

// Digits are made of dots, with one dot of room around each.
constexpr int kDigitWidth = 3;
constexpr int kDigitHeight = 5;
constexpr std::array<std::string_view, kDigitHeight> kDigitRows{
    "###  #  ### ### # # ### ### ### ### ### ",  //
    "# # ##    #   # # # #   #     # # # # # ",  //
    "# #  #  ###  ## ### ### ###   # ### ### ",  //
    "# #  #  #     #   #   # # #  #  # #   # ",  //
    "### ### ### ###   # ### ###  #  ### ### ",
};
constexpr double kDotsAcrossAFace = 28;
constexpr double kSmallestDot = 2;

struct IdTag {
    Box box;
    std::string digits;
    double dot = 0;  ///< In pixels.

    [[nodiscard]] bool hasInkAt(double x, double y) const {
        const int column = static_cast<int>((x - box.x) / dot) - 1;
        const int row = static_cast<int>((y - box.y) / dot) - 1;
        const int place = column / (kDigitWidth + 1);
        if (column < 0 || place >= countOf(digits) || row < 0 || row >= kDigitHeight) return false;
        const int start = (digits[place] - '0') * (kDigitWidth + 1);
        return kDigitRows.at(row)[start + column % (kDigitWidth + 1)] == '#';
    }
};

std::optional<IdTag> placeTag(const Face& face, double margin, const Box& picture, const std::vector<IdTag>& placed) {
    IdTag tag{.box = {},
              .digits = std::to_string(face.id),
              .dot = std::max(kSmallestDot, std::round(face.w / kDotsAcrossAFace))};
    const double width = tag.dot * (countOf(tag.digits) * (kDigitWidth + 1) + 1);
    const double height = tag.dot * (kDigitHeight + 2);
    const Box box = scaled<Box>(face, 1 + 2 * margin);
    if (intersectionArea(box, picture) == 0) return std::nullopt;
    for (const double top : {box.y - height, box.y + box.h}) {
        for (const double left : {box.x, box.x + box.w - width}) {
            tag.box = {std::round(std::max(0.0, std::min(left, picture.w - width))),
                       std::round(std::max(0.0, std::min(top, picture.h - height))), width, height};
            const auto isCovered = [&](const IdTag& other) { return intersectionArea(tag.box, other.box) > 0; };
            if (std::ranges::none_of(placed, isCovered)) return tag;
        }
    }
    return std::nullopt;
}

template <typename Sample>
void paintTag(const IdTag& tag, const CanvasChannel& channel, const Canvas& canvas) {
    const double pixelsX = (1 << channel.shiftX) * canvas.stretchX;
    const double pixelsY = (1 << channel.shiftY) * canvas.stretchY;
    const Size samples{divideRoundingUp(canvas.size.width, 1 << channel.shiftX),
                       divideRoundingUp(canvas.size.height, 1 << channel.shiftY)};
    const Rect area = clipped(enclosingRect(stretchedBox(tag.box, 1 / pixelsX, 1 / pixelsY)), samples);
    for (int y = area.y; y < area.y + area.height; ++y) {
        Sample* row = static_cast<Sample*>(channel.samples) + y * channel.pitch;
        for (int x = area.x; x < area.x + area.width; ++x) {
            const bool isInk = tag.hasInkAt((x + 0.5) * pixelsX, (y + 0.5) * pixelsY);
            row[x * channel.step] = static_cast<Sample>(isInk ? channel.black : channel.green);
        }
    }
}

}  // namespace

void paintIdTags(const Canvas& canvas, const std::vector<Face>& faces, double margin) {
    const Box picture{0, 0, canvas.size.width * canvas.stretchX, canvas.size.height * canvas.stretchY};
    std::vector<IdTag> tags;
    for (const Face& face : faces) {
        if (face.id <= 0) continue;
        if (std::optional<IdTag> tag = placeTag(face, margin, picture, tags)) tags.push_back(std::move(*tag));
    }
    for (const IdTag& tag : tags) {
        for (const CanvasChannel& channel : canvas.channels) {
            if (channel.wide) {
                paintTag<std::uint16_t>(tag, channel, canvas);
            } else {
                paintTag<std::uint8_t>(tag, channel, canvas);
            }
        }
    }
}

}  // namespace rankface
