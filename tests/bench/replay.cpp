// What the window's replay costs: its scan beside `detect`, and its timeline for an hour beside that for a minute.

#include <fmt/core.h>

#include "app/gui/panels/face_graph.hpp"
#include "app/gui/session/scan.hpp"
#include "pipeline/batch/detect.hpp"
#include "tests/bench/harness.hpp"

namespace rankface::bench {
namespace {

constexpr int kFramesInASecond = 30;

void raceScan(const std::string& video) {
    const pipeline::Batch batch{.inputs = {pipeline::Input(video)},
                                .detection = {.detector = {.backend = BackendKind::cpu, .threads = 1}}};
    pipeline::CallbackConsole console({.onMessage = [](const std::string&) {}, .onProgress = [](double) {}});
    const auto detect = [&] {
        std::string text;
        pipeline::CallbackSink sink([&](const pipeline::MaskedPicture& masked) {
            text += pipeline::formatRecord({}, video, *masked.picture, masked.faces);
        });
        batch.run(console, &pipeline::Searchers::detector,
                  [&](pipeline::BatchItem& item) { pipeline::detectInto(sink, item, std::nullopt, console); });
    };
    const std::string name = std::filesystem::path(video).filename().string();
    race(
        fmt::format("`{}`: `detect`, then the scan", name), detect, [&] { gui::Scan({}, batch).run(console); }, 3);
}

/// Three people are there at any time, and every five seconds there is a cut.
pipeline::Survey surveyOf(int seconds, int people) {
    const GreyImage pixels({16, 16});
    const int frames = seconds * kFramesInASecond;
    pipeline::Survey survey;
    for (int index = 0; index < frames; ++index) {
        const auto picture = std::make_shared<Picture>(pixels.view());
        picture->index = index;
        picture->time = 1.0 * index / kFramesInASecond;
        picture->duration = 1.0 / kFramesInASecond;
        const int first = 1 + static_cast<int>(std::int64_t{index} * (people - 2) / frames);
        std::vector<Face> faces;
        for (int id = first; id < first + 3; ++id) faces.push_back({{0, 0, 16, 16}, 5, 0, id});
        pipeline::MaskedPicture masked = pipeline::withMasksOn(picture, faces);
        masked.followsCut = index % (5 * kFramesInASecond) == 0;
        survey.add(masked);
    }
    return survey;
}

void raceTimelines() {
    constexpr int kDrawings = 100;
    const std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context(ImGui::CreateContext(), ImGui::DestroyContext);
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.DisplaySize = {1280, 720};
    io.Fonts->Build();
    const auto drawing = [](const pipeline::Survey& survey) {
        return [&survey, graph = gui::FaceGraph()]() mutable {
            for (int count = 0; count < kDrawings; ++count) {
                ImGui::NewFrame();
                const gui::TimeAxis axis{.left = 0, .width = 1000, .from = 0, .until = survey.end()};
                graph.draw(*ImGui::GetForegroundDrawList(), survey, 3, axis, 0, 48);
                ImGui::Render();
            }
        };
    };
    const pipeline::Survey minute = surveyOf(60, 8);
    const pipeline::Survey hour = surveyOf(3600, 500);
    race("100 drawings of the graph: a minute with 8 people, then an hour with 500", drawing(minute), drawing(hour));
}

void run(const std::vector<std::string>& videos) {
    fmt::print("| first, then second | first, ms | second, ms | ratio |\n|---|---|---|---|\n");
    for (const std::string& video : videos) raceScan(video);
    raceTimelines();
}

}  // namespace
}  // namespace rankface::bench

int main(int argc, char** argv) {
    return rankface::bench::runMain(argc, argv, 1, "VIDEO...", rankface::bench::run);
}
