#pragma once

#include <string>
#include <vector>

namespace rankface::gui {

struct Interface;

/// The tab with the options of the search, the model and the back end.
class DetectorPanel {
public:
    void draw(Interface& ui);

private:
    bool drawAngles(std::vector<double>& angles);

    std::string typedAngles_;
};

}  // namespace rankface::gui
