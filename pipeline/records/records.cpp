#include "pipeline/records/records.hpp"

#include <csv.h>
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "base/text.hpp"
#include "detector/faces/geometry.hpp"
#include "pipeline/records/table.hpp"
#include "rankface/pose.hpp"

namespace rankface::pipeline {
namespace {

/// The edges are rounded, and not the size, so that x + w never passes the picture's edge.
Face forPrinting(const Face& face) {
    const double left = sixteenths(face.x);
    const double top = sixteenths(face.y);
    const double right = sixteenths(face.x + face.w);
    const double bottom = sixteenths(face.y + face.h);
    Face printed = withBox(face, {left, top, right - left, bottom - top});
    printed.score = rounded(face.score, 4);
    printed.angle = normalAngle(rounded(face.angle, 1));
    if (printed.landmarks) {
        for (FacePoint& point : *printed.landmarks) point = {sixteenths(point.x), sixteenths(point.y)};
    }
    return printed;
}

double secondsOf(const FramePlace& place) {
    return rounded(place.time, 6);
}

/// Each with the comma before it, and empty for a face without landmarks.
std::string landmarkCells(const Face& face) {
    std::string cells;
    for (const FacePoint& point : face.landmarks.value_or(Landmarks{}))
        cells += face.landmarks ? fmt::format(",{},{}", point.x, point.y) : ",,";
    return cells;
}

/// A face as it is printed.
struct Record {
    Face face;
    std::optional<Pose> pose{};
    std::optional<double> quality{};
    std::optional<FaceDetails> details{};  ///< Only its openings are printed.
};

FaceDetails withRoundedOpenings(FaceDetails details) {
    for (double& opening : details.eyesOpen) opening = rounded(opening, 2);
    details.mouthOpen = rounded(details.mouthOpen, 2);
    return details;
}

std::string poseCells(const Record& record) {
    const std::optional<Pose>& pose = record.pose;
    const std::string angles = pose ? fmt::format("{},{},{}", pose->yaw, pose->pitch, pose->roll) : ",,";
    const std::string quality = record.quality ? fmt::format("{}", *record.quality) : "";
    const std::optional<FaceDetails>& details = record.details;
    const std::string openings =
        details ? fmt::format("{},{},{}", details->eyesOpen[0], details->eyesOpen[1], details->mouthOpen) : ",,";
    return fmt::format(",{},{},{}", angles, quality, openings);
}

std::string csvRows(const std::string& source, const FramePlace& place, const std::vector<Record>& faces,
                    RecordFormat format) {
    const auto end = [&](const Record& record) {
        return (format.landmarks ? landmarkCells(record.face) : "") + (format.pose ? poseCells(record) : "") + "\n";
    };
    const std::string start = fmt::format("{},{},{},{},{}", csvText(source), place.index, Json(secondsOf(place)).dump(),
                                          place.size.width, place.size.height);
    if (faces.empty()) return start + ",,,,,,," + end({});
    std::string rows;
    for (const Record& record : faces) {
        const Face& face = record.face;
        rows += fmt::format("{},{},{},{},{},{},{},{}{}", start, face.x, face.y, face.w, face.h, face.score, face.angle,
                            face.id, end(record));
    }
    return rows;
}

/// A whole number has no decimals, so that programs which read it as an integer can.
Json shortest(double value) {
    return value == std::floor(value) ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

std::string jsonLine(const std::string& source, const FramePlace& place, const std::vector<Record>& faces) {
    Json list = Json::array();
    for (const auto& [face, pose, quality, details] : faces) {
        list.push_back({{"x", shortest(face.x)},
                        {"y", shortest(face.y)},
                        {"w", shortest(face.w)},
                        {"h", shortest(face.h)},
                        {"score", shortest(face.score)},
                        {"angle", shortest(face.angle)},
                        {"id", face.id}});
        if (face.predicted) list.back()["predicted"] = true;
        if (pose) list.back().update({{"yaw", pose->yaw}, {"pitch", pose->pitch}, {"roll", pose->roll}});
        if (quality) list.back()["quality"] = *quality;
        if (details) list.back().update({{"eyes_open", details->eyesOpen}, {"mouth_open", details->mouthOpen}});
        if (!face.landmarks) continue;
        for (const FacePoint& point : *face.landmarks) list.back()["landmarks"].push_back({point.x, point.y});
    }
    return jsonText({{"source", validUtf8(source)},
                     {"frame", place.index},
                     {"time", secondsOf(place)},
                     {"width", place.size.width},
                     {"height", place.size.height},
                     {"faces", std::move(list)}});
}

std::string linesOf(RecordFormat format, const std::string& source, const FramePlace& place,
                    const std::vector<Record>& faces) {
    return format.csv ? csvRows(source, place, faces, format) : jsonLine(source, place, faces);
}

}  // namespace

std::string csvText(const std::string& name) {
    const std::string text = guardedName(validUtf8(name));
    std::string quoted(csv_write(nullptr, 0, text.data(), text.size()), '\0');
    csv_write(quoted.data(), quoted.size(), text.data(), text.size());
    return quoted;
}

std::vector<Face> asReported(Size picture, const std::vector<Face>& faces) {
    std::vector<Face> reported = clippedTo(picture, faces);
    std::transform(reported.begin(), reported.end(), reported.begin(), forPrinting);
    return reported;
}

std::string recordHeader(RecordFormat format) {
    if (!format.csv) return "";
    return fmt::format(
        "source,frame,time,width,height,x,y,w,h,score,angle,id{}{}\n",
        format.landmarks ? ",eye1_x,eye1_y,eye2_x,eye2_y,nose_x,nose_y,mouth1_x,mouth1_y,mouth2_x,mouth2_y" : "",
        format.pose ? ",yaw,pitch,roll,quality,eye1_open,eye2_open,mouth_open" : "");
}

std::string formatRecord(RecordFormat format, const std::string& source, const Picture& picture,
                         const std::vector<Face>& faces) {
    std::vector<Record> records;
    for (const Face& whole : faces) {
        for (const Face& reported : asReported(picture.size(), {whole})) {
            Record& record = records.emplace_back(Record{reported});
            if (!format.pose) continue;
            record.quality = rounded(qualityOf(picture.grey(), whole), 3);
            if (whole.details) record.details = withRoundedOpenings(*whole.details);
            if (const std::optional<Pose> pose = poseOf(whole))
                record.pose = {rounded(pose->yaw, 1), rounded(pose->pitch, 1), normalAngle(rounded(pose->roll, 1))};
        }
    }
    return linesOf(format, source, placeOf(picture), records);
}

std::string formatRecord(RecordFormat format, const std::string& source, const FramePlace& place,
                         const std::vector<Face>& faces) {
    std::vector<Record> records;
    for (const Face& reported : asReported(place.size, faces)) records.push_back({reported});
    return linesOf(format, source, place, records);
}

}  // namespace rankface::pipeline
