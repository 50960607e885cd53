#include "app/gui/panels/face_graph.hpp"

#include "app/gui/panels/widgets.hpp"
#include "base/arithmetic.hpp"

namespace rankface::gui {
namespace {

using pipeline::Survey;

constexpr float kGraphColumnWidth = 3;
/// A face's cell is at least so many pixels high. A crowd that would need thinner ones gets a plain bar.
constexpr float kThinnestCell = 4;
constexpr int kLeastFacesOnScale = 2;

ImU32 dimmed(ImU32 shade) {
    return (shade & ~IM_COL32_A_MASK) | IM_COL32(0, 0, 0, 70);
}

void drawStack(ImDrawList& list, const std::vector<int>& ids, int selected, ImVec2 bottomLeft, ImVec2 cell) {
    const float right = bottomLeft.x + cell.x;
    if (cell.y < kThinnestCell) {
        const float top = bottomLeft.y - cell.y * static_cast<float>(ids.size());
        list.AddRectFilled({bottomLeft.x, top}, {right, bottomLeft.y}, colour::kFacesFound);
        return;
    }
    float bottom = bottomLeft.y;
    for (const int id : ids) {
        const ImU32 shade = colourOfPerson(id);
        const bool standsOut = selected == 0 || selected == id;
        list.AddRectFilled({bottomLeft.x, bottom - cell.y + 1}, {right, bottom}, standsOut ? shade : dimmed(shade));
        bottom -= cell.y;
    }
}

void drawStays(ImDrawList& list, const std::vector<pipeline::Stay>& stays, ImU32 shade, const TimeAxis& axis,
               float top) {
    auto stay = std::ranges::lower_bound(stays, axis.from, {}, &pipeline::Stay::end);
    while (stay != stays.end() && stay->start < axis.until) {
        const float left = axis.at(stay->start);
        const float right = std::max(axis.at(stay->start + stay->seconds()), left + kGraphColumnWidth);
        list.AddRectFilled({left, top}, {right, top + em(0.25F)}, shade);
        stay = std::ranges::lower_bound(stay + 1, stays.end(), axis.timeAt(right), {}, &pipeline::Stay::end);
    }
}

}  // namespace

void drawCutLines(ImDrawList& list, std::span<const double> cuts, const TimeAxis& axis, float top, float bottom) {
    auto cut = std::ranges::upper_bound(cuts, axis.from);
    while (cut != cuts.end() && *cut < axis.until) {
        const float x = std::floor(axis.at(*cut));
        list.AddRectFilled({x, top}, {x + 1, bottom}, colour::kDim);
        // Lines that touched would hide the graph.
        cut = std::ranges::lower_bound(cut + 1, cuts.end(), axis.timeAt(x + 2 * kGraphColumnWidth));
    }
}

void FaceGraph::layOut(const Layout& layout) {
    layout_ = layout;
    columns_.clear();
    const TimeAxis& axis = layout.axis;
    for (int column = 0; kGraphColumnWidth * static_cast<float>(column) < axis.width; ++column) {
        const float left = axis.left + kGraphColumnWidth * static_cast<float>(column);
        const Survey::Frame* frame =
            layout.survey->busiestBetween(axis.timeAt(left), axis.timeAt(left + kGraphColumnWidth));
        if (frame == nullptr) return;
        std::vector<int>& ids = columns_.emplace_back();
        for (const Face& face : frame->faces) ids.push_back(face.id);
    }
}

void FaceGraph::draw(ImDrawList& list, const Survey& survey, int selected, const TimeAxis& axis, float top,
                     float bottom) {
    if (const Layout wanted{&survey, survey.frames().size(), axis}; wanted != layout_) layOut(wanted);
    list.AddRectFilled({axis.left, top}, {axis.left + axis.width, bottom}, colour::kShade);
    list.AddRectFilled({axis.left, top}, {axis.at(survey.end()), bottom}, colour::kGroove);

    int most = kLeastFacesOnScale;
    for (const std::vector<int>& ids : columns_) most = std::max(most, countOf(ids));
    float left = axis.left;
    for (const std::vector<int>& ids : columns_) {
        const float width = std::min(kGraphColumnWidth, axis.left + axis.width - left);
        drawStack(list, ids, selected, {left, bottom}, {width, (bottom - top) / static_cast<float>(most)});
        left += width;
    }
    drawCutLines(list, survey.cuts(), axis, top, bottom);
    if (const auto stays = survey.stays().find(selected); stays != survey.stays().end())
        drawStays(list, stays->second, colourOfPerson(selected), axis, bottom + em(0.1F));
}

}  // namespace rankface::gui
