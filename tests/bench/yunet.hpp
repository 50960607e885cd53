#pragma once

#include <opencv2/imgproc.hpp>

#include "base/fail.hpp"
#include "base/system.hpp"
#include "rankface/face.hpp"

namespace rankface::bench {

/// Runs YuNet from libfacedetection, built as a shared library from either its highway/ or its src/ folder.
class YuNet {
public:
    explicit YuNet(const std::string& library) {
        for (const char* name : {"facedetect_hw_cnn", "facedetect_cnn", "_Z14facedetect_cnnPhS_iii"}) {
            if (detect_ == nullptr) detect_ = reinterpret_cast<Function>(findInLibrary(library.c_str(), name));
        }
        if (detect_ == nullptr) fail("{}: not a shared library of libfacedetection", library);
    }

    /// The picture as YuNet takes it, with each side divided by `shrink`.
    static cv::Mat input(RgbaImage picture, int shrink) {
        cv::Mat bgr;
        cv::cvtColor(cv::Mat(picture.height(), picture.width(), CV_8UC4, picture.view().pixels), bgr,
                     cv::COLOR_RGBA2BGR);
        if (shrink > 1) cv::resize(bgr, bgr, {}, 1.0 / shrink, 1.0 / shrink, cv::INTER_AREA);
        return bgr;
    }

    std::vector<Face> detect(const cv::Mat& bgr, double shrink) {
        const int count = *detect_(reinterpret_cast<unsigned char*>(results_.data()), bgr.data, bgr.cols, bgr.rows,
                                   static_cast<int>(bgr.step));
        std::vector<Face> faces;
        for (int index = 0; index < count; ++index) {
            const std::int16_t* row = &results_[kCountWords + index * kWordsForAFace];
            faces.push_back({{row[1] * shrink, row[2] * shrink, row[3] * shrink, row[4] * shrink}, row[0] / 100.0});
        }
        return faces;
    }

private:
    using Function = int* (*)(unsigned char* results, unsigned char* bgr, int width, int height, int pitch);
    static constexpr int kCountWords = 2;
    static constexpr int kWordsForAFace = 16;

    Function detect_ = nullptr;
    std::vector<std::int16_t> results_ = std::vector<std::int16_t>(0x9000);
};

}  // namespace rankface::bench
