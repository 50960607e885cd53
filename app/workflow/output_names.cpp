#include "app/workflow/output_names.hpp"

#include <map>

#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "base/files.hpp"
#include "media/destination.hpp"
#include "media/photo.hpp"

namespace rankface::workflow {
namespace fs = std::filesystem;
namespace {

fs::path resolved(const fs::path& path) {
    std::error_code ignored;
    return fs::weakly_canonical(fs::absolute(path, ignored), ignored);
}

bool isBelow(const fs::path& file, const fs::path& folder) {
    return !folder.empty() && resolved(file).string().starts_with((resolved(folder) / "").string());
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
    std::error_code ignored;
    if (fs::equivalent(file, input == "-" ? "/dev/stdin" : input, ignored))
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
        const auto inFolder = [&](const Input& input) { return input.fromFolder && isBelow(input.name, folder); };
        // If all inputs are in it, it is the input folder itself, and each of them will be refused.
        if (!std::all_of(inputs.begin(), inputs.end(), inFolder)) std::erase_if(inputs, inFolder);
    }
    // Only opening an input tells whether it is a photo, so each takes the names for both cases.
    std::map<fs::path, int> owners;
    for (const Input& input : inputs) {
        const int index = countOf(relative_);
        const auto isTaken = [&](const fs::path& name) {
            return std::ranges::any_of(std::array{true, false}, [&](bool isPhoto) {
                const auto owner = owners.find(writableAs(name, isPhoto));
                if (owner != owners.end()) contested_.insert({owner->second, index});
                return owner != owners.end();
            });
        };
        inputs_.insert(resolved(input.name));
        const fs::path wanted = input.relative.empty() || input.name == "-" ? "stream" : input.relative;
        fs::path name = wanted;
        for (int copy = 2; isTaken(name); ++copy)
            name.replace_filename(fmt::format("{}-{}{}", wanted.stem().string(), copy, wanted.extension().string()));
        for (const bool isPhoto : {true, false}) owners[writableAs(name, isPhoto)] = index;
        relative_.push_back(name);
    }
}

fs::path OutputNames::copyOf(int index, bool isPhoto) const {
    return output_.empty() || !toFolder_ ? output_ : output_ / writableAs(relative_[index], isPhoto);
}

bool OutputNames::isInput(const fs::path& file) const {
    return inputs_.contains(resolved(file));
}

}  // namespace rankface::workflow
