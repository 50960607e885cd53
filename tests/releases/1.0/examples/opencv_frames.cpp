// Follows a face through frames that OpenCV holds, without copying them. The frames are a view that pans over a
// 512x512 grey picture, whose bytes come on standard input.
#include <iostream>
#include <opencv2/core.hpp>
#include <rankface/tracker.hpp>

namespace {

/// Any 8-bit matrix of one channel, a part of a larger one included.
rankface::GreyView viewOf(const cv::Mat& grey) {
    CV_Assert(grey.type() == CV_8UC1);
    return {grey.data, grey.cols, grey.rows, static_cast<std::ptrdiff_t>(grey.step)};
}

}  // namespace

int main() try {
    const cv::Mat picture(512, 512, CV_8UC1);
    std::cin.read(reinterpret_cast<char*>(picture.data), static_cast<std::streamsize>(picture.total()));

    rankface::Tracker tracker;
    for (int left = 0; left < 40; left += 4) {
        for (const rankface::Face& face : tracker.update(viewOf(picture(cv::Rect(left, 0, 400, 300))))) {
            std::cout << "face " << face.id << " at " << face.x << ", " << face.y << '\n';
        }
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
