#include "pipeline/render/output_names.hpp"

#include <fmt/chrono.h>

#include <map>

#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "media/destination.hpp"
#include "media/photo/photo.hpp"
#include "pipeline/render/made_files.hpp"

namespace rankface::pipeline {
namespace fs = std::filesystem;
namespace {

/// The same for all names of one file, also where the file system ignores case.
fs::path comparablePath(const fs::path& path) {
    return comparableName(canonicalPath(path));
}

/// Both must come from `comparablePath`. A folder counts as lying in itself.
bool liesIn(const fs::path& path, const fs::path& folder) {
    return (path / "").string().starts_with((folder / "").string());
}

bool canBeVideoName(const fs::path& name) {
    static const std::set<std::string> kWritable{".mp4", ".m4v", ".mov",  ".mkv", ".webm", ".avi",
                                                 ".ts",  ".mts", ".m2ts", ".ogv", ".gif",  ".y4m"};
    return kWritable.contains(lowerExtension(name));
}

/// A folder of inputs may hold the folder of outputs. This takes what an earlier run wrote there out of the inputs, and
/// throws if any other photo or video is there.
void dropEarlierOutputs(std::vector<Input>& inputs, const fs::path& folder) {
    const fs::path comparableFolder = comparablePath(folder);
    const auto isInFolder = [&](const Input& input) {
        return input.fromFolder && liesIn(comparablePath(input.name), comparableFolder);
    };
    // If all inputs are in it, it is the input folder itself, and each of them will be refused.
    if (std::ranges::all_of(inputs, isInFolder)) return;
    for (const Input& input : inputs) {
        if (!isInFolder(input) || !media::hasMediaExtension(input.name) || wasMadeThere(input.name)) continue;
        fail(
            "{}: this input lies in the output folder {}, and is no copy that rankface is known to have made; "
            "write to a folder without inputs",
            input.name, folder.string());
    }
    std::erase_if(inputs, isInFolder);
}

/// Hands out the names of copies. One that is taken gets a number, as "a-2.jpg" does.
class UniqueNames {
public:
    fs::path take(const fs::path& wanted) {
        int& number = lastNumbers_.try_emplace(comparableName(wanted), 1).first->second;
        fs::path name = wanted;
        while (taken_.contains(asPhoto(name)) || taken_.contains(asVideo(name))) {
            ++number;
            name.replace_filename(fmt::format("{}-{}{}", wanted.stem().string(), number, wanted.extension().string()));
        }
        // Only opening an input tells whether it is a photo, so each takes the names for both cases.
        taken_.insert({asPhoto(name), asVideo(name)});
        return name;
    }

private:
    static fs::path asPhoto(const fs::path& name) { return comparableName(writableAs(name, true)); }
    static fs::path asVideo(const fs::path& name) { return comparableName(writableAs(name, false)); }

    std::set<fs::path> taken_;
    std::map<fs::path, int> lastNumbers_;
};

}  // namespace

fs::path writableAs(fs::path name, bool isPhoto) {
    const bool isWritable = isPhoto ? media::isPhotoName(name) : canBeVideoName(name);
    if (!isWritable) name += isPhoto ? ".png" : ".mp4";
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

fs::path nameOfVisit(const fs::path& copy, int number) {
    // A name such as "camera:0" has a character that many programs take for the end of a protocol.
    const std::string source = replaceAll(copy.stem().string(), ":", "");
    const std::string start = fmt::format("{}-{:%Y%m%d-%H%M%S}", source, fmt::localtime(std::time(nullptr)));
    for (;; ++number) {
        fs::path file = copy.parent_path() / fmt::format("{}-{:03}{}", start, number, copy.extension().string());
        if (std::error_code ignored; !fs::exists(file, ignored)) return file;
    }
}

OutputNames::OutputNames(std::vector<Input>& inputs, fs::path output, fs::path crops)
    : output_(std::move(output)),
      crops_(std::move(crops)),
      live_(media::Destination(output_.string()).isLive()),
      toFolder_(inputs.size() != 1 || inputs.front().fromFolder ||
                (!live_ && (!output_.has_filename() || fs::is_directory(output_)))) {
    if (live_ && toFolder_) fail<UsageError>("{}: a live output takes one source", output_.string());
    if (toFolder_ && !output_.empty()) dropEarlierOutputs(inputs, output_);
    if (!crops_.empty()) dropEarlierOutputs(inputs, crops_);
    UniqueNames names;
    for (const Input& input : inputs) {
        inputs_.insert(comparablePath(input.name));
        const bool isNameless = input.relative.empty() || input.name == "-";
        relative_.push_back(names.take(isNameless ? "stream" : input.relative));
    }
}

bool OutputNames::liesAmongCopies(const fs::path& path) const {
    if (output_.empty() || live_ || path.empty()) return false;
    if (toFolder_) return liesIn(comparablePath(path), comparablePath(output_));
    return comparablePath(path) / "" == comparablePath(output_).parent_path() / "";
}

fs::path OutputNames::copyOf(int index, bool isPhoto) const {
    return output_.empty() || !toFolder_ ? output_ : output_ / writableAs(relative_[index], isPhoto);
}

bool OutputNames::isInput(const fs::path& file) const {
    return inputs_.contains(comparablePath(file));
}

}  // namespace rankface::pipeline
