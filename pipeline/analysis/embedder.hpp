#pragma once

#include "detector/faces/embedding.hpp"
#include "pipeline/batch/inputs.hpp"
#include "rankface/detector.hpp"
#include "rankface/findings.hpp"

namespace rankface::pipeline {

/// Small and blurred faces all look much the same, so only a face that passes this is called a likely match.
inline bool isTelling(const Sighting& clearest) {
    return clearest.w >= 32 && clearest.score > 6;
}

/// Makes the embeddings by which faces are compared. Use it from one thread at a time.
class Embedder {
public:
    /// `isStopped` is asked at each picture, and ends the work with `Interrupted`.
    explicit Embedder(
        media::SourceOptions options, std::function<bool()> isStopped = [] { return false; });

    /// Each track of a file by its clearest few sightings. A still box, which is no face, gets nothing.
    /// Throws an `Error` if the file cannot be read.
    std::vector<std::optional<Embedding>> ofTracks(const std::string& file, const std::optional<Timing>& timing,
                                                   std::span<const Track> tracks);
    /// Throws an `Error` unless the photo has one face, or one that is far larger than the others.
    Embedding ofPortrait(const std::string& file);

private:
    media::SourceOptions options_;
    std::function<bool()> isStopped_;
    Detector detector_;
};

}  // namespace rankface::pipeline
