#include "pipeline/sinks/photo_sink.hpp"

#include "base/fail.hpp"
#include "base/pipes.hpp"
#include "media/photo/photo_file.hpp"
#include "pipeline/sinks/copy_painter.hpp"

namespace rankface::pipeline {

PhotoSink::PhotoSink(const std::filesystem::path& destination, int pageCount, media::CopyOptions options,
                     const MaskStyle& style)
    : path_(destination), pageCount_(pageCount), options_(std::move(options)), style_(style) {
    const media::Destination place(destination.string());
    isPipe_ = place.kind == media::Destination::Kind::pipe;
    if (place.isLive() && !isPipe_) fail("a photo can be written to a file or a pipe, but not to {}", place.text);
}

const media::PhotoFormat& PhotoSink::formatFor(const Picture& firstPage) const {
    if (!options_.container.empty()) return media::requireFormatOfName("--container." + options_.container);
    if (!isPipe_ || media::isPhotoName(path_)) return media::requireFormatOfName(path_);
    const media::PhotoPage* page = firstPage.photoPage();
    const bool keepsItsOwn = page != nullptr && page->file().format().canBeWritten();
    return keepsItsOwn ? page->file().format() : media::kPng;
}

void PhotoSink::write(const MaskedPicture& masked) {
    if (!copy_) copy_.emplace(formatFor(*masked.picture), pageCount_, options_);
    copy_->add(*masked.picture, painterOf(masked, style_));
}

void PhotoSink::finish() {
    if (!copy_) fail("there is no picture to write");
    const std::string bytes = copy_->finish();
    if (isPipe_) {
        PipeWriter(path_, false).writeAll(bytes);
    } else {
        writeFile(path_, bytes, options_.file);
    }
}

}  // namespace rankface::pipeline
