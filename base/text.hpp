#pragma once

// Reading text as people and their editors write it. Nothing here depends on the locale.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rankface {

/// UTF-8 with LF line ends, from UTF-8, UTF-16 or Latin-1 with any line ends and with or without a byte-order mark.
std::string decodeText(std::string_view bytes);

/// The text itself if it is UTF-8; otherwise each stray byte is taken as Latin-1.
std::string validUtf8(std::string_view bytes);

std::string_view trim(std::string_view text);
std::string lowerCase(std::string_view text);

/// Keeps empty parts, so there is always at least one.
std::vector<std::string_view> split(std::string_view text, char separator);
/// The runs of characters between white space.
std::vector<std::string_view> splitWords(std::string_view text);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
std::string replaceAll(std::string text, std::string_view from, std::string_view to);

/// The whole text as a number, or nothing. Infinities and NaN are numbers here.
std::optional<double> parseNumber(std::string_view text);
/// Also takes a whole number written with decimals, such as "24.0".
std::optional<int> parseInteger(std::string_view text);

/// "1 face", "2 faces". Without a `plural`, the noun gets an s.
std::string counted(long long count, std::string_view noun, std::string_view plural = {});

/// Any bytes as one line that a terminal only shows. Control characters, and those that turn the direction of writing,
/// are spelt out, as in "\x1b". Those in `kept` are left as they are.
std::string printable(std::string_view bytes, std::string_view kept = {});

/// Any bytes as the text of an HTML or SVG element, or of an attribute in double quotes.
std::string markupText(std::string_view bytes);

}  // namespace rankface
