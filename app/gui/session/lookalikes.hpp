#pragma once

#include "app/gui/session/open_project.hpp"
#include "app/gui/session/tasks.hpp"
#include "pipeline/analysis/embedder.hpp"

namespace rankface::gui {

/// The embeddings of a document's tracks. They are made in the background, and live in memory only.
class Lookalikes {
public:
    Lookalikes(Scheduler& scheduler, media::SourceOptions options) : options_(std::move(options)), queue_(scheduler) {}

    /// Makes the embeddings that these tracks of a file still lack. `file` is any number that stands for the file.
    void add(int file, const std::string& name, const std::optional<Timing>& timing, const std::vector<Track>& tracks);

    /// Null if there is none, or none yet.
    [[nodiscard]] const Embedding* of(int file, const Track& track) const;
    [[nodiscard]] int filesWaiting() const { return waiting_; }

private:
    /// A track's file, its start and end, and its first box. A split or a trim gives another key, but a new id does
    /// not.
    using Key = std::tuple<int, double, double, double, double, double>;
    static Key keyOf(int file, const Track& track);

    media::SourceOptions options_;
    std::map<Key, std::optional<Embedding>> known_;
    int waiting_ = 0;
    std::optional<pipeline::Embedder> embedder_;  ///< Only the queue's tasks use it.
    TaskQueue queue_;
};

}  // namespace rankface::gui
