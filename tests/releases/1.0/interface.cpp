// A program as it could be written for release 1.0. It uses that release's public names, initialises its structs by
// position, and takes the addresses of its methods. It must compile and succeed with every later release, unchanged.
#include <future>
#include <rankface/stages.hpp>
#include <rankface/tracker.hpp>
#include <rankface/version.hpp>

using namespace rankface;

int main(int argc, char** argv) {
    if (argc != 2 || std::string_view(kVersion).empty()) return 1;
    const Box box{1, 2, 3, 4};
    const Face face{box, 5.0, 6.0, 7};
    if (face.id != 7 || face.angle != 6 || !(face == Face{Box::around(2.5, 4, 3, 4), 5, 6, 7})) return 2;

    Classifier classifier = Classifier::parse(Classifier::load(argv[1]).toXml(), "copy");
    const WeakClassifier stage{Feature{0, 0, Size{1, 1}, 3, 0, 1}, std::vector<double>(17, 1.0), 0.0, 99.0};
    classifier.stages.assign(2, stage);
    if (classifier.verifier || !Classifier::builtIn().verifier || !classifier.warnings.empty()) return 3;

    const DetectorOptions options{
        BackendKind::cpu, 1, Preset::fast, true, {}, {}, Rect{0, 0, 10, 10}, {0}, 1.5, 1, 4, 16, true, nullptr};
    const GreyImage picture = toGrey(toRgba(GreyImage({12, 12}, 9)));
    Detector detector(classifier, options);
    const std::vector<Face> faces = std::async(&Detector::detect, &detector, picture.view()).get();
    if (faces != std::vector<Face>{{{0, 0, 10, 10}, 2, 0, 1}} || detector.backend().empty()) return 4;
    if (detector.detect({picture.pixels().data(), 12, 12, 12}) != faces || !detector.detect({}).empty()) return 5;

    Tracker tracker(classifier, options, TrackerOptions{4, 3, 15});
    const auto update = &Tracker::update;
    if ((tracker.*update)(picture) != faces) return 6;
    tracker.reset();

    try {
        const Detector refused(Classifier::builtIn(), {.minSize = -1, .angles = DetectorOptions::allAngles()});
        return 7;
    } catch (const UsageError&) {
        Chain chain = Stage("unpack_color") >> Chain::parse("luminance");
        const Array grey = chain.run(Processor::cpu(), Array(RgbaImage({2, 2}, {255, 255, 255})));
        return grey.element() == Element::float32 && grey.values<float>()[3] > 0.99F && !listStages().empty() ? 0 : 8;
    }
}
