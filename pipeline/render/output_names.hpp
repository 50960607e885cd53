#pragma once

#include <filesystem>
#include <set>

#include "pipeline/batch/inputs.hpp"

namespace rankface::pipeline {

/// The name itself if a copy can have its format, and else with ".png" or ".mp4" added.
std::filesystem::path writableAs(std::filesystem::path name, bool isPhoto);

/// Throws if writing `file` would replace the input, or without `force` any other file.
void checkMayWrite(const std::filesystem::path& file, const std::string& input, bool force);

/// The file for a visit that starts now, beside the copy that it stands in for: "door-20270131-093000-001.mp4".
std::filesystem::path nameOfVisit(const std::filesystem::path& copy, int number);

/// Decides where the copy and the crops of each input go, so that none replaces an input or another's output.
class OutputNames {
public:
    /// `output` is a file or a live destination for a single input, and otherwise a folder. Either it or `crops` may be
    /// empty. Drops from `inputs` what an earlier run left in those folders, and throws if any other input is there.
    OutputNames(std::vector<Input>& inputs, std::filesystem::path output, std::filesystem::path crops);

    /// Empty if no copy is wanted. In a folder, an extension is added to a name whose own cannot be written.
    [[nodiscard]] std::filesystem::path copyOf(int index, bool isPhoto) const;
    /// The start of the names of its crops.
    [[nodiscard]] std::filesystem::path cropsOf(int index) const { return crops_ / relative_[index]; }
    /// Whether something that is put at this path would be published with the copies.
    [[nodiscard]] bool liesAmongCopies(const std::filesystem::path& path) const;
    [[nodiscard]] bool isInput(const std::filesystem::path& file) const;
    [[nodiscard]] bool toFolder() const { return toFolder_; }
    [[nodiscard]] bool isLive() const { return live_; }

private:
    std::filesystem::path output_;
    std::filesystem::path crops_;
    bool live_;
    bool toFolder_;
    std::vector<std::filesystem::path> relative_;
    std::set<std::filesystem::path> inputs_;
};

}  // namespace rankface::pipeline
