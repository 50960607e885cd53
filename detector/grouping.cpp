#include "detector/grouping.hpp"

#include "base/arithmetic.hpp"
#include "detector/geometry.hpp"

namespace rankface {
namespace {

constexpr double kSameFaceOverlap = 0.3;
/// A box mostly inside a better one, or around it, is a part of that face or its surroundings.
constexpr double kSameFaceContainment = 0.7;
/// Only windows this close to the best one move its box.
constexpr double kVotingOverlap = 0.5;
constexpr double kSimilarAngle = 30;

/// The faces kept so far, filed under the grid cells that they cover.
class Leaders {
public:
    explicit Leaders(const std::vector<Face>& all) {
        double right = 0;
        double bottom = 0;
        for (const Face& face : all) {
            right = std::max(right, face.x + face.w);
            bottom = std::max(bottom, face.y + face.h);
        }
        cellSide_ = std::max({32.0, std::sqrt(right * bottom / (countOf(all) + 1)), std::max(right, bottom) / 4096});
        grid_ = {static_cast<int>(right / cellSide_) + 1, static_cast<int>(bottom / cellSide_) + 1};
        firstInCell_.assign(static_cast<std::size_t>(grid_.area()), -1);
    }

    std::vector<Face> faces;

    void add(const Face& face) {
        for (int y = row(face.y); y <= row(face.y + face.h); ++y) {
            for (int x = column(face.x); x <= column(face.x + face.w); ++x) {
                int& first = firstInCell_[y * grid_.width + x];
                entries_.push_back({countOf(faces), first});
                first = countOf(entries_) - 1;
            }
        }
        faces.push_back(face);
    }

    /// The best leader that `matches` among those that reach into `area`, or −1.
    template <typename Matches>
    [[nodiscard]] int find(const Box& area, Matches matches) const {
        int best = -1;
        for (int y = row(area.y); y <= row(area.y + area.h); ++y) {
            for (int x = column(area.x); x <= column(area.x + area.w); ++x) {
                for (int entry = firstInCell_[y * grid_.width + x]; entry >= 0; entry = entries_[entry].next) {
                    const int leader = entries_[entry].leader;
                    if ((best < 0 || leader < best) && matches(faces[leader])) best = leader;
                }
            }
        }
        return best;
    }

private:
    struct Entry {
        int leader;
        int next;
    };

    [[nodiscard]] int column(double x) const { return std::clamp(static_cast<int>(x / cellSide_), 0, grid_.width - 1); }
    [[nodiscard]] int row(double y) const { return std::clamp(static_cast<int>(y / cellSide_), 0, grid_.height - 1); }

    double cellSide_;
    Size grid_;
    std::vector<int> firstInCell_;
    std::vector<Entry> entries_;
};

void sortBestFirst(std::vector<Face>& faces) {
    std::stable_sort(faces.begin(), faces.end(), [](const Face& a, const Face& b) { return a.score > b.score; });
}

bool similarAngles(const Face& a, const Face& b) {
    return a.angle == b.angle || std::abs(normalAngle(a.angle - b.angle)) <= kSimilarAngle;
}

}  // namespace

void appendAsFaces(const std::vector<Window>& windows, const ScanPlan& plan, const Classifier& classifier,
                   std::vector<Face>& faces) {
    const Box& part = classifier.faceBox;
    const Size size = classifier.window;
    for (const Window& window : windows) {
        const Box inLevel{window.x + part.x * size.width, window.y + part.y * size.height, part.w * size.width,
                          part.h * size.height};
        faces.push_back({boxInFrame(plan, window.level, inLevel), toReal(window.score), plan.degrees});
    }
}

std::vector<Face> groupWindows(std::vector<Face> windows) {
    sortBestFirst(windows);
    Leaders leaders(windows);
    std::vector<Face> means;
    std::vector<double> totalWeights;
    for (const Face& window : windows) {
        const int index = leaders.find(window, [&](const Face& leader) {
            return overlap(leader, window) > kSameFaceOverlap || containment(leader, window) > kSameFaceContainment;
        });
        if (index < 0) {
            leaders.add(window);
            means.push_back(window);
            totalWeights.push_back(1);
        } else if (const Face& leader = leaders.faces[index];
                   overlap(leader, window) > kVotingOverlap && similarAngles(leader, window)) {
            const double weight = 1 / (1 + (leader.score - window.score) / 4);
            means[index] = between(means[index], window, weight / (totalWeights[index] += weight));
            means[index].score = leader.score;
        }
    }
    return means;
}

std::vector<Face> thinOut(std::vector<Face> faces, double mostOverlap) {
    sortBestFirst(faces);
    Leaders leaders(faces);
    for (const Face& face : faces) {
        const auto hides = [&](const Face& leader) {
            return overlap(leader, face) > mostOverlap && similarAngles(leader, face);
        };
        // A box that overlaps this one so much holds its centre.
        if (leaders.find({face.centreX(), face.centreY(), 0, 0}, hides) < 0) leaders.add(face);
    }
    return std::move(leaders.faces);
}

}  // namespace rankface
