#pragma once

#include <map>

#include "media/inventory.hpp"
#include "pipeline/analysis/embedder.hpp"
#include "pipeline/batch/batch.hpp"

namespace rankface::pipeline {

/// What someone needs to know about one input before publishing its copy. It is gathered while the copy is made, and
/// becomes the closing summary and the report page.
struct CopyReport {
    struct Person {
        std::vector<std::pair<double, double>> times{};  ///< The start and the end of each of their tracks.
        bool kept = false;
        std::vector<std::pair<double, double>> mixedUpTimes{};  ///< When they are hidden although they are kept.
        std::string thumbnail{};  ///< A JPEG file. Thumbnails are empty unless they were asked for.
        double thumbnailScore = 0;
        std::string name{};
        std::optional<Embedding> embedding{};  ///< For the page to group people by.
    };

    struct DoubtfulPlace {
        Doubt doubt;
        std::string thumbnail{};
    };

    enum class Outcome { reviewed, written, skipped, failed };

    /// Call it before the pictures come, if the project is there by then, to have pictures of its doubtful places.
    void expectPlaces(const Project& project, int source);
    /// Call it for each picture, in order.
    void see(const MaskedPicture& masked);
    /// Takes the people and the doubts from a project.
    void conclude(const Project& project, int source);
    void embedPeople(const Project& project, int source, Embedder& embedder);
    [[nodiscard]] bool hidesNobody() const;

    std::string name;
    bool isVideo = false;
    bool wantsThumbnails = false;
    Outcome outcome = Outcome::reviewed;
    bool hides = false;      ///< Its copy has masks that hide. Otherwise there is none, or it only marks the faces.
    std::string problem{};   ///< If it failed.
    std::int64_t faces = 0;  ///< Each person counts in each picture that shows them.
    std::map<int, Person> people{};
    std::optional<std::vector<DoubtfulPlace>> places{};
    std::string overview{};  ///< A thumbnail of a photo with its faces marked.
    media::Losses losses{};
};

/// Why a place is doubtful, as a sentence.
std::string describe(const Doubt& doubt);

/// Such as "0:03.2 to 0:05.0, 1:10.0 to 1:12.5". Of many, it has the first few and their number.
std::string describeTimes(const std::vector<std::pair<double, double>>& times);

/// One line, such as "240 faces of 2 people, 1 kept visible; 0 files without any face; 3 doubtful places".
std::string summaryOf(const std::vector<CopyReport>& reports);
/// Such as "left out for privacy: metadata; thumbnails". Empty if nothing was.
std::string withheldIn(std::span<const CopyReport> reports);

}  // namespace rankface::pipeline
