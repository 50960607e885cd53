#pragma once
// XMP, the metadata that editors and panorama cameras write as XML. A packet that is damaged counts as empty.

#include <string>
#include <string_view>

namespace rankface::media {

/// Whether it describes an equirectangular picture that goes all the way round.
bool isFullPanorama(std::string_view packet);

std::size_t propertiesIn(std::string_view packet);

/// A packet with only a panorama's geometry, or with `keepRest` also the dates, places, titles and rights. It
/// takes only vocabularies that are known to hold no picture and no face tag. Empty if nothing is left.
std::string publishableXmp(std::string_view packet, bool keepRest);

}  // namespace rankface::media
