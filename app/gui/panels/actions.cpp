#include "app/gui/panels/actions.hpp"
#include "app/gui/panels/widgets.hpp"
#include "app/gui/session/status_text.hpp"
#include "base/fail.hpp"
#include "pipeline/batch/inputs.hpp"

namespace rankface::gui {

namespace {

using Actions = std::vector<Action>;
using Act = std::function<void(Interface&)>;

bool hasPicture(const Interface& ui) {
    return ui.session.screen.shown().picture != nullptr;
}

bool canSeek(const Interface& ui) {
    return ui.session.player.info().seekable;
}

bool hasScan(const Interface& ui) {
    return ui.isIn(View::live) && ui.session.viewing.scan != nullptr && hasPicture(ui);
}

bool hasScannedSelection(const Interface& ui) {
    return hasScan(ui) && ui.session.replay.selected != 0;
}

bool isReviewing(const Interface& ui) {
    return ui.review() != nullptr && !ui.review()->document().files().empty();
}

bool hidesFacesAsTheyPass(const Interface& ui) {
    return ui.session.viewing.mask.hides() && ui.session.player.info().access != media::Access::file;
}

bool hasSelection(const Interface& ui) {
    return ui.review() != nullptr && ui.review()->selected() != nullptr;
}

bool hasSelectionInVideo(const Interface& ui) {
    return hasSelection(ui) && !ui.session.player.info().still;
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
    const Review* review = ui.session.workspace.review();
    return review != nullptr && review->document().files().size() > 1;
}

/// An action that turns a flag on and off. `flagOf` gives a reference to it, from an interface that may be const.
template <typename FlagOf>
Action toggling(Action action, FlagOf flagOf) {
    action.act = [flagOf](Interface& ui) { flagOf(ui) = !flagOf(ui); };
    action.isOn = [flagOf](const Interface& ui) { return flagOf(ui); };
    return action;
}

/// Calls a method of the review. The action's condition must ensure that there is one.
template <typename Method, typename... Arguments>
Act onReview(Method method, Arguments... arguments) {
    return [=](Interface& ui) { std::invoke(method, *ui.review(), arguments...); };
}

void saveCopyOfProject(Interface& ui) {
    const auto save = [&ui](const std::string& file) {
        if (ui.review() != nullptr) ui.review()->document().saveAs(file);
    };
    ui.files.show({.title = "Save a copy of the project",
                   .extension = ".json",
                   .purpose = FileDialog::Purpose::save,
                   .onChosen = save});
}

void chooseSaveFolder(Interface& ui) {
    const auto choose = [&ui](const std::string& folder) {
        ui.session.settings.saveFolder = folder;
        ui.session.messages.notify("Recordings and snapshots go to " + folder);
    };
    ui.files.show({.title = "Choose the folder for recordings and snapshots",
                   .extension = "",
                   .purpose = FileDialog::Purpose::chooseFolder,
                   .onChosen = choose});
}

void startOrStopSending(Interface& ui) {
    if (ui.session.outputs.isSending()) {
        ui.session.outputs.stopSending();
    } else {
        ui.sendDialog.show();
    }
}

Actions fileActions() {
    return {
        {.name = "Open…",
         .keys = {"o", "Ctrl+O"},
         .act = [](Interface& ui) { ui.chooseToOpen("Open a video, a photo, a folder or a project", ""); }},
        {.name = "Play the sample clip",
         .act = [](Interface& ui) { ui.session.open(std::string(pipeline::kSampleClip)); }},
        {.name = "Export…",
         .keys = {"Ctrl+E"},
         .act = [](Interface& ui) { ui.exportDialog.show(); },
         .isPossible = [](const Interface& ui) { return isReviewing(ui) && !ui.review()->document().exporting(); },
         .startsGroup = true},
        {.name = "Export data…",
         .keys = {"Ctrl+E"},
         .act = [](Interface& ui) { ui.dataDialog.show(); },
         .isPossible = [](const Interface& ui) { return hasScan(ui) && !ui.session.replay.exporting(); }},
        {.name = "Save a copy of the project…",
         .keys = {"Ctrl+S"},
         .act = saveCopyOfProject,
         .isPossible = isReviewing},
        {.name = "Save a snapshot",
         .keys = {"s"},
         .act = [](Interface& ui) { ui.picture.askForSnapshot(); },
         .isPossible = hasPicture,
         .startsGroup = true},
        {.name = "Record",
         .keys = {"r"},
         .act = [](Interface& ui) { ui.session.outputs.toggleRecording(); },
         .isOn = [](const Interface& ui) { return ui.session.outputs.isRecording(); }},
        {.name = "Folder for recordings…", .act = chooseSaveFolder},
        {.name = "Use the microphone with a camera",
         .act = [](Interface& ui) { ui.session.player.useMicrophone(!ui.session.player.hasMicrophone()); },
         .isPossible = [](const Interface& ui) { return !ui.session.outputs.isRecording(); },
         .isOn = [](const Interface& ui) { return ui.session.player.hasMicrophone(); }},
        {.name = "Send…",
         .keys = {"Ctrl+T"},
         .act = startOrStopSending,
         .isPossible = hasPicture,
         .isOn = [](const Interface& ui) { return ui.session.outputs.isSending(); }},
        {.name = "Quit", .keys = {"q", "Ctrl+Q"}, .act = [](Interface& ui) { ui.window.close(); }, .startsGroup = true},
    };
}

Actions editActions() {
    return {
        {.name = "Undo", .keys = {"Ctrl+Z"}, .act = onReview(&Review::undo), .isPossible = isReviewing},
        {.name = "Redo", .keys = {"Ctrl+Y", "Ctrl+Shift+Z"}, .act = onReview(&Review::redo), .isPossible = isReviewing},
        {.name = "Keep or hide",
         .keys = {"a"},
         .act = [](Interface& ui) { ui.review()->click(ui.review()->selected()->id); },
         .isPossible = hasSelection,
         .startsGroup = true},
        {.name = "The same person elsewhere…",
         .keys = {"p"},
         .act = [](Interface& ui) { ui.grid.showLookalikesOf(ui.review()->selected()->id); },
         .isPossible = hasSelection},
        {.name = "Delete the mask", .keys = {"Delete"}, .act = onReview(&Review::remove), .isPossible = hasSelection},
        {.name = "Split here", .keys = {"t"}, .act = onReview(&Review::split), .isPossible = hasSelectionInVideo},
        {.name = "Join with the next one clicked",
         .keys = {"u"},
         .act = [](Interface& ui) { ui.review()->joining = !ui.review()->joining; },
         .isPossible = hasSelectionInVideo,
         .isOn = [](const Interface& ui) { return ui.review() != nullptr && ui.review()->joining; }},
        {.name = "Start the mask here",
         .keys = {","},
         .act = onReview(&Review::startMaskHere),
         .isPossible = hasSelectionInVideo},
        {.name = "End the mask here",
         .keys = {"."},
         .act = onReview(&Review::endMaskHere),
         .isPossible = hasSelectionInVideo},
        {.name = "All faces…",
         .keys = {"P"},
         .act = [](Interface& ui) { ui.grid.showEveryone(); },
         .isPossible = isReviewing,
         .startsGroup = true},
        {.name = "Hide all", .act = onReview(&Review::hideAll), .isPossible = isReviewing},
        {.name = "Keep all", .act = onReview(&Review::keepAll), .isPossible = isReviewing},
        {.name = "New boxes stay still",
         .keys = {"w"},
         .act = [](Interface& ui) { ui.review()->drawsStill = !ui.review()->drawsStill; },
         .isPossible = isReviewing,
         .isOn = [](const Interface& ui) { return ui.review() != nullptr && ui.review()->drawsStill; }},
        {.name = "Next doubtful place",
         .keys = {"g"},
         .act = onReview(&Review::stepPlace, 1),
         .isPossible = hasPlaces,
         .startsGroup = true},
        {.name = "Previous doubtful place",
         .keys = {"G"},
         .act = onReview(&Review::stepPlace, -1),
         .isPossible = hasPlaces},
        {.name = "Mask this",
         .keys = {"M", "Insert"},
         .act = onReview(&Review::closePlace, Review::Verdict::mask),
         .isPossible = isAtAPlace},
        {.name = "This is fine",
         .keys = {"F", "Backspace"},
         .act = onReview(&Review::closePlace, Review::Verdict::fine),
         .isPossible = isAtAPlace},
        {.name = "Analyse again",
         .act = [](Interface& ui) { ui.session.workspace.analyseAgain(); },
         .isPossible = isReviewing,
         .startsGroup = true},
    };
}

Action showingView(View view, Action action) {
    action.act = [view](Interface& ui) {
        ui.session.settings.view = view;
        if (view == View::review && canSeek(ui)) ui.session.player.setPlaying(false);
    };
    action.isOn = [view](const Interface& ui) { return ui.isIn(view); };
    return action;
}

enum class Marks { none, boxes, points };

Action marking(Marks marks, Action action) {
    const bool points = marks == Marks::points;
    const MaskKind kind = marks == Marks::none ? MaskKind::none : MaskKind::box;
    action.act = [points, kind](Interface& ui) {
        ui.session.settings.mask = kind;
        ui.session.settings.points = points;
    };
    action.isPossible = [](const Interface& ui) { return !ui.isIn(View::review); };
    action.isOn = [points, kind](const Interface& ui) {
        return ui.session.viewing.mask.kind == kind && ui.session.settings.points == points;
    };
    return action;
}

Action hidingWith(MaskKind kind, Action action) {
    action.act = [kind](Interface& ui) {
        ui.session.settings.mask = kind;
        ui.session.settings.points = false;
    };
    action.isOn = [kind](const Interface& ui) { return ui.session.viewing.mask.kind == kind; };
    return action;
}

void chooseNextMask(Interface& ui) {
    MaskKind& kind = ui.session.settings.mask;
    if (ui.isIn(View::review) && !MaskStyle{.kind = kind}.hides()) kind = MaskKind::blur;  // Review shows that for it.
    switch (kind) {
        case MaskKind::none:
        case MaskKind::box: kind = MaskKind::blur; break;
        case MaskKind::blur: kind = MaskKind::mosaic; break;
        case MaskKind::mosaic: kind = MaskKind::solid; break;
        case MaskKind::solid: kind = MaskKind::box;
    }
}

Actions viewActions() {
    const auto hidesFaces = [](const Interface& ui) { return ui.session.viewing.mask.hides(); };
    return {
        showingView(View::live, {.name = "Live", .keys = {"1"}}),
        showingView(View::review, {.name = "Review", .keys = {"2"}}),
        showingView(View::inspect, {.name = "Inspect", .keys = {"3"}}),
        marking(Marks::none, {.name = "Leave faces as they are", .startsGroup = true}),
        marking(Marks::boxes, {.name = "Mark faces with boxes"}),
        marking(Marks::points, {.name = "Mark faces with points"}),
        hidingWith(MaskKind::blur, {.name = "Hide faces with a blur"}),
        hidingWith(MaskKind::mosaic, {.name = "Hide faces with a mosaic"}),
        hidingWith(MaskKind::solid, {.name = "Hide faces with one colour"}),
        {.name = "Next kind of mask", .keys = {"m"}, .act = chooseNextMask},
        toggling(
            {.name = "Masks…", .keys = {"F3"}, .isPossible = hidesFaces},
            [](auto& ui) -> auto& { return ui.masks.isOpen; }),
        toggling(
            {.name = "Keep people also when they come back", .isPossible = hidesFacesAsTheyPass},
            [](auto& ui) -> auto& { return ui.session.viewing.keepsReturns; }),
        toggling(
            {.name = "Mirror", .keys = {"Ctrl+M"}, .startsGroup = true},
            [](auto& ui) -> auto& { return ui.session.settings.mirror; }),
        toggling(
            {.name = "Auto-frame", .keys = {"Ctrl+F"}},
            [](auto& ui) -> auto& { return ui.session.settings.autoFrame; }),
        {.name = "Use the built-in model without filters",
         .act = [](Interface& ui) { ui.session.resetSearch(); },
         .isPossible = [](const Interface& ui) { return !alteredSearchOf(ui.session).empty(); }},
        {.name = "Zoom in", .keys = {"+"}, .act = [](Interface& ui) { ui.picture.zoomBy(1.25F); }, .startsGroup = true},
        {.name = "Zoom out", .keys = {"-"}, .act = [](Interface& ui) { ui.picture.zoomBy(0.8F); }},
        {.name = "Fit the picture", .keys = {"0"}, .act = [](Interface& ui) { ui.picture.fit(); }},
        toggling(
            {.name = "Side panel", .keys = {"Tab"}, .startsGroup = true},
            [](auto& ui) -> auto& { return ui.showsSidePanel; }),
        {.name = "Full screen",
         .keys = {"F11"},
         .act = [](Interface& ui) { ui.window.setFullScreen(!ui.window.isFullScreen()); }},
    };
}

Act steppingFile(int by) {
    return [by](Interface& ui) {
        if (Review* review = ui.session.workspace.review()) review->showFile(review->file() + by);
    };
}

/// A photo has no frames, so for one this steps through the files of its folder.
Act steppingFrame(int by) {
    return [by](Interface& ui) {
        const media::SourceInfo& info = ui.session.player.info();
        if (info.still && info.pages == 1) {
            steppingFile(by)(ui);
        } else {
            ui.session.player.step(by);
        }
    };
}

Act skipping(double seconds) {
    return [seconds](Interface& ui) {
        if (hasPicture(ui)) ui.session.player.seek(ui.session.screen.shown().picture->time + seconds);
    };
}

Act goingTo(void (Replay::*method)(double, int), int direction) {
    return [=](Interface& ui) { (ui.session.replay.*method)(ui.session.screen.shown().picture->time, direction); };
}

Act changingSpeed(double factor) {
    return [factor](Interface& ui) { ui.session.player.setSpeed(ui.session.player.speed() * factor); };
}

Actions playActions() {
    return {
        {.name = "Play or pause",
         .keys = {"Space"},
         .act = [](Interface& ui) { ui.session.player.setPlaying(!ui.session.player.isSetToPlay()); }},
        {.name = "Back a frame", .keys = {"Left"}, .act = steppingFrame(-1)},
        {.name = "On a frame", .keys = {"Right"}, .act = steppingFrame(1)},
        {.name = "Back five seconds", .keys = {"Down"}, .act = skipping(-5), .isPossible = canSeek},
        {.name = "On five seconds", .keys = {"Up"}, .act = skipping(5), .isPossible = canSeek},
        {.name = "Go to the start",
         .keys = {"Home"},
         .act = [](Interface& ui) { ui.session.player.seek(0); },
         .isPossible = canSeek},
        {.name = "Go to…",
         .keys = {"Ctrl+G"},
         .act = [](Interface& ui) { ui.goToDialog.show(); },
         .isPossible = canSeek},
        {.name = "Previous face",
         .keys = {"Ctrl+Left"},
         .act = goingTo(&Replay::goToArrival, -1),
         .isPossible = hasScan},
        {.name = "Next face", .keys = {"Ctrl+Right"}, .act = goingTo(&Replay::goToArrival, 1), .isPossible = hasScan},
        {.name = "This person's previous appearance",
         .keys = {"Shift+Left"},
         .act = goingTo(&Replay::goToStayOfSelected, -1),
         .isPossible = hasScannedSelection},
        {.name = "This person's next appearance",
         .keys = {"Shift+Right"},
         .act = goingTo(&Replay::goToStayOfSelected, 1),
         .isPossible = hasScannedSelection},
        {.name = "Previous shot", .keys = {"<"}, .act = onReview(&Review::stepShot, -1), .isPossible = hasCuts},
        {.name = "Next shot", .keys = {">"}, .act = onReview(&Review::stepShot, 1), .isPossible = hasCuts},
        {.name = "Slower", .keys = {"["}, .act = changingSpeed(0.5), .isPossible = canSeek, .startsGroup = true},
        {.name = "Faster", .keys = {"]"}, .act = changingSpeed(2), .isPossible = canSeek},
        toggling(
            {.name = "Loop", .keys = {"l"}}, [](auto& ui) -> auto& { return ui.session.settings.loop; }),
        {.name = "Previous file of the folder",
         .keys = {"PgUp"},
         .act = steppingFile(-1),
         .isPossible = hasSeveralFiles,
         .startsGroup = true},
        {.name = "Next file of the folder", .keys = {"PgDn"}, .act = steppingFile(1), .isPossible = hasSeveralFiles},
    };
}

bool isLookingInside(const Interface& ui) {
    return ui.isIn(View::inspect) && ui.session.viewing.inspection.open;
}

bool showsHeatMap(const Interface& ui) {
    return isLookingInside(ui) && ui.session.viewing.inspection.heatMap;
}

bool showsAtlas(const Interface& ui) {
    return isLookingInside(ui) && ui.session.viewing.inspection.atlas;
}

bool showsSheet(const Interface& ui) {
    return isLookingInside(ui) && ui.session.viewing.inspection.sheet;
}

bool showsShaders(const Interface& ui) {
    return isLookingInside(ui) && ui.shaders.isOpen;
}

void inspect(Interface& ui, const Inspection& inspection) {
    ui.session.viewing.inspection = inspection;
    ui.session.settings.view = View::inspect;
}

void askWhy(Interface& ui) {
    inspect(ui, {});
    ui.showsSidePanel = true;
    ui.inspect.select(InspectTabs::Tab::why);
}

void toggleHeatMap(Interface& ui) {
    inspect(ui, {.open = true, .level = ui.session.viewing.inspection.level, .heatMap = !showsHeatMap(ui)});
}

void toggleAtlas(Interface& ui) {
    Inspection changed = ui.session.viewing.inspection;
    changed.atlas = !showsAtlas(ui);
    changed.open = true;
    changed.heatMap = false;
    changed.sheet = false;
    inspect(ui, changed);
}

void toggleShaders(Interface& ui) {
    ui.shaders.isOpen = !showsShaders(ui);
    if (!isLookingInside(ui)) inspect(ui, {.open = true});
}

void toggleSheet(Interface& ui) {
    inspect(ui, {.open = true, .sheet = !showsSheet(ui)});
}

bool canValidate(const Interface& ui) {
    return ui.session.analysis().display && ui.session.masksAreCurrent();
}

void toggleComparing(Interface& ui) {
    ui.session.compare(ui.session.viewing.pinned == nullptr);
    ui.session.settings.view = View::inspect;
    ui.showsSidePanel = true;
}

void runValidation(Interface& ui) {
    ui.session.validateFrame();
    ui.validation.isOpen = true;
}

int wrapped(int value, int count) {
    return (value % count + count) % count;
}

/// Goes round the picture itself and the cascade's kernels.
Act steppingKernel(int by) {
    return [by](Interface& ui) {
        const Inspection& last = ui.session.viewing.inspection;
        const int kernel = wrapped(last.kernel + by, countOf(ui.session.detector.status().kernels) + 1);
        inspect(ui, {.open = true, .kernel = kernel, .level = last.level, .atlas = last.atlas});
    };
}

Act steppingShift(int by) {
    return [by](Interface& ui) {
        Inspection& inspection = ui.session.viewing.inspection;
        const std::vector<Size>& kernels = ui.session.detector.status().kernels;
        if (inspection.kernel < 1 || inspection.kernel > countOf(kernels)) return;
        inspection.shift = wrapped(inspection.shift + by, static_cast<int>(kernels[inspection.kernel - 1].area()));
    };
}

Act steppingLevel(int by) {
    return [by](Interface& ui) {
        // The number of levels is known only once the inside has been looked at, but the first step must work too.
        const int lastLevel = std::max(1, ui.session.analysis().details.insight.levelCount - 1);
        Inspection changed = ui.session.viewing.inspection;
        changed.open = true;
        changed.atlas = false;
        if (changed.sheet) changed.level = ui.session.analysis().details.insight.level;  // It has no fine levels.
        changed.level = std::clamp(changed.level + by, 0, lastLevel);
        inspect(ui, changed);
    };
}

Actions inspectActions() {
    return {
        {.name = "Why was this face missed?", .keys = {"y"}, .act = askWhy},
        {.name = "Look inside the cascade",
         .keys = {"i"},
         .act = [](Interface& ui) { inspect(ui, {.open = !isLookingInside(ui)}); },
         .isOn = isLookingInside},
        {.name = "Heat map", .keys = {"d"}, .act = toggleHeatMap, .isOn = showsHeatMap},
        {.name = "Atlas", .keys = {"z"}, .act = toggleAtlas, .isOn = showsAtlas},
        {.name = "All slices", .keys = {"Z"}, .act = toggleSheet, .isOn = showsSheet},
        {.name = "Generated GLSL", .keys = {"F8"}, .act = toggleShaders, .isOn = showsShaders},
        {.name = "Previous kernel", .keys = {"b"}, .act = steppingKernel(-1)},
        {.name = "Next kernel", .keys = {"n"}, .act = steppingKernel(1)},
        {.name = "Previous shift", .keys = {"c"}, .act = steppingShift(-1)},
        {.name = "Next shift", .keys = {"v"}, .act = steppingShift(1)},
        {.name = "Finer level", .keys = {"j"}, .act = steppingLevel(-1)},
        {.name = "Coarser level", .keys = {"k"}, .act = steppingLevel(1)},
        toggling(
            {.name = "Harris corners", .keys = {"e"}, .startsGroup = true},
            [](auto& ui) -> auto& { return ui.session.viewing.corners; }),
        toggling(
            {.name = "Spectrum", .keys = {"f"}}, [](auto& ui) -> auto& { return ui.session.viewing.spectrum; }),
        {.name = "Clear the region",
         .keys = {"x"},
         .act = [](Interface& ui) { ui.session.settings.detection.detector.regions.clear(); },
         .isPossible = [](const Interface& ui) { return !ui.session.settings.detection.detector.regions.empty(); },
         .startsGroup = true},
        {.name = "Reload the model and the script",
         .keys = {"F5"},
         .act = [](Interface& ui) { ui.session.detector.reload(); }},
        {.name = "Compare with these settings",
         .keys = {"F7"},
         .act = toggleComparing,
         .isOn = [](const Interface& ui) { return ui.session.viewing.pinned != nullptr; }},
        {.name = "Run validation", .keys = {"F9"}, .act = runValidation, .isPossible = canValidate},
    };
}

void closeEverything(Interface& ui) {
    ui.window.setFullScreen(false);
    ui.help.isOpen = false;
    ui.validation.isOpen = false;
    ui.shaders.isOpen = false;
    ui.masks.isOpen = false;
    ui.session.messages.dismissProblems();
    ui.session.replay.selected = 0;
    if (ui.review() != nullptr) ui.review()->select(0);
}

Actions allActions() {
    Actions all;
    const auto add = [&](std::string_view menu, Actions actions) {
        for (Action& action : actions) {
            action.menu = menu;
            all.push_back(std::move(action));
        }
    };
    add("File", fileActions());
    add("Edit", editActions());
    add("View", viewActions());
    add("Play", playActions());
    add("Inspect", inspectActions());
    add("Help", {toggling(
                    {.name = "Keys", .keys = {"F1", "h", "?"}}, [](auto& ui) -> auto& { return ui.help.isOpen; })});
    add("", {{.name = "Close, or leave the full screen", .keys = {"Esc"}, .act = closeEverything}});
    return all;
}

}  // namespace

const std::vector<Action>& actions() {
    static const Actions all = allActions();
    return all;
}

void actionButton(Interface& ui, std::string_view name, const ButtonLook& look) {
    const auto action = std::ranges::find(actions(), name, &Action::name);
    if (action == actions().end()) fail("there is no action \"{}\"", name);
    const std::string label = fmt::format("{}###{}", withIcon(look.icon, look.words, std::string(name)), name);
    // Without the icons' font, a button that has no words shows its action's name, and needs the room for that.
    const float width = hasIcons() || !look.words.empty() ? look.width : 0;
    ImGui::BeginDisabled(!action->isPossible(ui));
    const bool pressed = litButton(label, action->isOn(ui) ? look.lit : 0, width);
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
