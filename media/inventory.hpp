#pragma once

// What a file holds. A source and its copy are listed in the same way, and the difference is what the user is told, so
// that even a part which no code here knows is named when it is lost.

#include <map>
#include <set>
#include <string>
#include <vector>

namespace rankface::media {

struct CopyOptions;

/// A stream, a page, a side picture or a block of data.
struct Part {
    /// Something about a part, such as its depth. A copy keeps it if it has at least the same amount.
    struct Trait {
        std::string text;  ///< Completes "the … of the picture".
        int amount = 1;
    };
    /// Whether a copy goes without it by design.
    enum class Privacy {
        none,
        metadata,   ///< Unless the user keeps the metadata.
        subtitles,  ///< If the user drops them.
        always,     ///< It could show or name a face.
    };

    std::string kind;  ///< Only parts of one kind can stand for each other.
    std::string name;  ///< As a user would know it, such as "track 2 (ac3)".
    Privacy privacy = Privacy::none;
    std::map<std::string, Trait> traits{};

    /// A trait that a part has or lacks.
    void add(const std::string& text) { traits[text] = {text}; }
    /// Eight bits or fewer are not worth a word.
    void setDepth(int bits);
};

using Inventory = std::vector<Part>;

inline constexpr const char* kAlphaTrait = "transparency";

/// What a source has and its copy lacks.
struct Losses {
    std::vector<std::string> lost{};   ///< Each could not be carried.
    std::set<std::string> withheld{};  ///< Each was left out for privacy.

    /// Such as "lost in the copy: track 2 (ac3); the transparency of the picture". Empty if nothing was lost.
    [[nodiscard]] std::string lostText() const;
};

Losses lossesBetween(const Inventory& source, Inventory copy, const CopyOptions& options);

}  // namespace rankface::media
