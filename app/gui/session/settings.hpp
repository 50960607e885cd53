#pragma once

#include "detector/search/settings.hpp"
#include "hiding/painting.hpp"
#include "pipeline/people/visit_gate.hpp"

namespace rankface::gui {

enum class View { live, review, inspect };
inline constexpr std::array<std::string_view, 3> kViewNames{"live", "review", "inspect"};

/// What the window keeps from one run to the next.
struct Settings {
    DetectionSettings detection;
    MaskKind mask = MaskKind::box;
    MaskShape shape = MaskShape::oval;
    // The next two are clamped when they are loaded, so that a mask always hides its face.
    std::optional<double> margin{};
    double strength = 1;
    std::array<std::uint8_t, 3> colour{};
    bool points = false;  ///< Faces that are not hidden are marked by their landmarks alone.
    bool mirror = false;
    bool autoFrame = false;
    bool whenFaces = false;  ///< A recording has only the times at which someone is there.
    pipeline::VisitMargins visitMargins{};
    double volume = 1;
    View view = View::live;
    bool loop = true;
    Size window{1280, 720};                   ///< Its size before `scale` is applied.
    double scale = 0;                         ///< Of the text and the panels. 0: as the monitor says.
    std::vector<std::string> recent{};        ///< The latest first.
    std::vector<std::string> recentModels{};  ///< The same for models and classifiers.
    std::string sendTo = "udp://127.0.0.1:5000";
    std::filesystem::path browseFolder{};
    std::filesystem::path saveFolder{};  ///< For snapshots and recordings. Empty: the working folder.
};

std::filesystem::path settingsFile();

/// Defaults for what the file lacks. A damaged file is set aside as NAME.damaged, which `warning` then says.
Settings loadSettings(const std::filesystem::path& file, std::string& warning);

/// Stores what differs between `before` and `after`, and leaves the rest of the file as it is. So options from the
/// command line are not kept, and what a later version wrote is not lost.
void saveChanges(const std::filesystem::path& file, const Settings& before, const Settings& after);

}  // namespace rankface::gui
