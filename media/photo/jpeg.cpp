// jpeglib.h needs FILE.
// clang-format off
#include <cstdio>
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

#include <cmath>
#include <cstdlib>

#include "base/fail.hpp"
#include "imaging/chroma.hpp"
#include "imaging/sampling.hpp"
#include "media/photo/containers.hpp"
#include "media/photo/file_structure.hpp"
#include "media/photo/libraries.hpp"

namespace rankface::media {
namespace {

constexpr int kUsualJpegQuality = 95;
constexpr int kMostScans = 500;  // Each takes a pass over the whole picture, and no real file has so many.

/// Turns libjpeg's fatal errors into exceptions, and notes every warning.
struct Complaints : jpeg_error_mgr {
    Complaints() : jpeg_error_mgr() {
        jpeg_std_error(this);
        error_exit = [](j_common_ptr codec) {
            std::array<char, JMSG_LENGTH_MAX> text{};
            codec->err->format_message(codec, text.data());
            throw Error(text.data());
        };
        emit_message = [](j_common_ptr codec, int level) {
            constexpr std::array kHarmless{JWRN_EXTRANEOUS_DATA, JWRN_JFIF_MAJOR, JWRN_ADOBE_XFORM, JWRN_NOT_SEQUENTIAL,
                                           JWRN_JPEG_EOF};
            if (level >= 0) return;
            auto& self = *static_cast<Complaints*>(codec->err);
            self.any = true;
            self.endedEarly = self.endedEarly || self.msg_code == JWRN_JPEG_EOF;
            self.damage = self.damage || std::ranges::count(kHarmless, self.msg_code) == 0;
        };
    }

    bool any = false;
    bool endedEarly = false;  ///< Which is harmless if only the last marker is missing.
    bool damage = false;
};

/// Owns one of libjpeg's two kinds of state.
template <typename State>
struct JpegCodec : State {
    JpegCodec() : State() { this->err = &complaints; }
    ~JpegCodec() { jpeg_destroy(reinterpret_cast<j_common_ptr>(static_cast<State*>(this))); }
    JpegCodec(const JpegCodec&) = delete;
    JpegCodec& operator=(const JpegCodec&) = delete;

    Complaints complaints;
};

/// One component of a file, as libjpeg hands it over before upsampling: in bands of whole blocks.
class RawComponent {
public:
    explicit RawComponent(const jpeg_component_info& component)
        : plane({static_cast<int>(component.downsampled_width), static_cast<int>(component.downsampled_height)}),
          band_({static_cast<int>(component.width_in_blocks) * blockSideOf(component),
                 component.v_samp_factor * blockSideOf(component)}) {
        for (int y = 0; y < band_.height(); ++y) rows_.push_back(band_.view().row(y));
    }

    [[nodiscard]] JSAMPARRAY band() { return rows_.data(); }
    [[nodiscard]] int bandHeight() const { return band_.height(); }
    /// Appends the band to the plane, without what only fills up its blocks.
    void keepBand() {
        for (int y = 0; y < band_.height() && rowsKept_ < plane.height(); ++y)
            std::copy_n(rows_[y], plane.width(), plane.view().row(rowsKept_++));
    }

    GreyImage plane;

private:
    static int blockSideOf(const jpeg_component_info& component) {
#if JPEG_LIB_VERSION >= 70
        return component.DCT_v_scaled_size;
#else
        return component.DCT_scaled_size;
#endif
    }

    GreyImage band_;
    std::vector<JSAMPROW> rows_;
    int rowsKept_ = 0;
};

class JpegReader {
public:
    /// Throws an `Error` for a header that the library does not take.
    explicit JpegReader(std::string_view file) : file_(file) {
        jpeg_create_decompress(&codec_);
        monitor_.progress_monitor = [](j_common_ptr codec) {
            if (reinterpret_cast<j_decompress_ptr>(codec)->input_scan_number > kMostScans)
                fail("it has too many scans");
        };
        codec_.progress = &monitor_;
        jpeg_mem_src(&codec_, reinterpret_cast<const unsigned char*>(file.data()),
                     static_cast<unsigned long>(file.size()));
        jpeg_read_header(&codec_, TRUE);
    }

    [[nodiscard]] bool isCmyk() const { return codec_.num_components == 4; }

    [[nodiscard]] bool isGrey() const { return codec_.num_components == 1; }

    template <typename Pixel>
    Image<Pixel> decode(J_COLOR_SPACE layout, int halvings) {
        codec_.out_color_space = layout;
        codec_.scale_denom = 1U << halvings;
        jpeg_start_decompress(&codec_);
        Image<Pixel> pixels({static_cast<int>(codec_.output_width), static_cast<int>(codec_.output_height)});
        std::vector<JSAMPROW> rows(codec_.output_height);
        for (int y = 0; y < pixels.height(); ++y) rows[y] = reinterpret_cast<JSAMPROW>(pixels.view().row(y));
        while (codec_.output_scanline < codec_.output_height)
            jpeg_read_scanlines(&codec_, &rows[codec_.output_scanline], codec_.output_height - codec_.output_scanline);
        finish();
        return pixels;
    }

    /// Whether it stores YCbCr, with luma at the picture's own resolution. Nearly every file in colour does.
    [[nodiscard]] bool hasUsualPlanes() const {
        const jpeg_component_info& luma = codec_.comp_info[0];
        return codec_.jpeg_color_space == JCS_YCbCr && luma.h_samp_factor == codec_.max_h_samp_factor &&
               luma.v_samp_factor == codec_.max_v_samp_factor;
    }

    DecodedPlanes decodeUsualPlanes(int halvings) {
        codec_.raw_data_out = TRUE;
        codec_.scale_denom = 1U << halvings;
        jpeg_start_decompress(&codec_);
        RawComponent luma(codec_.comp_info[0]);
        RawComponent blue(codec_.comp_info[1]);
        RawComponent red(codec_.comp_info[2]);
        std::array bands{luma.band(), blue.band(), red.band()};
        while (codec_.output_scanline < codec_.output_height) {
            jpeg_read_raw_data(&codec_, bands.data(), static_cast<JDIMENSION>(luma.bandHeight()));
            for (RawComponent* component : {&luma, &blue, &red}) component->keepBand();
        }
        finish();
        const Size size = luma.plane.size();
        ChromaImage chroma{std::move(blue.plane), std::move(red.plane)};
        if (chroma.blue.size() != halved(size) || chroma.red.size() != halved(size)) chroma = as420(chroma, size);
        return {.luma = std::move(luma.plane), .chroma = std::move(chroma), .damaged = damaged};
    }

    bool damaged = false;

private:
    void finish() {
        // In a progressive file, the finest coefficient is the last to become exact.
        const bool lacksScans = codec_.coef_bits != nullptr && codec_.coef_bits[0][DCTSIZE2 - 1] != 0;
        jpeg_finish_decompress(&codec_);
        const Complaints& heard = codec_.complaints;
        damaged = heard.damage || (heard.endedEarly && lacksScans) || (heard.any && hasZeroedTail());
    }

    /// What a failed download or a recovered disk leaves. Zeros decode without an error, as stripes.
    [[nodiscard]] bool hasZeroedTail() const {
        return file_.substr(0, jpegLength(file_) - 2).ends_with(std::string(64, '\0'));
    }

    std::string_view file_;
    jpeg_progress_mgr monitor_{};
    JpegCodec<jpeg_decompress_struct> codec_;
};

/// The quality at which libjpeg's table for luma is about as coarse as the file's first table.
std::optional<int> qualityOf(std::string_view file) {
    constexpr double kSumAtQuality50 = 3688;
    for (const auto& [marker, content] : jpegSegments(file)) {
        if (marker != jpeg::kQuantisationTables || content.size() < 65) continue;
        const std::size_t width = (content[0] & 0xf0) != 0 ? 2 : 1;
        double percent = 0;
        for (std::size_t entry = 0; entry < 64; ++entry)
            percent += 100 / kSumAtQuality50 * static_cast<double>(bigEndianAt(content, 1 + entry * width, width));
        // The reverse of libjpeg's `jpeg_quality_scaling`.
        const double quality = percent <= 100 ? 100 - percent / 2 : 5000 / percent;
        return std::clamp(static_cast<int>(std::lround(quality)), 1, 100);
    }
    return std::nullopt;
}

/// The chroma subsampling for a copy, in the form of a frame header: the luma samples for each one of chroma in x in
/// the upper four bits, and in y in the lower four. `original` is empty if the picture came from no JPEG.
int lumaSamplingFor(const JpegSegment& original, int quality) {
    constexpr int k444 = 0x11;
    constexpr int k420 = 0x22;
    constexpr std::array kUsualSamplings{k444, 0x21, 0x12, k420, 0x41};
    constexpr int kHighestSubsampledQuality = 90;
    if (original.marker == 0) return quality > kHighestSubsampledQuality ? k444 : k420;
    // A grey original has no subsampling to keep, but its copy has colour, in which boxes are drawn.
    const bool hasColour = byteAt(original.content, 5) >= 3;
    const auto stated = static_cast<int>(byteAt(original.content, 7));
    return hasColour && std::ranges::count(kUsualSamplings, stated) > 0 ? stated : k420;
}

struct Coding {
    int quality = kUsualJpegQuality;
    int lumaSampling = 0x11;  ///< As `lumaSamplingFor` gives it.
    bool isProgressive = false;
};

template <typename Pixel>
std::string compressed(ImageView<const Pixel> pixels, const Coding& coding) try {
    JpegCodec<jpeg_compress_struct> codec;
    jpeg_create_compress(&codec);
    unsigned char* bytes = nullptr;
    unsigned long length = 0;
    codec.image_width = static_cast<JDIMENSION>(pixels.width);
    codec.image_height = static_cast<JDIMENSION>(pixels.height);
    codec.input_components = sizeof(Pixel);
    codec.in_color_space = std::is_same_v<Pixel, Rgba> ? JCS_EXT_RGBA : JCS_GRAYSCALE;
    if (std::max(pixels.width, pixels.height) > JPEG_MAX_DIMENSION)
        fail("no side may be longer than {}", JPEG_MAX_DIMENSION);
    jpeg_set_defaults(&codec);
    jpeg_set_quality(&codec, coding.quality, TRUE);
    codec.comp_info[0].h_samp_factor = coding.lumaSampling >> 4;
    codec.comp_info[0].v_samp_factor = coding.lumaSampling & 15;
    if (coding.isProgressive) jpeg_simple_progression(&codec);
    jpeg_mem_dest(&codec, &bytes, &length);
    jpeg_start_compress(&codec, TRUE);
    for (int y = 0; y < pixels.height; ++y) {
        // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): it is only read
        auto* row = reinterpret_cast<JSAMPROW>(const_cast<Pixel*>(pixels.row(y)));
        jpeg_write_scanlines(&codec, &row, 1);
    }
    jpeg_finish_compress(&codec);
    const std::unique_ptr<unsigned char, void (*)(void*)> owner(bytes, std::free);
    return {reinterpret_cast<const char*>(bytes), length};
} catch (const Error& error) {
    fail("a picture of {}x{} cannot be stored as JPEG: {}", pixels.width, pixels.height, error.what());
}

}  // namespace

std::optional<DecodedPlanes> decodeJpegPlanes(std::string_view file, int halvings) try {
    JpegReader reader(file);
    if (reader.isCmyk()) return std::nullopt;
    if (reader.hasUsualPlanes()) return reader.decodeUsualPlanes(halvings);
    GreyImage luma = reader.decode<std::uint8_t>(JCS_GRAYSCALE, halvings);
    return DecodedPlanes{.luma = std::move(luma), .damaged = reader.damaged, .isGrey = reader.isGrey()};
} catch (const Error&) {
    return std::nullopt;
}

std::optional<Photo> decodeJpeg(std::string_view file, const StoredPage& /*page*/, int halvings) try {
    JpegReader reader(file);
    RgbaImage pixels = reader.decode<Rgba>(reader.isCmyk() ? JCS_CMYK : JCS_EXT_RGBA, halvings);
    if (reader.isCmyk()) pixels = inksToSrgb(std::move(pixels), jpegMetadata(file).profile);
    return Photo{.pixels = std::move(pixels), .damaged = reader.damaged};
} catch (const Error&) {
    return std::nullopt;
}

std::string encodeJpeg(RgbaView pixels, const Compression& compression) {
    const bool hasOriginal = compression.like.starts_with("\xff\xd8");
    const JpegSegment originalFrame = hasOriginal ? jpegFrame(compression.like) : JpegSegment();
    const std::optional<int> originalQuality = originalFrame.marker != 0 ? qualityOf(compression.like) : std::nullopt;
    const int quality = compression.quality.value_or(originalQuality.value_or(kUsualJpegQuality));
    return compressed(pixels, {.quality = quality,
                               .lumaSampling = lumaSamplingFor(originalFrame, quality),
                               .isProgressive = originalFrame.marker == jpeg::kProgressiveFrame});
}

std::string encodeGreyJpeg(GreyView pixels) {
    return compressed(pixels, Coding());
}

}  // namespace rankface::media
