// The speed targets that are ratios between two ways of doing the same work.
//
//     bench_ratios CASCADE.xml VIDEO_640x480

#include <opencv2/imgproc.hpp>

#include "base/system.hpp"
#include "detector/gl/gpu_scanner.hpp"
#include "detector/search/search.hpp"
#include "pipeline/batch/inputs.hpp"
#include "tests/bench/opencv_cascade.hpp"

namespace rankface::bench {
namespace {

/// The picture repeated, so that every size has the same content.
GreyImage tiled(GreyView picture, Size size) {
    GreyImage result(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) result.at(x, y) = picture.at(x % picture.width, y % picture.height);
    }
    return result;
}

std::function<void()> detecting(const Classifier& classifier, const DetectorOptions& options,
                                const GreyImage& picture) {
    return [detector = std::make_shared<Detector>(classifier, options), &picture] { detector->detect(picture); };
}

/// A detector gets several frames in a row, so that its caches and threads are warm, as they are in a video.
constexpr int kFramesInATurn = 10;

std::function<void()> inATurn(const std::function<void()>& frame) {
    return [frame] {
        for (int count = 0; count < kFramesInATurn; ++count) frame();
    };
}

void raceGpu(const Classifier& cascade, const GreyImage& frame, const GreyImage& photo) {
    cv::setNumThreads(usableCores());
    OpenCvCascade haar(kHaarFile);
    for (const int precision : {8, 16}) {
        const DetectorOptions options{.backend = BackendKind::gpu, .precision = precision};
        for (const GreyImage* picture : {&frame, &photo}) {
            race(fmt::format("gpu at {} bits, then Haar on all cores: {} frames of {}", precision, kFramesInATurn,
                             picture == &frame ? "the video" : "a photo"),
                 inATurn(detecting(cascade, options, *picture)), inATurn([&] { haar.detect(*picture); }), 9);
        }
    }
    gl::GpuScanner backend(Cascade(cascade), openDevice(BackendKind::gpu));
    const ScanPlan plan = planScan({.region = {0, 0, frame.width(), frame.height()}}, cascade.window);
    const auto scan = [&](bool cutoff) {
        Frame pixels(frame);
        backend.setCutoff(cutoff);
        backend.scan(pixels, plan);
    };
    scan(true);
    race(
        "gpu with cutoff, then without", [&] { scan(true); }, [&] { scan(false); }, 1);
    fmt::print("\n{}\n", backend.device().renderer());
}

void raceAll(const std::vector<std::string>& arguments) {
    const Classifier cascade = Classifier::load(arguments[0]);
    const GreyImage frame(pipeline::firstPicture(arguments[1])->grey());
    const GreyImage photo = tiled(pipeline::firstPicture(std::string(pipeline::kSamplePhoto))->grey(), frame.size());
    const GreyImage fullHd = tiled(frame, {1920, 1080});
    const GreyImage tenfold = tiled(frame, {5 * frame.width(), 2 * frame.height()});

    fmt::print("| first, then second | first, ms | second, ms | ratio |\n|---|---|---|---|\n");
    const DetectorOptions one{.backend = BackendKind::cpu, .threads = 1, .precision = 8};
    const DetectorOptions gpu{.backend = BackendKind::gpu, .precision = 8};
    race("cpu at 1080p: two threads, then one",
         detecting(cascade, {.backend = BackendKind::cpu, .threads = 2, .precision = 8}, fullHd),
         detecting(cascade, one, fullHd), 41);
    race("cpu: a frame, then ten times the pixels", detecting(cascade, one, frame), detecting(cascade, one, tenfold));
    race("gpu: a frame, then ten times the pixels", detecting(cascade, gpu, frame), detecting(cascade, gpu, tenfold),
         5);

    raceGpu(cascade, frame, photo);
}

}  // namespace
}  // namespace rankface::bench

int main(int argc, char** argv) {
    return rankface::bench::runMain(argc, argv, 2, "CASCADE.xml VIDEO_640x480", rankface::bench::raceAll);
}
