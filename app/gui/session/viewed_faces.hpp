#pragma once

#include "app/gui/session/face_finder.hpp"
#include "app/gui/session/played_source.hpp"
#include "pipeline/frames/face_sources.hpp"

namespace rankface::gui {

/// The window's source of faces. The user can switch between marking and hiding at any frame, so this chooses one of
/// the pipeline's sources for each picture. It holds no picture back.
///
/// A picture that cannot be searched is left out, so it is never shown or sent without its masks.
class ViewedFaces final : public pipeline::FaceSource {
public:
    /// These are called on the thread that pushes the pictures.
    struct Listener {
        std::function<PlayedPicture(const PicturePtr&)> describe;  ///< Says where a new picture comes from.
        std::function<void(std::string)> onFailure;
        std::function<void(Message)> onMessage;
    };

    /// `viewing` is read for each picture. Cameras and streams are hidden with the settings `hiding`.
    ViewedFaces(const Viewing& viewing, FaceFinder& finder, DetectionSettings hiding, Listener listener);

    std::vector<pipeline::MaskedPicture> push(PicturePtr picture) override;
    /// The last picture once more, for when the viewing or the settings have changed.
    std::vector<pipeline::MaskedPicture> again();

    /// The last picture that was pushed, even if it could not be searched.
    [[nodiscard]] const PlayedPicture& current() const { return current_; }
    /// Whether the last picture is masked whole, because its faces are not known yet.
    [[nodiscard]] bool isCovered() const { return isCovered_; }
    /// See `KeptLive`.
    [[nodiscard]] int numbering() const { return numbering_; }

private:
    std::vector<pipeline::MaskedPicture> searchCurrent();
    pipeline::MaskedPicture marked();
    pipeline::MaskedPicture hiddenByProject();
    pipeline::MaskedPicture hiddenAsItPasses();

    const Viewing& viewing_;
    FaceFinder& finder_;
    const DetectionSettings hiding_;
    const Listener listener_;
    PlayedPicture current_;
    bool isCovered_ = false;

    std::optional<Hider> hider_;
    std::optional<pipeline::AnalysedFaces> analysed_;
    PicturePtr lastAnalysed_;
    int numbering_ = 0;
};

}  // namespace rankface::gui
