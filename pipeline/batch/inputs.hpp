#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "media/source.hpp"

namespace rankface::pipeline {

/// The names of the clip and the photo that are compiled into the program.
inline constexpr std::string_view kSampleClip = "sample:clip";
inline constexpr std::string_view kSamplePhoto = "sample:photo";

/// Whether a name stands for the built-in clip or photo. It does not if a file has that name.
bool isSample(const std::string& name);

/// Whether an input can be read a second time, as a file can and a pipe or a camera cannot.
bool isRereadable(const std::string& input);
/// Throws `UsageError` for a pipe or a camera, of which no project can be made.
void refuseStream(const std::string& input);
/// The fingerprint of a file or of a sample. Throws as `refuseStream` does.
std::string inputFingerprint(const std::string& input);

struct Input {
    /// Without `place`, its output gets its own name.
    explicit Input(std::string typed, const std::filesystem::path& place = {}, bool isFromFolder = false);

    std::string name;     ///< To show and to store. It has none of a URL's secrets.
    std::string address;  ///< Only to open it.
    /// Where its output goes below an output folder: its place in the folder that it came from, or its own name.
    std::filesystem::path relative;
    /// Folders also hold other things than pictures, and those are passed over.
    bool fromFolder;
};

/// Replaces each folder by the files below it, sorted.
std::vector<Input> expandFolders(const std::vector<std::string>& names);

/// The names in a text file, or on standard input for "-": one to a line, or separated by zero bytes.
std::vector<std::string> readNameList(const std::string& file);

/// Opens what a user named, the samples included.
std::unique_ptr<media::Source> openInput(const std::string& address, const media::SourceOptions& options = {});

/// What a user's name stands for, the samples included.
media::SourceName sourceNameOf(const std::string& address);
/// The content of a sample, and nothing for any other name.
std::string_view embeddedContentOf(const std::string& address);

/// A photo, or the first frame of anything else.
PicturePtr firstPicture(const std::string& address, const media::SourceOptions& options = {});

}  // namespace rankface::pipeline
