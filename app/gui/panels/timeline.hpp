#pragma once

#include "app/gui/panels/face_graph.hpp"
#include "app/gui/session/session.hpp"

namespace rankface::gui {

struct Interface;

/// The ruler. Below it is a graph of the faces that a scan has found, or in a review a lane for each person.
class TimelinePanel {
public:
    /// What the graph adds to the height, in lines of text.
    static constexpr float kGraphHeight = 2.4F;
    static bool hasGraph(const Interface& ui);

    void draw(Interface& ui);
    /// The top edge of the current Dear ImGui window, by which the lanes are made taller or lower.
    void drawHandle();
    /// In lines of text.
    [[nodiscard]] float lanesHeight() const { return lanesHeight_; }

private:
    void zoomAndFollow(const TimeAxis& axis, double time, double duration);
    void drawLanes(Session& session, Review& review, const TimeAxis& axis, double time, float top);

    // The part of the video that is shown, in shares of its duration.
    double spanStart_ = 0;
    double spanLength_ = 1;
    double timeFollowed_ = 0;
    double timeOfLanes_ = 0;  ///< The people who are seen at this time are listed first.
    float lanesHeight_ = 6.5F;
    FaceGraph graph_;
};

}  // namespace rankface::gui
