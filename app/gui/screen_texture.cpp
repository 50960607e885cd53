#include "app/gui/screen_texture.hpp"

#include "base/arithmetic.hpp"

namespace rankface::gui {

void ScreenTexture::upload(RgbaView picture) {
    GLint limit = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    const int step = divideRoundingUp(std::max(picture.width, picture.height), limit);
    RgbaImage thinned;
    if (step > 1 || picture.pitch != picture.width) {
        thinned.resize({divideRoundingUp(picture.width, step), divideRoundingUp(picture.height, step)});
        for (int y = 0; y < thinned.height(); ++y) {
            for (int x = 0; x < thinned.width(); ++x) thinned.at(x, y) = picture.at(x * step, y * step);
        }
        picture = thinned;
    }
    glBindTexture(GL_TEXTURE_2D, name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, picture.width, picture.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 picture.pixels);
    // A large photo would shimmer without mipmaps; video is about the size of the screen, and cannot spare the time.
    const bool mipmapped = picture.size().area() > Size{2560, 1440}.area();
    if (mipmapped) glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, mipmapped ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

ImTextureID ScreenTexture::id() const {
    // It is a pointer up to Dear ImGui 1.90, and an integer since.
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return (ImTextureID)std::uintptr_t{name()};
}

}  // namespace rankface::gui
