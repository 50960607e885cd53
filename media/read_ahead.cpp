#include "media/read_ahead.hpp"

namespace rankface::media {

ReadAhead::ReadAhead(Source& source, const SourceOptions& options, bool live)
    : live_(live), cancelled_(options.cancelled), pictures_(live ? 1 : 4), reader_([this, &source, live] {
          try {
              while (PicturePtr picture = source.next()) {
                  lastIndex_ = picture->index;
                  if (!(live ? pictures_.pushNewest(std::move(picture)) : pictures_.push(std::move(picture)))) break;
              }
          } catch (...) {
              failure_ = std::current_exception();
          }
          pictures_.close();
      }) {}

ReadAhead::~ReadAhead() {
    *cancelled_ = true;
    pictures_.close();
}

PicturePtr ReadAhead::next() {
    if (auto picture = pictures_.pop()) return std::move(*picture);
    if (failure_) std::rethrow_exception(failure_);
    return nullptr;
}

}  // namespace rankface::media
