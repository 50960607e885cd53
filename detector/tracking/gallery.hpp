#pragma once

#include <vector>

#include "detector/faces/embedding.hpp"

namespace rankface::tracking {

/// The embeddings of a track's best few frames, and their mean.
class Gallery {
public:
    /// So many of the first embeddings stay for good, and later ones are measured against them.
    static constexpr int kFounders = 3;

    /// Takes an embedding that may be of the same person, unless it would let the gallery drift away from its founders.
    /// It takes the place of the worst one, if the gallery is full and this one is better.
    void add(const Embedding& embedding, double quality, double time);
    /// Drops those that were made later, but for the last one left.
    void forgetAfter(double time);

    [[nodiscard]] bool empty() const { return entries_.empty(); }
    [[nodiscard]] int size() const { return static_cast<int>(entries_.size()); }
    /// Of one that is not empty.
    [[nodiscard]] const Embedding& mean() const { return mean_; }
    /// That of its best frame; see `Detection::quality`.
    [[nodiscard]] double quality() const { return quality_; }
    /// The cosine similarity to the mean, or to the most similar frame if that is greater.
    [[nodiscard]] double similarity(const Embedding& embedding) const;

private:
    struct Entry {
        Embedding embedding;
        double quality;
        double time;
    };

    [[nodiscard]] bool wouldDrift(const Embedding& embedding, double quality) const;
    void updateMean();

    std::vector<Entry> entries_;  ///< In order of time.
    Embedding mean_{};
    double quality_ = 0;
};

/// A face that is less similar to a gallery is someone else's. Poor pictures of one person differ more, so this goes by
/// the quality of the worse of the two.
double similarityOfAStranger(double quality);

}  // namespace rankface::tracking
