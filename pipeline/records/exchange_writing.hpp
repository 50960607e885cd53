#pragma once

// Faces in the formats that labelling tools and benchmarks read: COCO, YOLO and MOT.

#include <filesystem>
#include <map>
#include <mutex>

#include "pipeline/records/records.hpp"

namespace rankface::pipeline {

/// Gathers the pictures of a batch into one COCO document. Threads may share it.
class CocoDocument {
public:
    struct Picture {
        std::string name;
        FramePlace place;
        bool isOneOfMany = false;  ///< It is a frame or a page.
        bool isTracked = false;    ///< The ids of its faces are those of people.
        std::vector<Face> faces{};
    };

    /// `input` is the index in the batch, by which the document is ordered.
    void add(int input, Picture picture);
    /// With `hasKeypoints`, each face has its five landmarks.
    [[nodiscard]] std::string text(bool hasKeypoints) const;

private:
    mutable std::mutex mutex_;
    std::multimap<int, Picture> pictures_;
};

/// The content of a picture's label file: the class, the centre and the size of each face, in shares of the picture.
std::string yoloLines(Size picture, const std::vector<Face>& faces);
/// Where that file lies below a folder of labels. `frame` is set for one of the many pictures of an input.
std::filesystem::path yoloFileOf(const std::filesystem::path& input, std::optional<std::int64_t> frame);
inline constexpr std::string_view kYoloClassesFile = "classes.txt";

/// The lines for one frame, which MOT counts from 1.
std::string motLines(const FramePlace& place, const std::vector<Face>& faces);

}  // namespace rankface::pipeline
