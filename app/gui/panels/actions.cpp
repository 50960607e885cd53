#include "app/gui/panels/actions.hpp"

#include <cmath>

#include "app/gui/panels/widgets.hpp"
#include "base/fail.hpp"
#include "pipeline/batch/inputs.hpp"

namespace rankface::gui {
namespace {

using Actions = std::vector<Action>;
using Keys = std::vector<std::string_view>;

bool always(const Interface& /*ui*/) {
    return true;
}
bool hasPicture(const Interface& ui) {
    return ui.session.shown().picture != nullptr;
}
bool canSeek(const Interface& ui) {
    return ui.session.playerStatus.info.seekable;
}
bool isReviewing(const Interface& ui) {
    return ui.review() != nullptr && !ui.review()->document().files().empty();
}
bool hasSelection(const Interface& ui) {
    return ui.review() != nullptr && ui.review()->selected() != nullptr;
}
bool hasSelectionInVideo(const Interface& ui) {
    return hasSelection(ui) && !ui.session.playerStatus.info.still;
}
bool hasPlaces(const Interface& ui) {
    return ui.review() != nullptr && !ui.review()->places().empty();
}
bool isAtAPlace(const Interface& ui) {
    return ui.review() != nullptr && ui.review()->place();
}
bool hasCuts(const Interface& ui) {
    return ui.review() != nullptr && !ui.review()->cuts().empty();
}
bool hasSeveralFiles(const Interface& ui) {
    return ui.session.review && ui.session.review->document().files().size() > 1;
}

Action startingGroup(Action action) {
    action.startsGroup = true;
    return action;
}

/// Turns on and off whatever `flag` gives a reference to.
template <typename Flag>
Action switching(std::string_view menu, std::string_view name, Keys keys, Flag flag) {
    return {menu,
            name,
            std::move(keys),
            [flag](Interface& ui) { flag(ui) = !flag(ui); },
            always,
            [flag](const Interface& ui) { return flag(ui); }};
}

void stepFile(Interface& ui, int by) {
    if (ui.session.review) ui.session.review->showFile(ui.session.review->file() + by);
}

Actions fileActions() {
    const auto saveProject = [](Interface& ui) {
        ui.files.show({"Save a copy of the project", ".json", true, [&ui](const std::string& file) {
                           if (ui.review() != nullptr) ui.review()->document().saveAs(file);
                       }});
    };
    const auto send = [](Interface& ui) {
        if (std::exchange(ui.session.viewing.sendTo, "").empty()) ui.dialogToOpen = Interface::Dialog::send;
    };
    return {
        {"File",
         "Open…",
         {"o", "Ctrl+O"},
         [](Interface& ui) { ui.chooseToOpen("Open a video, a photo, a folder or a project", ""); }},
        {"File",
         "Play the sample clip",
         {},
         [](Interface& ui) { ui.session.open(std::string(pipeline::kSampleClip)); }},
        startingGroup({"File",
                       "Export…",
                       {"Ctrl+E"},
                       [](Interface& ui) { ui.dialogToOpen = Interface::Dialog::exportCopy; },
                       [](const Interface& ui) { return isReviewing(ui) && !ui.review()->document().exporting(); }}),
        {"File", "Save a copy of the project…", {"Ctrl+S"}, saveProject, isReviewing},
        startingGroup({"File", "Save a snapshot", {"s"}, [](Interface& ui) { ui.wantsSnapshot = true; }, hasPicture}),
        {"File",
         "Record",
         {"r"},
         [](Interface& ui) { ui.session.toggleRecording(); },
         always,
         [](const Interface& ui) { return ui.session.recording(); }},
        {"File",
         "Use the microphone with a camera",
         {},
         [](Interface& ui) { ui.session.toggleMicrophone(); },
         [](const Interface& ui) { return !ui.session.recording(); },
         [](const Interface& ui) { return ui.session.hasMicrophone(); }},
        {"File",
         "Send…",
         {"Ctrl+T"},
         send,
         hasPicture,
         [](const Interface& ui) { return !ui.session.viewing.sendTo.empty(); }},
        startingGroup({"File", "Quit", {"q", "Ctrl+Q"}, [](Interface& ui) { ui.window.close(); }}),
    };
}

Actions editActions() {
    const auto edit = [](std::string_view name, Keys keys, auto isPossible, auto change) -> Action {
        return {"Edit", name, std::move(keys), [change](Interface& ui) { change(*ui.review()); }, isPossible};
    };
    Action join = edit("Join with the next one clicked", {"u"}, hasSelectionInVideo,
                       [](Review& review) { review.joining = !review.joining; });
    join.isOn = [](const Interface& ui) { return ui.review() != nullptr && ui.review()->joining; };
    Action still = edit("New boxes stay still", {"w"}, isReviewing,
                        [](Review& review) { review.drawsStill = !review.drawsStill; });
    still.isOn = [](const Interface& ui) { return ui.review() != nullptr && ui.review()->drawsStill; };
    return {
        edit("Undo", {"Ctrl+Z"}, isReviewing, [](Review& review) { review.undo(); }),
        edit("Redo", {"Ctrl+Y", "Ctrl+Shift+Z"}, isReviewing, [](Review& review) { review.redo(); }),
        startingGroup(
            edit("Keep or hide", {"a"}, hasSelection, [](Review& review) { review.click(review.selected()->id); })),
        {"Edit",
         "The same person elsewhere…",
         {"p"},
         [](Interface& ui) { ui.grid.showLookalikesOf(ui.review()->selected()->id); },
         hasSelection},
        edit("Delete the mask", {"Delete"}, hasSelection, [](Review& review) { review.remove(); }),
        edit("Split here", {"t"}, hasSelectionInVideo, [](Review& review) { review.split(); }),
        join,
        edit("Start the mask here", {","}, hasSelectionInVideo, [](Review& review) { review.trim(true); }),
        edit("End the mask here", {"."}, hasSelectionInVideo, [](Review& review) { review.trim(false); }),
        startingGroup({"Edit", "All faces…", {"P"}, [](Interface& ui) { ui.grid.showEveryone(); }, isReviewing}),
        edit("Hide all", {}, isReviewing, [](Review& review) { review.keepAll(false); }),
        edit("Keep all", {}, isReviewing, [](Review& review) { review.keepAll(true); }),
        still,
        startingGroup(edit("Next doubtful place", {"g"}, hasPlaces, [](Review& review) { review.stepPlace(1); })),
        edit("Previous doubtful place", {"G"}, hasPlaces, [](Review& review) { review.stepPlace(-1); }),
        edit("Mask this", {"M", "Insert"}, isAtAPlace, [](Review& review) { review.closePlace(true); }),
        edit("This is fine", {"F", "Backspace"}, isAtAPlace, [](Review& review) { review.closePlace(false); }),
        startingGroup({"Edit", "Analyse again", {}, [](Interface& ui) { ui.session.analyseAgain(); }, isReviewing}),
    };
}

Actions viewActions() {
    const auto view = [](std::string_view name, std::string_view key, View which) -> Action {
        const auto show = [which](Interface& ui) {
            ui.session.settings.view = which;
            if (which == View::review && canSeek(ui)) ui.session.player().setPlaying(false);
        };
        return {"View", name, {key}, show, always, [which](const Interface& ui) { return ui.isIn(which); }};
    };
    const auto faces = [](std::string_view name, MaskKind kind, bool points = false) -> Action {
        return {"View",
                name,
                {},
                [=](Interface& ui) {
                    ui.session.settings.mask = kind;
                    ui.session.settings.points = points;
                },
                [=](const Interface& ui) { return kind != MaskKind::box || !ui.isIn(View::review); },
                [=](const Interface& ui) {
                    return ui.session.viewing.mask.kind == kind &&
                           (kind != MaskKind::box || ui.session.settings.points == points);
                }};
    };
    const auto nextMask = [](Interface& ui) {
        MaskKind& kind = ui.session.settings.mask;
        if (ui.isIn(View::review) && kind == MaskKind::box) kind = MaskKind::blur;
        kind = static_cast<MaskKind>((static_cast<std::size_t>(kind) + 1) % kMaskNames.size());
    };
    return {
        view("Live", "1", View::live),
        view("Review", "2", View::review),
        view("Inspect", "3", View::inspect),
        startingGroup(faces("Mark faces with boxes", MaskKind::box)),
        faces("Mark faces with points", MaskKind::box, true),
        faces("Hide faces with a blur", MaskKind::blur),
        faces("Hide faces with a mosaic", MaskKind::mosaic),
        faces("Hide faces with one colour", MaskKind::solid),
        {"View", "Next kind of mask", {"m"}, nextMask},
        {"View",
         "Masks…",
         {"F3"},
         [](Interface& ui) { ui.showMasks = !ui.showMasks; },
         [](const Interface& ui) { return ui.session.viewing.mask.hides(); },
         [](const Interface& ui) { return ui.showMasks; }},
        startingGroup({"View", "Zoom in", {"+"}, [](Interface& ui) { ui.picture.zoomBy(1.25F); }}),
        {"View", "Zoom out", {"-"}, [](Interface& ui) { ui.picture.zoomBy(0.8F); }},
        {"View", "Fit the picture", {"0"}, [](Interface& ui) { ui.picture.fit(); }},
        startingGroup(switching(
            "View", "Side panel", {"Tab"}, [](auto& ui) -> auto& { return ui.showPanels; })),
        {"View", "Full screen", {"F11"}, [](Interface& ui) { ui.window.setFullScreen(!ui.window.isFullScreen()); }},
    };
}

Actions playActions() {
    const auto step = [](int by) {
        return [by](Interface& ui) {
            const media::SourceInfo& info = ui.session.playerStatus.info;
            if (info.still && info.pages == 1) {
                stepFile(ui, by);
            } else {
                ui.session.player().step(by);
            }
        };
    };
    const auto skip = [](double seconds) {
        return [seconds](Interface& ui) {
            if (hasPicture(ui)) ui.session.player().seek(ui.session.shown().picture->time + seconds);
        };
    };
    const auto speed = [](double factor) {
        return [factor](Interface& ui) { ui.session.player().setSpeed(ui.session.player().status().speed * factor); };
    };
    return {
        {"Play",
         "Play or pause",
         {"Space"},
         [](Interface& ui) { ui.session.player().setPlaying(!ui.session.player().status().playing); }},
        {"Play", "Back a frame", {"Left"}, step(-1)},
        {"Play", "On a frame", {"Right"}, step(1)},
        {"Play", "Back five seconds", {"Down"}, skip(-5), canSeek},
        {"Play", "On five seconds", {"Up"}, skip(5), canSeek},
        {"Play", "Go to the start", {"Home"}, [](Interface& ui) { ui.session.player().seek(0); }, canSeek},
        {"Play", "Previous shot", {"<"}, [](Interface& ui) { ui.review()->stepShot(-1); }, hasCuts},
        {"Play", "Next shot", {">"}, [](Interface& ui) { ui.review()->stepShot(1); }, hasCuts},
        startingGroup({"Play", "Slower", {"["}, speed(0.5), canSeek}),
        {"Play", "Faster", {"]"}, speed(2), canSeek},
        switching(
            "Play", "Loop", {"l"}, [](auto& ui) -> auto& { return ui.session.settings.loop; }),
        startingGroup({"Play",
                       "Previous file of the folder",
                       {"PgUp"},
                       [](Interface& ui) { stepFile(ui, -1); },
                       hasSeveralFiles}),
        {"Play", "Next file of the folder", {"PgDn"}, [](Interface& ui) { stepFile(ui, 1); }, hasSeveralFiles},
    };
}

Actions inspectActions() {
    const auto stepping = [](std::string_view name, std::string_view key, void (Session::*step)(int),
                             int by) -> Action {
        return {"Inspect", name, {key}, [=](Interface& ui) { (ui.session.*step)(by); }};
    };
    const auto isInside = [](const Interface& ui) {
        return ui.isIn(View::inspect) && ui.session.viewing.inspection.open;
    };
    const auto isHot = [=](const Interface& ui) { return isInside(ui) && ui.session.viewing.inspection.heatMap; };
    const auto inspect = [](Interface& ui, const Inspection& inspection) {
        ui.session.viewing.inspection = inspection;
        ui.session.settings.view = View::inspect;
    };
    const auto validate = [](Interface& ui) {
        ui.session.startValidation();
        ui.showValidation = true;
    };
    const auto why = [=](Interface& ui) {
        inspect(ui, {});
        ui.opensWhy = ui.showPanels = true;
    };
    return {
        {"Inspect", "Why was this face missed?", {"y"}, why},
        {"Inspect",
         "Look inside the cascade",
         {"i"},
         [=](Interface& ui) { inspect(ui, {.open = !isInside(ui)}); },
         always,
         isInside},
        {"Inspect",
         "Heat map",
         {"d"},
         [=](Interface& ui) {
             inspect(ui, {.open = true, .level = ui.session.viewing.inspection.level, .heatMap = !isHot(ui)});
         },
         always,
         isHot},
        {"Inspect",
         "Atlas",
         {"z"},
         [=](Interface& ui) {
             Inspection changed = ui.session.viewing.inspection;
             changed.atlas = !changed.atlas || !isInside(ui);
             changed.open = true;
             changed.heatMap = false;
             inspect(ui, changed);
         },
         always,
         [=](const Interface& ui) { return isInside(ui) && ui.session.viewing.inspection.atlas; }},
        {"Inspect",
         "Generated GLSL",
         {"F8"},
         [=](Interface& ui) {
             ui.showShaders = !ui.showShaders || !isInside(ui);
             if (!isInside(ui)) inspect(ui, {.open = true});
         },
         always,
         [=](const Interface& ui) { return isInside(ui) && ui.showShaders; }},
        stepping("Previous kernel", "b", &Session::stepKernel, -1),
        stepping("Next kernel", "n", &Session::stepKernel, 1),
        stepping("Previous shift", "c", &Session::stepShift, -1),
        stepping("Next shift", "v", &Session::stepShift, 1),
        stepping("Finer level", "j", &Session::stepLevel, -1),
        stepping("Coarser level", "k", &Session::stepLevel, 1),
        startingGroup(switching(
            "Inspect", "Harris corners", {"e"}, [](auto& ui) -> auto& { return ui.session.viewing.corners; })),
        switching(
            "Inspect", "Spectrum", {"f"}, [](auto& ui) -> auto& { return ui.session.viewing.spectrum; }),
        startingGroup({"Inspect",
                       "Clear the region",
                       {"x"},
                       [](Interface& ui) { ui.session.settings.detection.detector.regions.clear(); },
                       [](const Interface& ui) { return !ui.session.settings.detection.detector.regions.empty(); }}),
        {"Inspect", "Reload the model and the script", {"F5"}, [](Interface& ui) { ui.session.applySettings(true); }},
        {"Inspect", "Run validation", {"F9"}, validate},
    };
}

void escape(Interface& ui) {
    ui.window.setFullScreen(false);
    ui.showHelp = ui.showValidation = ui.showShaders = ui.showMasks = false;
    ui.session.dismissProblem();
    if (ui.review() != nullptr) ui.review()->select(0);
}

}  // namespace

const std::vector<Action>& actions() {
    static const Actions all = [] {
        Actions joined;
        for (const Actions& group : {fileActions(), editActions(), viewActions(), playActions(), inspectActions()})
            joined.insert(joined.end(), group.begin(), group.end());
        joined.push_back(switching(
            "Help", "Keys", {"F1", "h", "?"}, [](auto& ui) -> auto& { return ui.showHelp; }));
        joined.push_back({"", "Close, or leave the full screen", {"Esc"}, escape});
        return joined;
    }();
    return all;
}

void actionButton(Interface& ui, std::string_view name, const char* icon, const std::string& words, float width,
                  ImU32 lit) {
    const auto action = std::ranges::find(actions(), name, &Action::name);
    if (action == actions().end()) fail("there is no action \"{}\"", name);
    ImGui::BeginDisabled(!action->isPossible(ui));
    const bool pressed =
        litButton(fmt::format("{}###{}", withIcon(icon, words, std::string(name)), name),
                  action->isOn(ui) ? (lit != 0 ? lit : colour::kAccent) : 0, hasIcons() || !words.empty() ? width : 0);
    ImGui::EndDisabled();
    tooltip(action->keys.empty() ? std::string(name) : fmt::format("{}  ({})", name, action->keys.front()));
    if (pressed) action->act(ui);
}

void handleKeys(Interface& ui, const std::vector<std::string>& keys) {
    if (widgetsTakeKeys()) return;
    for (const std::string& key : keys) {
        for (const Action& action : actions()) {
            if (std::ranges::count(action.keys, key) > 0 && action.isPossible(ui)) action.act(ui);
        }
    }
}

}  // namespace rankface::gui
