#include <libheif/heif.h>

#include <mutex>
#include <span>

#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "base/lazy_function.hpp"
#include "base/text.hpp"
#include "imaging/tone_mapping.hpp"
#include "media/photo/exif.hpp"
#include "media/photo/file_structure.hpp"
#include "media/photo/libraries.hpp"

namespace rankface::media {
namespace heif {
namespace {

#define FROM_HEIF(name) RANKFACE_LAZY(heif, heif_##name)
FROM_HEIF(init);
FROM_HEIF(context_alloc);
FROM_HEIF(context_free);
FROM_HEIF(context_read_from_memory_without_copy);
FROM_HEIF(context_get_number_of_top_level_images);
FROM_HEIF(context_get_list_of_top_level_image_IDs);
FROM_HEIF(context_get_primary_image_ID);
FROM_HEIF(context_get_image_handle);
FROM_HEIF(context_get_encoder_for_format);
FROM_HEIF(context_encode_image);
FROM_HEIF(context_add_exif_metadata);
FROM_HEIF(context_add_XMP_metadata);
FROM_HEIF(context_write);
FROM_HEIF(image_handle_release);
FROM_HEIF(image_handle_get_width);
FROM_HEIF(image_handle_get_height);
FROM_HEIF(image_handle_get_luma_bits_per_pixel);
FROM_HEIF(image_handle_get_number_of_thumbnails);
FROM_HEIF(image_handle_get_number_of_auxiliary_images);
FROM_HEIF(image_handle_has_depth_image);
FROM_HEIF(image_handle_get_number_of_metadata_blocks);
FROM_HEIF(image_handle_get_list_of_metadata_block_IDs);
FROM_HEIF(image_handle_get_metadata_size);
FROM_HEIF(image_handle_get_metadata);
FROM_HEIF(image_handle_get_raw_color_profile_size);
FROM_HEIF(image_handle_get_raw_color_profile);
FROM_HEIF(image_handle_get_nclx_color_profile);
FROM_HEIF(nclx_color_profile_free);
FROM_HEIF(decode_image);
FROM_HEIF(image_create);
FROM_HEIF(image_release);
FROM_HEIF(image_add_plane);
FROM_HEIF(image_get_plane);
FROM_HEIF(image_get_width);
FROM_HEIF(image_get_height);
FROM_HEIF(image_get_bits_per_pixel_range);
FROM_HEIF(image_set_raw_color_profile);
FROM_HEIF(image_set_nclx_color_profile);
FROM_HEIF(image_has_content_light_level);
FROM_HEIF(image_get_content_light_level);
FROM_HEIF(image_set_content_light_level);
FROM_HEIF(image_has_mastering_display_colour_volume);
FROM_HEIF(image_get_mastering_display_colour_volume);
FROM_HEIF(image_set_mastering_display_colour_volume);
FROM_HEIF(image_handle_has_alpha_channel);
FROM_HEIF(encoding_options_alloc);
FROM_HEIF(encoding_options_free);
FROM_HEIF(encoder_release);
FROM_HEIF(encoder_set_lossy_quality);
FROM_HEIF(encoder_set_parameter);
#undef FROM_HEIF

template <auto Release>
struct Releasing {
    template <typename T>
    void operator()(T* object) const {
        Release(object);
    }
};

using ContextPtr = std::unique_ptr<heif_context, Releasing<heif_context_free>>;
using PagePtr = std::unique_ptr<heif_image_handle, Releasing<heif_image_handle_release>>;
using PixelsPtr = std::unique_ptr<heif_image, Releasing<heif_image_release>>;
using EncoderPtr = std::unique_ptr<heif_encoder, Releasing<heif_encoder_release>>;
using ColoursPtr = std::unique_ptr<heif_color_profile_nclx, Releasing<heif_nclx_color_profile_free>>;

/// What lies in `DeepPixels::hdr`.
struct HdrDescription {
    heif_color_profile_nclx colours{};
    std::optional<heif_content_light_level> lightLevel{};
    std::optional<heif_mastering_display_colour_volume> masteringDisplay{};
};

void check(const heif_error& result) {
    if (result.code != heif_error_Ok) throw Error(result.message);
}

ContextPtr newContext() {
    static std::once_flag started;
    std::call_once(started, [] { heif_init(nullptr); });  // Loads the codecs, where they are plug-ins.
    return ContextPtr(heif_context_alloc());
}

/// A file's structure. Nothing is decoded until `decode`.
class Reader {
public:
    explicit Reader(std::string_view file) {
        check(heif_context_read_from_memory_without_copy(context_.get(), file.data(), file.size(), nullptr));
        ids_.resize(static_cast<std::size_t>(heif_context_get_number_of_top_level_images(context_.get())));
        heif_context_get_list_of_top_level_image_IDs(context_.get(), ids_.data(), pageCount());
        heif_item_id primary = 0;
        check(heif_context_get_primary_image_ID(context_.get(), &primary));
        if (ids_.empty()) fail("it holds no picture");
        std::stable_partition(ids_.begin(), ids_.end(), [&](heif_item_id id) { return id == primary; });
    }

    [[nodiscard]] int pageCount() const { return countOf(ids_); }

    [[nodiscard]] PagePtr page(int index) const {
        heif_image_handle* handle = nullptr;
        check(heif_context_get_image_handle(context_.get(), ids_.at(static_cast<std::size_t>(index)), &handle));
        return PagePtr(handle);
    }

private:
    ContextPtr context_ = newContext();
    std::vector<heif_item_id> ids_;
};

/// The first block of this type, or nothing.
std::string blockOf(const heif_image_handle& page, const char* type) {
    heif_item_id id = 0;
    if (heif_image_handle_get_list_of_metadata_block_IDs(&page, type, &id, 1) < 1) return {};
    std::string block(heif_image_handle_get_metadata_size(&page, id), '\0');
    if (!block.empty()) check(heif_image_handle_get_metadata(&page, id, block.data()));
    return block;
}

/// Null unless the page has an nclx profile, which names its colours by the code points of ITU-T H.273.
ColoursPtr coloursOf(const heif_image_handle& page) {
    heif_color_profile_nclx* colours = nullptr;
    heif_image_handle_get_nclx_color_profile(&page, &colours);
    return ColoursPtr(colours);
}

std::optional<HdrCurve> curveOf(const heif_image_handle& page) {
    const ColoursPtr colours = coloursOf(page);
    if (!colours || heif_image_handle_get_luma_bits_per_pixel(&page) <= 8) return std::nullopt;
    if (colours->transfer_characteristics == heif_transfer_characteristic_ITU_R_BT_2100_0_PQ) return HdrCurve::pq;
    if (colours->transfer_characteristics == heif_transfer_characteristic_ITU_R_BT_2100_0_HLG) return HdrCurve::hlg;
    return std::nullopt;
}

std::string profileOf(const heif_image_handle& page) {
    if (curveOf(page)) return {};  // Tone mapping gives sRGB.
    std::string profile(heif_image_handle_get_raw_color_profile_size(&page), '\0');
    if (!profile.empty()) check(heif_image_handle_get_raw_color_profile(&page, profile.data()));
    const ColoursPtr colours = coloursOf(page);
    if (!profile.empty() || !colours || colours->color_primaries < heif_color_primaries_ITU_R_BT_2020_2_and_2100_0)
        return profile;
    return profileWith({colours->color_primary_red_x, colours->color_primary_red_y},
                       {colours->color_primary_green_x, colours->color_primary_green_y},
                       {colours->color_primary_blue_x, colours->color_primary_blue_y});
}

template <typename Pixel>
ImageView<Pixel> pixelsOf(heif_image& image) {
    int rowBytes = 0;
    std::uint8_t* first = heif_image_get_plane(&image, heif_channel_interleaved, &rowBytes);
    if (first == nullptr) fail("the decoder gave no pixels");
    return {reinterpret_cast<Pixel*>(first), heif_image_get_width(&image, heif_channel_interleaved),
            heif_image_get_height(&image, heif_channel_interleaved), rowBytes / static_cast<int>(sizeof(Pixel))};
}

std::string describeHdr(const heif_image_handle& page, const heif_image& image) {
    HdrDescription hdr{*coloursOf(page)};
    if (heif_image_has_content_light_level(&image) != 0)
        heif_image_get_content_light_level(&image, &hdr.lightLevel.emplace());
    if (heif_image_has_mastering_display_colour_volume(&image) != 0)
        heif_image_get_mastering_display_colour_volume(&image, &hdr.masteringDisplay.emplace());
    return {reinterpret_cast<const char*>(&hdr), sizeof hdr};
}

Photo decode(const heif_image_handle& page) {
    const bool isDeep = heif_image_handle_get_luma_bits_per_pixel(&page) > 8;
    heif_image* decoded = nullptr;
    check(heif_decode_image(&page, &decoded, heif_colorspace_RGB,
                            isDeep ? heif_chroma_interleaved_RRGGBBAA_LE : heif_chroma_interleaved_RGBA, nullptr));
    const PixelsPtr image(decoded);
    if (!isDeep) return {RgbaImage(pixelsOf<const Rgba>(*image))};
    DeepPixels deep{Image<DeepRgba>(pixelsOf<const DeepRgba>(*image)),
                    std::clamp(heif_image_get_bits_per_pixel_range(image.get(), heif_channel_interleaved), 8, 16)};
    // The upper bits are repeated below, so that white stays white in 16 bits.
    for (DeepRgba& pixel : std::span(deep.samples.view().pixels, deep.samples.pixels().size())) {
        for (std::uint16_t& sample : pixel)
            sample = static_cast<std::uint16_t>(sample << (16 - deep.bits) | sample >> (2 * deep.bits - 16));
    }
    const std::optional<HdrCurve> curve = curveOf(page);
    if (!curve) return Photo::of(std::move(deep));
    deep.hdr = describeHdr(page, *image);
    RgbaImage shown = toneMapped(deep.samples, *curve);
    return {.pixels = std::move(shown), .deep = std::move(deep)};
}

/// HEIF's codecs have 8, 10 and 12 bits.
int bitsToStore(const Photo& page) {
    if (!page.deep) return 8;
    return page.deep->bits > 10 ? 12 : 10;
}

heif_chroma interleavedLayout(bool isDeep, bool hasAlpha) {
    if (isDeep) return hasAlpha ? heif_chroma_interleaved_RRGGBBAA_BE : heif_chroma_interleaved_RRGGBB_BE;
    return hasAlpha ? heif_chroma_interleaved_RGBA : heif_chroma_interleaved_RGB;
}

/// Copies a row as three or four big-endian samples of so many bits for each pixel.
void packDeepRow(ImageView<const DeepRgba> pixels, int y, int channels, int bits, std::uint8_t* bytes) {
    for (int x = 0; x < pixels.width; ++x) {
        for (const std::uint16_t wide : std::span(pixels.at(x, y)).first(channels)) {
            const int sample = wide >> (16 - bits);
            *bytes++ = static_cast<std::uint8_t>(sample >> 8);
            *bytes++ = static_cast<std::uint8_t>(sample);
        }
    }
}

PixelsPtr imageOf(const Photo& page) {
    const auto [width, height] = page.pixels.size();
    const bool hasAlpha = !isOpaque(page);
    const int channels = hasAlpha ? 4 : 3;
    const int bits = bitsToStore(page);
    heif_image* created = nullptr;
    check(heif_image_create(width, height, heif_colorspace_RGB, interleavedLayout(bits > 8, hasAlpha), &created));
    PixelsPtr image(created);
    check(heif_image_add_plane(created, heif_channel_interleaved, width, height, bits));
    const ImageView<std::uint8_t> rows = pixelsOf<std::uint8_t>(*image);
    for (int y = 0; y < height; ++y) {
        if (page.deep) {
            packDeepRow(page.deep->samples, y, channels, bits, rows.row(y));
        } else {
            packRow(page.pixels.view(), y, channels, rows.row(y));
        }
    }
    return image;
}

class Writer final : public PageWriter {
public:
    Writer(heif_compression_format codec, int quality) : isAvif_(codec == heif_compression_AV1) {
        heif_encoder* encoder = nullptr;
        const heif_error result = heif_context_get_encoder_for_format(context_.get(), codec, &encoder);
        if (result.code != heif_error_Ok)
            fail("the installed libheif has no encoder for {}", isAvif_ ? "AVIF" : "HEIC");
        encoder_.reset(encoder);
        check(heif_encoder_set_lossy_quality(encoder, quality));
        // At its default speed, an encoder takes a minute for a phone's photo. x265 has the first option, and aom the
        // second.
        heif_encoder_set_parameter(encoder, "preset", "fast");
        heif_encoder_set_parameter(encoder, "speed", "8");
    }

    void add(const Photo& page) override {
        const PixelsPtr image = imageOf(page);
        heif_image* created = image.get();
        const std::unique_ptr<heif_encoding_options, Releasing<heif_encoding_options_free>> options(
            heif_encoding_options_alloc());
        // For more than 8 bits, libheif 1.15 asks for AV1's professional profile. That allows 10 bits only in 4:2:2,
        // and aom aborts on any other subsampling.
        if (isAvif_) heif_encoder_set_parameter(encoder_.get(), "chroma", page.deep ? "422" : "420");
        HdrDescription hdr;
        if (page.deep && !page.deep->hdr.empty()) {
            page.deep->hdr.copy(reinterpret_cast<char*>(&hdr), sizeof hdr);
            hdr.colours.full_range_flag = 1;  // The library's encoders convert to nothing else.
            options->output_nclx_profile = &hdr.colours;
            options->macOS_compatibility_workaround_no_nclx_profile = 0;
            check(heif_image_set_nclx_color_profile(created, &hdr.colours));
            if (hdr.lightLevel) heif_image_set_content_light_level(created, &*hdr.lightLevel);
            if (hdr.masteringDisplay) heif_image_set_mastering_display_colour_volume(created, &*hdr.masteringDisplay);
        }
        const auto& [profile, exif, xmp, presentation] = page.metadata;
        if (!profile.empty()) check(heif_image_set_raw_color_profile(created, "prof", profile.data(), profile.size()));
        heif_image_handle* added = nullptr;
        check(heif_context_encode_image(context_.get(), created, encoder_.get(), options.get(), &added));
        const PagePtr handle(added);
        if (!exif.empty()) check(heif_context_add_exif_metadata(context_.get(), added, exif.data(), countOf(exif)));
        if (!xmp.empty()) check(heif_context_add_XMP_metadata(context_.get(), added, xmp.data(), countOf(xmp)));
    }

    std::string finish() override {
        heif_writer writer{1, [](heif_context* /*context*/, const void* data, std::size_t size, void* bytes) {
                               static_cast<std::string*>(bytes)->append(static_cast<const char*>(data), size);
                               return heif_error{heif_error_Ok, heif_suberror_Unspecified, ""};
                           }};
        std::string file;
        check(heif_context_write(context_.get(), &writer, &file));
        return file;
    }

private:
    bool isAvif_;
    ContextPtr context_ = newContext();
    EncoderPtr encoder_;
};

Size sizeOf(const heif_image_handle& page) {
    return {heif_image_handle_get_width(&page), heif_image_handle_get_height(&page)};
}

bool hasExtras(const heif_image_handle& page) {
    return heif_image_handle_get_number_of_thumbnails(&page) +
               heif_image_handle_get_number_of_auxiliary_images(&page, 0) + heif_image_handle_has_depth_image(&page) +
               heif_image_handle_get_number_of_metadata_blocks(&page, nullptr) >
           0;
}

}  // namespace
}  // namespace heif

std::vector<StoredPage> heifPages(std::string_view file) {
    const heif::Reader reader(file);
    std::vector<StoredPage> pages;
    pages.reserve(reader.pageCount());
    for (int number = 0; number < reader.pageCount(); ++number)
        pages.push_back({.size = heif::sizeOf(*reader.page(number)), .number = number});
    return pages;
}

PhotoMetadata heifMetadata(std::string_view file, const StoredPage& page) {
    const heif::Reader reader(file);
    const heif::PagePtr handle = reader.page(page.number);
    const std::string exif = heif::blockOf(*handle, "Exif");  // It starts with the offset of the TIFF structure.
    return {heif::profileOf(*handle), std::string(slice(exif, 4 + bigEndianAt(exif, 0, 4))),
            heif::blockOf(*handle, "mime")};
}

std::optional<Photo> decodeHeif(std::string_view file, const StoredPage& page, int /*halvings*/) {
    return heif::decode(*heif::Reader(file).page(page.number));
}

std::optional<std::string> heifIfBare(std::string_view file, const PhotoMetadata& /*metadata*/) {
    constexpr std::array<std::string_view, 3> kBareBoxes{"ftyp", "meta", "mdat"};
    if (!std::ranges::equal(topLevelBoxes(file), kBareBoxes, {}, &Chunk::type)) return std::nullopt;
    if (heif::hasExtras(*heif::Reader(file).page(0))) return std::nullopt;
    return std::string(file);
}

Inventory heifParts(std::string_view file, const StoredPage& page, Part& picture) {
    const heif::Reader reader(file);
    const heif::PagePtr handle = reader.page(page.number);
    picture.setDepth(heif::heif_image_handle_get_luma_bits_per_pixel(handle.get()));
    if (heif::heif_image_handle_has_alpha_channel(handle.get()) != 0) picture.add(kAlphaTrait);
    if (heif::curveOf(*handle)) picture.add("HDR");
    // The library tells of these properties only once it has decoded the picture.
    const std::string_view structure = file.substr(0, file.find("mdat"));
    if (structure.find("clli") != std::string_view::npos) picture.add("light levels");
    if (structure.find("mdcv") != std::string_view::npos) picture.add("mastering display");
    Inventory parts;
    if (heif::heif_image_handle_get_number_of_thumbnails(handle.get()) > 0) parts.push_back(kThumbnails);
    if (heif::heif_image_handle_get_number_of_auxiliary_images(handle.get(), LIBHEIF_AUX_IMAGE_FILTER_OMIT_ALPHA) > 0)
        parts.push_back({"side pictures", "depth maps, gain maps and mattes", Part::Privacy::always});
    if (page.number > 0) return parts;
    for (const auto& [box, content] : topLevelBoxes(file)) {
        if (box == "moov" || box == "mpvd") {
            parts.push_back({"clip", "embedded clips", Part::Privacy::always});
        } else if (box != "ftyp" && box != "meta" && box != "mdat" && box != "free") {
            parts.push_back({std::string(box), "the box " + printable(validUtf8(box))});
        }
    }
    return parts;
}

std::unique_ptr<PageWriter> makeHeicWriter(int quality) {
    return std::make_unique<heif::Writer>(heif_compression_HEVC, quality);
}

std::unique_ptr<PageWriter> makeAvifWriter(int quality) {
    return std::make_unique<heif::Writer>(heif_compression_AV1, quality);
}

}  // namespace rankface::media
