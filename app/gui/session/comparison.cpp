#include "app/gui/session/comparison.hpp"

#include "base/arithmetic.hpp"
#include "base/stopwatch.hpp"
#include "detector/faces/geometry.hpp"
#include "detector/tracking/assignment.hpp"

namespace rankface::gui {
namespace {

/// Two classifiers may frame the same face quite differently.
constexpr double kLeastSharedIou = 0.3;

std::vector<Face> timedSearch(Search& search, const Picture& picture, Comparison::Side& side) {
    const bool wasTimed = std::exchange(search.timed, false);
    const Stopwatch watch;
    std::vector<Face> faces = search.detect(picture);
    side.milliseconds = watch.milliseconds();
    side.millisecondsInAll += side.milliseconds;
    search.timed = wasTimed;
    return faces;
}

void sortInto(Comparison::Side& side, const std::vector<Face>& faces, const std::vector<bool>& isShared) {
    side.shared.clear();
    side.own.clear();
    for (std::size_t index = 0; index < faces.size(); ++index)
        (isShared[index] ? side.shared : side.own).push_back(faces[index]);
    side.facesInAll += countOf(faces);
    side.ownInAll += countOf(side.own);
}

}  // namespace

void Comparison::add(const Picture& picture, Search& pinnedSearch, Search& currentSearch) {
    const std::vector<Face> first = timedSearch(pinnedSearch, picture, pinned);
    const std::vector<Face> second = timedSearch(currentSearch, picture, current);
    ++pictures;

    std::vector<tracking::Pairing> pairings;
    for (int row = 0; row < countOf(first); ++row) {
        for (int column = 0; column < countOf(second); ++column) {
            const double overlap = iou(first[row], second[column]);
            if (overlap >= kLeastSharedIou) pairings.push_back({row, column, overlap});
        }
    }
    const std::vector<std::optional<int>> partners =
        tracking::bestAssignment(countOf(first), countOf(second), pairings);
    std::vector<bool> firstIsShared(first.size());
    std::vector<bool> secondIsShared(second.size());
    for (std::size_t row = 0; row < first.size(); ++row) {
        const std::optional<int> partner = partners[row];
        if (!partner) continue;
        firstIsShared[row] = true;
        secondIsShared[*partner] = true;
    }
    sortInto(pinned, first, firstIsShared);
    sortInto(current, second, secondIsShared);
}

}  // namespace rankface::gui
