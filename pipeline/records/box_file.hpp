#pragma once

#include "pipeline/batch/console.hpp"
#include "pipeline/batch/inputs.hpp"
#include "pipeline/records/box_rows.hpp"

namespace rankface::pipeline {

/// Boxes that take the place of a search. Each row is used, or is an error that names its line; only the rows of other
/// files that exist are passed over, with a warning. Threads may share it.
class BoxFile {
    struct InputRows {
        std::vector<const BoxRow*> rows;
        std::string otherName;  ///< Set if they are for a file of another name, and must then fit exactly.
    };

public:
    /// Hands out the boxes of one input. The file must outlive it.
    class Reader {
    public:
        /// Takes every picture from the first on. The faces are in its pixels, even if they were found in a smaller or
        /// a larger copy. Throws an `Error` for a row that does not fit it.
        std::vector<Face> facesIn(const Picture& picture);
        /// Throws an `Error` if rows are left over after the last picture.
        void finish() const;

        int highestId = 0;

    private:
        friend class BoxFile;
        Reader(const BoxFile& file, const InputRows& rows, std::string input, const media::SourceInfo& info);
        [[nodiscard]] Face faceOf(const BoxRow& row, Size picture) const;

        const BoxFile* file_;
        std::string input_;
        std::string otherName_;
        double frameSeconds_;
        /// The rows still to come, by their frames or by their times.
        std::multimap<std::int64_t, const BoxRow*> byFrame_;
        std::multimap<double, const BoxRow*> byTime_;
        std::int64_t pictures_ = 0;
        std::optional<double> lastTime_;
        double lastTimeWithRow_ = 0;
    };

    /// Reads the file, and decides which input each row is for. The console must outlive it.
    BoxFile(const std::filesystem::path& file, const std::vector<Input>& inputs, Console& console);

    /// Throws an `Error` if the file has no record of this input.
    [[nodiscard]] Reader readerFor(int index, const std::string& name, const media::SourceInfo& info) const;

private:
    BoxRows rows_;
    Console& console_;
    std::vector<InputRows> byInput_;
};

}  // namespace rankface::pipeline
