#include "base/xml.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace rankface {
namespace {

/// What follows the next `mark`. Empty if there is none.
std::string_view pastMark(std::string_view text, std::string_view mark) {
    const std::size_t found = text.find(mark);
    return found == std::string_view::npos ? std::string_view() : text.substr(found + mark.size());
}

/// Counts the quoted values of the tag whose '<' has just been read, and moves `xml` past its end.
std::size_t takeAttributes(std::string_view& xml) {
    std::size_t count = 0;
    while (!xml.empty() && xml.front() != '>') {
        const std::string_view letter = xml.substr(0, 1);
        xml.remove_prefix(1);
        if (letter == "\"" || letter == "'") {
            xml = pastMark(xml, letter);
            ++count;
        }
    }
    return count;
}

}  // namespace

std::size_t mostAttributesInATag(std::string_view xml) {
    using Delimiters = std::pair<std::string_view, std::string_view>;
    // Comments, literal text, declarations and instructions, in which a quotation mark need not have a partner.
    constexpr std::array<Delimiters, 4> kNoTags{{{"!--", "-->"}, {"![CDATA[", "]]>"}, {"!", ">"}, {"?", "?>"}}};
    std::size_t most = 0;
    for (xml = pastMark(xml, "<"); !xml.empty(); xml = pastMark(xml, "<")) {
        const auto* other =
            std::ranges::find_if(kNoTags, [&](const Delimiters& kind) { return xml.starts_with(kind.first); });
        if (other != kNoTags.end()) {
            xml = pastMark(xml.substr(other->first.size()), other->second);
        } else {
            most = std::max(most, takeAttributes(xml));
        }
    }
    return most;
}

}  // namespace rankface
