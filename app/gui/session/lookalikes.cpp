#include "app/gui/session/lookalikes.hpp"

namespace rankface::gui {

Lookalikes::Key Lookalikes::keyOf(int file, const Track& track) {
    const Sighting& first = track.sightings.front();
    return {file, track.start(), track.end(), first.x, first.y, first.w};
}

void Lookalikes::add(int file, const std::string& name, const std::optional<Timing>& timing,
                     const std::vector<Track>& tracks) {
    std::vector<Track> wanted;
    for (const Track& track : tracks) {
        const bool isNew = known_.try_emplace(keyOf(file, track)).second;
        if (isNew) wanted.push_back(track);
    }
    if (wanted.empty()) return;
    ++waiting_;
    queue_.run([=, this] {
        if (queue_.isStopped()) return;
        std::vector<std::optional<Embedding>> made;
        try {
            if (!embedder_) embedder_.emplace(options_, [this] { return queue_.isStopped(); });
            made = embedder_->ofTracks(name, timing, wanted);
        } catch (const std::exception&) {
            // The file's faces will never be suggested. Opening or exporting it says what is wrong with it.
        }
        queue_.post([=, this] {
            for (std::size_t index = 0; index < made.size(); ++index) known_[keyOf(file, wanted[index])] = made[index];
            --waiting_;
        });
    });
}

const Embedding* Lookalikes::of(int file, const Track& track) const {
    const auto found = known_.find(keyOf(file, track));
    if (found == known_.end()) return nullptr;
    const std::optional<Embedding>& embedding = found->second;
    return embedding ? &*embedding : nullptr;
}

}  // namespace rankface::gui
