#include "pipeline/render/output_guard.hpp"

#include <fmt/ranges.h>

#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "media/photo/photo.hpp"
#include "pipeline/render/made_files.hpp"

namespace rankface::pipeline {
namespace {

std::string textOf(const MaskStyle& mask) {
    return fmt::format("{} {} {} {} {}", static_cast<int>(mask.kind), static_cast<int>(mask.shape), marginOf(mask),
                       mask.strength, mask.colour);
}

/// A hash of everything in a project that decides a source's masks.
std::uint64_t digestOfMasks(const Project& project, int source) {
    std::uint64_t hash = 0;
    for (const Track& track : project.tracks(source)) {
        hash = stableHash(fmt::format("{} {} {} {} {}", track.id, project.isKept(track.id), project.isMixedUp(track.id),
                                      track.still, textOf(project.styleOf(track.id).value_or(MaskStyle()))),
                          hash);
        if (track.appearance == Appearance::unconfirmed) hash = stableHash("unconfirmed", hash);
        for (const Sighting& at : track.sightings)
            hash = stableHash(fmt::format("{} {}", std::array{at.time, at.x, at.y, at.w, at.h, at.angle},
                                          at.evidence == Evidence::mixed),
                              hash);
    }
    return hash;
}

/// A hash of the input and of all that decides what its copy and its crops look like. The form of the hashed text must
/// stay, or earlier copies would count as someone else's.
std::uint64_t cacheKeyOf(const RenderPlan& plan, const BatchItem& item, const FileStamp& stamp, int source) {
    const RenderSettings& settings = plan.settings;
    const media::CopyOptions& copy = settings.copy;
    const CropSettings& crops = settings.crops;
    const bool hasUsersProject = plan.search.empty() && plan.project;

    std::string text;
    if (item.sourceOptions.frameRate) text += fmt::format("{} ", *item.sourceOptions.frameRate);
    text += fmt::format("{} {} ", stamp.size, stamp.written);
    text += hasUsersProject ? std::to_string(digestOfMasks(*plan.project, source)) : plan.search;
    text += fmt::format(" {} {}", settings.selection.keep, settings.selection.only);
    if (settings.selection.keepsReturns) text += " with returns";
    text += fmt::format(" {}", std::pair(textOf(settings.mask), plan.sought));
    text += fmt::format(" {}", std::pair(settings.range.start, settings.range.end));
    text += fmt::format(
        " {}", std::tuple(copy.quality.value_or(0), copy.keepMetadata, copy.keepSubtitles, copy.container, copy.codec));
    text += fmt::format(" {}",
                        std::tuple(crops.margin, crops.size, crops.align, crops.best, crops.every, crops.leastQuality));
    if (settings.framing.mirror) text += " mirrored";
    if (const std::optional<Subject>& subject = settings.framing.follows)
        text += fmt::format(" following {} {}", static_cast<int>(subject->kind), subject->id);
    if (settings.whenFaces)
        text += fmt::format(" visits {} {}", settings.visitMargins.before, settings.visitMargins.after);
    return stableHash(text);
}

}  // namespace

OutputGuard::OutputGuard(const RenderPlan& plan, const BatchItem& item, const FileStamp& stamp, int source)
    : plan_(plan), input_(item.input.name), cacheKey_(cacheKeyOf(plan, item, stamp, source)) {}

bool OutputGuard::isDone(const std::filesystem::path& file) const {
    if (!plan_.settings.skipExisting || !std::filesystem::exists(file) || plan_.names.isInput(file)) return false;
    const bool isOwn = isRereadable(input_) && cacheKeysOf(file).contains(cacheKey_);
    if (!isOwn && !plan_.settings.force) {
        fail(
            "{} exists, but is not known to have been made of this input with these settings; add --force to write "
            "it again",
            file.string());
    }
    return isOwn;
}

void OutputGuard::checkWritable(const std::filesystem::path& file) const {
    const RenderSettings& settings = plan_.settings;
    if (plan_.names.isInput(file)) fail("{}: the output would replace an input", file.string());
    for (const std::filesystem::path& input : {settings.project, settings.boxes, std::filesystem::path(input_)})
        checkMayWrite(file, input.string(), settings.force);
}

WriteOptions OutputGuard::writeOptions() const {
    return {plan_.settings.force ? IfExists::replace : IfExists::refuse, permissionsLike(input_)};
}

void OutputGuard::noteWritten(const std::filesystem::path& file) const {
    noteMade(file, cacheKey_);
}

void OutputGuard::writeCrop(const std::filesystem::path& file, RgbaView pixels) const {
    if (isDone(file)) return;
    checkWritable(file);
    createFolder(file.parent_path());
    media::writePhoto(file, pixels, writeOptions());
    noteWritten(file);
}

}  // namespace rankface::pipeline
