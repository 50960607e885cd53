#include "pipeline/batch/inputs.hpp"

#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/secrets.hpp"
#include "base/text.hpp"
#include "embedded/pipeline.hpp"

namespace rankface::pipeline {
namespace fs = std::filesystem;
namespace {

bool isThere(std::string_view name) {
    std::error_code ignored;
    return fs::exists(name, ignored);
}

/// The last part of a path, or of a URL without its query.
std::string ownNameOf(const std::string& name) {
    const bool isUrl = name.find("://") != std::string::npos && !isThere(name);
    const fs::path path = isUrl ? name.substr(0, name.find_first_of("?*")) : name;
    return asFileName(path.filename().string());
}

}  // namespace

Input::Input(std::string typed, const fs::path& place, bool isFromFolder)
    : name(nameWithoutSecrets(typed)),
      address(std::move(typed)),
      relative(place.empty() ? fs::path(ownNameOf(name)) : place),
      fromFolder(isFromFolder) {}

bool isSample(const std::string& name) {
    return (name == kSampleClip || name == kSamplePhoto) && !isThere(name);
}

bool isRereadable(const std::string& input) {
    std::error_code ignored;
    return isSample(input) || (input != "-" && std::filesystem::is_regular_file(input, ignored));
}

void refuseStream(const std::string& input) {
    if (isSample(input)) return;
    std::error_code ignored;
    const bool isPath = media::SourceName(input).kind == media::SourceName::Kind::file;
    const bool isPipeOrDevice = fs::exists(input, ignored) && !isRereadable(input) && !fs::is_directory(input, ignored);
    if (!isPath || isPipeOrDevice)
        fail<UsageError>("{}: a project needs a file that can be read again; record a pipe or a camera first", input);
}

std::string inputFingerprint(const std::string& input) {
    refuseStream(input);
    return isSample(input) ? input : fileFingerprint(input);
}

std::vector<Input> expandFolders(const std::vector<std::string>& names) {
    std::vector<Input> inputs;
    for (const std::string& name : names) {
        std::error_code ignored;
        if (name == "-" || !fs::is_directory(name, ignored)) {
            inputs.emplace_back(name);
            continue;
        }
        // Several folders keep their names, so that their files cannot collide.
        const fs::path prefix = names.size() > 1 ? (canonicalPath(name) / "").parent_path().filename() : fs::path();
        for (const fs::path& file : listFiles(name))
            inputs.emplace_back(file.string(), prefix / file.lexically_relative(name), true);
    }
    return inputs;
}

std::vector<std::string> readNameList(const std::string& file) {
    constexpr std::size_t kLimit = 1024 * kMebibyte;
    const std::string bytes = file == "-" ? readStandardInput(kLimit) : readFile(file, kLimit);
    const bool utf16 = bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff");
    const bool zeroSeparated = !utf16 && bytes.find('\0') != std::string::npos;
    const std::string text = utf16 ? decodeText(bytes) : bytes;
    std::vector<std::string> names;
    for (const std::string_view line : split(text, zeroSeparated ? '\0' : '\n')) {
        if (zeroSeparated || isThere(line)) {  // A name that exists is literal, whatever it holds.
            if (!line.empty()) names.emplace_back(line);
            continue;
        }
        const std::string decoded = decodeText(line);
        for (const std::string_view part : split(decoded, '\n')) {
            std::string_view name = trim(part);
            if (name.size() > 2 && name.starts_with('"') && name.ends_with('"')) name = name.substr(1, name.size() - 2);
            if (!name.empty()) names.emplace_back(name);
        }
    }
    return names;
}

std::string_view embeddedContentOf(const std::string& address) {
    if (!isSample(address)) return {};
    return address == kSampleClip ? embedded::sample_mp4 : embedded::astronaut_jpg;
}

media::SourceName sourceNameOf(const std::string& address) {
    if (isSample(address)) return {address, media::SourceName::Kind::embedded};
    return media::SourceName(address);
}

std::unique_ptr<media::Source> openInput(const std::string& address, const media::SourceOptions& options) {
    return media::openSource(sourceNameOf(address), options, embeddedContentOf(address));
}

PicturePtr firstPicture(const std::string& address, const media::SourceOptions& options) {
    PicturePtr picture = openInput(address, options)->next();
    if (!picture) fail("{}: has no picture", nameWithoutSecrets(address));
    return picture;
}

}  // namespace rankface::pipeline
