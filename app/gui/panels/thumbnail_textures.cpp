#include "app/gui/panels/thumbnail_textures.hpp"

#include "app/gui/panels/widgets.hpp"

namespace rankface::gui {

void ThumbnailTextures::draw(const std::shared_ptr<const RgbaImage>& pixels, ImVec2 corner, float side) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 far{corner.x + side, corner.y + side};
    if (!pixels) return list.AddRectFilled(corner, far, colour::kGroove, em(0.25F));
    list.AddImageRounded(textureOf(pixels), corner, far, {0, 0}, {1, 1}, IM_COL32_WHITE, em(0.25F));
}

void ThumbnailTextures::drawFitted(const std::shared_ptr<const RgbaImage>& pixels, ImVec2 corner, ImVec2 room) {
    if (!pixels) return;
    const ImVec2 size(static_cast<float>(pixels->width()), static_cast<float>(pixels->height()));
    const float scale = std::min(room.x / size.x, room.y / size.y);
    const ImVec2 start{corner.x + (room.x - size.x * scale) / 2, corner.y + (room.y - size.y * scale) / 2};
    ImGui::GetWindowDrawList()->AddImage(textureOf(pixels), start,
                                         {start.x + size.x * scale, start.y + size.y * scale});
}

ImTextureID ThumbnailTextures::textureOf(const std::shared_ptr<const RgbaImage>& pixels) {
    const auto [entry, isNew] = textures_.try_emplace(pixels);
    if (isNew) entry->second.upload(*pixels);
    return entry->second.id();
}

void ThumbnailTextures::dropUnused() {
    // If this holds the last reference to some pixels, nobody can ask for them again.
    std::erase_if(textures_, [](const auto& entry) { return entry.first.use_count() == 1; });
}

}  // namespace rankface::gui
