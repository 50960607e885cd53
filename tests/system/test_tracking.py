"""Following people through videos: real footage by its labels, and people who come back."""

import json

import numpy as np
import pytest
from helpers import PHOTO, detect, rankface, write_video
from PIL import Image
from scenes import ASTRONAUT, clear_frames, hide, scene

AWAY = range(20, 95)
FRAMES = 130


def ids_in(records):
    return {face["id"] for record in records for face in record["faces"]}


def write_return(file="in.mp4"):
    """The astronaut leaves for 2.5 s, and comes back elsewhere."""
    before = [scene((8, ASTRONAUT))] * AWAY.start
    after = [scene((90, ASTRONAUT))] * (FRAMES - AWAY.stop)
    write_video(file, before + [scene()] * len(AWAY) + after)
    return file


@pytest.mark.second_tier
@pytest.mark.parametrize("command", ["detect", "analyse"])
def test_a_crowd_at_a_door_keeps_its_ids(data, command):
    video = data / "video/door.mp4"
    options = []
    if command == "analyse":
        rankface("analyse", video, "-o", "p.json")
        options = ["--project", "p.json"]
    figures = json.loads(rankface("eval", data / "video/door.csv", video, "--json", *options).out)
    assert figures["recall"] >= 0.99
    assert figures["id_recall"] >= 0.975
    assert figures["switches"] <= 2
    assert figures["shared"] == 0


@pytest.mark.parametrize(("name", "people"), [("meeting.mp4", 5), ("girl.mp4", 2), ("jumping.mpg", 1)])
def test_detect_gives_each_person_one_id(data, name, people):
    assert len(ids_in(detect(data / "video" / name))) == people


def test_a_face_that_is_gone_is_marked_as_predicted_and_then_dropped():
    records = detect(write_return())
    marks = [[face.get("predicted", False) for face in record["faces"]] for record in records]
    assert marks[AWAY.start - 1] == [False]
    assert marks[AWAY.start] == [True]
    assert marks[AWAY.start + 5] == []


def test_someone_who_is_kept_and_comes_back_stays_hidden_until_that_is_confirmed():
    rankface("analyse", write_return(), "-o", "p.json")
    assert ids_in(detect("in.mp4", "--project", "p.json")) == {1}

    hide("in.mp4", "--project", "p.json", "--keep", 1, "-o", "careful.mp4")
    assert set(range(AWAY.start)) <= set(clear_frames("careful.mp4", left=8))
    assert max(clear_frames("careful.mp4", left=90)) < AWAY.stop

    hide("in.mp4", "--project", "p.json", "--keep", 1, "--keep-returns", "-o", "trusting.mp4")
    assert clear_frames("trusting.mp4", left=90) == list(range(FRAMES))


def test_in_the_window_a_click_confirms_someone_who_has_come_back(view):
    window = view(write_return())
    window.press("2", "Home")
    window.wait(frame=0, faces=1, hidden=1)
    window.click(window.at(40, 48))
    window.wait(hidden=0)
    window.press("Up")
    window.wait(frame=FRAMES - 1, faces=1, hidden=1)
    window.click(window.at(122, 48))
    window.wait(hidden=0)
    window.press("Home")
    window.wait(frame=0, faces=1, hidden=0)


def test_a_face_on_its_side_for_a_third_of_a_second_is_masked():
    wall = np.asarray(Image.open(PHOTO).convert("L").crop((300, 300, 460, 396))) * 0.5 + 80
    frames = [wall.copy() for _ in range(45)]
    for frame in frames[5:15]:
        frame[16:80, 8:72] = np.rot90(ASTRONAUT)
    write_video("in.mp4", frames)
    hide("in.mp4", "-o", "out.mp4")
    assert set(clear_frames("out.mp4")).isdisjoint(range(5, 15))
