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

bool isWithheld(const Part& part, const CopyOptions& options) {
    return part.privacy == Part::Privacy::always ||
           (part.privacy == Part::Privacy::metadata && !options.keepMetadata) ||
           (part.privacy == Part::Privacy::subtitles && !options.keepSubtitles);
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
    std::vector<const Part*> open;
    for (const Part& part : source) open.push_back(&part);
    Losses losses;
    // Whole parts are paired first, so that of two tracks the right one is named.
    for (const bool onlyWhole : {true, false}) {
        std::erase_if(open, [&](const Part* part) {
            const auto match = std::ranges::find_if(copy, [&](const Part& other) {
                return other.kind == part->kind && (!onlyWhole || traitsLost(*part, other).empty());
            });
            if (match == copy.end()) return false;
            if (!onlyWhole)
                losses.lost.push_back(fmt::format("{} of {}", join(traitsLost(*part, *match), " and "), part->name));
            copy.erase(match);
            return true;
        });
    }
    for (const Part* part : open) {
        if (!isWithheld(*part, options)) {
            if (std::ranges::count(losses.lost, part->name) == 0) losses.lost.push_back(part->name);
        } else {
            losses.withheld.insert(part->privacy == Part::Privacy::always      ? part->name
                                   : part->privacy == Part::Privacy::subtitles ? "subtitles"
                                                                               : "metadata");
        }
    }
    return losses;
}

}  // namespace rankface::media
