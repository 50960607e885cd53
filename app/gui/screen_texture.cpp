#include "app/gui/screen_texture.hpp"

#include <imgui_impl_opengl3.h>

#include "base/arithmetic.hpp"
#include "gpu/errors.hpp"
#include "imaging/orientation.hpp"

namespace rankface::gui {
namespace {

void defineTexture(const gpu::TextureHandle& texture, Size size, const Rgba* pixels) {
    glBindTexture(GL_TEXTURE_2D, texture.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

}  // namespace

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
    defineTexture(handle_, picture.size(), picture.pixels);
    // A large photo would shimmer without mipmaps; video is about the size of the screen, and cannot spare the time.
    const bool mipmapped = picture.size().area() > Size{2560, 1440}.area();
    if (mipmapped) glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, mipmapped ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

ImTextureID ScreenTexture::id() const {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): Dear ImGui's convention
    return reinterpret_cast<ImTextureID>(std::uintptr_t{handle_.name()});
}

RgbaImage drawOffScreen(Size size, const std::function<void(ImDrawList&)>& draw) {
    const ImVec2 corner(static_cast<float>(size.width), static_cast<float>(size.height));
    ImDrawList list(ImGui::GetDrawListSharedData());
    list._ResetForNewFrame();
    list.PushTextureID(ImGui::GetIO().Fonts->TexID);
    list.PushClipRect({0, 0}, corner);
    draw(list);
    ImDrawList* lists = &list;
    ImDrawData data;
    data.Valid = true;
    data.CmdLists = &lists;
    data.CmdListsCount = 1;
    data.DisplaySize = corner;
    data.FramebufferScale = {1, 1};

    const auto texture = gpu::TextureHandle::generated(glGenTextures);
    const auto framebuffer =
        gpu::FramebufferHandle::generated(glGenFramebuffers);  // Deleting it binds the window again.
    defineTexture(texture, size, nullptr);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.name(), 0);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(&data);
    RgbaImage pixels(size);
    glReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, pixels.view().pixels);
    gpu::checkErrors("taking a snapshot");
    return oriented(std::move(pixels), {.flipY = true});
}

}  // namespace rankface::gui
