"""Who is who: one track for each head, and the same person again."""

import json
import os
import re
from pathlib import Path

import numpy as np
import pytest
from helpers import DATA, PHOTO, detect, pixels, rankface, read_page, read_video
from pieces import (
    HEAD_SIDE,
    labels_in,
    write_pan,
    write_teachers_folder,
)
from PIL import Image
from scenes import HOPPER
from solid_masks import covered


@pytest.mark.second_tier
def test_a_meeting_has_its_five_people_and_no_mask_beyond_a_head(data):
    rankface("analyse", data / "video/meeting.mp4", "-o", "p.json")
    tracks = json.loads(Path("p.json").read_text())["sources"][0]["tracks"]
    assert len({track["id"] for track in tracks}) == 5
    # The nearest head is 170 pixels wide, and leaves the picture on the left.
    assert max(row[3] + min(row[1], 0) for track in tracks for row in track["sightings"]) < 1.2 * 170


def test_a_pan_over_a_crowd_is_covered(data):
    large = {name: boxes[boxes[:, 2] >= 24] for name, boxes in labels_in(data / "wild/labels.csv").items()}
    name, boxes = max(large.items(), key=lambda entry: len(entry[1]))
    moved = write_pan(data / "wild/images" / name, boxes, "pan.mp4", frames=30)
    rankface("render", "pan.mp4", "--mask", "solid", "-o", "out.y4m")
    hidden = [
        covered(frame < 20, (x, y, w, h))
        for frame, labels in zip(read_video("out.y4m", 640, 480), moved, strict=True)
        for x, y, w, h in labels
        if min(x, y, 640 - x - w, 480 - y - h) >= 0
    ]
    assert len(hidden) > 100
    assert np.mean(hidden) >= 0.85


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    """The folder, and for each pupil the photos that show them."""
    if not (DATA / "wild").is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"RANKFACE_DATA: no data in {DATA}")
    folder = tmp_path_factory.mktemp("school") / "class"
    return folder, write_teachers_folder(DATA, folder)


def changed_corners(original, copy):
    difference = np.abs(pixels(original) - pixels(copy)).mean(2)
    return [difference[30:100, corner].mean() > 6 for corner in (np.s_[30:100], np.s_[-100:-30])], difference


@pytest.mark.second_tier
def test_hide_like_hides_one_pupil_and_few_others(school):
    folder, (first, _) = school
    Image.open(folder / first[0]).crop((0, 0, HEAD_SIDE, HEAD_SIDE)).save("pupil.png")
    done = rankface("render", folder, "--hide-like", "pupil.png", "--mask", "solid", "-o", "out", "--report", "r.html")
    assert all(changed_corners(folder / name, f"out/{name}")[0][0] for name in first)
    everyone, kept = map(int, re.search(r"(\d+) people, (\d+) kept", done.err).groups())
    assert (everyone - kept - len(first)) / everyone <= 0.08
    assert "looks a little like" in done.err
    page = read_page("r.html")
    largest = re.search(r"--keep ([\d,]+)</code></p>(.*?)</ul>", page, re.DOTALL)
    ids = largest[1].split(",")
    assert len(ids) == largest[2].count(": hidden")
    assert len(ids) >= 0.75 * len(first)


def test_hide_like_needs_one_face_and_a_file_and_says_when_nobody_is_hidden():
    Image.new("RGB", (200, 200), "grey").save("wall.png")
    Image.fromarray(np.hstack([np.asarray(Image.open(PHOTO))] * 2)).save("two.png")
    hide = ("--mask", "solid", "--force", "-o", "out.png", "--hide-like")
    assert "no face" in rankface("render", PHOTO, *hide, "wall.png", status=1).err
    assert "2 faces" in rankface("render", PHOTO, *hide, "two.png", status=1).err
    assert "read twice" in rankface("render", "-", *hide, PHOTO, input=PHOTO.read_bytes(), status=1).err
    assert not Path("out.png").exists()
    assert "every face shows" in rankface("render", HOPPER, *hide, PHOTO).err
    rankface("render", "two.png", *hide, PHOTO, "--colour", "ff8000")
    assert detect("out.png")[0]["faces"] == []
    assert tuple(pixels("out.png")[120, 224]) == (255, 128, 0)
