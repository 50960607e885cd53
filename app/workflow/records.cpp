#include "app/workflow/records.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "detector/geometry.hpp"

namespace rankface::workflow {
namespace {

double rounded(double value, double parts) {
    return std::round(value * parts) / parts + 0.0;  // Adding 0 turns −0 into 0.
}

/// Sixteenths of a pixel are exact in binary and in decimal, so x + w never passes the edge by rounding.
Face forPrinting(const Face& face) {
    const auto sixteenths = [](double value) { return rounded(value, 16); };
    return {{sixteenths(face.x), sixteenths(face.y), sixteenths(face.x + face.w) - sixteenths(face.x),
             sixteenths(face.y + face.h) - sixteenths(face.y)},
            rounded(face.score, 1e4),
            normalAngle(rounded(face.angle, 10)),
            face.id};
}

/// A leading apostrophe keeps a spreadsheet from taking a name for a formula.
std::string csvText(const std::string& text) {
    const bool formula =
        !text.empty() && text != "-" && std::string_view("=+-@\t\r").find(text.front()) != std::string_view::npos;
    return fmt::format("\"{}{}\"", formula ? "'" : "", replaceAll(validUtf8(text), "\"", "\"\""));
}

}  // namespace

std::string jsonString(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : validUtf8(text)) {
        if (letter == '"' || letter == '\\') quoted += '\\';
        quoted += static_cast<unsigned char>(letter) < ' ' ? fmt::format("\\u{:04x}", static_cast<int>(letter))
                                                           : std::string(1, letter);
    }
    return quoted + '"';
}

std::vector<Face> asReported(Size picture, const std::vector<Face>& faces) {
    std::vector<Face> reported = clippedTo(picture, faces);
    std::transform(reported.begin(), reported.end(), reported.begin(), forPrinting);
    return reported;
}

std::string recordHeader(RecordFormat format) {
    return format == RecordFormat::csv ? "source,frame,time,width,height,x,y,w,h,score,angle,id\n" : "";
}

std::string formatRecord(RecordFormat format, const std::string& source, const media::Picture& picture,
                         const std::vector<Face>& faces) {
    const auto [width, height] = picture.size();
    const double seconds = rounded(picture.time, 1e6);
    const std::string time = fmt::format(fmt::runtime(seconds == std::floor(seconds) ? "{:.1f}" : "{}"), seconds);
    const bool csv = format == RecordFormat::csv;
    const std::string start =
        csv ? fmt::format("{},{},{},{},{},", csvText(source), picture.index, time, width, height)
            : fmt::format(R"({{"source":{},"frame":{},"time":{},"width":{},"height":{},"faces":[)", jsonString(source),
                          picture.index, time, width, height);
    std::vector<std::string> entries;
    for (const Face& face : asReported(picture.size(), faces)) {
        entries.push_back(
            fmt::format(fmt::runtime(csv ? "{},{},{},{},{},{},{}"
                                         : R"({{"x":{},"y":{},"w":{},"h":{},"score":{},"angle":{},"id":{}}})"),
                        face.x, face.y, face.w, face.h, face.score, face.angle, face.id));
    }
    if (!csv) return start + join(entries, ",") + "]}\n";
    return start + (entries.empty() ? ",,,,,," : join(entries, "\n" + start)) + "\n";
}

}  // namespace rankface::workflow
