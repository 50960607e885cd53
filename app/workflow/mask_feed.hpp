#pragma once

// The three ways in which the pictures of a copy get their masks.

#include "app/workflow/face_supply.hpp"
#include "app/workflow/selection.hpp"

namespace rankface::workflow {

/// A picture that has been searched. Only a feed makes one, and a copy is made of nothing else.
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

    /// The project behind the masks, and the input's place in it. It is null if there is none, or none yet.
    const Project* project = nullptr;
    int source = 0;
};

/// Marks what the detector finds, or in a video what it tracks.
std::unique_ptr<MaskFeed> feedOfDetections(BatchItem& item, bool isVideo);
/// It throws an `Error` for a picture of which the project has no record. The project must outlive the feed.
std::unique_ptr<MaskFeed> feedOfProject(const Project& project, int source);
/// Analyses the frames of a pipe or a camera, which cannot be read twice, as they come. It holds them back until their
/// masks are final, unless they are wanted `atOnce`.
std::unique_ptr<MaskFeed> feedOfAnalysis(BatchItem& item, const media::SourceInfo& info, const FaceSupply& supply,
                                         const Selection& selection, bool atOnce);

}  // namespace rankface::workflow
