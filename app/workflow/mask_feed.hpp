#pragma once

// The three ways in which the pictures of a copy get their masks.

#include "app/workflow/analyse.hpp"

namespace rankface::workflow {

/// Who is to stay visible, by id. At most one list has any.
struct Selection {
    std::vector<int> keep{};
    std::vector<int> only{};  ///< Everyone else stays visible.

    [[nodiscard]] bool empty() const { return keep.empty() && only.empty(); }
    /// As edits, on top of those that the project has. Throws for an id that does not exist.
    void applyTo(Project& project) const;
};

struct MaskedPicture {
    PicturePtr picture;
    std::vector<Face> faces;  ///< Everyone in it, hidden or not.
    Masks masks;
};

/// Takes the pictures of one input in order, and gives them back with their masks, perhaps some pictures later.
class MaskFeed {
public:
    MaskFeed() = default;
    virtual ~MaskFeed() = default;
    MaskFeed(const MaskFeed&) = delete;
    MaskFeed& operator=(const MaskFeed&) = delete;

    /// Returns the pictures whose masks are now known. Null says that no more will come, and gets all the rest.
    virtual std::vector<MaskedPicture> push(PicturePtr picture) = 0;

    /// For how many pictures it holds each one back.
    [[nodiscard]] virtual int delay() const { return 0; }

    /// The project behind the masks, and the input's place in it. It is null if there is none, or none yet.
    const Project* project = nullptr;
    int source = 0;
};

/// Marks what the detector finds, or in a video what it tracks.
std::unique_ptr<MaskFeed> feedOfDetections(BatchItem& item, bool isVideo);
/// The project must outlive the feed.
std::unique_ptr<MaskFeed> feedOfProject(const Project& project, int source);
/// Analyses the frames of a pipe or a camera, which cannot be read twice, as they come. It holds them back until their
/// masks are final, unless they are wanted `atOnce`.
std::unique_ptr<MaskFeed> feedOfAnalysis(BatchItem& item, const media::SourceInfo& info, const FaceSupply& supply,
                                         const Selection& selection, bool atOnce);

}  // namespace rankface::workflow
