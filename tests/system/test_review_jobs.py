"""Whole jobs in the Review view, with the clicks and keys that they take."""

import os
import re
import shutil
from pathlib import Path

import numpy as np
from helpers import PHOTO, detail, eventually, pixels, read_video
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
from window import REVIEW_FOLDER, REVIEW_VIDEO, on_screen

KEEP_ALL = (1230, 88)


def open_places(window):
    return int(eventually(lambda: re.search(r"(\d+) doubtful", window.title()), seconds=200)[1])


def export(window, result):
    window.press("ctrl+e")
    eventually(lambda: window.screen()[:60].max() < 200)
    window.do("sleep", 0.3)
    window.press("Return")
    eventually(result.exists, window.title, seconds=200)
    window.titled("")


def join_the_same_elsewhere(window, count):
    """The right faces must come first. If the ticks do not end with them, one click with Shift mends that."""
    window.titled("")
    window.press("p")
    window.titled(" ticked")
    if f" {count} of " not in window.title():
        window.press("Shift_L")
        window.do("keydown", "shift")
        window.click((95 + 96 * (count - 1), 183))
        window.do("keyup", "shift")
    window.titled(f" {count} of ")
    window.press("Return")
    eventually(lambda: "ticked" not in window.title())


def test_an_editor_keeps_the_speaker_and_closes_every_doubt_in_twenty_actions(view, data):
    write_editors_piece(data / "video", "piece.mp4")
    window = view("piece.mp4")
    window.press("2")
    assert open_places(window) <= 15
    window.press("Home")
    window.titled("frame 0 - 1 face, 1 hidden")
    window.click(on_screen((323, 223), PIECE_SIZE, REVIEW_VIDEO))
    join_the_same_elsewhere(window, 5)
    window.press("g")
    while left := open_places(window):
        window.titled("")
        window.do("sleep", 0.7)
        # The one face that is never clear is half behind a hand.
        is_bare = SHOT_STARTS[9] <= int(re.search(r"frame (\d+)", window.title())[1]) < SHOT_STARTS[10]
        window.press("Insert" if is_bare else "BackSpace")
        eventually(lambda left=left: open_places(window) < left, window.title)
    export(window, Path("piece-hidden.mp4"))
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


def test_a_teacher_hides_two_pupils_in_sixty_photos_in_twenty_actions(view, school):  # noqa: F811
    shutil.copytree(school[0], "class")
    window = view("class")
    open_places(window)
    window.click(KEEP_ALL)
    window.titled(", 0 hidden")
    size = Image.open("class/00.jpg").size
    for pupil, photos in enumerate(school[1]):
        window.click(on_screen((abs(pupil * size[0] - HEAD_SIDE / 2), HEAD_SIDE / 2), size, REVIEW_FOLDER))
        window.titled(f", {pupil + 1} hidden")
        join_the_same_elsewhere(window, len(photos) - 1)
    export(window, Path("class-hidden/59.jpg"))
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
    window.titled("1 face, 1 hidden")
    window.click((476, 320))
    window.titled("0 hidden")

    def suggestions():
        window.press("p")
        window.titled("79 of 80 ticked")
        window.do("mousemove", 640, 100, "sleep", 1)
        return window.screen()[130:640]

    first = suggestions()
    window.do("mousemove", 640, 400, "click", "--repeat", 9, "--delay", 50, 5, "mousemove", 640, 100)
    eventually(lambda: (window.screen()[130:640] != first).mean() > 0.1)
    window.press("Escape")
    eventually(lambda: "ticked" not in window.title())
    suggestions()
    eventually(lambda: (window.screen()[130:640] != first).mean() < 0.01, seconds=5)


def test_a_held_key_shows_the_original_on_the_screen_only(view):
    window = view(PHOTO)
    window.press("2", "m", "m")
    window.titled("1 face, 1 hidden")
    x, y = on_screen((224, 122), (512, 512), (0, 68, 952, 688))
    brightness = lambda: window.screen()[y - 20 : y + 20, x - 20 : x + 20].mean()  # noqa: E731
    eventually(lambda: brightness() < 5)
    window.do("keydown", "F4")
    try:
        eventually(lambda: brightness() > 100)
        window.press("s")
        assert pixels(eventually(lambda: next(Path().glob("rankface-*.png"), None)))[100:140, 204:244].max() == 0
    finally:
        window.do("keyup", "F4")
    eventually(lambda: brightness() < 5)
