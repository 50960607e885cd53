"""COCO, YOLO and MOT: `detect` writes them, and `eval` and `--from` read them."""

import json
from pathlib import Path

import numpy as np
import pytest
from helpers import detect, rankface, write_video
from PIL import Image
from scenes import ADMIRAL, ASTRONAUT, SIZE, clear_frames, hide, is_hidden, photo, scene


@pytest.fixture
def folder():
    photo("in/one.png")
    photo("in/more/two.png", (8, ASTRONAUT), (90, ADMIRAL))
    Image.new("L", SIZE, 150).save("in/wall.png")
    return "in"


@pytest.fixture
def film():
    write_video("in.mp4", [scene((8, ASTRONAUT), (90, ADMIRAL))] * 8)
    return "in.mp4"


def box_of(face):
    return [face[key] for key in "xywh"]


def write_labels(source, form):
    """Returns their file or their folder."""
    if form == "yolo":
        rankface("detect", source, "--format", "yolo", "-o", "labels")
    else:
        Path("labels").write_text(rankface("detect", source, "--format", form).out)
    return "labels"


def test_coco_has_each_picture_and_each_box(folder):
    document = json.loads(rankface("detect", folder, "--format", "coco", "--landmarks").out)
    assert [image["file_name"] for image in document["images"]] == ["more/two.png", "one.png", "wall.png"]
    assert [annotation["image_id"] for annotation in document["annotations"]] == [1, 1, 2]
    (face,) = detect("in/one.png")[0]["faces"]
    last = document["annotations"][-1]
    assert last["bbox"] == box_of(face)
    assert last["keypoints"][:3] == [*face["landmarks"][0], 2]
    assert 0.5 < last["score"] <= 1
    assert [(category["id"], category["name"]) for category in document["categories"]] == [(1, "face")]


def test_yolo_has_a_file_for_each_picture_in_shares(folder):
    write_labels(folder, "yolo")
    assert Path("labels/wall.txt").read_text() == ""
    assert Path("labels/classes.txt").read_text() == "face\n"
    x, y, w, h = box_of(detect("in/one.png")[0]["faces"][0])
    expected = [0, *(np.array([x + w / 2, y + h / 2, w, h]) / (SIZE * 2))]
    assert [float(word) for word in Path("labels/one.txt").read_text().split()] == pytest.approx(expected, abs=1e-5)
    assert rankface("detect", "in/one.png", "--format", "yolo").out == Path("labels/one.txt").read_text()
    assert "exists already" in rankface("detect", folder, "--format", "yolo", "-o", "labels", status=1).err


def test_mot_counts_frames_from_one(film):
    rows = np.loadtxt(rankface("detect", film, "--format", "mot").out.splitlines(), delimiter=",")
    assert rows[:, :2].tolist() == [[frame, id] for frame in range(1, 9) for id in (1, 2)]
    assert rows[0, 2:6].tolist() == box_of(detect(film)[0]["faces"][0])
    assert rows.shape[1] == 10


@pytest.mark.parametrize("form", ["coco", "yolo"])
def test_the_labels_of_photos_are_read_back(folder, form):
    labels = write_labels(folder, form)
    figures = json.loads(rankface("eval", labels, folder, "--json", "--no-reframe", "--overlap", 0.99).out)
    assert (figures["images"], figures["faces"], figures["recall_at_threshold"]) == (3, 3, 1)
    hide(folder, "--from", labels, "-o", "out")
    assert is_hidden("out/one.png")
    assert not is_hidden("out/one.png", 90)
    assert is_hidden("out/more/two.png", 90)


@pytest.mark.parametrize("form", ["coco", "yolo", "mot"])
def test_the_labels_of_a_video_are_read_back(film, form):
    labels = write_labels(film, form)
    hide(film, "--from", labels, "-o", "out.mp4")
    assert clear_frames("out.mp4") + clear_frames("out.mp4", 90) == []
    if form == "yolo":
        assert "frames and ids" in rankface("eval", labels, film, status=1).err
    else:
        assert json.loads(rankface("eval", labels, film, "--json").out)["id_recall"] == 1


def test_other_categories_are_hidden_but_not_measured(folder):
    document = json.loads(rankface("detect", "in/one.png", "--format", "coco").out)
    document["categories"].append({"id": 2, "name": "number plate"})
    document["annotations"].append({"id": 2, "image_id": 1, "category_id": 2, "bbox": [104, 30, 36, 36]})
    Path("labels.json").write_text(json.dumps(document, indent=2), encoding="utf-8-sig")
    assert json.loads(rankface("eval", "labels.json", folder, "--json").out)["faces"] == 1
    hide("in/one.png", "--from", "labels.json", "-o", "out.png")
    assert is_hidden("out.png", 90)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("0,1,10,10,20,20,1,-1,-1,-1", "line 1: the frame is 0, but MOT counts frames from 1"),
        ("1,1,10,10,20,20,1\n2,1,10,ten,20,20,1", "line 2: expected the frame"),
        ("0 40 48 36 36", "line 1: YOLO's boxes are in shares"),
        ('{"images": [], "annotations": [{"image_id": 4}]}', "image_id is that of no image"),
    ],
)
def test_a_faulty_label_is_named(film, content, cause):
    Path("labels.txt").write_text(content)
    assert cause in rankface("render", film, "--from", "labels.txt", "-o", "out.mp4", status=1).err


def test_what_a_format_cannot_hold_is_refused(folder):
    assert "name their folder with -o" in rankface("detect", folder, "--format", "yolo", status=2).err
    assert "one video" in rankface("detect", folder, "--format", "mot", status=2).err
    photo("in/one.jpg")
    assert "the same file of labels" in rankface("detect", folder, "--format", "yolo", "-o", "labels", status=2).err
