#include "pipeline/options/render_options.hpp"

#include <charconv>

#include "base/text.hpp"
#include "pipeline/options/input_options.hpp"

namespace rankface::pipeline {

namespace {

Option idsOption(std::string name, std::string help, std::set<int>& ids) {
    return {std::move(name), "ID,...", std::move(help), [&ids](const std::string& text) {
                for (const std::string_view id : split(text, ',')) ids.insert(toInteger(std::string(id), 1));
            }};
}

std::array<std::uint8_t, 3> toColour(std::string_view text) {
    if (text.starts_with('#')) text.remove_prefix(1);
    unsigned colour = 0;
    if (text.size() != 6 || std::from_chars(text.begin(), text.end(), colour, 16).ptr != text.end())
        throw UsageError("expected six hexadecimal digits, such as ff8000");
    return {static_cast<std::uint8_t>(colour >> 16), static_cast<std::uint8_t>(colour >> 8),
            static_cast<std::uint8_t>(colour)};
}

Subject toSubject(const std::string& text) {
    if (parseInteger(text)) return {.kind = Subject::Kind::person, .id = toInteger(text, 1)};
    if (lowerCase(text) == "largest") return {.kind = Subject::Kind::largest};
    if (lowerCase(text) == "group") return {.kind = Subject::Kind::group};
    fail<UsageError>("'{}' is not largest, group or a person's id", text);
}

Options maskOptions(RenderSettings& settings) {
    return {
        choiceOption("--mask", kMaskNames, "Mark each face, hide it, or leave it as it is (default: box)",
                     settings.mask.kind),
        choiceOption("--shape", kShapeNames, "The outline of a mask that hides (default: oval)", settings.mask.shape),
        numberOption("--margin", "SHARE",
                     "Widen the mask on each side by this share of the face (default: 0.25 for an oval, 0.35 for a "
                     "box that hides)",
                     settings.mask.margin, 0, 10),
        numberOption("--strength", "FACTOR", "Scale the blur, the mosaic's cells or the box's line (default: 1)",
                     settings.mask.strength, 0.01, 100),
        {"--colour", "RRGGBB", "Of a solid mask, in hexadecimal (default: 000000)",
         [&](const std::string& text) { settings.mask.colour = toColour(text); }},
    };
}

Options peopleOptions(RenderSettings& settings) {
    return {
        textOption("--project", "FILE", "Take the faces from this project instead of searching", settings.project),
        boxesOption(settings.boxes),
        idsOption("--keep", "Leave these people visible", settings.selection.keep),
        flagOption("--keep-returns", "Also show those who are kept where they seem to have come back",
                   settings.selection.keepsReturns),
        idsOption("--only", "Hide just these people", settings.selection.only),
        {"--hide-like", "PHOTO", "Hide just those who look like the face in this photo; may be repeated",
         [&](const std::string& photo) { settings.hideLike.push_back(photo); }},
        textOption("--report", "FILE", "Also write an HTML page of the people and the doubtful places",
                   settings.report),
    };
}

Options cropOptions(RenderSettings& settings) {
    return {
        textOption("--crops", "DIR", "Also save each face as a picture in this folder, with a manifest",
                   settings.crops.folder),
        numberOption("--crop-margin", "SHARE", "Widen each crop on each side by this share of the face (default: 0.2)",
                     settings.crops.margin, 0, 10),
        integerOption("--crop-size", "PX", "Scale each crop to this width", settings.crops.size, 1, 8192),
        integerOption("--crop-best", "N", "Save only each person's N crops of the highest quality", settings.crops.best,
                      1),
        integerOption("--crop-every", "N", "Take crops only from every Nth frame of a video", settings.crops.every, 1),
        numberOption("--crop-quality", "Q", "Save only crops of at least this quality, from 0 to 1",
                     settings.crops.leastQuality, 0, 1),
        flagOption("--align", "Align each crop by its landmarks, as ArcFace does (112x112 unless --crop-size is given)",
                   settings.crops.align),
    };
}

Options copyOptions(RenderSettings& settings) {
    return {
        textOption("--container", "NAME", "The format, if the output's name does not say it (default: mkv for a pipe)",
                   settings.copy.container),
        textOption("--codec", "NAME",
                   "For a video, such as h264, hevc, vp9, prores, dnxhr or ffv1 (default: the container's usual one; "
                   "ProRes and DNxHR stay in .mov and .mxf)",
                   settings.copy.codec),
        integerOption("--quality", "N", "From 1 to 100 (default: about that of the source)", settings.copy.quality, 1,
                      100),
        flagOption("--keep-metadata",
                   "Keep the date, the place, the titles of tracks and the like; never a thumbnail or a face tag",
                   settings.copy.keepMetadata),
        flagOption("--no-subtitles", "Leave the subtitle tracks out", settings.copy.keepSubtitles, false),
        flagOption("--force", "Replace files that exist; never an input", settings.force),
        flagOption("--skip-existing", "Pass over sources whose copy has been made in the same way, to resume a batch",
                   settings.skipExisting),
    };
}

Options framingOptions(FramingSettings& framing) {
    return {
        flagOption("--mirror", "Show the picture as a mirror does", framing.mirror),
        {"--auto-frame", "", "Zoom in on the largest face, and follow it as a camera operator would",
         [&](const std::string&) { framing.follows = framing.follows.value_or(Subject()); }},
        {"--follow", "largest|group|ID", "The same, for the largest face, everyone, or one person",
         [&](const std::string& text) { framing.follows = toSubject(text); }},
    };
}

Options visitOptions(RenderSettings& settings) {
    return {
        flagOption("--when-faces",
                   "Write only while someone is there; into a folder, a camera gets a file for each visit",
                   settings.whenFaces),
        numberOption("--before", "SECONDS", "With --when-faces, start so long before someone comes (default: 1)",
                     settings.visitMargins.before, 0, VisitMargins::kMostBefore),
        numberOption("--after", "SECONDS", "With --when-faces, go on so long after they have gone (default: 2)",
                     settings.visitMargins.after, 0),
    };
}

}  // namespace

Options renderOptions(RenderSettings& settings) {
    const Options output{
        textOption("-o,--output", "OUT",
                   "A file, whose extension sets the format; a folder for several sources; or, live, -, a named "
                   "pipe, a URL or a virtual camera",
                   settings.output)};
    return output + maskOptions(settings) + peopleOptions(settings) + framingOptions(settings.framing) +
           rangeOptions(settings.range) + visitOptions(settings) + cropOptions(settings) + copyOptions(settings);
}

}  // namespace rankface::pipeline
