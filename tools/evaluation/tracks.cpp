#include "tools/evaluation/tracks.hpp"

#include <set>

#include "base/text.hpp"
#include "detector/faces/geometry.hpp"
#include "pipeline/records/exchange_reading.hpp"
#include "tools/evaluation/assignment.hpp"
#include "tools/evaluation/box_table.hpp"

namespace rankface::evaluation {
namespace {

/// For each label of one person, in the order of time, the track that was on them, if any was.
using TrackHistory = std::vector<std::optional<int>>;

void addLabel(const BoxRow& row, FacesByFrame& labels) {
    const int frame = parseInteger(row.picture).value_or(-1);
    if (frame < 0) fail("the frame '{:.40}' is not a whole number from 0 on", row.picture);
    const std::optional<std::string_view> idCell = row.cell("id");
    if (!idCell) fail("the labels of a video need a column named id, which says who each face is");
    if (!row.box) return;
    requireArea(*row.box);
    const std::optional<int> id = parseInteger(*idCell);
    if (!id) fail("the id '{:.40}' is not a whole number", *idCell);

    std::vector<Face>& faces = labels[frame];
    if (std::ranges::count(faces, *id, &Face::id) > 0) fail("person {} is in frame {} twice", *id, frame);
    Face label{*row.box};
    label.id = *id;
    faces.push_back(label);
}

/// The track on each labelled person of one frame. Those without any are left out.
std::map<int, int> tracksOfPeople(const std::vector<Face>& labels, const std::vector<Face>& found, double hitIou) {
    std::vector<std::vector<double>> ious;
    for (const Face& label : labels) {
        std::vector<double>& row = ious.emplace_back();
        for (const Face& face : found) row.push_back(iou(label, face));
    }
    std::map<int, int> tracks;
    for (const auto [label, face] : bestAssignment(ious)) {
        if (ious[label][face] > hitIou) tracks[labels[label].id] = found[face].id;
    }
    return tracks;
}

std::map<int, TrackHistory> historiesOfPeople(const FacesByFrame& labels, const FacesByFrame& found, double hitIou) {
    std::map<int, TrackHistory> histories;
    for (const auto& [frame, people] : labels) {
        const auto faces = found.find(frame);
        if (faces == found.end())
            fail("frame {} has labels, but the video has {}, counted from 0", frame, counted(countOf(found), "frame"));
        const std::map<int, int> tracks = tracksOfPeople(people, faces->second, hitIou);
        for (const Face& person : people) {
            std::optional<int>& track = histories[person.id].emplace_back();
            if (tracks.contains(person.id)) track = tracks.at(person.id);
        }
    }
    return histories;
}

int identitySwitchesIn(const TrackHistory& history) {
    int switches = 0;
    std::optional<int> last;
    for (const std::optional<int>& track : history) {
        if (!track) continue;
        if (last && last != track) ++switches;
        last = track;
    }
    return switches;
}

}  // namespace

FacesByFrame parseTrackLabels(std::string_view bytes, const std::string& origin) {
    FacesByFrame labels;
    int line = 1;
    try {
        readBoxTable(decodeText(bytes), BoxesOf::frames, line, [&](const BoxRow& row) { addLabel(row, labels); });
    } catch (const Error& error) {
        fail("{}: line {}: {}", origin, line, error.what());
    }
    if (labels.empty()) fail("{}: the labels hold no face", origin);
    return labels;
}

FacesByFrame readTrackLabels(const std::filesystem::path& file) {
    const std::string bytes = std::filesystem::is_directory(file) ? "" : readFile(file, kLargestLabelFile);
    const std::optional<pipeline::ExchangedBoxes> exchanged = std::filesystem::is_directory(file)
                                                                  ? pipeline::readYoloFolder(file)
                                                                  : pipeline::parseExchanged(decodeText(bytes), file);
    if (!exchanged) return parseTrackLabels(bytes, file.string());
    FacesByFrame labels;
    for (const pipeline::ExchangedBox& box : exchanged->boxes) {
        if (!box.face || box.isIgnored || box.isOtherThing) continue;
        if (!box.frame || box.face->id == 0)
            fail("{}: tracks are measured by labels that have frames and ids, which these lack", file.string());
        labels[*box.frame].push_back(*box.face);
    }
    if (labels.empty()) fail("{}: the labels hold no face", file.string());
    return labels;
}

TrackFigures scoreTracks(const FacesByFrame& labels, const FacesByFrame& found, double hitIou) {
    const std::map<int, TrackHistory> histories = historiesOfPeople(labels, found, hitIou);
    std::set<int> tracks;
    for (const auto& [frame, faces] : found) {
        for (const Face& face : faces) tracks.insert(face.id);
    }
    TrackFigures figures{.people = countOf(histories), .tracks = countOf(tracks)};

    int labelCount = 0;
    double hits = 0;
    double framesLate = 0;
    std::vector<std::vector<double>> framesTogether;  // A row for each person, and a column for each track.
    std::map<int, int> peopleOfTrack;
    for (const auto& [person, history] : histories) {
        labelCount += countOf(history);
        figures.identitySwitches += identitySwitchesIn(history);
        const auto firstHit = std::ranges::find_if(history, [](const auto& track) { return track.has_value(); });
        framesLate += static_cast<double>(firstHit - history.begin());

        std::map<int, int> framesOfTrack;
        for (const std::optional<int>& track : history) {
            if (track) ++framesOfTrack[*track];
        }
        std::vector<double>& row = framesTogether.emplace_back();
        for (const int track : tracks) {
            const int frames = framesOfTrack[track];
            row.push_back(frames);
            hits += frames;
            if (frames >= kFramesOnAPerson) ++peopleOfTrack[track];
        }
    }
    double idHits = 0;
    for (const auto [person, track] : bestAssignment(framesTogether)) idHits += framesTogether[person][track];
    for (const auto& [track, people] : peopleOfTrack) figures.sharedTracks += people > 1 ? 1 : 0;

    figures.recall = hits / labelCount;
    figures.idRecall = idHits / labelCount;
    figures.framesLate = framesLate / figures.people;
    return figures;
}

}  // namespace rankface::evaluation
