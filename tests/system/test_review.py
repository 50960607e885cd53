"""Hiding faces in the window from start to end, by mouse and keys, judged by what is exported."""

import json
import os
import shutil
from pathlib import Path

import numpy as np
import pytest
from helpers import PHOTO, ROOT, eventually, ffmpeg, pixels, rankface, read_video, sound_of, write_video
from PIL import Image
from scenes import add_edit, hide, project
from window import REVIEW_FOLDER, REVIEW_VIDEO, on_screen

SIZE = (640, 320)
KEPT = (255, 176, 46)
# In the first frame. All but the sign move a pixel to the right with each frame.
PRESENTER, BYSTANDER, MISSED, SIGN = (104, 102), (304, 102), (504, 102), (320, 280)
FIRST_NAME, FIRST_EYE = (1120, 130), (1225, 130)


def at(point, frame=0):
    return on_screen((point[0] + frame, point[1]), SIZE, REVIEW_VIDEO)


def hidden_in(frames, point, moves=True):
    x, y = point
    areas = [
        frame[y - 20 : y + 20, x - 20 + moves * index : x + 20 + moves * index] for index, frame in enumerate(frames)
    ]
    return [index for index, area in enumerate(areas) if area.max() < 30]


def exported(window, name):
    window.answer("ctrl+e", name)
    eventually(Path(name).exists, window.title)
    window.titled("")
    return name


def has_saved(text):
    return any(text in file.read_text() for file in Path(os.environ["XDG_DATA_HOME"]).rglob("[0-9a-f]*.json"))


@pytest.fixture
def interview():
    head = np.asarray(Image.open(PHOTO).convert("L"))[20:220, 120:320]
    no_face = np.kron(np.random.default_rng(1).integers(60, 250, (20, 20)), np.ones((10, 10)))
    frames = np.full((30, *SIZE[::-1]), 140)
    for index, frame in enumerate(frames):
        frame[:200, index : 600 + index] = np.hstack([head, head, no_face])
    write_video("silent.mp4", frames)
    ffmpeg("-i", "silent.mp4", "-f", "lavfi", "-i", "sine=d=1", "-c:v", "copy", "interview.mp4")
    return "interview.mp4"


def test_an_interview_is_reviewed_killed_taken_up_again_and_exported(view, interview):
    window = view(interview)
    window.click((135, 46))
    window.press("m", "m", "Home", *["Right"] * 15)
    window.titled("frame 15 - 2 faces, 2 hidden")
    window.click(at(PRESENTER, 15))
    window.titled("2 faces, 1 hidden")
    assert len(window.where(KEPT)) > 5000, "the lane shows it"
    window.drag(1, at((464, 58), 15), at((544, 142), 15))
    window.titled("3 faces, 2 hidden")
    window.press("w")
    window.drag(1, at((280, 250)), at((360, 310)))
    window.titled("4 faces, 3 hidden")
    window.press("Delete")
    window.titled("3 faces, 2 hidden")
    window.press("ctrl+z", "ctrl+z", "ctrl+y")
    window.titled("4 faces, 3 hidden")
    window.click(at(BYSTANDER, 15), button=3)
    window.press("period")
    eventually(lambda: has_saved('"trim"'))
    window.process.kill()

    window = view(interview)
    window.press("2", "m", "m", "Home")
    window.titled("frame 0 - 4 faces, 3 hidden")
    frames = read_video(exported(window, "out.mp4"), *SIZE)
    assert hidden_in(frames, PRESENTER) == [] and hidden_in(frames, BYSTANDER) == list(range(16))
    assert hidden_in(frames, MISSED) == hidden_in(frames, SIGN, moves=False) == list(range(30))
    assert len(sound_of("out.mp4")) == pytest.approx(8000, abs=300)

    window.press("s")
    preview = Image.open(eventually(lambda: next(Path().glob("rankface-*.png"), None))).convert("L")
    assert np.percentile(np.abs(np.asarray(preview, int) - frames[0]), 99.5) < 16


def test_masks_are_moved_resized_split_and_joined(view, interview):
    rankface("analyse", interview, "-o", "project.json")
    window = view("project.json")
    window.press("m", "m")
    window.titled("frame 0 - 2 faces, 2 hidden")
    window.drag(1, at(BYSTANDER), at(SIGN))
    window.press("w")
    window.drag(1, at((540, 240)), at((570, 270)))
    window.titled("3 faces")
    window.drag(1, at((570, 270)), at((630, 310)))
    window.press(*["Right"] * 20)
    window.titled("frame 20")
    window.click(at(PRESENTER, 20), button=3)
    window.press("t", "a")
    window.titled("3 faces, 2 hidden")
    frames = read_video(exported(window, "split.mp4"), *SIZE)
    assert hidden_in(frames, PRESENTER) == list(range(20)) and 0 in hidden_in(frames, SIGN, moves=False)
    assert len(hidden_in(frames, (605, 285), moves=False)) == 30

    window.press("u", "Home")
    window.titled("frame 0")
    window.click(at(PRESENTER))
    window.press("a")
    window.titled("3 faces, 2 hidden")
    window.quit()
    rankface("render", interview, "--project", "project.json", "--mask", "solid", "-o", "again.mp4")
    frames = read_video("again.mp4", *SIZE)
    assert hidden_in(frames, PRESENTER) == [] and 29 in hidden_in(frames, BYSTANDER)


def test_shortcuts_are_not_typed_into_a_dialog_that_opens_after_them(view, interview):
    window = view(interview)
    window.press("2")
    window.titled("2 faces, 2 hidden")
    window.do("key", "--delay", 0, *["Right", "Left"] * 100, "w", "w")
    assert Path(exported(window, "plain.mp4")).exists()


def test_a_folder_is_stepped_through_and_exported(view):
    Path("trip").mkdir()
    shutil.copy(PHOTO, "trip/a.jpg")
    shutil.copy(ROOT / "assets/grace_hopper.jpg", "trip/b.jpg")
    Image.new("RGB", (400, 400), "skyblue").save("trip/c.png")
    Path("trip/notes.txt").write_text("not a photo")
    window = view("trip")
    window.press("m", "m")
    window.titled("a.jpg - 1 face, 1 hidden")
    window.press("Right")
    window.titled("b.jpg - 1 face, 1 hidden")
    window.click(FIRST_NAME)
    assert "1 face, 1 hidden" in window.title() and not has_saved('"keep"')
    window.click(FIRST_EYE)
    window.titled("1 face, 0 hidden")
    eventually(lambda: window.press("g") or "c.png" in window.title())
    window.titled("c.png - 0 faces")
    window.drag(1, *(on_screen(corner, (400, 400), REVIEW_FOLDER) for corner in ((100, 100), (200, 200))))
    window.titled("1 face, 1 hidden")
    window.click((50, 620))
    window.titled("a.jpg")
    exported(window, "out")
    eventually(lambda: sorted(os.listdir("out")) == ["a.jpg", "b.jpg", "c.png"])
    assert pixels("out/a.jpg")[80:164, 182:266].max() < 25 and pixels("out/c.png")[105:195, 105:195].max() == 0
    assert (pixels("out/b.jpg") == pixels("trip/b.jpg")).all()


def autosaved():
    return eventually(lambda: next(Path(os.environ["XDG_DATA_HOME"]).rglob("[0-9a-f]*.json"), None))


def test_the_settings_of_inspect_neither_reach_hiding_nor_start_a_new_analysis(view):
    settings = Path(os.environ["XDG_CONFIG_HOME"], "rankface/settings.json")
    settings.parent.mkdir()
    found = []
    for inspected in ({"min_size": 200}, {"angles": "all"}):
        settings.write_text(json.dumps({"version": 1, **inspected}))
        window = view(PHOTO)
        window.press("2")
        window.titled("1 face, 1 hidden")
        autosaved()
        window.quit()
        found.append((autosaved().stat().st_mtime_ns, autosaved().read_text()))
    assert found[0] == found[1]


def test_an_autosaved_project_of_a_later_version_is_left_as_it_is(view):
    for later in (False, True):
        window = view(PHOTO)
        window.press("2")
        window.titled("1 face, 1 hidden")
        file = autosaved()
        window.quit()
        if not later:
            file.write_text(text := file.read_text().replace('"version":2', '"version":9'))
    assert file.read_text() == text and not list(file.parent.glob("*.damaged"))


def test_a_box_is_saved_before_it_is_followed_and_is_followed_later(view, interview):
    rankface("analyse", interview, "-o", "p.json")
    drawn = [[0, 464, 58, 80, 84, 0, 0, "drawn"]]
    add_edit({"kind": "draw", "file": interview, "sightings": drawn, "awaitsFollowing": True})
    assert "0 doubtful places" not in hide(interview, "--project", "p.json", "-o", "early.mp4")
    window = view("p.json")
    window.press("m", "m")
    window.titled("3 faces, 3 hidden")
    assert len(hidden_in(read_video(exported(window, "out.mp4"), *SIZE), MISSED)) == 30
    window.do("mousemove", *at((280, 250)), "sleep", 0.3, "mousedown", 1, "sleep", 0.4, "mousemove", *at((360, 310)))
    window.do("sleep", 0.4, "mouseup", 1, "sleep", 0.1)
    window.quit()
    assert len(project()["edits"]) == 2
