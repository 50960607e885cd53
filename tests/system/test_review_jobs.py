"""Whole jobs in the Review view, with the clicks and keys that they take."""

import os
import shutil

import numpy as np
import pytest
from helpers import PHOTO, detail, read_video
from pieces import (
    HEAD_SIDE,
    PIECE_SIZE,
    SHOT_STARTS,
    SHOTS,
    SPEAKER,
    write_editors_piece,
)
from PIL import Image
from scenes import HOPPER
from test_people import changed_corners, school  # noqa: F401
from window import WHEEL_DOWN


def join_the_same_elsewhere(window, count):
    """The right faces must come first. If the ticks do not end with them, one click with Shift mends that."""
    window.wait()
    window.press("p")
    if window.wait(dialog="The same person elsewhere").ticked != count:
        with window.holding("shift"):
            window.click(f"Face {count}")
    window.wait(ticked=count)
    window.press("Return")
    window.wait(dialog="")


@pytest.mark.second_tier
def test_an_editor_keeps_the_speaker_and_closes_every_doubt_in_twenty_actions(view, data):
    write_editors_piece(data / "video", "piece.mp4")
    window = view("piece.mp4")
    window.press("2")
    assert window.wait(view="review", covered=False).doubts <= 15
    window.press("Home")
    window.wait(frame=0, faces=1, hidden=1)
    window.click(window.at(323, 223))
    window.control("Return 5")  # The speaker has been recognised in each of the other five shots.
    window.click("It is them throughout")
    window.press("g")
    while left := window.wait().doubts:
        # The one face that is never clear is half behind a hand.
        is_bare = SHOT_STARTS[9] <= window.wait(at_doubt=True).frame < SHOT_STARTS[10]
        window.press("Insert" if is_bare else "BackSpace")
        window.until(lambda state, left=left: state.doubts < left)
    window.export()
    assert window.actions <= 20

    before, after = (read_video(name, *PIECE_SIZE) for name in ("piece.mp4", "piece-hidden.mp4"))
    faces = {"book.mkv": (302, 137), "sorry.mkv": (309, 95), "foreman.avi": (331, 290), "hand.avi": (500, 180)}
    for (clip, *_), start, end in zip(SHOTS, SHOT_STARTS, SHOT_STARTS[1:], strict=False):
        if clip == SPEAKER:
            assert np.abs(after[start:end:4].astype(int) - before[start:end:4]).mean((1, 2)).max() < 3
        elif clip in faces:
            x, y = faces[clip]
            area = np.s_[end - 5, y - 25 : y + 25, x - 25 : x + 25]
            assert detail(after[area]) < 0.6 * detail(before[area]), clip


@pytest.mark.second_tier
def test_a_teacher_hides_two_pupils_in_sixty_photos_in_twenty_actions(view, school):  # noqa: F811
    shutil.copytree(school[0], "class")
    window = view("class")
    window.wait(source="00.jpg", covered=False)
    window.click("Keep all")
    window.wait(hidden=0)
    width = Image.open("class/00.jpg").width
    for pupil, photos in enumerate(school[1]):
        window.click(window.at(abs(pupil * width - HEAD_SIDE / 2), HEAD_SIDE / 2))
        window.wait(hidden=pupil + 1)
        join_the_same_elsewhere(window, len(photos) - 1)
    window.export()
    assert window.actions <= 20
    for name in sorted(os.listdir("class")):
        corners, difference = changed_corners(f"class/{name}", f"class-hidden/{name}")
        assert corners == [name in photos for photos in school[1]], name
        assert difference[2 * HEAD_SIDE :].max() < 40, name


def test_the_ticked_faces_are_in_sight_although_the_grid_was_scrolled(view):
    os.mkdir("twins")
    for number in range(80):
        Image.open(PHOTO).crop((120, 20, 330, 230)).resize((90 + number,) * 2).save(f"twins/{number:02}.png")
    Image.open(HOPPER).save("twins/other.png")
    window = view("twins")
    window.wait(faces=1, hidden=1)
    window.click("Picture")
    window.wait(hidden=0)
    window.press("p")
    window.wait(ticked=79)
    window.scroll("Face 1", WHEEL_DOWN, 9)
    assert not window.has("Face 1")
    window.press("Escape")
    window.wait(dialog="")
    window.press("p")
    window.wait(ticked=79)
    assert window.has("Face 1")


def test_a_held_key_shows_the_original_on_the_screen_only(view):
    face = (204, 100, 244, 140)
    window = view(PHOTO)
    window.press("2", "m", "m")
    window.wait(faces=1, hidden=1, mask="solid")
    assert window.picture(*face).max() == 0
    with window.holding("F4"):
        assert window.picture(*face).mean() > 100
        assert np.asarray(Image.open(window.snapshot()).convert("RGB").crop(face)).max() == 0
    assert window.picture(*face).max() == 0
