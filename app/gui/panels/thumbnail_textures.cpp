#include "app/gui/panels/thumbnail_textures.hpp"

#include "app/gui/panels/widgets.hpp"

namespace rankface::gui {

void ThumbnailTextures::draw(const std::shared_ptr<const RgbaImage>& pixels, ImVec2 corner, float side) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 far{corner.x + side, corner.y + side};
    if (!pixels) return list.AddRectFilled(corner, far, colour::kGroove, em(0.25F));
    const auto [entry, isNew] = textures_.try_emplace(pixels);
    if (isNew) entry->second.upload(*pixels);
    list.AddImageRounded(entry->second.id(), corner, far, {0, 0}, {1, 1}, IM_COL32_WHITE, em(0.25F));
}

void ThumbnailTextures::dropUnused() {
    // If this holds the last reference to some pixels, nobody can ask for them again.
    std::erase_if(textures_, [](const auto& entry) { return entry.first.use_count() == 1; });
}

}  // namespace rankface::gui
