// What tracking saves by searching only what has changed. The frames are in memory, so decoding has no part in it.
//
//     bench_tracking PHOTO [VIDEO...]
//
// The photo is made into a scene of 1280×720 that a noisy camera films, once standing still and once swaying.

#include <span>

#include "base/arithmetic.hpp"
#include "base/random.hpp"
#include "imaging/octaves.hpp"
#include "pipeline/batch/inputs.hpp"
#include "rankface/hider.hpp"
#include "tests/bench/harness.hpp"

namespace rankface::bench {
namespace {

constexpr Size kSceneSize{1280, 720};
constexpr double kSceneRate = 30;
constexpr int kSceneFrames = 90;
constexpr double kNoiseDeviation = 5;
constexpr int kRounds = 3;

struct Film {
    std::vector<GreyImage> frames;
    double frameRate = kSceneRate;
};

/// The camera sways by so many pixels.
Film filmOf(GreyView photo, double sway) {
    const double step = 0.9 * std::min(1.0 * photo.width / kSceneSize.width, 1.0 * photo.height / kSceneSize.height);
    Random random(1);
    Octaves octaves(photo);
    Film film;
    for (int index = 0; index < kSceneFrames; ++index) {
        GreyImage& frame = film.frames.emplace_back(kSceneSize);
        const double x = photo.width / 2.0 + step * sway * std::sin(index / 5.0);
        const double y = photo.height / 2.0 + step * sway * std::cos(index / 5.0);
        octaves.extract(x, y, step, 0, frame.view());
        const auto noisy = [&](int level) { return std::clamp(level + random.bell(kNoiseDeviation), 0.0, 255.0); };
        std::ranges::transform(frame.pixels(), frame.view().pixels, noisy);
    }
    return film;
}

Film filmIn(const std::string& file) {
    const std::unique_ptr<media::Source> source = pipeline::openInput(file);
    Film film{.frames = {}, .frameRate = source->info().frameRate};
    while (const PicturePtr picture = source->next()) film.frames.emplace_back(picture->grey());
    return film;
}

void raceDetection(const std::string& name, const Film& film) {
    const DetectorOptions options{.backend = BackendKind::cpu, .threads = 1};
    Tracker tracker(Model::builtIn(), options);
    Detector detector(Model::builtIn(), options);
    const auto track = [&] {
        tracker.restart();
        for (int index = 0; index < countOf(film.frames); ++index)
            tracker.update(film.frames[index], index / film.frameRate);
    };
    const auto detect = [&] {
        for (const GreyImage& frame : film.frames) detector.detect(frame);
    };
    race(name + ": tracked, then not", track, detect, kRounds);
}

void raceHiding(const Film& still, const Film& moving) {
    HidingOptions options;
    options.search.detector.backend = BackendKind::cpu;
    options.search.detector.threads = 1;
    Hider hider(Model::builtIn(), options);
    const auto hideLive = [&](const Film& film) {
        VideoAnalysis analysis = hider.startVideo(film.frameRate);
        for (int index = 0; index < countOf(film.frames); ++index) {
            hider.add(film.frames[index], index / film.frameRate, analysis);
            std::ignore = analysis.newest();
        }
    };
    race(
        "live hiding: the still scene, then the swaying one", [&] { hideLive(still); }, [&] { hideLive(moving); },
        kRounds);
}

void raceAll(const std::vector<std::string>& arguments) {
    const PicturePtr photo = pipeline::firstPicture(arguments[0]);
    const Film still = filmOf(photo->grey(), 0);
    const Film swaying = filmOf(photo->grey(), 30);
    fmt::print("| first, then second | first, ms | second, ms | ratio |\n|---|---|---|---|\n");
    raceDetection("the still scene", still);
    raceDetection("the swaying scene", swaying);
    raceHiding(still, swaying);
    for (const std::string& video : std::span(arguments).subspan(1))
        raceDetection(std::filesystem::path(video).filename().string(), filmIn(video));
}

}  // namespace
}  // namespace rankface::bench

int main(int argc, char** argv) {
    return rankface::bench::runMain(argc, argv, 1, "PHOTO [VIDEO...]", rankface::bench::raceAll);
}
