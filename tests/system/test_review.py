"""Hiding faces in the window from start to end, by mouse and keys, judged by what is exported."""

import json
import os
import shutil
from pathlib import Path

import numpy as np
import pytest
from helpers import PHOTO, ROOT, ffmpeg, pixels, rankface, read_video, sound_of, write_video
from PIL import Image
from scenes import add_edit, hide, project
from window import RIGHT

SIZE = (640, 320)
KEPT = (255, 176, 46)
# In the first frame. All but the sign move a pixel to the right with each frame.
PRESENTER, BYSTANDER, MISSED, SIGN = (104, 102), (304, 102), (504, 102), (320, 280)


def at(window, point, frame=0):
    return window.at(point[0] + frame, point[1])


def hidden_in(frames, point, moves=True):
    x, y = point
    areas = [
        frame[y - 20 : y + 20, x - 20 + moves * index : x + 20 + moves * index] for index, frame in enumerate(frames)
    ]
    return [index for index, area in enumerate(areas) if area.max() < 30]


def exported_frames(window, name):
    window.export(name)
    return read_video(name, *SIZE)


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


@pytest.mark.second_tier
def test_an_interview_is_reviewed_killed_taken_up_again_and_exported(view, interview):
    window = view(interview)
    window.click("Review")
    window.click("Hide faces with one colour")
    window.press("Home", *["Right"] * 15)
    window.wait(frame=15, faces=2, hidden=2)
    window.click(at(window, PRESENTER, 15))
    state = window.wait(faces=2, hidden=1)
    presenter = min(state.boxes, key=state.boxes.get)
    assert len(window.where(KEPT, f"Lane of person {presenter}")) > 5000
    window.drag(at(window, (464, 58), 15), at(window, (544, 142), 15))
    window.wait(faces=3, hidden=2)
    window.press("w")
    window.drag(window.at(280, 250), window.at(360, 310))
    window.wait(faces=4, hidden=3)
    window.press("Delete")
    window.wait(faces=3, hidden=2)
    window.press("ctrl+z", "ctrl+z", "ctrl+y")
    window.wait(faces=4, hidden=3)
    window.click(at(window, BYSTANDER, 15), RIGHT)
    window.press("period")
    window.until(lambda _: has_saved('"trim"'))
    window.process.kill()

    window = view(interview)
    window.press("2", "m", "m", "Home")
    window.wait(frame=0, faces=4, hidden=3)
    frames = exported_frames(window, "out.mp4")
    assert hidden_in(frames, PRESENTER) == []
    assert hidden_in(frames, BYSTANDER) == list(range(16))
    assert hidden_in(frames, MISSED) == list(range(30))
    assert hidden_in(frames, SIGN, moves=False) == list(range(30))
    assert len(sound_of("out.mp4")) == pytest.approx(8000, abs=300)

    preview = Image.open(window.snapshot()).convert("L")
    assert np.percentile(np.abs(np.asarray(preview, int) - frames[0]), 99.5) < 16


@pytest.mark.second_tier
def test_masks_are_moved_resized_split_and_joined(view, interview):
    rankface("analyse", interview, "-o", "project.json")
    window = view("project.json")
    window.press("m", "m")
    window.wait(frame=0, faces=2, hidden=2)
    window.drag(window.at(*BYSTANDER), window.at(*SIGN))
    window.press("w")
    window.drag(window.at(540, 240), window.at(570, 270))
    window.wait(faces=3)
    window.drag(window.at(570, 270), window.at(630, 310))
    window.press(*["Right"] * 20)
    window.wait(frame=20)
    window.click(at(window, PRESENTER, 20), RIGHT)
    window.press("t", "a")
    window.wait(faces=3, hidden=2)
    frames = exported_frames(window, "split.mp4")
    assert hidden_in(frames, PRESENTER) == list(range(20))
    assert 0 in hidden_in(frames, SIGN, moves=False)
    assert len(hidden_in(frames, (605, 285), moves=False)) == 30

    window.press("u", "Home")
    window.wait(frame=0)
    window.click(window.at(*PRESENTER))
    window.press("a")
    window.wait(faces=3, hidden=2)
    window.quit()
    rankface("render", interview, "--project", "project.json", "--mask", "solid", "-o", "again.mp4")
    frames = read_video("again.mp4", *SIZE)
    assert hidden_in(frames, PRESENTER) == []
    assert 29 in hidden_in(frames, BYSTANDER)


def test_shortcuts_are_not_typed_into_a_dialog_that_opens_after_them(view, interview):
    window = view(interview)
    window.press("2")
    window.wait(faces=2, hidden=2)
    window.press_at_once(*["Right", "Left"] * 100, "w", "w", "ctrl+e", milliseconds=0)
    window.answer("plain.mp4")
    window.wait()
    assert Path("plain.mp4").exists()


def test_a_folder_is_stepped_through_and_exported(view):
    Path("trip").mkdir()
    shutil.copy(PHOTO, "trip/a.jpg")
    shutil.copy(ROOT / "assets/grace_hopper.jpg", "trip/b.jpg")
    Image.new("RGB", (400, 400), "skyblue").save("trip/c.png")
    Path("trip/notes.txt").write_text("not a photo")
    window = view("trip")
    window.press("m", "m")
    window.wait(source="a.jpg", faces=1, hidden=1)
    window.press("Right")
    (person,) = window.wait(source="b.jpg", faces=1, hidden=1).boxes
    window.click(f"Person {person}")
    assert window.control(f"Person {person}").on
    assert window.wait().hidden == 1, "a click on the name only selects"
    window.click(f"Eye of person {person}")
    window.wait(faces=1, hidden=0)
    for _ in range(window.state.doubts):
        if window.wait().source != "c.png":
            window.press("g")
    assert window.wait().source == "c.png", "a photo without a face is a doubtful place"
    window.drag(window.at(100, 100), window.at(200, 200))
    window.wait(faces=1, hidden=1)
    window.click("a.jpg")
    window.wait(source="a.jpg")
    window.export("out")
    assert sorted(os.listdir("out")) == ["a.jpg", "b.jpg", "c.png"]
    assert pixels("out/a.jpg")[80:164, 182:266].max() < 25
    assert (pixels("out/b.jpg") == pixels("trip/b.jpg")).all()
    assert pixels("out/c.png")[105:195, 105:195].max() == 0


def autosaved():
    (file,) = Path(os.environ["XDG_DATA_HOME"]).rglob("[0-9a-f]*.json")
    return file


def test_the_settings_of_inspect_neither_reach_hiding_nor_start_a_new_analysis(view):
    settings = Path(os.environ["XDG_CONFIG_HOME"], "rankface/settings.json")
    settings.parent.mkdir()
    found = []
    for inspected in ({"min_size": 200}, {"angles": "all"}):
        settings.write_text(json.dumps({"version": 1, **inspected}))
        window = view(PHOTO)
        window.press("2")
        window.wait(faces=1, hidden=1)
        window.quit()
        found.append((autosaved().stat().st_mtime_ns, autosaved().read_text()))
    assert found[0] == found[1]


def test_an_autosaved_project_of_a_later_version_is_left_as_it_is(view):
    def review_the_photo():
        window = view(PHOTO)
        window.press("2")
        window.wait(faces=1, hidden=1)
        window.quit()

    review_the_photo()
    file = autosaved()
    later = json.dumps(json.loads(file.read_text()) | {"version": 99})
    file.write_text(later)
    review_the_photo()
    assert file.read_text() == later
    assert not list(file.parent.glob("*.damaged"))


def test_a_box_is_saved_before_it_is_followed_and_is_followed_later(view, interview):
    rankface("analyse", interview, "-o", "p.json")
    drawn = [[0, 464, 58, 80, 84, 0, 0, "drawn"]]
    add_edit({"kind": "draw", "file": interview, "sightings": drawn, "awaitsFollowing": True})
    assert "0 doubtful places" not in hide(interview, "--project", "p.json", "-o", "early.mp4")
    window = view("p.json")
    window.press("m", "m")
    window.wait(faces=3, hidden=3)
    assert len(hidden_in(exported_frames(window, "out.mp4"), MISSED)) == 30
    window.drag(window.at(280, 250), window.at(360, 310))
    window.quit()
    assert len(project()["edits"]) == 2
