#include "base/secrets.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "base/text.hpp"

namespace rankface {
namespace {

constexpr std::string_view kWithheldValue = "***";
constexpr std::string_view kParameterSeparators = "&;#";

/// These tell cameras and their streams apart. Every maker has other names for secrets, so no list of those would do.
constexpr auto kHarmlessParameters = std::to_array<std::string_view>(
    {"action",  "cam",     "camera",  "channel", "chn",        "cmd",        "compression",     "fifo_size", "fps",
     "height",  "mode",    "latency", "listen",  "profile",    "resolution", "pkt_size",        "quality",   "stream",
     "subtype", "timeout", "ttl",     "type",    "videocodec", "width",      "overrun_nonfatal"});

/// Where the scheme and its slashes end, or `npos` if this is no URL. One slash is enough, since people mistype.
std::size_t endOfScheme(std::string_view text) {
    constexpr std::size_t kShortestScheme = 2;  // One letter is a drive of Windows.
    const std::size_t colon = text.find(":/");
    if (colon == std::string_view::npos || colon < kShortestScheme) return std::string_view::npos;
    return text.find_first_not_of('/', colon + 1);
}

/// `rest` is what follows the scheme, as in "user:password@host/path?query".
std::string_view withoutUserInfo(std::string_view rest) {
    const std::string_view authority = rest.substr(0, rest.find_first_of("/?#"));
    if (authority.find_first_of(":@") == std::string_view::npos) return rest;

    // People do not escape a '/', a '#' or a '?' in a password. So the user info reaches to the last '@', unless that
    // is in a parameter which follows a proper host, as the one in an e-mail address is.
    const std::string_view host = authority.substr(authority.rfind('@') + 1);
    const std::size_t colon = host.rfind(':');
    const bool isProperHost =
        colon == std::string_view::npos || host.ends_with(']') || parseInteger(host.substr(colon + 1)).has_value();
    const std::size_t firstParameter = isProperHost ? rest.find('=', authority.size()) : std::string_view::npos;
    const std::size_t at = rest.rfind('@', firstParameter);
    if (at == std::string_view::npos || at == 0) return rest;
    return rest.substr(at + 1);
}

bool isHarmless(std::string_view parameter) {
    const std::size_t equals = parameter.find('=');
    const bool hasOneValue = equals != std::string_view::npos && equals == parameter.rfind('=');
    return hasOneValue && std::ranges::count(kHarmlessParameters, lowerCase(parameter.substr(0, equals))) > 0;
}

/// `list` is such as "channel=1&password=x".
std::string withoutSecretParameters(std::string_view list) {
    std::string shown;
    while (true) {
        const std::size_t end = list.find_first_of(kParameterSeparators);
        const std::string_view parameter = list.substr(0, end);
        if (parameter.empty() || isHarmless(parameter)) {
            shown += parameter;
        } else {
            shown += parameter.substr(0, parameter.find('=') + 1);
            shown += kWithheldValue;
        }
        if (end == std::string_view::npos) return shown;
        shown += list[end];
        list.remove_prefix(end + 1);
    }
}

/// Some cameras take their parameters in the path, as in "/user=admin&password=x".
std::size_t startOfParameters(std::string_view rest) {
    const std::size_t mark = rest.find_first_of("?#=");
    if (mark == std::string_view::npos) return rest.size();
    if (rest[mark] != '=') return mark + 1;
    return rest.find_last_of("/&;", mark) + 1;
}

/// In "host/application/key", the key lets anyone publish to the stream.
std::string withoutStreamKey(std::string_view hostAndPath) {
    const std::size_t application = hostAndPath.find('/');
    if (application == std::string_view::npos) return std::string(hostAndPath);
    const std::size_t key = hostAndPath.find('/', application + 1);
    if (key == std::string_view::npos) return std::string(hostAndPath);
    return std::string(hostAndPath.substr(0, key + 1)).append(kWithheldValue);
}

std::string urlWithoutSecrets(std::string_view url) {
    const std::size_t schemeEnd = endOfScheme(url);
    if (schemeEnd == std::string_view::npos) return std::string(url);
    const std::string scheme(url.substr(0, schemeEnd));
    const std::string_view rest = withoutUserInfo(url.substr(schemeEnd));
    const std::size_t parameters = startOfParameters(rest);
    const std::string shown =
        std::string(rest.substr(0, parameters)) + withoutSecretParameters(rest.substr(parameters));
    const bool isRtmp = lowerCase(scheme).find("rtmp") != std::string::npos;
    return scheme + (isRtmp ? withoutStreamKey(shown) : shown);
}

}  // namespace

std::string nameWithoutSecrets(const std::string& typed) {
    std::error_code ignored;
    if (endOfScheme(typed) == std::string::npos || std::filesystem::exists(typed, ignored)) return typed;
    return urlWithoutSecrets(typed);
}

std::string messageWithoutSecrets(std::string_view message) {
    constexpr std::string_view kClosingPunctuation = ":;,.')\"";
    std::vector<std::string> words;
    for (const std::string_view word : split(message, ' ')) {
        const std::size_t length = word.find_last_not_of(kClosingPunctuation) + 1;
        words.push_back(urlWithoutSecrets(word.substr(0, length)).append(word.substr(length)));
    }
    return join(words, " ");
}

}  // namespace rankface
