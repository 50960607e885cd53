#include "pipeline/render/copy_report.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "detector/faces/geometry.hpp"
#include "hiding/sightings.hpp"
#include "media/photo/formats.hpp"
#include "rankface/crops.hpp"

namespace rankface::pipeline {
namespace {

constexpr int kThumbnailSide = 112;
constexpr int kOverviewSide = 360;
/// A person's thumbnail is made again when their face scores this much more.
constexpr double kClearerBy = 1;
/// Keeps the page of a long video to a size that a browser opens. Later places are listed without a picture.
constexpr std::ptrdiff_t kMostPlacesPictured = 2000;

std::string asJpeg(RgbaImage pixels) {
    return media::kJpeg.encode(media::Photo{std::move(pixels)}, media::Compression());
}

std::string thumbnailOf(RgbaView picture, const Box& box, double margin) {
    const double side = std::max(box.w, box.h);
    const Face square{Box::around(box.centreX(), box.centreY(), side, side)};
    return asJpeg(cropFace(picture, square, margin, kThumbnailSide));
}

std::string overviewOf(RgbaView picture, std::vector<Face> faces) {
    const double factor = std::min(1.0, 1.0 * kOverviewSide / std::max(picture.width, picture.height));
    RgbaImage small = cropFace(picture, {toBox({0, 0, picture.width, picture.height})}, 0,
                               std::max(1, static_cast<int>(picture.width * factor)));
    for (Face& face : faces) face = stretchedFace(face, factor, factor);
    paintMasks(small.view(), {faces}, {.strength = 0.7});
    return asJpeg(std::move(small));
}

/// What the reports of a batch add up to.
struct Totals {
    void add(const CopyReport& report) {
        if (!report.losses.lost.empty()) ++lossyCopies;
        if (report.outcome == CopyReport::Outcome::failed) {
            ++failed;
            return;
        }
        if (report.outcome == CopyReport::Outcome::skipped) {
            ++skipped;
            // A file whose copy is skipped is read only for the report page.
            if (!report.wantsThumbnails) {
                ++unread;
                return;
            }
        }
        ++read;
        faces += report.faces;
        people += countOf(report.people);
        kept += std::ranges::count_if(report.people, [](const auto& entry) { return entry.second.kept; });
        if (report.people.empty()) ++withoutFaces;
        if (!report.places) return;
        places = places.value_or(0) + countOf(*report.places);
        for (const CopyReport::DoubtfulPlace& place : *report.places) {
            if (place.doubt.kind == Doubt::Kind::unchecked) hasUncheckedBoxes = true;
        }
    }

    // Of files.
    std::int64_t read = 0;
    std::int64_t unread = 0;
    std::int64_t skipped = 0;
    std::int64_t failed = 0;
    std::int64_t withoutFaces = 0;
    std::int64_t lossyCopies = 0;

    std::int64_t faces = 0;
    std::int64_t people = 0;
    std::int64_t kept = 0;
    std::optional<std::int64_t> places;  ///< Nothing if no file was analysed for hiding.
    bool hasUncheckedBoxes = false;
};

}  // namespace

void CopyReport::expectPlaces(const Project& project, int source) {
    places.emplace();
    for (const Doubt& doubt : project.doubts(source)) places->push_back({doubt});
}

void CopyReport::see(const MaskedPicture& masked) {
    faces += countOf(masked.faces);
    for (const Face& face : masked.faces) people.try_emplace(face.id);
    if (!wantsThumbnails) return;

    RgbaImage colour;
    const auto pixels = [&]() -> RgbaView {
        if (colour.empty()) colour = masked.picture->colour();
        return colour;
    };
    if (!isVideo) overview = overviewOf(pixels(), masked.faces);
    for (const Face& face : masked.faces) {
        Person& person = people[face.id];
        if (!person.thumbnail.empty() && face.score < person.thumbnailScore + kClearerBy) continue;
        person.thumbnail = thumbnailOf(pixels(), face, 0.3);
        person.thumbnailScore = face.score;
    }
    if (!places) return;
    const double time = masked.picture->time;
    const auto last = places->begin() + std::min(std::ssize(*places), kMostPlacesPictured);
    auto place = std::partition_point(
        places->begin(), last, [&](const DoubtfulPlace& at) { return at.doubt.time < time - hiding::kSameTime; });
    for (; place != last && place->doubt.time <= time + hiding::kSameTime; ++place) {
        if (place->doubt.box.w > 0) place->thumbnail = thumbnailOf(pixels(), place->doubt.box, 0.8);
    }
}

void CopyReport::conclude(const Project& project, int source) {
    if (!places) expectPlaces(project, source);
    for (const Track& track : project.tracks(source)) {
        const auto person = people.find(track.id);
        if (person == people.end()) continue;  // This person is outside the range that was written.
        person->second.times.emplace_back(track.start(), track.end());
    }
    for (auto& [id, person] : people) {
        if (person.times.empty()) continue;
        person.kept = project.isKept(id);
        person.mixedUpTimes = project.mixedUpTimes(source, id);
        person.name = project.nameOf(id);
    }
}

void CopyReport::embedPeople(const Project& project, int source, Embedder& embedder) {
    const std::vector<Track>& tracks = project.tracks(source);
    const auto embeddings = embedder.ofTracks(name, project.sources()[source].timing, tracks);
    for (std::size_t index = 0; index < tracks.size(); ++index) {
        const auto person = people.find(tracks[index].id);
        if (person != people.end() && isTelling(hiding::clearest(tracks[index])))
            person->second.embedding = embeddings[index];
    }
}

bool CopyReport::hidesNobody() const {
    return outcome != Outcome::skipped &&
           std::ranges::all_of(people, [](const auto& entry) { return entry.second.kept; });
}

std::string describe(const Doubt& doubt) {
    switch (doubt.kind) {
        case Doubt::Kind::start: return fmt::format("The mask of person {} starts here.", doubt.id);
        case Doubt::Kind::end: return fmt::format("The mask of person {} ends here.", doubt.id);
        case Doubt::Kind::gap: return fmt::format("Person {} was not found for a while.", doubt.id);
        case Doubt::Kind::nearMiss:
            return doubt.id == 0 ? "This may be a face. It has no mask."
                                 : fmt::format("This may be another face, behind person {}.", doubt.id);
        case Doubt::Kind::lookalike:
            return fmt::format("Person {} looks a little like one who is to be hidden, and is left visible.", doubt.id);
        case Doubt::Kind::returned:
            return fmt::format("Person {} seems to be back, and stays hidden here until you confirm that.", doubt.id);
        case Doubt::Kind::crossing:
            return fmt::format("People {} and {} may have been mixed up, so both are hidden from here on.", doubt.id,
                               doubt.otherId);
        case Doubt::Kind::noFace: return "No face was found in this file.";
        case Doubt::Kind::lostEdit: return "An edit no longer finds its face.";
        case Doubt::Kind::handover:
            return fmt::format("Person {} stops looking like themselves here, and goes on as person {}.", doubt.id,
                               doubt.otherId);
        case Doubt::Kind::narrowSearch: return "This file was searched with settings that may leave faces unfound.";
        case Doubt::Kind::unchecked:
            return "These boxes were given, and not checked: a face that they leave out shows.";
    }
    return {};
}

std::string describeTimes(const std::vector<std::pair<double, double>>& times) {
    constexpr std::size_t kMostListed = 3;
    std::vector<std::string> parts;
    for (const auto& [start, end] : std::span(times).first(std::min(times.size(), kMostListed)))
        parts.push_back(fmt::format("{} to {}", preciseTime(start), preciseTime(end)));
    if (times.size() > kMostListed) parts.push_back(fmt::format("and {} more", times.size() - kMostListed));
    return join(parts, ", ");
}

std::string summaryOf(const std::vector<CopyReport>& reports) {
    Totals totals;
    for (const CopyReport& report : reports) totals.add(report);

    std::vector<std::string> parts;
    if (totals.read > 0) {
        const std::string kept = totals.kept > 0 ? fmt::format(", {} kept visible", totals.kept) : "";
        parts.push_back(counted(totals.faces, "face") + " of " + counted(totals.people, "person", "people") + kept);
        parts.push_back(counted(totals.withoutFaces, "file") + " without any face");
    }
    if (totals.places) parts.push_back(counted(*totals.places, "doubtful place"));
    if (totals.hasUncheckedBoxes)
        parts.emplace_back("the boxes were given, and not checked for faces that they leave out");
    if (totals.skipped > 0) {
        const bool countsOnlyOthers = totals.unread > 0 && totals.read > 0;
        parts.push_back(counted(totals.skipped, "file") + " skipped as done" +
                        (countsOnlyOthers ? ", and not counted here" : ""));
    }
    if (totals.lossyCopies > 0)
        parts.push_back(counted(totals.lossyCopies, "copy lacks", "copies lack") + " a part of the source");
    if (totals.failed > 0) parts.push_back(counted(totals.failed, "file") + " failed");
    return join(parts, "; ");
}

std::string withheldIn(std::span<const CopyReport> reports) {
    std::set<std::string> all;
    for (const CopyReport& report : reports) all.insert(report.losses.withheld.begin(), report.losses.withheld.end());
    return all.empty() ? "" : "left out for privacy: " + join({all.begin(), all.end()}, "; ");
}

}  // namespace rankface::pipeline
