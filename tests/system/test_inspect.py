"""The window's Inspect view: the strip, the filters, comparing, validating, and raw frames."""

from pathlib import Path

import numpy as np
import pytest
from helpers import CLIP, PHOTO, ffmpeg, pixels
from scenes import HOPPER
from window import containing

FACE = (190, 100, 260, 160)


def inspect(view, *arguments):
    window = view(*arguments)
    window.press("3")
    window.wait(view="inspect")
    return window


def add_filter(window, name):
    window.click("Add a filter")
    window.click(f"Add {name}")


def test_an_avi_runs_through_a_classifier_on_the_gpu_with_its_slices_in_view_after_six_clicks(view):
    ffmpeg("-i", CLIP, "-t", 1, "-s", "320x240", "-c:v", "mjpeg", "-q:v", 3, "clip.avi")
    window = view(PHOTO)
    window.click("Open…")
    before = window.actions
    window.answer(str(Path("clip.avi").resolve()))
    choosing_the_file = window.actions - before
    window.click("Inspect")
    window.click("Model")
    window.click("final-classifier.xml")
    window.click("On the GPU")
    window.click("Strip: Slices")
    state = window.wait(source="clip.avi", caption=containing("read from the 3D texture"), backend=containing("gpu"))
    assert state.player == "playing"
    assert state.altered_search == "Classifier: final-classifier.xml"
    assert state.strip[4] == "21 slices"  # The blocks of 1×1, 2×2, 2×4 and 4×2 pixels have so many shifts.
    assert window.actions - choosing_the_file <= 6


def test_each_part_of_the_strip_has_its_count_and_opens(view):
    window = inspect(view, PHOTO, "--preprocess", "blur(sigma=0.5)")
    strip = window.until(lambda state: state.strip[0]).strip
    assert (strip[0], strip[1], strip[7]) == ("512×512", "1 step", "1 face")
    assert [count.split()[1] for count in strip[2:7]] == ["levels", "sums", "slices", "windows", "patches"]
    captions = {"Pyramid": "atlas", "Sums": "kernel", "Slices": "all slices", "Passes": "stage of rejection"}
    for part, caption in captions.items():
        window.click(f"Strip: {part}")
        assert window.wait(caption=containing(caption)).controls[f"Strip: {part}"]["on"]
    window.click("Strip: Faces")
    window.wait(caption="", faces=1)


def test_a_classifier_that_was_loaded_is_offered_the_next_time(view):
    Path("mine.xml").write_bytes((PHOTO.parents[1] / "classifiers/final-classifier.xml").read_bytes())
    window = inspect(view, PHOTO)
    window.click("Model")
    window.click("Another classifier…")
    window.answer(str(Path("mine.xml").resolve()))
    window.wait(altered_search="Classifier: mine.xml")
    window.click("Model")
    window.click("Built-in model")
    window.wait(altered_search="")
    window.quit()

    window = inspect(view, PHOTO)
    window.click("Model")
    window.click("mine.xml")
    window.wait(altered_search="Classifier: mine.xml")


def test_filters_are_added_set_moved_switched_and_removed(view):
    window = inspect(view, PHOTO)
    window.click("Strip: Stages")
    add_filter(window, "Blur")
    add_filter(window, "Edges")
    window.wait(stages="blur >> edges")
    window.drag("Blur sigma", (window.state.size[0] - 2, window.point_in("Blur sigma")[1]))
    window.wait(stages="blur(sigma=20) >> edges")
    window.click("Earlier Edges")
    window.wait(stages="edges >> blur(sigma=20)")
    window.click("Edges")
    window.wait(stages="blur(sigma=20)")
    window.click("Remove Blur")
    window.wait(stages="", faces=1)
    window.click("Edges")
    window.wait(stages="edges")


def test_escape_closes_the_list_of_filters(view):
    window = inspect(view, PHOTO)
    window.click("Filters")
    window.click("Add a filter")
    window.control("Add Denoise")
    window.press("Escape")
    assert not window.has("Add Denoise")


def test_the_divider_shows_the_picture_before_on_its_left(view):
    window = inspect(view, PHOTO, "--preprocess", "edges")
    window.click("Strip: Stages")
    window.click("Before and after")

    def has_colour(*part):
        return np.ptp(window.picture(*part), axis=2).max() > 100

    left, right = (50, 350, 200, 440), (300, 350, 450, 440)
    assert (has_colour(*left), has_colour(*right)) == (True, False)
    window.drag(window.at(256, 300), window.at(490, 300))
    assert has_colour(*right)


def test_the_picture_before_a_filter_has_its_masks_too(view):
    window = inspect(view, PHOTO, "--preprocess", "blur")
    window.press("m", "m", "m")
    window.click("Strip: Stages")
    window.click("Before and after")
    window.wait(mask="solid", hidden=1)
    assert window.picture(190, 100, 245, 160).max() < 5


def test_two_settings_are_compared_on_the_same_frame(view):
    window = inspect(view, PHOTO)
    window.click("Compare with these settings")
    window.wait(found_by_one=[0, 0])
    window.drag("Threshold", (window.state.size[0] - 2, window.point_in("Threshold")[1]))
    window.wait(found_by_one=[1, 0])
    window.click("Compare with these settings")
    window.wait(found_by_one=None)


@pytest.mark.second_tier
def test_the_frame_in_view_is_validated_and_its_dump_is_saved(view):
    ffmpeg("-i", HOPPER, "-s", "128x150", "small.png")
    window = inspect(view, "small.png", "--classifier", PHOTO.parents[1] / "classifiers/final-classifier.xml")
    window.click("Run validation")
    window.wait(validated="small.png")
    assert window.has("Validate convolution")
    window.click("Save the dump")
    window.until(lambda _: list(Path().glob("rankface-*-validation/index.html")), "the dump")
    page = next(Path().glob("rankface-*-validation/index.html")).read_text()
    start = page[: page.index("<table>")]
    assert "on the GPU" in start
    assert start.count("<img") == 3
    assert "128x150" in page


def test_a_raw_frame_is_described_in_a_dialog_with_a_preview(view):
    colours = pixels(PHOTO)
    mosaic = colours[..., 1].copy()
    mosaic[::2, ::2] = colours[::2, ::2, 2]
    mosaic[1::2, 1::2] = colours[1::2, 1::2, 0]
    mosaic.astype(np.uint8).tofile("frame.raw")
    window = view("frame.raw")
    window.wait(dialog="Open raw sensor frames")

    def redness():
        left, top, right, bottom = map(round, window.control("Preview").box)
        red, _, blue = window.screen()[top:bottom, left:right].mean((0, 1))
        return red - blue

    assert redness() < -20
    window.click("Pattern")
    window.click("bggr")
    window.until(lambda _: redness() > 20, "the preview")
    window.click("Open")
    window.wait(source="frame.raw", faces=1)
    window.press("m", "m", "m")
    window.wait(mask="solid", hidden=1)
    assert window.picture(*FACE).max() < 5
