#pragma once

#include "base/files.hpp"
#include "pipeline/render/render_plan.hpp"

namespace rankface::pipeline {

/// Stands between one input and the files that are written for it. It knows which of them an earlier run has made in
/// the same way, and it lets none replace a file that must stay.
class OutputGuard {
public:
    /// `source` is the input's number in the plan's project, if there is one. The plan and the item must outlive it.
    OutputGuard(const RenderPlan& plan, const BatchItem& item, const FileStamp& stamp, int source);

    /// Whether --skip-existing passes over a file. One that was made in another way is an error, or with --force is
    /// written again.
    [[nodiscard]] bool isDone(const std::filesystem::path& file) const;
    /// Throws an `Error` if the file is an input, or exists and is not to be replaced.
    void checkWritable(const std::filesystem::path& file) const;
    [[nodiscard]] WriteOptions writeOptions() const;
    /// Lets later runs know a file that has been written.
    void noteWritten(const std::filesystem::path& file) const;

    /// All of that for a crop.
    void writeCrop(const std::filesystem::path& file, RgbaView pixels) const;

private:
    const RenderPlan& plan_;
    const std::string& input_;
    std::uint64_t cacheKey_;  ///< See made_files.hpp.
};

}  // namespace rankface::pipeline
