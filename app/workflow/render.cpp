#include "app/workflow/render.hpp"

#include "app/workflow/output_names.hpp"
#include "base/files.hpp"
#include "detector/geometry.hpp"
#include "media/photo.hpp"

namespace rankface::workflow {
namespace fs = std::filesystem;
namespace {

/// A false mask costs little and a missed face everything, so hiding takes faces that score this much less.
constexpr double kHidingDoubt = 2;
constexpr double kSecondsBridged = 0.4;
/// Sound lies a little behind the picture in a file, so reading goes on for this long past the end of a range.
constexpr double kSecondsOfSoundBehind = 1;
constexpr double kUprightDegrees = 8;

class Renderer {
public:
    Renderer(const RenderSettings& settings, const OutputNames& names, BatchItem& item)
        : settings_(settings), names_(names), item_(item) {}

    void run() {
        for (const bool isPhoto : {true, false}) {
            if (settings_.skipExisting && fs::exists(names_.copyOf(item_.index, isPhoto)) &&
                !names_.isInput(names_.copyOf(item_.index, isPhoto)))
                return;
        }
        const std::unique_ptr<media::Source> source = openInput(item_.input.name, item_.sourceOptions);
        const bool isPhoto = source->info().still;
        const fs::path copy = names_.copyOf(item_.index, isPhoto);
        if (!copy.empty()) prepare(copy, names_.toFolder());
        if (isPhoto) return renderPhoto(*source->next(), copy);
        renderVideo(*source, copy);
    }

private:
    void prepare(const fs::path& file, bool makeFolder) const {
        if (names_.isInput(file)) fail("{}: the output would replace an input", file.string());
        checkMayWrite(file, item_.input.name, settings_.force);
        if (makeFolder) createFolder(file.parent_path());
    }

    void saveCrops(const Picture& picture, const std::vector<Face>& faces, bool isVideo) const {
        if (settings_.cropsFolder.empty() || faces.empty()) return;
        const RgbaImage colour = picture.colour();
        for (const Face& face : faces) {
            fs::path file = names_.cropsOf(item_.index);
            file += isVideo ? fmt::format("-frame{:06}-face{}.png", picture.index, face.id)
                            : fmt::format("-face{}.png", face.id);
            if (settings_.skipExisting && fs::exists(file)) continue;
            prepare(file, true);
            media::writePhoto(file, cropFace(colour, face, settings_.cropMargin, settings_.cropSize));
        }
    }

    void renderPhoto(const Picture& picture, const fs::path& copy) const {
        const std::vector<Face> faces = item_.pipeline.detect(picture);
        saveCrops(picture, faces, false);  // First, so that a copy that exists means that all is done.
        if (copy.empty()) return;
        RgbaImage pixels = picture.colour();
        paintMasks(pixels.view(), faces, settings_.mask);
        media::writePhoto(copy, pixels);
    }

    void renderVideo(media::Source& source, const fs::path& copy) const {
        const media::SourceInfo info = source.info();
        const media::TimeRange& range = settings_.range;
        const std::unique_ptr<media::VideoOutput> output =
            copy.empty() ? nullptr : media::createVideo(copy, &source, range);
        MaskSchedule schedule(
            settings_.mask.hides() ? std::clamp(static_cast<int>(kSecondsBridged * info.frameRate), 6, 24) : 0);
        const auto inRange = [&](const Picture& picture) {
            return picture.time >= range.start - 1e-6 && picture.time < range.end - 1e-6;
        };
        int written = 0;
        const auto writeReady = [&](bool atEnd) {
            while (const auto entry = schedule.pop(atEnd)) {
                if (!inRange(*entry->picture)) continue;
                ++written;
                if (output)
                    output->write(*entry->picture,
                                  [&](const Canvas& canvas) { paintMasks(canvas, entry->faces, settings_.mask); });
            }
        };

        if (range.start > kSecondsOfSoundBehind) source.seek(range.start - kSecondsOfSoundBehind);
        for (PicturePtr picture; (picture = source.next()) && picture->time < range.end + kSecondsOfSoundBehind;) {
            item_.advance(*picture, info);
            // The frames just outside the range may show a face that its first or last frame is missing.
            if (picture->time < range.start - kSecondsBridged || picture->time > range.end + kSecondsBridged) continue;
            std::vector<Face> faces = item_.settings.findFaces(item_.pipeline, *picture, true);
            if (inRange(*picture)) saveCrops(*picture, faces, true);
            schedule.push(std::move(picture), std::move(faces));
            writeReady(false);
        }
        writeReady(true);
        if (written == 0) fail("no frame lies between the start and the end");
        if (output) output->finish();
    }

    const RenderSettings& settings_;
    const OutputNames& names_;
    BatchItem& item_;
};

}  // namespace

RgbaImage cropFace(RgbaView picture, const Face& face, double margin, int width) {
    const Face area = scaled(face, 1 + 2 * margin);
    const Rect inside = clipped(enclosingRect(area), picture.size());
    const bool upright = std::abs(face.angle) < kUprightDegrees;
    if (upright && width == 0) return RgbaImage(picture.crop(inside));

    const double step = width > 0 ? area.w / width : 1;
    RgbaImage crop({std::max(1, static_cast<int>(std::lround(area.w / step))),
                    std::max(1, static_cast<int>(std::lround(area.h / step)))});
    const Rect around = clipped(enclosingRect(scaled(area, 1.5 * std::max(1.0, area.h / area.w))), picture.size());
    GreyImage source(around.size());
    GreyImage sampled(crop.size());
    for (std::uint8_t Rgba::*channel : {&Rgba::r, &Rgba::g, &Rgba::b, &Rgba::a}) {
        for (int y = 0; y < around.height; ++y) {
            for (int x = 0; x < around.width; ++x) source.at(x, y) = picture.at(around.x + x, around.y + y).*channel;
        }
        Octaves(source).extract(area.centreX() - around.x, area.centreY() - around.y, step, upright ? 0 : face.angle,
                                sampled.view());
        for (std::size_t index = 0; index < sampled.pixels().size(); ++index)
            crop.view().pixels[index].*channel = sampled.pixels()[index];
    }
    return crop;
}

int render(Batch batch, const RenderSettings& settings, Console& console) {
    if (settings.output.empty() && settings.cropsFolder.empty())
        throw UsageError("say where to write, with -o or --crops");
    if (!(settings.range.start < settings.range.end)) throw UsageError("the end must come after the start");
    const OutputNames names(batch.inputs, settings.output, settings.cropsFolder);
    if (names.toFolder() && media::hasMediaExtension(settings.output.string()) && !fs::is_directory(settings.output)) {
        fail<UsageError>("{}: for a folder or several inputs, the output must be a folder", settings.output.string());
    }
    if (settings.mask.hides()) {
        DetectorOptions& options = batch.detection.detector;
        batch.detection.track = false;  // Every frame gets a full scan; the schedule does the bridging.
        if (!options.threshold)
            options.threshold = defaultThreshold(batch.detection.loadModel(), options) - kHidingDoubt;
    }
    if (!settings.output.empty())
        removeAbandonedFiles(names.toFolder() ? settings.output : settings.output.parent_path());
    return batch.run(console, [&](BatchItem& item) { Renderer(settings, names, item).run(); });
}

}  // namespace rankface::workflow
