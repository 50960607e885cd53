#pragma once

#include "app/gui/session/scan.hpp"

namespace rankface::gui {

/// What to write of a scan.
struct DataExport {
    enum class Kind { boxes, people, crops };

    Kind kind = Kind::boxes;
    /// For crops, a folder. Otherwise a file, whose extension chooses between CSV and JSON Lines.
    std::filesystem::path destination{};
    int cropsOfEach = 1;  ///< The best so many of each person.
    bool replaces = false;

    /// Why the destination will not do, or an empty text.
    [[nodiscard]] std::string problem() const;
};

/// Writes what `detect`, `detect --summary` or `render --crops` would. The scan must have ended. Returns false if the
/// console has been told of a failure, and throws any other.
bool exportData(const Scan& scan, const DataExport& wanted, pipeline::Console& console);

}  // namespace rankface::gui
