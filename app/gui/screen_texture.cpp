#include "app/gui/screen_texture.hpp"

#include "app/gui/session/screen_picture.hpp"
#include "base/arithmetic.hpp"

namespace rankface::gui {
namespace {

int largestTextureSide() {
    GLint side = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &side);
    return side;
}

RgbaImage everyNthPixel(RgbaView picture, int step) {
    RgbaImage thinned({divideRoundingUp(picture.width, step), divideRoundingUp(picture.height, step)});
    for (int y = 0; y < thinned.height(); ++y) {
        for (int x = 0; x < thinned.width(); ++x) thinned.at(x, y) = picture.at(x * step, y * step);
    }
    return thinned;
}

}  // namespace

void ScreenTexture::resize(Size size) {
    glBindTexture(GL_TEXTURE_2D, name());
    if (size == size_) return;
    size_ = size;
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
}

void ScreenTexture::updateFiltering() const {
    glBindTexture(GL_TEXTURE_2D, name());
    // A large photo would shimmer without mipmaps. Video is about the size of the screen, and cannot spare the time.
    const bool mipmapped = size_.area() > Size{2560, 1440}.area();
    if (mipmapped) glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, mipmapped ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void ScreenTexture::upload(RgbaView picture) {
    const int step = divideRoundingUp(std::max(picture.width, picture.height), largestTextureSide());
    RgbaImage thinned;
    if (step > 1 || picture.pitch != picture.width) {
        thinned = everyNthPixel(picture, step);
        picture = thinned;
    }
    resize(picture.size());
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, picture.width, picture.height, GL_RGBA, GL_UNSIGNED_BYTE, picture.pixels);
    updateFiltering();
}

PlaneConverter* ScreenTexture::converter() {
    if (!hasTriedConverter_) {
        hasTriedConverter_ = true;
        try {
            converter_.emplace();
        } catch (const Error&) {
            // The CPU converts the pictures then, which is only slower.
        }
    }
    return converter_ ? &*converter_ : nullptr;
}

void ScreenTexture::upload(const Picture& picture) {
    const Size size = picture.size();
    if (picture.format().layout == PixelFormat::Layout::rgba) {
        const Plane& plane = picture.planes().front();
        const std::ptrdiff_t pitch = plane.rowBytes / std::ptrdiff_t{sizeof(Rgba)};
        upload(RgbaView{reinterpret_cast<const Rgba*>(plane.samples), size.width, size.height, pitch});
        return;
    }
    const bool fits = std::max(size.width, size.height) <= largestTextureSide();
    PlaneConverter* shader = fits && hasPlanesForScreen(picture) ? converter() : nullptr;
    if (shader == nullptr) {
        upload(picture.colour().view());
        return;
    }
    shader->upload(picture);
    resize(size);
    shader->convert(picture, name());
    updateFiltering();
}

ImTextureID ScreenTexture::id() const {
    // It is a pointer up to Dear ImGui 1.90, and an integer since.
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return (ImTextureID)std::uintptr_t{name()};
}

}  // namespace rankface::gui
