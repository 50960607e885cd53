#include "pipeline/render/output_names.hpp"

#include <map>

#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "base/files.hpp"
#include "media/destination.hpp"
#include "media/photo/photo.hpp"
#include "pipeline/render/made_files.hpp"

namespace rankface::pipeline {
namespace fs = std::filesystem;
namespace {

fs::path placeOfFile(const fs::path& path) {
    return comparableName(canonicalPath(path));
}

/// Both must come from `placeOfFile`. A folder counts as lying in itself.
bool liesIn(const fs::path& path, const fs::path& folder) {
    return (path / "").string().starts_with((folder / "").string());
}

bool canBeVideoName(const fs::path& name) {
    static const std::set<std::string> kWritable{".mp4", ".m4v", ".mov",  ".mkv", ".webm", ".avi",
                                                 ".ts",  ".mts", ".m2ts", ".ogv", ".gif",  ".y4m"};
    return kWritable.contains(lowerExtension(name));
}

}  // namespace

fs::path writableAs(fs::path name, bool isPhoto) {
    if (isPhoto ? !media::isPhotoName(name) : !canBeVideoName(name)) name += isPhoto ? ".png" : ".mp4";
    return name;
}

void checkMayWrite(const fs::path& file, const std::string& input, bool force) {
    if (const auto problem = problemWithName(file)) fail("{}: cannot write: {}", file.string(), *problem);
    std::error_code ignored;
    if (isSameFile(file, input == "-" ? standardInputFile() : fs::path(input)))
        fail("{}: the output would replace the input", file.string());
    if (!force && fs::exists(fs::symlink_status(file, ignored)))
        fail("{}: exists already; --force replaces it", file.string());
}

OutputNames::OutputNames(std::vector<Input>& inputs, fs::path output, fs::path crops)
    : output_(std::move(output)),
      crops_(std::move(crops)),
      live_(media::Destination(output_.string()).isLive()),
      toFolder_(inputs.size() != 1 || inputs.front().fromFolder ||
                (!live_ && (!output_.has_filename() || fs::is_directory(output_)))) {
    if (live_ && toFolder_) fail<UsageError>("{}: a live output takes one source", output_.string());
    for (const fs::path& folder : {toFolder_ ? output_ : fs::path(), crops_}) {
        if (folder.empty()) continue;
        const auto inFolder = [settled = placeOfFile(folder)](const Input& input) {
            return input.fromFolder && liesIn(placeOfFile(input.name), settled);
        };
        // If all inputs are in it, it is the input folder itself, and each of them will be refused.
        if (std::ranges::all_of(inputs, inFolder)) continue;
        for (const Input& input : inputs) {
            if (inFolder(input) && media::hasMediaExtension(input.name) && !wasMadeThere(input.name))
                fail(
                    "{}: this input lies in the output folder {}, and is no copy that rankface is known to have made; "
                    "write to a folder without inputs",
                    input.name, folder.string());
        }
        std::erase_if(inputs, inFolder);
    }
    // Only opening an input tells whether it is a photo, so each takes the names for both cases.
    const auto asWritten = [](const fs::path& name, bool isPhoto) { return comparableName(writableAs(name, isPhoto)); };
    std::set<fs::path> taken;
    std::map<fs::path, int> lastNumbers;
    for (const Input& input : inputs) {
        inputs_.insert(placeOfFile(input.name));
        const fs::path wanted = input.relative.empty() || input.name == "-" ? "stream" : input.relative;
        fs::path name = wanted;
        for (int& number = lastNumbers.try_emplace(comparableName(wanted), 1).first->second;
             taken.contains(asWritten(name, true)) || taken.contains(asWritten(name, false));)
            name.replace_filename(
                fmt::format("{}-{}{}", wanted.stem().string(), ++number, wanted.extension().string()));
        taken.insert({asWritten(name, true), asWritten(name, false)});
        relative_.push_back(name);
    }
}

bool OutputNames::liesAmongCopies(const fs::path& path) const {
    if (output_.empty() || live_ || path.empty()) return false;
    if (toFolder_) return liesIn(placeOfFile(path), placeOfFile(output_));
    return placeOfFile(path) / "" == placeOfFile(output_).parent_path() / "";
}

fs::path OutputNames::copyOf(int index, bool isPhoto) const {
    return output_.empty() || !toFolder_ ? output_ : output_ / writableAs(relative_[index], isPhoto);
}

bool OutputNames::isInput(const fs::path& file) const {
    return inputs_.contains(placeOfFile(file));
}

}  // namespace rankface::pipeline
