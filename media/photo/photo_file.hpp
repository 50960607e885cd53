#pragma once

#include <memory>

#include "media/photo/formats.hpp"
#include "rankface/picture.hpp"

namespace rankface::media {

/// The bytes of a photo's file, whose pages are decoded when they are asked for. Most files have one page.
/// It does not change, so threads may share it. Every error names its origin.
class PhotoFile : public std::enable_shared_from_this<PhotoFile> {
public:
    /// Judges the format by content. Throws if it cannot be read, or states a size past the limits.
    PhotoFile(std::string bytes, std::string origin);

    [[nodiscard]] std::string_view bytes() const { return bytes_; }
    [[nodiscard]] const PhotoFormat& format() const { return *format_; }
    [[nodiscard]] int pageCount() const { return static_cast<int>(pages_.size()); }
    /// Of the first page, as the header has it. Empty for a rare format whose header is not read here.
    [[nodiscard]] Size statedSize() const { return pages_.front().size; }

    [[nodiscard]] PhotoMetadata metadata(int page) const;
    /// Upright, and in its own colours. A JPEG is halved so many times, up to 3; other formats keep their size.
    [[nodiscard]] Photo decode(int page, int halvings = 0) const;
    /// The file must be owned by a `shared_ptr`, which the picture shares. `smallestFace` is as in `SourceOptions`.
    [[nodiscard]] std::shared_ptr<Picture> picture(int page, double smallestFace = 0) const;
    /// What its structure shows, without decoding it. The first parts are its pages.
    [[nodiscard]] Inventory inventory() const;

private:
    [[nodiscard]] Photo decodeAsStored(int page, int halvings) const;

    std::string bytes_;
    std::string origin_;
    const PhotoFormat* format_;
    std::vector<StoredPage> pages_;  ///< At least one.
};

/// The owner of a picture that is a page of a photo. Of a JPEG it decodes only the planes, until someone asks for RGB.
class PhotoPage {
public:
    /// `smallestFace` is as in `SourceOptions`.
    PhotoPage(std::shared_ptr<const PhotoFile> file, int page, double smallestFace);

    [[nodiscard]] Size size() const { return size_; }
    /// It is smaller than the page if `smallestFace` has allowed that.
    [[nodiscard]] GreyView grey() const { return grey_; }
    /// That of `grey`, if the file stores it. It is empty otherwise.
    [[nodiscard]] ChromaView chroma() const { return chroma_; }
    /// The same for any other file.
    [[nodiscard]] ChromaImage computeChroma() const;
    /// Decodes the page again, at its full size.
    [[nodiscard]] GreyImage fullGrey() const { return GreyImage(PhotoPage(file_, page_, 0).grey()); }
    /// In sRGB, whatever profile the file has.
    [[nodiscard]] RgbaImage colour() const;
    /// In its own colours and with its metadata, but perhaps in only 8 bits. `halvings` are as for `PhotoFile::decode`.
    [[nodiscard]] Photo stored(int halvings = 0) const { return decoded_ ? *decoded_ : file_->decode(page_, halvings); }
    /// The same with all its bits, to make a copy of.
    [[nodiscard]] Photo atFullDepth() const { return isDeep_ ? file_->decode(page_) : stored(); }

    [[nodiscard]] const PhotoFile& file() const { return *file_; }
    /// Whether it is known that its colours are just its grey pixels.
    [[nodiscard]] bool isGrey() const { return isGrey_; }
    [[nodiscard]] bool damaged() const { return damaged_; }
    [[nodiscard]] bool isPanorama() const { return isPanorama_; }

private:
    /// These return false for a file that has no such short way to its grey pixels.
    bool pointAtGreyMap();
    bool decodeOnlyPlanes(const PhotoMetadata& metadata, double smallestFace);
    void decodeInColour();

    std::shared_ptr<const PhotoFile> file_;
    int page_;
    std::optional<Photo> decoded_;  ///< Set if the colours had to be decoded to get the grey pixels.
    GreyImage greyPixels_;
    GreyView grey_;  ///< Of `greyPixels_`, or of the file's own bytes.
    ChromaImage chroma_;
    Size size_;
    bool isGrey_ = false;
    bool isDeep_ = false;
    bool damaged_ = false;
    bool isPanorama_ = false;
};

/// The picture in sRGB, halved until neither side is longer than `mostSide`.
RgbaImage previewOf(const Picture& picture, int mostSide);

}  // namespace rankface::media
