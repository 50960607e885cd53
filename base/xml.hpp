#pragma once

#include <cstddef>
#include <string_view>

namespace rankface {

/// The number of attributes in the tag that has the most. TinyXML-2 compares each attribute of a tag with all before
/// it, so text from outside is measured with this before it is parsed.
std::size_t mostAttributesInATag(std::string_view xml);

}  // namespace rankface
