#include <tiffio.h>

#include <mutex>

#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "base/lazy_function.hpp"
#include "media/stills/codecs.hpp"
#include "media/stills/exif.hpp"
#include "media/stills/file_structure.hpp"

namespace rankface::media {
namespace tiff {
namespace {

#define FROM_TIFF(name) RANKFACE_LAZY(RANKFACE_TIFF_LIBRARY, TIFF##name)
FROM_TIFF(SetErrorHandler);
FROM_TIFF(SetWarningHandler);
FROM_TIFF(ClientOpen);
FROM_TIFF(Close);
FROM_TIFF(ReadDirectory);
FROM_TIFF(CurrentDirOffset);
FROM_TIFF(SetSubDirectory);
FROM_TIFF(GetField);
FROM_TIFF(SetField);
FROM_TIFF(DefaultStripSize);
FROM_TIFF(WriteScanline);
FROM_TIFF(WriteDirectory);
#undef FROM_TIFF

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

    [[nodiscard]] std::string block(std::uint32_t tag) const {
        std::uint32_t length = 0;
        const char* content = nullptr;
        return TIFFGetField(get(), tag, &length, &content) == 1 ? std::string(content, length) : "";
    }

    [[nodiscard]] std::vector<TiffPage> pages() const {
        std::vector<TiffPage> all;
        do {
            if (all.empty() || (number(TIFFTAG_SUBFILETYPE) & (FILETYPE_REDUCEDIMAGE | FILETYPE_MASK)) == 0)
                all.push_back({{number(TIFFTAG_IMAGEWIDTH), number(TIFFTAG_IMAGELENGTH)}, TIFFCurrentDirOffset(get())});
        } while (TIFFReadDirectory(get()) == 1);
        return all;
    }

    void goTo(const TiffPage& page) const {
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
        return self.position_ = offset + (whence == SEEK_SET   ? 0
                                          : whence == SEEK_CUR ? self.position_
                                                               : self.bytes_.size());
    }

    Handle open(const char* mode) {
        static std::once_flag silenced;
        std::call_once(silenced, [] {
            TIFFSetErrorHandler(nullptr);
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

class Writer final : public PageWriter {
public:
    void add(const Photo& page) override {
        const auto [width, height] = page.pixels.size();
        const int channels = isOpaque(page.pixels) ? 3 : 4;
        for (const auto& [tag, value] : {std::pair(TIFFTAG_IMAGEWIDTH, width),
                                         {TIFFTAG_IMAGELENGTH, height},
                                         {TIFFTAG_SAMPLESPERPIXEL, channels},
                                         {TIFFTAG_BITSPERSAMPLE, 8},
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

        std::vector<std::uint8_t> row(static_cast<std::size_t>(width) * channels);
        bool written = true;
        for (int y = 0; y < height && written; ++y) {
            packRow(page.pixels, y, channels, row.data());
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

std::vector<TiffPage> tiffPages(std::string_view file) {
    return tiff::File(file).pages();
}

PhotoMetadata tiffMetadata(std::string_view file, const TiffPage& page) {
    const tiff::File pages(file);
    pages.goTo(page);
    return {pages.block(TIFFTAG_ICCPROFILE), exifOfTiff(file, page.offset), pages.block(TIFFTAG_XMLPACKET)};
}

void startTiffAt(std::string& file, const TiffPage& page) {
    file.replace(4, 4, unsignedBytes(page.offset, 4, file.starts_with("MM")));
}

std::unique_ptr<PageWriter> makeTiffWriter() {
    return std::make_unique<tiff::Writer>();
}

}  // namespace rankface::media
