#include <tiffio.h>

#include <mutex>
#include <set>
#include <span>

#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "base/lazy_function.hpp"
#include "media/photo/exif.hpp"
#include "media/photo/file_structure.hpp"
#include "media/photo/libraries.hpp"
#include "media/photo/photo_inventory.hpp"

namespace rankface::media {
namespace tiff {
namespace {

#define FROM_TIFF(name) RANKFACE_LAZY(tiff, TIFF##name)
FROM_TIFF(SetErrorHandler);
FROM_TIFF(SetWarningHandler);
FROM_TIFF(ClientOpen);
FROM_TIFF(Close);
FROM_TIFF(ReadDirectory);
FROM_TIFF(CurrentDirOffset);
FROM_TIFF(SetSubDirectory);
FROM_TIFF(GetField);
FROM_TIFF(GetFieldDefaulted);
FROM_TIFF(LastDirectory);
FROM_TIFF(IsTiled);
FROM_TIFF(ComputeTile);
FROM_TIFF(ComputeStrip);
FROM_TIFF(ReadEncodedTile);
FROM_TIFF(ReadEncodedStrip);
FROM_TIFF(RGBAImageOK);
FROM_TIFF(ReadRGBAImageOriented);
FROM_TIFF(SetField);
FROM_TIFF(DefaultStripSize);
FROM_TIFF(WriteScanline);
FROM_TIFF(WriteDirectory);
#undef FROM_TIFF

/// libtiff reads on past much damage, and tells of it only in messages.
thread_local int errorsReported = 0;

/// How a resolution lies in `PhotoMetadata::presentation`.
struct Resolution {
    float x = 0;
    float y = 0;
    int unit = 0;
};

/// A TIFF file in memory.
class File {
public:
    /// To read. The bytes must outlive it.
    explicit File(std::string_view bytes) : bytes_(bytes), handle_(open("r")) {}
    /// To write.
    File() : handle_(open("w")) {}
    File(const File&) = delete;
    File& operator=(const File&) = delete;

    [[nodiscard]] TIFF* get() const { return handle_.get(); }

    [[nodiscard]] int number(std::uint32_t tag) const {
        std::uint32_t value = 0;
        TIFFGetField(get(), tag, &value);
        return static_cast<int>(std::min<std::uint32_t>(value, INT32_MAX));
    }

    /// For a tag of 16 bits.
    [[nodiscard]] int setting(std::uint32_t tag) const {
        std::uint16_t value = 0;
        TIFFGetFieldDefaulted(get(), tag, &value);
        return value;
    }

    /// What each sample after the colours means.
    [[nodiscard]] std::span<const std::uint16_t> extraSamples() const {
        std::uint16_t count = 0;
        const std::uint16_t* kinds = nullptr;
        TIFFGetField(get(), TIFFTAG_EXTRASAMPLES, &count, &kinds);
        return {kinds, count};
    }
    [[nodiscard]] bool hasAlpha() const {
        return !extraSamples().empty() && extraSamples().front() != EXTRASAMPLE_UNSPECIFIED;
    }

    [[nodiscard]] Resolution resolution() const {
        Resolution stated{.unit = setting(TIFFTAG_RESOLUTIONUNIT)};
        TIFFGetField(get(), TIFFTAG_XRESOLUTION, &stated.x);
        TIFFGetField(get(), TIFFTAG_YRESOLUTION, &stated.y);
        return stated;
    }

    /// Those of the present directory, whether or not libtiff knows them.
    [[nodiscard]] std::set<std::size_t> tags() const {
        std::set<std::size_t> all;
        for (const TiffEntry& entry : tiffEntries(bytes_, TIFFCurrentDirOffset(get()))) all.insert(entry.tag);
        return all;
    }

    [[nodiscard]] bool isSidePicture() const {
        return (number(TIFFTAG_SUBFILETYPE) & (FILETYPE_REDUCEDIMAGE | FILETYPE_MASK)) != 0;
    }

    [[nodiscard]] std::string block(std::uint32_t tag) const {
        std::uint32_t length = 0;
        const char* content = nullptr;
        return TIFFGetField(get(), tag, &length, &content) == 1 ? std::string(content, length) : "";
    }

    [[nodiscard]] std::vector<StoredPage> pages() const {
        // A camera raw file that is built as a TIFF has only a small preview in its first directory.
        if (tags().contains(TIFFTAG_DNGVERSION) || (isSidePicture() && tags().contains(TIFFTAG_SUBIFD)))
            fail("it is camera raw; convert it to PNG");
        std::vector<StoredPage> all;
        bool pointsFurther = false;
        do {
            const Size size{number(TIFFTAG_IMAGEWIDTH), number(TIFFTAG_IMAGELENGTH)};
            if (all.empty() || !isSidePicture())
                all.push_back({.size = size, .number = countOf(all), .offset = TIFFCurrentDirOffset(get())});
            pointsFurther = TIFFLastDirectory(get()) == 0;
        } while (TIFFReadDirectory(get()) == 1);
        all.back().lacksNextPage = pointsFurther;
        return all;
    }

    void goTo(const StoredPage& page) const {
        if (TIFFCurrentDirOffset(get()) != page.offset && TIFFSetSubDirectory(get(), page.offset) != 1)
            fail("its directory cannot be read");
    }

    std::string close() {
        handle_.reset();
        return std::move(written_);
    }

private:
    using Handle = std::unique_ptr<TIFF, void (*)(TIFF*)>;

    static File& of(thandle_t file) { return *static_cast<File*>(file); }

    static tmsize_t read(thandle_t file, void* buffer, tmsize_t size) {
        const std::size_t count = slice(of(file).bytes_, of(file).position_).copy(static_cast<char*>(buffer), size);
        of(file).position_ += count;
        return static_cast<tmsize_t>(count);
    }

    static tmsize_t write(thandle_t file, void* buffer, tmsize_t size) {
        File& self = of(file);
        self.written_.resize(std::max(self.written_.size(), self.position_));
        self.bytes_ = self.written_.replace(self.position_, size, static_cast<const char*>(buffer), size);
        self.position_ += size;
        return size;
    }

    static toff_t seek(thandle_t file, toff_t offset, int whence) {
        File& self = of(file);
        if (whence == SEEK_CUR) offset += self.position_;
        if (whence == SEEK_END) offset += self.bytes_.size();
        self.position_ = offset;
        return offset;
    }

    Handle open(const char* mode) {
        static std::once_flag silenced;
        std::call_once(silenced, [] {
            TIFFSetErrorHandler(
                +[](const char* /*module*/, const char* /*format*/, va_list /*arguments*/) { ++errorsReported; });
            TIFFSetWarningHandler(nullptr);
        });
        TIFF* opened = TIFFClientOpen(
            "", mode, this, read, write, seek, [](thandle_t /*file*/) { return 0; },
            [](thandle_t file) -> toff_t { return of(file).bytes_.size(); }, nullptr, nullptr);
        if (opened == nullptr) fail("its directory cannot be read");
        return {opened, TIFFClose};
    }

    std::string written_;
    std::string_view bytes_;
    std::size_t position_ = 0;
    Handle handle_;
};

/// Grey or RGB of 8 or 16 bits, sample for sample. libtiff's own conversion, which takes every other kind, would cut
/// them to 8 bits and multiply them by their alpha.
template <typename Sample>
Image<std::array<Sample, 4>> readSamples(const File& file, Size size, int colours) {
    const bool tiled = TIFFIsTiled(file.get()) != 0;
    const int stated = file.number(TIFFTAG_ROWSPERSTRIP);
    const Size block = tiled ? Size{file.number(TIFFTAG_TILEWIDTH), file.number(TIFFTAG_TILELENGTH)}
                             : Size{size.width, stated > 0 ? std::min(stated, size.height) : size.height};
    const bool inPlanes = file.setting(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE;
    const int step = inPlanes ? 1 : file.setting(TIFFTAG_SAMPLESPERPIXEL);
    const int wanted = colours + (file.hasAlpha() ? 1 : 0);
    if (block.area() <= 0 || block.area() * step > 4 * kMaxPixels) fail("its tiles have an impossible size");
    Image<std::array<Sample, 4>> pixels(size, {0, 0, 0, std::numeric_limits<Sample>::max()});
    std::vector<Sample> samples(static_cast<std::size_t>(block.area() * step));
    bool anyRead = false;
    const auto readBlock = [&](const Rect& place, std::uint16_t plane) {
        std::ranges::fill(samples, 0);
        const auto bytes = static_cast<tmsize_t>(std::span(samples).size_bytes());
        TIFF* handle = file.get();
        const tmsize_t read =
            tiled ? TIFFReadEncodedTile(handle, TIFFComputeTile(handle, place.x, place.y, 0, plane), samples.data(),
                                        bytes)
                  : TIFFReadEncodedStrip(handle, TIFFComputeStrip(handle, place.y, plane), samples.data(), bytes);
        if (read >= 0) anyRead = true;
        for (int y = 0; y < place.height; ++y) {
            const Sample* next = &samples[static_cast<std::size_t>(y) * block.width * step];
            for (int x = 0; x < place.width; ++x, next += step)
                std::copy_n(next, inPlanes ? 1 : wanted, &pixels.at(place.x + x, place.y + y)[plane]);
        }
    };
    for (int plane = 0; plane < (inPlanes ? wanted : 1); ++plane) {
        for (int y = 0; y < size.height; y += block.height) {
            for (int x = 0; x < size.width; x += block.width)
                readBlock(clipped({x, y, block.width, block.height}, size), static_cast<std::uint16_t>(plane));
        }
    }
    if (!anyRead) fail("none of its pixels can be decoded");
    if (colours != 1) return pixels;
    for (auto& pixel : std::span(pixels.view().pixels, pixels.pixels().size()))
        pixel = {pixel[0], pixel[0], pixel[0], wanted > 1 ? pixel[1] : pixel[3]};
    return pixels;
}

template <typename Sample>
void divideByAlpha(Image<std::array<Sample, 4>>& pixels) {
    constexpr std::uint32_t kMost = std::numeric_limits<Sample>::max();
    for (auto& pixel : std::span(pixels.view().pixels, pixels.pixels().size())) {
        if (pixel[3] == 0 || pixel[3] == kMost) continue;
        for (Sample& sample : std::span(pixel).first(3))
            sample = static_cast<Sample>(std::min(kMost, sample * kMost / pixel[3]));
    }
}

Photo decode(const File& file, Size size) {
    const int kind = file.setting(TIFFTAG_PHOTOMETRIC);
    const int colours = kind == PHOTOMETRIC_RGB ? 3 : 1;
    const int bits = file.setting(TIFFTAG_BITSPERSAMPLE);
    const bool isPlain = (kind == PHOTOMETRIC_RGB || kind == PHOTOMETRIC_MINISBLACK) && (bits == 8 || bits == 16) &&
                         file.setting(TIFFTAG_SAMPLEFORMAT) == SAMPLEFORMAT_UINT &&
                         file.setting(TIFFTAG_SAMPLESPERPIXEL) == colours + countOf(file.extraSamples());
    const bool isPremultiplied = file.hasAlpha() && (!isPlain || file.extraSamples().front() == EXTRASAMPLE_ASSOCALPHA);
    if (std::array<char, 1024> reason{}; TIFFRGBAImageOK(file.get(), reason.data()) == 0) throw Error(reason.data());
    if (isPlain && bits == 16) {
        Image<DeepRgba> samples = readSamples<std::uint16_t>(file, size, colours);
        if (isPremultiplied) divideByAlpha(samples);
        return Photo::of({std::move(samples)});
    }
    auto bytes = isPlain ? readSamples<std::uint8_t>(file, size, colours) : Image<std::array<std::uint8_t, 4>>(size);
    // Asking for the file's own orientation leaves the pixels as they are stored.
    if (!isPlain && TIFFReadRGBAImageOriented(file.get(), size.width, size.height,
                                              reinterpret_cast<std::uint32_t*>(bytes.view().pixels),
                                              file.setting(TIFFTAG_ORIENTATION), 0) == 0)
        fail("none of its pixels can be decoded");
    if (isPremultiplied) divideByAlpha(bytes);
    return {RgbaImage(RgbaView{reinterpret_cast<const Rgba*>(bytes.view().pixels), size.width, size.height})};
}

/// Nothing for a tag that says how the pixels are stored, or that is listed with the metadata.
std::optional<Part> partOfTag(std::size_t tag) {
    static const std::set<std::size_t> kStorage{
        254, 255, 256, 257, 258, 259, 262, 263, 266, 270, 271, 272, 273, 274, 277, 278, 279,   280,  281,
        282, 283, 284, 292, 293, 296, 297, 306, 315, 317, 318, 319, 320, 322, 323, 324, 325,   332,  338,
        339, 340, 341, 347, 512, 513, 514, 515, 519, 520, 521, 529, 530, 531, 532, 700, 33432, 34675};
    if (kStorage.contains(tag)) return std::nullopt;
    switch (tag) {
        case TIFFTAG_EXIFIFD: return kExifSettings;
        case TIFFTAG_GPSIFD: return kExifPlace;
        case TIFFTAG_SUBIFD: return kThumbnails;
        case TIFFTAG_PHOTOSHOP:
        case TIFFTAG_IMAGESOURCEDATA: return Part{"layers", "layers and previews", Part::Privacy::always};
        case TIFFTAG_DOCUMENTNAME:
        case TIFFTAG_PAGENAME:
        case TIFFTAG_SOFTWARE:
        case TIFFTAG_HOSTCOMPUTER:
        case TIFFTAG_RICHTIFFIPTC: return Part{"texts", "the comments and captions", Part::Privacy::metadata};
        default: return Part{fmt::format("tag {}", tag), fmt::format("the TIFF tag {}", tag)};
    }
}

class Writer final : public PageWriter {
public:
    void add(const Photo& page) override {
        const auto [width, height] = page.pixels.size();
        const int channels = isOpaque(page) ? 3 : 4;
        for (const auto& [tag, value] : {std::pair(TIFFTAG_IMAGEWIDTH, width),
                                         {TIFFTAG_IMAGELENGTH, height},
                                         {TIFFTAG_SAMPLESPERPIXEL, channels},
                                         {TIFFTAG_BITSPERSAMPLE, page.deep ? 16 : 8},
                                         {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_RGB},
                                         {TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG},
                                         {TIFFTAG_COMPRESSION, COMPRESSION_ADOBE_DEFLATE},
                                         {TIFFTAG_PREDICTOR, PREDICTOR_HORIZONTAL}})
            TIFFSetField(file_.get(), tag, value);
        TIFFSetField(file_.get(), TIFFTAG_ROWSPERSTRIP, TIFFDefaultStripSize(file_.get(), 64));
        const std::uint16_t alpha = EXTRASAMPLE_UNASSALPHA;
        if (channels == 4) TIFFSetField(file_.get(), TIFFTAG_EXTRASAMPLES, 1, &alpha);
        for (const auto& [tag, block] :
             {std::pair(TIFFTAG_ICCPROFILE, &page.metadata.profile), {TIFFTAG_XMLPACKET, &page.metadata.xmp}}) {
            if (!block->empty()) TIFFSetField(file_.get(), tag, countOf(*block), block->data());
        }
        for (const auto& [tag, text] : exifTexts(page.metadata.exif)) TIFFSetField(file_.get(), tag, text.c_str());
        if (const auto stated = page.metadata.presentation.find("TIFF"); stated != page.metadata.presentation.end()) {
            Resolution resolution;
            stated->second.copy(reinterpret_cast<char*>(&resolution), sizeof resolution);
            TIFFSetField(file_.get(), TIFFTAG_XRESOLUTION, double{resolution.x});
            TIFFSetField(file_.get(), TIFFTAG_YRESOLUTION, double{resolution.y});
            TIFFSetField(file_.get(), TIFFTAG_RESOLUTIONUNIT, resolution.unit);
        }

        std::vector<std::uint8_t> row(static_cast<std::size_t>(width) * sizeof(DeepRgba));
        bool written = true;
        for (int y = 0; y < height && written; ++y) {
            if (page.deep) {
                packRow(page.deep->samples.view(), y, channels, row.data());
            } else {
                packRow(page.pixels.view(), y, channels, row.data());
            }
            written = TIFFWriteScanline(file_.get(), row.data(), y, 0) == 1;
        }
        if (!written || TIFFWriteDirectory(file_.get()) != 1)
            fail("a picture of {}x{} cannot be stored as TIFF", width, height);
    }

    std::string finish() override { return file_.close(); }

private:
    File file_;
};

}  // namespace
}  // namespace tiff

std::vector<StoredPage> tiffPages(std::string_view file) {
    return tiff::File(file).pages();
}

PhotoMetadata tiffMetadata(std::string_view file, const StoredPage& page) {
    const tiff::File pages(file);
    pages.goTo(page);
    PhotoMetadata metadata{pages.block(TIFFTAG_ICCPROFILE), exifOfTiff(file, page.offset),
                           pages.block(TIFFTAG_XMLPACKET)};
    if (const tiff::Resolution resolution = pages.resolution(); resolution.x > 0)
        metadata.presentation["TIFF"].assign(reinterpret_cast<const char*>(&resolution), sizeof resolution);
    return metadata;
}

std::optional<Photo> decodeTiff(std::string_view file, const StoredPage& page, int /*halvings*/) {
    const tiff::File pages(file);
    pages.goTo(page);
    tiff::errorsReported = 0;
    Photo photo = tiff::decode(pages, page.size);
    photo.damaged = tiff::errorsReported > 0 || page.lacksNextPage;
    return photo;
}

Inventory tiffParts(std::string_view file, const StoredPage& page, Part& picture) {
    const tiff::File pages(file);
    pages.goTo(page);
    picture.setDepth(pages.setting(TIFFTAG_BITSPERSAMPLE));
    if (pages.hasAlpha()) picture.add(kAlphaTrait);
    if (countOf(pages.extraSamples()) > (pages.hasAlpha() ? 1 : 0)) picture.add("further channels");
    const tiff::Resolution resolution = pages.resolution();
    addResolution(resolution.x * (resolution.unit == RESUNIT_CENTIMETER ? kCentimetresInAnInch : 1), picture);
    Inventory parts;
    for (const std::size_t tag : pages.tags()) {
        if (std::optional<Part> part = tiff::partOfTag(tag)) parts.push_back(std::move(*part));
    }
    if (tiff::TIFFReadDirectory(pages.get()) == 1 && pages.isSidePicture()) parts.push_back(kThumbnails);
    return parts;
}

std::unique_ptr<PageWriter> makeTiffWriter() {
    return std::make_unique<tiff::Writer>();
}

}  // namespace rankface::media
