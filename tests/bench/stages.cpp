// The CPU stages beside OpenCV's nearest equivalents: one thread, 1080p, the same element types.

#include "rankface/stages.hpp"

#include <opencv2/imgproc.hpp>

#include "tests/bench/harness.hpp"

namespace rankface::bench {
namespace {

/// Holds the same random values both as our array and as OpenCV's matrix.
struct TestInput {
    TestInput(Element element, int type, double highest, cv::Size size = {1920, 1080}) : matrix(size, type) {
        cv::randu(matrix, cv::Scalar::all(0), cv::Scalar::all(highest));
        array =
            Array::of(element, {size.width, size.height}, std::span(matrix.data, matrix.total() * matrix.elemSize()));
    }

    cv::Mat matrix;
    Array array;
};

void raceStages(const std::vector<std::string>& /*arguments*/) {
    cv::setNumThreads(1);
    const auto against = [](const char* what, const char* stages, const TestInput& input,
                            const std::function<void()>& openCv, int rounds = 15) {
        Chain chain = Chain::parse(stages);
        race(
            what, [&] { chain.run(Processor::cpu(), input.array); }, openCv, rounds);
    };
    const TestInput grey(Element::float32, CV_32F, 1);
    const TestInput colour(Element::vec4, CV_32FC4, 1);
    const TestInput mosaic(Element::uint, CV_32S, 1024);
    std::array<cv::Mat, 5> out;
    cv::Mat threeChannels;
    cv::cvtColor(colour.matrix, threeChannels, cv::COLOR_RGBA2RGB);

    fmt::print("| stages; OpenCV's equivalent | rankface, ms | OpenCV, ms | ratio |\n|---|---|---|---|\n");
    against(
        "Gaussian; GaussianBlur", "gaussian_horizontal>>gaussian_vertical", grey,
        [&] {
            cv::GaussianBlur(grey.matrix, out[0], {5, 5}, 0, 0, cv::BORDER_REPLICATE);
        },
        41);
    against("Sobel; Sobel twice", "sobel", grey, [&] {
        cv::Sobel(grey.matrix, out[0], CV_32F, 1, 0, 3, 0.125, 0, cv::BORDER_REPLICATE);
        cv::Sobel(grey.matrix, out[1], CV_32F, 0, 1, 3, 0.125, 0, cv::BORDER_REPLICATE);
    });
    against("Harris chain; GaussianBlur, cornerHarris, dilate, compare",
            "gaussian_horizontal>>gaussian_vertical>>sobel>>harris_tensor>>harris_response>>nonmax", grey, [&] {
                cv::GaussianBlur(grey.matrix, out[0], {5, 5}, 0, 0, cv::BORDER_REPLICATE);
                cv::cornerHarris(out[0], out[1], 3, 3, 0.04, cv::BORDER_REPLICATE);
                cv::dilate(out[1], out[2], {});
                cv::compare(out[1], out[2], out[3], cv::CMP_GE);
            });
    against("demosaic; cvtColor, with conversions from uint and to float", "debayer(bit_depth=10)", mosaic, [&] {
        mosaic.matrix.convertTo(out[2], CV_16U);
        cv::cvtColor(out[2], out[3], cv::COLOR_BayerBG2RGBA);
        out[3].convertTo(out[4], CV_32F, 1.0 / 1023);
    });
    against(
        "bilateral; bilateralFilter on three channels", "bilateral", colour,
        [&] { cv::bilateralFilter(threeChannels, out[0], 11, 0.1, 3, cv::BORDER_REPLICATE); }, 3);
    for (const cv::Size size : {cv::Size(1920, 1080), cv::Size(2048, 1024)}) {
        const TestInput signal(Element::vec2, CV_32FC2, 1, size);
        against(fmt::format("FFT of {}x{}; dft", size.width, size.height).c_str(), "dft_rows>>dft_columns", signal,
                [&] { cv::dft(signal.matrix, out[1]); });
    }
}

}  // namespace
}  // namespace rankface::bench

int main(int argc, char** argv) {
    return rankface::bench::runMain(argc, argv, 0, "", rankface::bench::raceStages);
}
