#pragma once

#include <cmath>
#include <opencv2/objdetect.hpp>

#include "base/fail.hpp"
#include "rankface/detector.hpp"
#include "tests/bench/harness.hpp"

namespace rankface::bench {

inline constexpr const char* kHaarFile = "/usr/share/opencv4/haarcascades/haarcascade_frontalface_default.xml";
inline constexpr const char* kLbpFile = "/usr/share/opencv4/lbpcascades/lbpcascade_frontalface.xml";

/// Four scales in an octave, and faces from 24 pixels. A face's score is the number of windows that agree on it.
class OpenCvCascade {
public:
    explicit OpenCvCascade(const char* file) {
        if (!cascade_.load(file)) fail("{}: cannot load; install opencv-data", file);
    }

    std::vector<Face> detect(GreyView picture) {
        // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): OpenCV has no view that is constant
        const cv::Mat pixels(picture.height, picture.width, CV_8U, const_cast<std::uint8_t*>(picture.pixels),
                             static_cast<std::size_t>(picture.pitch));
        std::vector<cv::Rect> boxes;
        std::vector<int> votes;
        cascade_.detectMultiScale(pixels, boxes, votes, std::exp2(0.25), 1, 0, {24, 24});
        std::vector<Face> faces;
        for (std::size_t i = 0; i < boxes.size(); ++i)
            faces.push_back(
                {{1.0 * boxes[i].x, 1.0 * boxes[i].y, 1.0 * boxes[i].width, 1.0 * boxes[i].height}, 1.0 * votes[i]});
        return faces;
    }

private:
    cv::CascadeClassifier cascade_;
};

}  // namespace rankface::bench
