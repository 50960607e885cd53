#include "filters/bands.hpp"

#include "filters/stage_definition.hpp"

namespace rankface {
namespace {

constexpr int kPixelsInBand = 1 << 14;
/// The rows at a band's ends are worked out twice. A band has at least so many times as many others.
constexpr int kRowsPerWastedRow = 6;

RANKFACE_VECTORISED void widen(const std::uint8_t* __restrict bytes, int count, float* __restrict values) {
    for (int index = 0; index < count; ++index) values[index] = static_cast<float>(bytes[index]) / 255;
}

RANKFACE_VECTORISED void narrow(std::span<const float> values, std::uint8_t* bytes) {
    std::ranges::transform(values, bytes, toByte);
}

/// A picture that is put together from arrays of `float` or `rgba8`.
class Assembly {
public:
    Assembly(Element element, Size size) {
        if (element == Element::float32) {
            grey_ = GreyImage(size);
        } else {
            colour_ = RgbaImage(size);
        }
    }

    /// Takes `count` rows of the array from `first` on, as the picture's rows from `y` on.
    void take(const Array& array, int first, int count, int y) {
        const auto width = static_cast<std::size_t>(array.extent().width);
        if (grey_.empty()) {
            std::ranges::copy(array.values<Rgba>().subspan(first * width, count * width), colour_.view().row(y));
        } else {
            narrow(array.values<float>().subspan(first * width, count * width), grey_.view().row(y));
        }
    }

    PicturePtr finish() { return grey_.empty() ? makePicture(std::move(colour_)) : makePicture(std::move(grey_)); }

private:
    GreyImage grey_;
    RgbaImage colour_;
};

}  // namespace

Size sizeOf(const GreyOrColour& pixels) {
    return std::visit([](const auto& view) { return view.size(); }, pixels);
}

Element elementOf(const GreyOrColour& pixels) {
    return std::holds_alternative<GreyView>(pixels) ? Element::float32 : Element::rgba8;
}

void loadRows(const GreyOrColour& pixels, int first, int count, Array& array) {
    const int width = sizeOf(pixels).width;
    recycle(array, elementOf(pixels), {width, count});
    std::byte* memory = array.storage()->inMemory(Array::Storage::Use::overwrite).data();
    for (int y = 0; y < count; ++y) {
        const std::ptrdiff_t start = std::ptrdiff_t{y} * width;
        if (const auto* grey = std::get_if<GreyView>(&pixels)) {
            widen(grey->row(first + y), width, reinterpret_cast<float*>(memory) + start);
        } else {
            std::copy_n(std::get<RgbaView>(pixels).row(first + y), width, reinterpret_cast<Rgba*>(memory) + start);
        }
    }
}

PicturePtr runInBands(Chain& chain, const GreyOrColour& pixels) {
    const Size size = sizeOf(pixels);
    const std::optional<int> reach = chain.reachInRows(Array(elementOf(pixels), {size.width, size.height}));
    Array band;
    if (!reach) {
        loadRows(pixels, 0, size.height, band);
        return pictureOf(chain.run(Processor::cpu(), band));
    }
    const int step = std::max({kPixelsInBand / size.width, 2 * *reach * kRowsPerWastedRow, 1});
    // All bands have the same height, so that the stages keep their arrays.
    const int bandHeight = std::min(size.height, step + 2 * *reach);
    Assembly result(chain.stages.empty() ? elementOf(pixels) : chain.stages.back().info().output.element, size);
    for (int y = 0; y < size.height; y += step) {
        const int top = std::clamp(y - *reach, 0, size.height - bandHeight);
        loadRows(pixels, top, bandHeight, band);
        result.take(chain.run(Processor::cpu(), band), y - top, std::min(step, size.height - y), y);
    }
    return result.finish();
}

PicturePtr pictureOf(const Array& array) {
    const int rows = array.extent().height * array.extent().depth;
    Assembly result(array.element(), {array.extent().width, rows});
    result.take(array, 0, rows, 0);
    return result.finish();
}

}  // namespace rankface
