#include "pipeline/records/exchange_writing.hpp"

#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "base/arithmetic.hpp"
#include "base/json.hpp"
#include "base/text.hpp"

namespace rankface::pipeline {
namespace {

/// These formats want a confidence from 0 to 1, and a score is log-odds.
double confidenceOf(const Face& face) {
    return rounded(1 / (1 + std::exp(-face.score)), 7);
}

void addKeypoints(const Landmarks& landmarks, Json& annotation) {
    constexpr int kVisible = 2;
    Json keypoints = Json::array();
    for (const FacePoint& point : landmarks) keypoints.insert(keypoints.end(), {point.x, point.y, kVisible});
    annotation["keypoints"] = std::move(keypoints);
    annotation["num_keypoints"] = landmarks.size();
}

}  // namespace

void CocoDocument::add(int input, Picture picture) {
    picture.faces = asReported(picture.place.size, picture.faces);
    const std::lock_guard lock(mutex_);
    pictures_.emplace(input, std::move(picture));
}

std::string CocoDocument::text(bool hasKeypoints) const {
    const std::lock_guard lock(mutex_);
    Json images = Json::array();
    Json annotations = Json::array();
    for (const auto& [input, picture] : pictures_) {
        const std::size_t imageId = images.size() + 1;
        images.push_back({{"id", imageId},
                          {"file_name", validUtf8(picture.name)},
                          {"width", picture.place.size.width},
                          {"height", picture.place.size.height}});
        if (picture.isOneOfMany) images.back()["frame_id"] = picture.place.index;
        for (const Face& face : picture.faces) {
            annotations.push_back({{"id", annotations.size() + 1},
                                   {"image_id", imageId},
                                   {"category_id", 1},
                                   {"bbox", {face.x, face.y, face.w, face.h}},
                                   {"area", face.w * face.h},
                                   {"segmentation", Json::array()},
                                   {"iscrowd", 0},
                                   {"score", confidenceOf(face)}});
            if (picture.isTracked) annotations.back()["track_id"] = face.id;
            if (hasKeypoints && face.landmarks) addKeypoints(*face.landmarks, annotations.back());
        }
    }
    Json category{{"id", 1}, {"name", "face"}, {"supercategory", "person"}};
    if (hasKeypoints) {
        category["keypoints"] = {"eye1", "eye2", "nose", "mouth1", "mouth2"};
        category["skeleton"] = Json::array();
    }
    return jsonText({{"info", {{"description", "Faces, model-labelled by rankface"}}},
                     {"licenses", Json::array()},
                     {"categories", Json::array({category})},
                     {"images", std::move(images)},
                     {"annotations", std::move(annotations)}});
}

std::string yoloLines(Size picture, const std::vector<Face>& faces) {
    std::string lines;
    for (const Face& face : asReported(picture, faces)) {
        lines += fmt::format("0 {:.6f} {:.6f} {:.6f} {:.6f}\n", face.centreX() / picture.width,
                             face.centreY() / picture.height, face.w / picture.width, face.h / picture.height);
    }
    return lines;
}

std::filesystem::path yoloFileOf(const std::filesystem::path& input, std::optional<std::int64_t> frame) {
    const std::string suffix = frame ? fmt::format("-frame{:06}", *frame) : "";
    return input.parent_path() / (input.stem().string() + suffix + ".txt");
}

std::string motLines(const FramePlace& place, const std::vector<Face>& faces) {
    std::string lines;
    for (const Face& face : asReported(place.size, faces)) {
        lines += fmt::format("{},{},{},{},{},{},{},-1,-1,-1\n", place.index + 1, face.id, face.x, face.y, face.w,
                             face.h, confidenceOf(face));
    }
    return lines;
}

}  // namespace rankface::pipeline
