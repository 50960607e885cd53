// rankface beside OpenCV's cascades and dlib's HOG detector: the same decoded pictures, in one run.
//
//     bench_peers LABELS IMAGES OTHER_CASCADE.xml [EVERY] [PLOT.svg]
//
// Detectors take turns on each picture, so that a busy machine slows them all alike. Recall is at 0.1 false
// positives per image. EVERY takes only every so-manyth picture, for a quick look.

#include <dlib/image_processing/frontal_face_detector.h>
#include <fmt/core.h>

#include <opencv2/objdetect.hpp>

#include "base/files.hpp"
#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "media/photo.hpp"
#include "tests/bench/opencv_cascade.hpp"
#include "tools/evaluation/curve.hpp"
#include "tools/evaluation/plot.hpp"

namespace rankface::bench {
namespace {

struct Contender {
    std::string name;
    std::function<std::vector<Face>(GreyView)> detect;
    bool plotted = true;
    bool ours = true;
    double milliseconds = 0;
    std::vector<std::vector<Face>> found{};
};

Contender peerCascade(const char* name, const char* file) {
    const auto cascade = std::make_shared<OpenCvCascade>(file);
    return {name, [cascade](GreyView picture) { return cascade->detect(picture); }, true, false};
}

Contender hog() {
    const auto detector = std::make_shared<dlib::frontal_face_detector>(dlib::get_frontal_face_detector());
    const auto detect = [detector](GreyView picture) {
        dlib::array2d<unsigned char> pixels(picture.height, picture.width);
        for (int y = 0; y < picture.height; ++y) std::copy_n(picture.row(y), picture.width, &pixels[y][0]);
        std::vector<dlib::rect_detection> hits;
        (*detector)(pixels, hits, -0.6);
        std::vector<Face> faces;
        for (const dlib::rect_detection& hit : hits) {
            const dlib::drectangle box = hit.rect;
            faces.push_back({{box.left(), box.top(), box.width(), box.height()}, hit.detection_confidence});
        }
        return faces;
    };
    return {"dlib HOG", detect, true, false};
}

Contender ours(std::string name, const Classifier& classifier, DetectorOptions options, bool plotted) {
    options.backend = BackendKind::cpu;
    options.threads = 1;
    options.threshold = -std::numeric_limits<double>::infinity();
    const auto detector = std::make_shared<Detector>(classifier, options);
    return {std::move(name), [detector](GreyView picture) { return detector->detect(picture); }, plotted};
}

void compare(const std::vector<std::string>& arguments) {
    std::vector<evaluation::LabelledImage> labels = evaluation::readLabels(arguments.at(0));
    const int every = arguments.size() > 3 ? std::max(1, parseInteger(arguments[3]).value_or(1)) : 1;
    std::erase_if(labels, [&, index = 0](const auto& /*image*/) mutable { return index++ % every != 0; });
    const Classifier other = Classifier::load(arguments.at(2));
    const Classifier builtIn = Classifier::builtIn();
    cv::setNumThreads(1);
    std::vector<Contender> contenders{
        peerCascade("OpenCV Haar", kHaarFile),
        peerCascade("OpenCV LBP", kLbpFile),
        hog(),
        ours("other cascade, 8 bits", other, {.precision = 8}, false),
        ours("other cascade, 16 bits", other, {.precision = 16}, false),
        ours("--no-verify", builtIn, {.verify = false}, true),
        ours("fast", builtIn, {.preset = Preset::fast}, true),
        ours("balanced", builtIn, {}, true),
        ours("thorough", builtIn, {.preset = Preset::thorough}, true),
        ours("balanced, --angles all", builtIn, {.angles = DetectorOptions::allAngles()}, false)};

    const std::vector<std::filesystem::path> files = evaluation::findImages(labels, arguments.at(1));
    constexpr std::size_t kTurn = 16;  // Pictures in a turn: enough for a detector to have its tables in the cache.
    for (std::size_t first = 0; first < files.size(); first += kTurn) {
        std::vector<GreyImage> pictures;
        for (std::size_t index = first; index < std::min(first + kTurn, files.size()); ++index)
            pictures.push_back(toGrey(media::readPhoto(files[index]).pixels));
        for (Contender& contender : contenders) {
            const Stopwatch watch;
            for (const GreyImage& picture : pictures) contender.found.push_back(contender.detect(picture));
            contender.milliseconds += watch.milliseconds() / static_cast<double>(files.size());
        }
    }

    evaluation::RecallPlot plot{"Recall at 0.1 false positives per image, against time on one thread",
                                "milliseconds for each picture", -1, 2, 0.5};
    fmt::print("{} pictures, {}\n\n| detector | recall | ms | speed against Haar |\n|---|---|---|---|\n", files.size(),
               Detector(builtIn, {.backend = BackendKind::cpu, .threads = 1}).backend());
    for (const Contender& contender : contenders) {
        const double recall = evaluation::Curve(labels, contender.found).atRate(0.1).recall;
        fmt::print("| {} | {:.3f} | {:.2f} | {:.1f}× |\n", contender.name, recall, contender.milliseconds,
                   contenders.front().milliseconds / contender.milliseconds);
        if (contender.plotted)
            plot.series.push_back({contender.name, {{contender.milliseconds, recall}}, contender.ours});
    }
    if (arguments.size() > 4) writeFile(arguments[4], plot.svg());
}

}  // namespace
}  // namespace rankface::bench

int main(int argc, char** argv) {
    return rankface::bench::runMain(argc, argv, 3, "LABELS IMAGES OTHER_CASCADE.xml [EVERY] [PLOT.svg]",
                                    rankface::bench::compare);
}
