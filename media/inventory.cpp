#include "media/inventory.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "media/copy_options.hpp"

namespace rankface::media {
namespace {

std::vector<std::string> traitsLost(const Part& source, const Part& copy) {
    std::vector<std::string> lost;
    for (const auto& [key, trait] : source.traits) {
        const auto kept = copy.traits.find(key);
        if (kept == copy.traits.end() || kept->second.amount < trait.amount) lost.push_back("the " + trait.text);
    }
    return lost;
}

/// What to call a part that these options leave out on purpose. Nothing if the copy should have had it.
std::optional<std::string> withheldAs(const Part& part, const CopyOptions& options) {
    if (part.privacy == Part::Privacy::always) return part.name;
    if (part.privacy == Part::Privacy::metadata && !options.keepMetadata) return "metadata";
    if (part.privacy == Part::Privacy::subtitles && !options.keepSubtitles) return "subtitles";
    return std::nullopt;
}

}  // namespace

void Part::setDepth(int bits) {
    if (bits > 8) traits["depth"] = {fmt::format("{}-bit depth", bits), bits};
}

std::string Losses::lostText() const {
    constexpr std::size_t kMostNamed = 12;
    if (lost.empty()) return {};
    std::vector<std::string> named = lost;
    if (named.size() > kMostNamed) {
        named.resize(kMostNamed);
        named.push_back(fmt::format("and {} more", lost.size() - kMostNamed));
    }
    return "lost in the copy: " + join(named, "; ");
}

Losses lossesBetween(const Inventory& source, Inventory copy, const CopyOptions& options) {
    // Intact parts are paired first. Of two sound tracks, it is then the changed one that is named.
    std::vector<const Part*> notIntact;
    for (const Part& part : source) {
        const auto intact = std::ranges::find_if(
            copy, [&](const Part& other) { return other.kind == part.kind && traitsLost(part, other).empty(); });
        if (intact == copy.end()) {
            notIntact.push_back(&part);
        } else {
            copy.erase(intact);
        }
    }

    Losses losses;
    std::vector<const Part*> missing;
    for (const Part* part : notIntact) {
        const auto changed = std::ranges::find(copy, part->kind, &Part::kind);
        if (changed == copy.end()) {
            missing.push_back(part);
            continue;
        }
        losses.lost.push_back(fmt::format("{} of {}", join(traitsLost(*part, *changed), " and "), part->name));
        copy.erase(changed);
    }

    for (const Part* part : missing) {
        if (const std::optional<std::string> withheld = withheldAs(*part, options)) {
            losses.withheld.insert(*withheld);
        } else if (std::ranges::count(losses.lost, part->name) == 0) {
            losses.lost.push_back(part->name);
        }
    }
    return losses;
}

}  // namespace rankface::media
