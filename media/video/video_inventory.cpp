#include "media/video/video_inventory.hpp"

#include <fmt/core.h>

#include <span>

#include "base/text.hpp"
#include "media/video/versions.hpp"

namespace rankface::media::ffmpeg {
namespace {

using enum Part::Privacy;

bool holdsAnyOf(const std::string& text, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return text.find(word) != std::string::npos; });
}

/// A stream and a frame can carry the same side data, under names that differ only in their spaces and case.
void addSideDataTrait(const char* name, Part& part) {
    const std::string text = name != nullptr ? name : "unknown side data";
    const std::string key = replaceAll(lowerCase(text), " ", "");
    // These have been applied to the pixels, or say only how the source was compressed.
    if (!holdsAnyOf(key, {"displaymatrix", "cropping", "cpbprop", "panscan", "timecode", "unregistered", "palette",
                          "audioservice"}))
        part.traits[key] = {text};
}

void addPixelTraits(int format, AVColorTransferCharacteristic transfer, Part& picture) {
    if (transfer == AVCOL_TRC_SMPTE2084) picture.add("HDR (PQ)");
    if (transfer == AVCOL_TRC_ARIB_STD_B67) picture.add("HDR (HLG)");
    const AVPixFmtDescriptor* layout = av_pix_fmt_desc_get(static_cast<AVPixelFormat>(format));
    if (layout == nullptr) return;
    picture.setDepth(layout->comp[0].depth);
    if (layout->nb_components < 3) return;
    // The resolution of chroma, in doublings of that of 4:2:0.
    const int chroma = 2 - layout->log2_chroma_w - layout->log2_chroma_h;
    if (chroma > 0) picture.traits["chroma"] = {chroma == 2 ? "4:4:4 colour" : "4:2:2 colour", chroma};
}

/// Nothing for a MOV's tracks of timecode and of chapters, since `inventoryOf` lists those from the container.
std::optional<Part> partOf(const AVStream& stream, const AVFormatContext& container) {
    const AVCodecParameters& codec = *stream.codecpar;
    Part part{"other", nameOfTrack(stream)};
    if ((stream.disposition & AV_DISPOSITION_ATTACHED_PIC) != 0) return Part{"cover", "cover pictures", always};
    if (codec.codec_tag == MKTAG('t', 'm', 'c', 'd')) return std::nullopt;
    if (codec.codec_type == AVMEDIA_TYPE_DATA && codec.codec_tag == MKTAG('t', 'e', 'x', 't') &&
        container.nb_chapters > 0)
        return std::nullopt;
    if (codec.codec_type == AVMEDIA_TYPE_DATA) part = {"data", part.name, metadata};
    if (codec.codec_type == AVMEDIA_TYPE_SUBTITLE) part = {"subtitles", part.name, subtitles};
    if (codec.codec_type == AVMEDIA_TYPE_AUDIO) {
        part.kind = "sound";
        part.traits["channels"] = {counted(codec.ch_layout.nb_channels, "channel"), codec.ch_layout.nb_channels};
        part.traits["rate"] = {fmt::format("rate of {} Hz", codec.sample_rate), codec.sample_rate};
    }
    part.traits[avcodec_get_name(codec.codec_id)] = {"original coding"};
    return part;
}

}  // namespace

Tags tagsIn(const AVDictionary* dictionary) {
    Tags tags;
    const auto after = [&](const AVDictionaryEntry* entry) {
        return av_dict_get(dictionary, "", entry, AV_DICT_IGNORE_SUFFIX);
    };
    for (const AVDictionaryEntry* entry = after(nullptr); entry != nullptr; entry = after(entry))
        tags[lowerCase(entry->key)] = entry->value;
    return tags;
}

bool isTechnicalTag(const std::string& name) {
    return holdsAnyOf(name, {"brand", "minor_version", "encoder", "duration", "timecode"});
}

bool isRevealingTag(const std::string& name) {
    return holdsAnyOf(name, {"thumb", "cover", "picture", "artwork", "face", "person", "xmp"});
}

std::string nameOfTrack(const AVStream& stream) {
    const AVCodecParameters& codec = *stream.codecpar;
    std::array<char, AV_FOURCC_MAX_STRING_SIZE> tag{};
    const bool goesByTag =
        (codec.codec_id == AV_CODEC_ID_NONE || codec.codec_id == AV_CODEC_ID_BIN_DATA) && codec.codec_tag != 0;
    std::string name =
        fmt::format("track {} ({}", stream.index,
                    goesByTag ? av_fourcc_make_string(tag.data(), codec.codec_tag) : avcodec_get_name(codec.codec_id));
    const Tags tags = tagsIn(stream.metadata);
    for (const char* key : {"title", "filename", "handler_name", "language"}) {
        if (tags.contains(key) && tags.at(key) != "und") name += ", " + validUtf8(tags.at(key));
    }
    return name + ")";
}

Inventory inventoryOf(const AVFormatContext& container, const AVStream& video) {
    Inventory parts{{"picture", "the picture"}};
    addPixelTraits(video.codecpar->format, video.codecpar->color_trc, parts.front());
    if (video.codecpar->codec_id == AV_CODEC_ID_GIF) parts.front().add("palette");
    std::set<std::string> values;
    bool hasTimecode = false;
    const auto addTags = [&](const Tags& tags, bool onlyTitle) {
        hasTimecode = hasTimecode || tags.contains("timecode");
        for (const auto& [name, value] : tags) {
            // Containers rename tags and repeat them, so a tag is known by its value.
            if (isTechnicalTag(name) || (onlyTitle && name != "title") || !values.insert(value).second) continue;
            parts.push_back(isRevealingTag(name) ? Part{"revealing tag", "tags that may show or name a face", always}
                                                 : Part{"tag " + value, "the tag " + validUtf8(name), metadata});
        }
    };
    addTags(tagsIn(container.metadata), /*onlyTitle=*/false);
    for (const AVStream* stream : std::span(container.streams, container.nb_streams)) {
        addTags(tagsIn(stream->metadata), /*onlyTitle=*/true);
        const std::optional<Part> other = stream != &video ? partOf(*stream, container) : std::nullopt;
        if (stream != &video && !other) continue;
        Part& part = other ? parts.emplace_back(*other) : parts.front();
        for (int number = 0; number < AV_PKT_DATA_NB; ++number) {
            const auto type = static_cast<AVPacketSideDataType>(number);
            if (!sideDataOf(*stream, type).empty()) addSideDataTrait(av_packet_side_data_name(type), part);
        }
    }
    if (hasTimecode) parts.push_back({"timecode", "the timecode"});
    if (container.nb_chapters > 0) parts.push_back({"chapters", "the chapters"});
    return parts;
}

void addTraitsOf(const AVFrame& frame, Part& picture) {
    addPixelTraits(frame.format, frame.color_trc, picture);
    if (isInterlaced(frame)) picture.add("interlacing");
    for (const AVFrameSideData* data : std::span(frame.side_data, static_cast<std::size_t>(frame.nb_side_data)))
        addSideDataTrait(av_frame_side_data_name(data->type), picture);
}

}  // namespace rankface::media::ffmpeg
