#pragma once

#include <filesystem>
#include <map>

#include "rankface/face.hpp"
#include "rankface/picture.hpp"

namespace rankface::workflow {

/// Faces as `detect` prints them, in JSON Lines or CSV, to be used in place of a search.
class BoxFile {
public:
    /// The faces of one source, by the number of the frame.
    class Frames {
    public:
        /// In the picture's pixels, even if the boxes were found in a copy of another size.
        [[nodiscard]] std::vector<Face> facesIn(const Picture& picture) const;

    private:
        friend class BoxFile;

        struct Record {
            Size size;  ///< Empty if the file does not say.
            std::vector<Face> faces;
        };

        std::map<std::int64_t, Record> records_;
    };

    /// Errors name the file and the line.
    explicit BoxFile(const std::filesystem::path& file);

    /// The boxes for an input: those under its name or its file name, or, if it is the only input and the file has
    /// only one source, those. Throws an `Error` if there are none.
    [[nodiscard]] const Frames& of(const std::string& input, bool onlyInput) const;

private:
    void readJsonLines(std::string_view text, int& line);
    void readTable(std::string_view text, int& line);

    std::filesystem::path file_;
    std::map<std::string, Frames> sources_;
};

}  // namespace rankface::workflow
