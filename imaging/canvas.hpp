#pragma once

#include <array>
#include <cstdint>
#include <tuple>
#include <vector>

#include "rankface/image.hpp"

namespace rankface {

/// Red, green, blue and straight alpha, with 65,535 as the most.
using DeepRgba = std::array<std::uint16_t, 4>;

/// One colour channel of a picture, in the layout that the picture has anyway.
struct CanvasChannel {
    void* samples = nullptr;
    bool wide = false;         ///< 16-bit samples, not bytes.
    std::ptrdiff_t step = 1;   ///< Samples from a pixel to the next.
    std::ptrdiff_t pitch = 0;  ///< Samples from a row to the next.
    int shiftX = 0;            ///< The channel has 2^shift times fewer samples than the picture has pixels.
    int shiftY = 0;
    int largest = 255;  ///< The highest value that a sample may have.
    int black = 0;      ///< This channel's part of the two colours that get painted.
    int green = 0;
    std::array<int, 3> primaries{};  ///< What full red, green and blue add to black.
};

/// A picture to paint on. Video is painted in its own YUV planes, so that what is not painted stays as it was.
struct Canvas {
    Size size;
    std::vector<CanvasChannel> channels;
    /// Masks are placed in the picture as a viewer shows it. That has so many pixels for each one here.
    double stretchX = 1;
    double stretchY = 1;
    bool wrapsAround = false;  ///< What leaves the picture at one side comes in at the other.

    /// Pixels of three bytes with green in the middle, or of four with alpha after those.
    static Canvas ofInterleaved(void* pixels, Size size, int pixelBytes, std::ptrdiff_t rowBytes) {
        auto* const first = static_cast<std::uint8_t*>(pixels);
        Canvas canvas{
            size,
            {{.samples = first, .step = pixelBytes, .pitch = rowBytes, .primaries = {255, 0, 0}},
             {.samples = first + 1, .step = pixelBytes, .pitch = rowBytes, .green = 255, .primaries = {0, 255, 0}},
             {.samples = first + 2, .step = pixelBytes, .pitch = rowBytes, .primaries = {0, 0, 255}}}};
        // Alpha too: its outline can show a face.
        if (pixelBytes == 4)
            canvas.channels.push_back({.samples = first + 3, .step = 4, .pitch = rowBytes, .black = 255, .green = 255});
        return canvas;
    }

    static Canvas of(ImageView<Rgba> picture) {
        return ofInterleaved(picture.pixels, picture.size(), 4, 4 * picture.pitch);
    }

    static Canvas of(ImageView<DeepRgba> picture) {
        Canvas canvas = ofInterleaved(picture.pixels, picture.size(), 4, 4 * picture.pitch);
        std::uint16_t* samples = picture.pixels->data();
        for (CanvasChannel& channel : canvas.channels) {
            channel.samples = samples;
            ++samples;
            channel.wide = true;
            for (int* value : {&channel.largest, &channel.black, &channel.green}) *value *= 257;
            for (int& value : channel.primaries) value *= 257;
        }
        return canvas;
    }

    static Canvas of(ImageView<std::uint8_t> picture) {
        return {picture.size(),
                {{.samples = picture.pixels, .pitch = picture.pitch, .green = 255, .primaries = {76, 150, 29}}}};
    }
};

}  // namespace rankface
