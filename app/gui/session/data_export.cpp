#include "app/gui/session/data_export.hpp"

#include "base/files.hpp"
#include "pipeline/records/people_records.hpp"
#include "pipeline/render/output_names.hpp"
#include "pipeline/render/render.hpp"

namespace rankface::gui {
namespace {

std::string boxesAsText(const Scan& scan, pipeline::RecordFormat format) {
    std::string text = pipeline::recordHeader(format);
    const Scan::Reading survey = scan.read();
    for (const pipeline::Survey::Frame& frame : survey->frames())
        text += pipeline::formatRecord(format, scan.name(), frame.place, frame.faces);
    return text;
}

std::string peopleAsText(const Scan& scan, pipeline::RecordFormat format) {
    return pipeline::summaryHeader(format) + pipeline::formatSummary(format, scan.name(), scan.read()->stays());
}

}  // namespace

std::string DataExport::problem() const {
    if (destination.empty()) return "Say where to write.";
    const std::string extension = lowerExtension(destination);
    const bool hasKnownFormat = extension == ".csv" || extension == ".jsonl";
    return kind == Kind::crops || hasKnownFormat ? "" : "The name must end in .csv, or in .jsonl for JSON Lines.";
}

bool exportData(const Scan& scan, const DataExport& wanted, pipeline::Console& console) {
    if (wanted.kind == DataExport::Kind::crops) {
        const pipeline::RenderSettings settings{.crops = {.folder = wanted.destination, .best = wanted.cropsOfEach},
                                                .force = wanted.replaces};
        return pipeline::render(scan.batch(), settings, console) == 0;
    }
    pipeline::checkMayWrite(wanted.destination, scan.name(), wanted.replaces);
    const pipeline::RecordFormat format{.csv = lowerExtension(wanted.destination) == ".csv"};
    const bool wantsBoxes = wanted.kind == DataExport::Kind::boxes;
    writeFile(wanted.destination, wantsBoxes ? boxesAsText(scan, format) : peopleAsText(scan, format),
              {wanted.replaces ? IfExists::replace : IfExists::refuse, permissionsLike(scan.name())});
    return true;
}

}  // namespace rankface::gui
