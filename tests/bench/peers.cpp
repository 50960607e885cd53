// rankface beside YuNet, OpenCV's cascades and dlib's HOG detector: the same decoded pictures, in one run.
// Detectors take turns on a few pictures at a time, so that a busy machine slows them all alike. `--help` lists the
// options.

#include <dlib/image_processing/frontal_face_detector.h>
#include <fmt/core.h>
#include <hwy/targets.h>

#include <CLI/CLI.hpp>
#include <opencv2/objdetect.hpp>

#include "base/files.hpp"
#include "detector/search/method.hpp"
#include "detector/search/options.hpp"
#include "media/photo/photo.hpp"
#include "tests/bench/opencv_cascade.hpp"
#include "tests/bench/yunet.hpp"
#include "tools/evaluation/curve.hpp"
#include "tools/evaluation/plot.hpp"

namespace rankface::bench {
namespace {

/// One picture in each form that a detector takes. Making them is not timed.
struct Sample {
    GreyImage grey;
    std::array<cv::Mat, 3> bgr{};  ///< At full size, a half and a third.
};

struct Contender {
    std::string name;
    std::function<std::vector<Face>(const Sample&)> detect;
    bool plotted = true;
    bool ours = false;
    double milliseconds = 0;
    std::vector<std::vector<Face>> found{};
};

Contender peerCascade(const char* name, const char* file) {
    const auto cascade = std::make_shared<OpenCvCascade>(file);
    return {.name = name, .detect = [cascade](const Sample& sample) { return cascade->detect(sample.grey); }};
}

Contender dlibHog() {
    const auto detector = std::make_shared<dlib::frontal_face_detector>(dlib::get_frontal_face_detector());
    const auto detect = [detector](const Sample& sample) {
        const GreyView picture = sample.grey;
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
    return {.name = "dlib HOG", .detect = detect};
}

Contender yuNet(const char* name, const std::string& library, int shrink) {
    const auto detector = std::make_shared<YuNet>(library);
    const auto detect = [=](const Sample& sample) { return detector->detect(sample.bgr.at(shrink - 1), shrink); };
    return {.name = name, .detect = detect};
}

Contender ours(std::string name, const Model& model, DetectorOptions options) {
    options.backend = BackendKind::cpu;
    options.threads = 1;
    // This is just low enough for one false positive in each picture. A lower one would add time, for the landmarks.
    options.threshold = Method::of(model, options)->verifier ? -1.5 : -std::numeric_limits<double>::infinity();
    const auto detector = std::make_shared<Detector>(model, options);
    const auto detect = [detector](const Sample& sample) { return detector->detect(sample.grey); };
    return {.name = std::move(name), .detect = detect, .ours = true};
}

Contender unplotted(Contender contender) {
    contender.plotted = false;
    return contender;
}

struct Comparison {
    std::string labels;
    std::string images;
    std::string yuNetLibrary;
    std::string otherCascade;
    std::string model;
    std::string plot;
    int every = 1;
    double ignoreBelow = 0;
    double hitIou = 0.5;
    bool all = false;

    [[nodiscard]] std::vector<Contender> contenders() const {
        std::vector<Contender> list{peerCascade("OpenCV Haar", kHaarFile)};
        if (all) list.insert(list.end(), {peerCascade("OpenCV LBP", kLbpFile), dlibHog()});
        if (!yuNetLibrary.empty()) {
            list.push_back(yuNet("YuNet, a third", yuNetLibrary, 3));
            list.push_back(yuNet("YuNet, half", yuNetLibrary, 2));
            list.push_back(yuNet("YuNet, full", yuNetLibrary, 1));
        }
        if (!otherCascade.empty()) {
            const Model other(Classifier::load(otherCascade));
            list.push_back(unplotted(ours("other cascade, 8 bits", other, {.precision = 8})));
            list.push_back(unplotted(ours("other cascade, 16 bits", other, {.precision = 16})));
        }
        const Model own = model.empty() ? Model::builtIn() : Model::load(model);
        list.push_back(ours("--no-verify", own, {.verify = false}));
        list.push_back(ours("fast", own, {.preset = Preset::fast}));
        list.push_back(ours("balanced", own, {.preset = Preset::balanced}));
        list.push_back(ours("thorough", own, {.preset = Preset::thorough}));
        if (all)
            list.push_back(unplotted(ours("balanced, --angles all", own, {.angles = DetectorOptions::allAngles()})));
        return list;
    }

    void run() const {
        std::vector<evaluation::LabelledImage> labelled = evaluation::readLabels(labels);
        std::erase_if(labelled, [&, index = 0](const auto& /*image*/) mutable { return index++ % every != 0; });
        evaluation::ignoreSmallerThan(ignoreBelow, labelled);
        cv::setNumThreads(1);
        std::vector<Contender> field = contenders();

        const std::vector<std::filesystem::path> files = evaluation::findImages(labelled, images);
        constexpr std::size_t kTurn = 16;  // Pictures in a turn: enough for a detector to have its tables in the cache.
        for (std::size_t first = 0; first < files.size(); first += kTurn) {
            std::vector<Sample> samples;
            for (std::size_t index = first; index < std::min(first + kTurn, files.size()); ++index) {
                const RgbaImage picture = media::readPhoto(files[index]);
                samples.push_back(
                    {toGrey(picture), {YuNet::input(picture, 1), YuNet::input(picture, 2), YuNet::input(picture, 3)}});
            }
            for (Contender& contender : field) {
                // Processor time, which other work on the machine changes less than it changes the time on a clock.
                const std::clock_t start = std::clock();
                for (const Sample& sample : samples) contender.found.push_back(contender.detect(sample));
                contender.milliseconds += 1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC /
                                          static_cast<double>(files.size());
            }
        }
        report(labelled, field);
    }

    void report(const std::vector<evaluation::LabelledImage>& labelled, const std::vector<Contender>& field) const {
        evaluation::RecallPlot chart{.title = "Recall at 0.1 false positives per image, against time on one thread",
                                     .xTitle = "milliseconds for each picture",
                                     .firstDecade = 0,
                                     .lastDecade = 3,
                                     .lowestRecall = 0.3};
        fmt::print(
            "{} pictures, {}\n\n| detector | recall at 0.1 | at 1 | ms | speed against Haar |\n|---|---|---|---|---|\n",
            labelled.size(), Detector(Model::builtIn(), {.backend = BackendKind::cpu, .threads = 1}).backend());
        for (const Contender& contender : field) {
            const evaluation::Curve curve(labelled, contender.found, {.hitIou = hitIou});
            fmt::print("| {} | {:.3f} | {:.3f} | {:.2f} | {:.1f}× |\n", contender.name, curve.atRate(0.1).recall,
                       curve.atRate(1).recall, contender.milliseconds,
                       field.front().milliseconds / contender.milliseconds);
            if (contender.plotted)
                chart.series.push_back(
                    {contender.name, {{contender.milliseconds, curve.atRate(0.1).recall}}, contender.ours});
        }
        if (!plot.empty()) writeFile(plot, chart.svg());
    }
};

}  // namespace
}  // namespace rankface::bench

int main(int argc, char** argv) try {
    rankface::bench::Comparison comparison;
    CLI::App parser("Recall and speed of rankface beside other detectors");
    parser.add_option("LABELS", comparison.labels)->required();
    parser.add_option("IMAGES", comparison.images)->required();
    parser.add_option("--yunet", comparison.yuNetLibrary, "The path of libfacedetection, built as a shared library");
    parser.add_option("--cascade", comparison.otherCascade, "Another LRD cascade to run");
    parser.add_option("--model", comparison.model, "A model to run in place of the built-in one");
    parser.add_flag("--all", comparison.all, "Also OpenCV's LBP cascade, dlib, and a search at all angles");
    parser.add_flag_callback(
        "--avx2", [] { hwy::DisableTargets(RANKFACE_AVX512_TARGETS); }, "Keep rankface from using AVX-512");
    parser.add_option("--every", comparison.every, "Take one picture of so many")->check(CLI::PositiveNumber);
    parser.add_option("--ignore-below", comparison.ignoreBelow, "As for rankface eval");
    parser.add_option("--overlap", comparison.hitIou, "As for rankface eval");
    parser.add_option("--plot", comparison.plot, "The SVG file to write");
    CLI11_PARSE(parser, argc, argv);
    comparison.run();
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
