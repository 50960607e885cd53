#include "app/gui/session/output_control.hpp"

#include <fmt/chrono.h>

#include "base/file_system.hpp"
#include "base/files.hpp"
#include "media/photo/photo.hpp"
#include "rankface/stages.hpp"

namespace rankface::gui {

OutputControl::OutputControl(Scheduler& scheduler, Messages& messages, const std::filesystem::path& saveFolder)
    : messages_(messages), saveFolder_(saveFolder), snapshots_(scheduler) {
    for (const std::filesystem::path& file : unfinishedRecordings(saveFolder_))
        messages_.complain(file.string() + " is a recording that was broken off; rename it to keep it, or delete it");
}

std::filesystem::path OutputControl::unusedName(const char* extension) {
    const std::string stem = fmt::format("rankface-{:%Y%m%d-%H%M%S}", fmt::localtime(std::time(nullptr)));
    for (int copy = 1;; ++copy) {
        const std::string suffix = copy > 1 ? fmt::format("-{}", copy) : "";
        std::filesystem::path file = absolutePath(saveFolder_ / (stem + suffix + extension));
        std::error_code ignored;
        if (std::filesystem::exists(file, ignored) || usedNames_.contains(file)) continue;
        usedNames_.insert(file);
        return file;
    }
}

void OutputControl::startSending(std::string destination) {
    messages_.setProblem(Messages::Topic::output, "");
    sendTo_ = std::move(destination);
}

void OutputControl::toggleRecording() {
    if (!isRecording()) messages_.setProblem(Messages::Topic::output, "");
    recordTo_ = isRecording() ? "" : unusedName(".mp4").string();
}

void OutputControl::stopAll() {
    recordTo_.clear();
    sendTo_.clear();
}

void OutputControl::takeEnd(const OutputEnd& end) {
    if (!end.message.text.empty()) messages_.tell(end.message, Messages::Topic::output);
    if (end.wasAskedFor) return;  // A new output to the same place may have been started since.
    if (end.destination == recordTo_) recordTo_.clear();
    if (end.destination == sendTo_) sendTo_.clear();
}

void OutputControl::saveSnapshot(RgbaImage premultiplied, const std::string& source) {
    snapshots_.run([this, file = unusedName(".png"), pixels = std::move(premultiplied), source] {
        const Array straight = Stage("unpremultiply").bind("input_values", Array(pixels)).run(Processor::cpu());
        const RgbaView picture{straight.values<Rgba>().data(), pixels.width(), pixels.height()};
        media::writePhoto(file, picture, {IfExists::refuse, permissionsLike(source)});
        snapshots_.post([this, file] { messages_.notify("Saved " + file.string()); });
    });
}

}  // namespace rankface::gui
