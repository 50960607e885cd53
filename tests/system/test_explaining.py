"""Why a face was missed, and what is told about each that was found."""

import csv
import json
import re
import statistics
from html.parser import HTMLParser
from pathlib import Path

import numpy as np
import pytest
from helpers import CLIP, PHOTO, detect, iou, rankface
from PIL import Image, ImageDraw, ImageFilter, ImageOps

FACE = {"x": 175, "y": 74, "w": 97, "h": 97}


def explain(photo, face, *options):
    box = ",".join(str(face[key]) for key in "xywh")
    answer = json.loads(rankface("explain", photo, f"--box={box}", "--json", *options).out)
    assert rankface("explain", photo, f"--box={box}", *options).out == answer["sentence"] + "\n"
    return answer


def finds(photo, face, *options):
    return any(iou(found, face) > 0.25 for found in detect(photo, *options)[0]["faces"])


@pytest.mark.parametrize(
    "options, step, needed",
    [
        (["--min-size=150"], "size", 150),
        (["--max-size=40"], "size", 40),
        (["--threshold=20"], "threshold", 20),
        (["--no-verify", "--threshold=500"], "threshold", 500),
        (["--roi=300,300,200,200"], "region", None),
    ],
)
def test_it_names_the_step_and_a_setting_that_works(options, step, needed):
    answer = explain(PHOTO, FACE, *options)
    assert answer["found"] is False
    assert answer["step"] == step
    assert answer["needed"] == needed
    assert not finds(PHOTO, FACE, *options)
    assert finds(PHOTO, FACE, *options, *answer["options"])


def test_a_face_whose_centre_is_beyond_the_border_is_explained_like_any_other():
    Image.open(PHOTO).crop((215, 0, 512, 512)).save("cut.png")
    face = FACE | {"x": -55, "w": 105}
    assert explain("cut.png", face, "--preset=thorough", "--threshold=20")["step"] == "threshold"
    assert explain("cut.png", face, "--preset=thorough", "--roi=200,300,90,200")["step"] == "region"
    # A cascade alone reports no face whose centre is outside.
    assert explain("cut.png", face, "--no-verify")["step"] == "region"


def test_a_face_that_is_found_has_the_score_of_detect_and_a_wall_has_no_remedy():
    assert explain(PHOTO, FACE)["face"]["score"] == detect(PHOTO)[0]["faces"][0]["score"]
    assert explain(PHOTO, {"x": 290, "y": 10, "w": 60, "h": 60})["options"] is None
    assert "--box" in rankface("explain", PHOTO, status=2).err
    assert "in the picture" in rankface("explain", PHOTO, "--box=900,900,50,50", status=2).err


@pytest.mark.second_tier
def test_real_misses_are_explained_as_detect_behaves(data):
    with open(data / "wild/labels.csv") as file:
        rows = list(csv.DictReader(file))[::45]
    steps = set()
    for row in rows:
        photo = "part.ppm"
        face = {key: float(row[key]) for key in "xywh"}
        # The face with its surroundings, since some remedies search all of a photo finely and at every angle.
        left, top = (int(max(0, face[key] - 100)) for key in "xy")
        part = (left, top, int(face["x"] + face["w"] + 100), int(face["y"] + face["h"] + 100))
        Image.open(data / "wild/images" / row["image"]).crop(part).save(photo)
        face |= {"x": face["x"] - left, "y": face["y"] - top}
        answer = explain(photo, face, "--preset=fast")
        steps.add(answer["step"])
        if answer["options"]:
            assert finds(photo, face, "--preset=fast", *answer["options"]), answer
        if answer["had"] is not None and answer["step"] != "size":
            assert answer["had"] <= answer["needed"], answer
    assert len(steps) > 3


@pytest.mark.second_tier
def test_the_dump_has_a_page_that_shows_all_its_pictures():
    rankface("validate", "--dump", "dump", "--size", "96x80")
    page = Path("dump/index.html").read_text()
    linked = set()
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, fields: linked.update(value for key, value in fields if key in ("src", "href"))
    parser.feed(page)
    files = {str(file.relative_to("dump")) for file in Path("dump").rglob("*") if file.is_file()}
    assert {name.removeprefix("./") for name in linked if not name.startswith("#")} == files - {"index.html"}
    assert "<table" in page
    assert re.search("passed", page, re.IGNORECASE)


def only_face(picture):
    picture.save("changed.png")
    (face,) = detect("changed.png", "--pose")[0]["faces"]
    return face


def test_quality_falls_with_blur_small_size_darkness_and_cover():
    photo = Image.open(PHOTO)
    covered = photo.copy()
    ImageDraw.Draw(covered).rectangle((185, 134, 262, 171), fill=(170, 190, 220))
    for series in (
        [photo.filter(ImageFilter.GaussianBlur(radius)) for radius in (1, 2, 4)],
        [photo.reduce(factor) for factor in (2, 3)],
        [photo.point(lambda value, gain=gain: value * gain) for gain in (0.4, 0.15)],
        [covered],
    ):
        qualities = [only_face(picture)["quality"] for picture in [photo, *series]]
        assert (np.diff(qualities) < -0.04).all(), qualities
        assert all(0 < quality < 1 for quality in qualities), qualities
    turn = only_face(photo.rotate(-15, Image.BICUBIC))["roll"] - only_face(photo)["roll"]
    assert turn == pytest.approx(15, abs=3)


def test_yaw_follows_the_labelled_nose_and_changes_its_sign_in_a_mirror(data):
    with open(data / "landmarks/labels.csv") as file:
        rows = list(csv.reader(file))[1:151]
    Path("mirrored").mkdir()
    for row in rows:
        ImageOps.mirror(Image.open(data / "landmarks/images" / row[0])).save(f"mirrored/{row[0]}", quality=95)

    def yaws_in(folder):
        found = detect("--pose", *(folder / row[0] for row in rows))
        largest = [max(record["faces"], key=lambda face: face["w"], default={"yaw": np.nan}) for record in found]
        return np.array([face["yaw"] for face in largest])

    yaws = yaws_in(data / "landmarks/images")
    # With points as complex numbers, dividing by the line between the eyes takes out the face's size and its roll.
    points = np.array([row[-10:] for row in rows], float).reshape(-1, 5, 2) @ [1, 1j]
    middle = points[:, [0, 1, 3, 4]].mean(1)
    nose_offset = ((points[:, 2] - middle) / (points[:, 1] - points[:, 0])).real
    yaw_towards_nose = yaws * np.sign(nose_offset)
    band_of_face = np.digitize(abs(nose_offset), [0.1, 0.3])
    bands = [np.nanmedian(yaw_towards_nose[band_of_face == band]) for band in range(3)]
    assert bands[0] < 10, bands
    assert 10 < bands[1] < 30, bands
    assert bands[2] > 30, bands
    assert np.nanmedian(abs(yaws + yaws_in(Path("mirrored")))) < 4


def manifest(folder):
    with open(f"{folder}/manifest.csv", newline="") as file:
        rows = list(csv.DictReader(file))
    assert sorted(row["file"] for row in rows) == sorted(file.name for file in Path(folder).glob("*.png"))
    return rows


def test_crops_have_a_manifest_and_can_be_chosen():
    def crops(folder, *options):
        rankface("render", CLIP, "--end", 1, "--crops", folder, *options)
        return manifest(folder)

    def qualities(rows, who):
        return sorted(float(row["quality"]) for row in rows if row["id"] == who)

    every = crops("all")
    printed = detect(CLIP, "--pose")[0]["faces"][0]
    first = next(row for row in every if float(row["time"]) == 0 and row["id"] == "1")
    assert all(float(first[key]) == printed[key] for key in ("x", "y", "w", "h", "score", "yaw", "pitch", "quality"))
    assert first["source"] == str(CLIP)
    best = crops("best", "--crop-best", 3)
    assert all(qualities(best, who) == qualities(every, who)[-3:] for who in "12")
    assert {row["frame"] for row in crops("some", "--crop-every", 10)} == {"0", "10", "20"}
    least = statistics.median_low([float(row["quality"]) for row in every]) + 0.0005
    good = crops("good", "--crop-quality", least)
    assert {row["file"] for row in good} == {row["file"] for row in every if float(row["quality"]) > least}
