#include "base/text.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <limits>

#include "rankface/error.hpp"

namespace rankface {
namespace {

constexpr std::string_view kWhiteSpace = " \t\r\n\f\v";

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        units += static_cast<char16_t>(static_cast<std::uint8_t>(bytes[at + (bigEndian ? 0 : 1)]) << 8 |
                                       static_cast<std::uint8_t>(bytes[at + (bigEndian ? 1 : 0)]));
    }
    try {
        return utf8::utf16to8(units);
    } catch (const utf8::exception&) {
        throw Error("the text starts like UTF-16, but is not; save it as UTF-8");
    }
}

}  // namespace

std::string validUtf8(std::string_view bytes) {
    std::string text;
    while (true) {
        const std::size_t stray = utf8::find_invalid(bytes);
        if (stray == std::string_view::npos) break;
        text += bytes.substr(0, stray);
        utf8::append(static_cast<std::uint8_t>(bytes[stray]), text);
        bytes.remove_prefix(stray + 1);
    }
    return text.append(bytes);
}

std::string decodeText(std::string_view bytes) {
    // Without a mark, UTF-16 shows by the zero half of the first character.
    const bool bigEndian = bytes.starts_with("\xfe\xff") || (bytes.size() > 1 && bytes[0] == 0 && bytes[1] != 0);
    const bool littleEndian = bytes.starts_with("\xff\xfe") || (bytes.size() > 1 && bytes[0] != 0 && bytes[1] == 0);
    std::string text = bigEndian || littleEndian ? fromUtf16(bytes, bigEndian) : validUtf8(bytes);
    while (text.starts_with("\xef\xbb\xbf")) text.erase(0, 3);
    if (text.ends_with('\x1a')) text.pop_back();  // The end-of-file mark of DOS tools.
    text = replaceAll(std::move(text), "\r\n", "\n");
    std::replace(text.begin(), text.end(), '\r', '\n');
    return replaceAll(std::move(text), "\xc2\xa0", " ");
}

std::string_view trim(std::string_view text) {
    const std::size_t first = text.find_first_not_of(kWhiteSpace);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(kWhiteSpace) - first + 1);
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::vector<std::string_view> splitWords(std::string_view text) {
    std::vector<std::string_view> words;
    for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size()))) {
        words.push_back(text.substr(0, text.find_first_of(kWhiteSpace)));
    }
    return words;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        if (&part != parts.data()) text += separator;
        text += part;
    }
    return text;
}

std::string replaceAll(std::string text, std::string_view from, std::string_view to) {
    std::size_t found = text.find(from);
    if (found == std::string::npos) return text;
    std::string result;
    std::size_t copied = 0;
    for (; found != std::string::npos; found = text.find(from, copied)) {
        result.append(text, copied, found - copied).append(to);
        copied = found + from.size();
    }
    return result.append(text, copied);
}

std::optional<double> parseNumber(std::string_view text) {
    text = trim(text);
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    if (text.empty()) return std::nullopt;
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
    return value;
}

std::optional<int> parseInteger(std::string_view text) {
    const auto value = parseNumber(text);
    if (!value || !(std::abs(*value) <= std::numeric_limits<int>::max()) || *value != std::floor(*value)) {
        return std::nullopt;
    }
    return static_cast<int>(*value);
}

std::string counted(long long count, std::string_view noun, std::string_view plural) {
    if (count == 1) return fmt::format("1 {}", noun);
    return plural.empty() ? fmt::format("{} {}s", count, noun) : fmt::format("{} {}", count, plural);
}

std::string printable(std::string_view bytes, std::string_view kept) {
    std::string text;
    for (const char32_t letter : utf8::utf8to32(validUtf8(bytes))) {
        const bool control = letter < 0x20 || (letter >= 0x7f && letter < 0xa0);
        const bool turns = (letter >= 0x2028 && letter <= 0x202e) || (letter >= 0x2066 && letter <= 0x2069);
        if (control && kept.find(static_cast<char>(letter)) == std::string_view::npos) {
            text += fmt::format("\\x{:02x}", std::uint32_t{letter});
        } else if (turns || letter == 0xfffe || letter == 0xffff) {  // XML does not allow the last two.
            text += fmt::format("\\u{:04x}", std::uint32_t{letter});
        } else {
            utf8::append(letter, text);
        }
    }
    return text;
}

std::string markupText(std::string_view bytes) {
    std::string text = printable(bytes);
    for (const auto& [letter, entity] : {std::pair("&", "&amp;"), {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}})
        text = replaceAll(std::move(text), letter, entity);
    return text;
}

}  // namespace rankface
