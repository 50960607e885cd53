#pragma once

#include "app/gui/session/inbox.hpp"
#include "app/gui/session/open_project.hpp"
#include "pipeline/analysis/embedder.hpp"

namespace rankface::gui {

/// The embeddings of a document's tracks. They are made in the background, and live in memory only.
class Lookalikes {
public:
    Lookalikes(media::SourceOptions options, std::function<void()> wake)
        : inbox_(std::move(wake)), options_(std::move(options)) {}
    ~Lookalikes() { closing_ = true; }
    Lookalikes(const Lookalikes&) = delete;
    Lookalikes& operator=(const Lookalikes&) = delete;

    /// Has those tracks of a file described that have not been yet. `file` is any number that stands for it.
    void add(int file, const std::string& name, const std::optional<Timing>& timing, const std::vector<Track>& tracks);
    /// Takes in what has been made.
    void update() { inbox_.drain(); }

    /// Null if there is none, or none yet.
    [[nodiscard]] const Embedding* of(int file, const Track& track) const;
    [[nodiscard]] int filesWaiting() const { return waiting_; }

private:
    /// Tells a track from any other, and from what an edit makes of it. A new id changes nothing.
    using Key = std::tuple<int, double, double, double, double, double>;
    static Key keyOf(int file, const Track& track);

    Inbox inbox_;
    media::SourceOptions options_;
    std::map<Key, std::optional<Embedding>> known_;
    int waiting_ = 0;
    std::atomic<bool> closing_ = false;
    std::optional<pipeline::Embedder> embedder_;  ///< Only the worker thread uses it.
    Worker worker_;
};

}  // namespace rankface::gui
