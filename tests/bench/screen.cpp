// The processor time of a video frame on its way to the screen: as planes, and converted to RGBA on the CPU.
// It covers all that lies between decoding and drawing, except the search.

#include <ctime>

#include "app/gui/plane_converter.hpp"
#include "app/gui/screen_texture.hpp"
#include "app/gui/session/screen_picture.hpp"
#include "base/fail.hpp"
#include "gpu/device.hpp"
#include "pipeline/batch/inputs.hpp"
#include "tests/bench/harness.hpp"

namespace rankface::bench {
namespace {

constexpr std::size_t kFrames = 60;
constexpr int kRounds = 5;

using Way = std::function<void(const PicturePtr&)>;

std::vector<PicturePtr> firstFramesOf(const std::string& video) {
    const std::unique_ptr<media::Source> source = pipeline::openInput(video, {.threads = 1});
    std::vector<PicturePtr> frames;
    while (frames.size() < kFrames) {
        PicturePtr frame = source->next();
        if (!frame) break;
        frames.push_back(std::move(frame));
    }
    if (frames.empty() || !gui::hasPlanesForScreen(*frames.front())) fail("{}: has no frames with planes", video);
    return frames;
}

/// Of all threads, the driver's included.
double cpuMillisecondsPerFrame(const std::vector<PicturePtr>& frames, const Way& way) {
    const std::clock_t start = std::clock();
    for (const PicturePtr& frame : frames) {
        way(frame);
        glFlush();
    }
    glFinish();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / static_cast<double>(frames.size());
}

/// Takes the two ways in turns, and prints the least time of each as a row of a table.
void compare(const std::string& what, const std::vector<PicturePtr>& frames, const Way& asRgba, const Way& asPlanes) {
    double rgba = std::numeric_limits<double>::infinity();
    double planes = rgba;
    for (int round = 0; round < kRounds; ++round) {
        rgba = std::min(rgba, cpuMillisecondsPerFrame(frames, asRgba));
        planes = std::min(planes, cpuMillisecondsPerFrame(frames, asPlanes));
    }
    fmt::print("| {} | {:.2f} | {:.2f} | {:.2f} |\n", what, rgba, planes, planes / rgba);
}

void run(const std::vector<std::string>& arguments) {
    const std::vector<PicturePtr> frames = firstFramesOf(arguments.front());
    const Size size = frames.front()->size();
    const gpu::Device device({.api = gpu::Api::desktop});
    const gpu::CurrentContext current(device);
    gui::ScreenTexture texture;
    gui::PlaneConverter converter;

    const Masks masks{
        .faces = {{Box::around(size.width / 2.0, size.height / 2.0, size.height / 5.0, size.height / 5.0)}}};
    const auto masked = [&](const PicturePtr& display) {
        return gui::maskedForScreen(display, *display, masks, {.kind = MaskKind::blur});
    };
    const auto inRgba = [](const PicturePtr& frame) { return gui::standInFor(*frame, frame->colour()); };
    const Way asRgba = [&](const PicturePtr& frame) { texture.upload(*inRgba(frame)); };

    fmt::print("{}×{}, on {}\n\n", size.width, size.height, device.renderer());
    fmt::print("| processor time of a frame | as RGBA, ms | as planes, ms | ratio |\n|---|---|---|---|\n");
    compare("Faces marked", frames, asRgba, [&](const PicturePtr& frame) { converter.upload(*gui::forScreen(frame)); });
    compare(
        "One face blurred", frames, [&](const PicturePtr& frame) { texture.upload(*masked(inRgba(frame))); },
        [&](const PicturePtr& frame) { converter.upload(*masked(gui::forScreen(frame))); });
    // The shader is drawing. It is a graphics card's work, but a software renderer does it on the processor.
    compare("Faces marked, with the shader's run", frames, asRgba,
            [&](const PicturePtr& frame) { texture.upload(*gui::forScreen(frame)); });
}

}  // namespace
}  // namespace rankface::bench

int main(int argc, char** argv) {
    return rankface::bench::runMain(argc, argv, 1, "VIDEO", rankface::bench::run);
}
