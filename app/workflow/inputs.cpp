#include "app/workflow/inputs.hpp"

#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "embedded/workflow.hpp"

namespace rankface::workflow {
namespace fs = std::filesystem;
namespace {

bool isThere(std::string_view name) {
    std::error_code ignored;
    return fs::exists(name, ignored);
}

}  // namespace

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
    if (media::SourceName(input).kind != media::SourceName::Kind::file ||
        (std::filesystem::exists(input, ignored) && !isRereadable(input) &&
         !std::filesystem::is_directory(input, ignored)))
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
            inputs.push_back({name, asFileName(fs::path(name).filename().string())});
            continue;
        }
        // Several folders keep their names, so that their files cannot collide.
        const fs::path prefix =
            names.size() > 1 ? fs::weakly_canonical(fs::path(name) / ".", ignored).filename() : fs::path();
        for (const fs::path& file : listFiles(name))
            inputs.push_back({file.string(), prefix / file.lexically_relative(name), true});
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

std::unique_ptr<media::Source> openInput(const std::string& name, const media::SourceOptions& options) {
    if (isSample(name)) {
        return media::openSource({name, media::SourceName::Kind::embedded}, options,
                                 name == kSampleClip ? embedded::sample_mp4 : embedded::astronaut_jpg);
    }
    return media::openSource(media::SourceName(name), options);
}

PicturePtr firstPicture(const std::string& name, const media::SourceOptions& options) {
    PicturePtr picture = openInput(name, options)->next();
    if (!picture) fail("{}: has no picture", name);
    return picture;
}

}  // namespace rankface::workflow
