#pragma once

#include "app/gui/session/review.hpp"
#include "app/gui/session/thumbnails.hpp"

namespace rankface::gui {

/// The file, folder or project at hand, and its review. The review starts only once faces have to be hidden, since it
/// analyses the whole. Use it from the interface's thread.
class Workspace {
public:
    struct Options {
        DetectionSettings hiding;
        media::SourceOptions source;
        std::filesystem::path projectFolder;
    };

    Workspace(Scheduler& scheduler, Player& player, Messages& messages, Options options);

    /// Says which source the options for raw frames and the frame rate describe. Only the first call counts.
    void noteFirstSource(const std::string& name);
    /// This layout is for that file, in place of the first source's options.
    void useRawLayout(const std::string& name, const media::RawLayout& layout);
    /// Ends the review of the last one. A camera or a stream leaves nothing at hand.
    void turnTo(const std::string& name);
    /// Replaces the findings by those of hiding's present settings. The edits stay.
    void analyseAgain();

    /// Call it for each frame drawn, with the last picture that was analysed.
    void update(bool hidesFaces, const PlayedPicture& analysed);

    /// Null until the review has started.
    [[nodiscard]] Review* review() const { return review_.get(); }
    [[nodiscard]] Thumbnails& thumbnails() { return thumbnails_; }

private:
    void startReview();
    void endReview();
    void keepPlayerWithinAnalysis(bool hidesFaces);

    Scheduler& scheduler_;
    Player& player_;
    Messages& messages_;
    Options options_;
    std::string firstSource_;
    std::string name_;
    bool analysesAgain_ = false;
    Thumbnails thumbnails_;
    std::shared_ptr<Document> retired_;  ///< It may still be saving.
    std::unique_ptr<Review> review_;
};

}  // namespace rankface::gui
