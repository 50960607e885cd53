#include "app/cli/command.hpp"
#include "base/system.hpp"
#include "detector/cpu/kernels.hpp"
#include "detector/search/search.hpp"
#include "gpu/errors.hpp"
#include "media/camera/cameras.hpp"
#include "media/video/ffmpeg.hpp"
#include "rankface/version.hpp"

namespace rankface::cli {
namespace {

std::string describeBackends() {
    std::string text = fmt::format("back ends:\n  cpu: {} vector instructions, {} cores\n  reference: scalar\n",
                                   simd::vectorTarget(), usableCores());
    try {
        int number = 0;
        for (const std::string& device : gpu::listDevices()) text += fmt::format("  gpu {}: {}\n", number++, device);
        return text + fmt::format("  auto: {}\n", openDevice(BackendKind::automatic)
                                                      ? "cpu, and for a long job whichever proves quicker"
                                                      : "cpu");
    } catch (const gpu::Unavailable& error) {
        return text + fmt::format("  gpu: {}\n  auto: cpu\n", error.what());
    }
}

std::string describeCameras() {
    std::string text;
    for (const CameraInfo& camera : listCameras()) {
        text += fmt::format("\n  camera:{}  {}{}", camera.number, camera.name,
                            camera.problem.empty() ? "" : ": " + camera.problem);
        for (const CameraMode& mode : camera.modes) {
            text += fmt::format("\n    {}x{} at {:.4g} frames/s, {}{}", mode.width, mode.height, mode.rate, mode.format,
                                mode == bestMode(camera.modes) ? " (the default)" : "");
        }
    }
    text = "cameras:" + (text.empty() ? " none" : text) + "\n";
    for (const VirtualCameraInfo& camera : listVirtualCameras())
        text += fmt::format("virtual camera: {}  {}\n", camera.device, camera.name);
    return text;
}

}  // namespace

Command infoCommand() {
    Command command{.name = "info",
                    .operands = "",
                    .summary = "Show the version, the back ends and the cameras",
                    .mostOperands = 0};
    command.run = [](const std::vector<std::string>& /*operands*/, Terminal& console) {
        const Classifier classifier = Model::builtIn().cascade();
        console.print(fmt::format("rankface {}\nFFmpeg: {}\nbuilt-in classifier: {}, {} stages, with a verifier\n{}{}",
                                  kVersion, media::ffmpeg::version(), classifier.name, classifier.stages.size(),
                                  describeBackends(), describeCameras()));
        return kDone;
    };
    return command;
}

}  // namespace rankface::cli
