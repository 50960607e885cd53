"""Floors under what the model finds. Each is just below the measured figure."""

import csv
import json
from pathlib import Path

import hard_cases
import numpy as np
import pytest
from helpers import PROGRAM, detect, rankface

pytestmark = pytest.mark.second_tier

WILD = ["--ignore-below", 24, "--overlap", 0.4]


def evaluate(labels, images, *options):
    return json.loads(rankface("eval", labels, images, "--json", "--backend", "cpu", *options).out)


def evaluate_on_fddb(data, *options):
    return evaluate(data / "fddb/labels.txt", data / "fddb/images", *options)


@pytest.mark.parametrize(
    ("options", "least"),
    [(["--preset", "fast"], 0.925), ([], 0.945), (["--preset", "thorough"], 0.95), (["--no-verify"], 0.79)],
)
def test_recall_on_fddb(data, options, least):
    figures = evaluate_on_fddb(data, *options)
    assert figures["recall@0.1"] >= least
    assert figures["false_at_threshold"] <= 0.1 * figures["images"]
    assert "<polyline" in Path("recall.svg").read_text()


@pytest.mark.parametrize("precision", [8, 16])
def test_a_cascade_from_brno(data, precision):
    figures = evaluate_on_fddb(data, "--classifier", data / "classifiers/faces-lrd.xml", "--precision", precision)
    assert figures["recall@0.1"] >= 0.74


@pytest.mark.parametrize(
    ("preset", "floors"), [("fast", (0.865, 0.88)), ("balanced", (0.875, 0.915)), ("thorough", (0.89, 0.93))]
)
def test_recall_in_everyday_photos(data, preset, floors):
    figures = evaluate(data / "wild/labels.csv", data / "wild/images", "--preset", preset, *WILD)
    assert figures["recall@0.1"] >= floors[0]
    assert figures["recall@1"] >= floors[1]


def test_average_precision_in_everyday_photos(data):
    figures = evaluate(data / "wild/official.csv", data / "wild/images")
    assert figures["ap_easy"] >= 0.91
    assert figures["ap_medium"] >= 0.89
    assert figures["ap_hard"] >= 0.65


def test_landmarks_are_near_their_labels(data):
    """A photo's error is the mean distance of the five points from their labels, over the distance between the eyes."""
    _, *rows = csv.reader((data / "landmarks/labels.csv").read_text().splitlines())
    records = detect(*(data / "landmarks/images" / row[0] for row in rows))
    errors = []
    for row, record in zip(rows, records, strict=True):
        labelled = np.array(row[1:], float).reshape(5, 2)
        eye_distance = np.linalg.norm(labelled[1] - labelled[0])
        distances = [np.linalg.norm(face["landmarks"] - labelled, axis=1).mean() for face in record["faces"]]
        errors.append(min(distances, default=np.inf) / eye_distance)
    assert np.median(errors) <= 0.059


def test_clutter_and_further_angles_cost_no_face(data):
    photos = sorted((data / "wild/images").iterdir())[::25] + list(data.glob("wild/images/20_Family_Group*_20_101.jpg"))
    usual = detect(*photos)
    for options in (["--angles", "all"], ["--min-size", 14]):
        for less, more in zip(usual, detect(*photos, *options), strict=True):
            clear = [face for face in less["faces"] if face["score"] > 4 and face["w"] > 17]  # --min-size drops some.
            assert all(hard_cases.is_among(face, more["faces"]) for face in clear), (options, less["source"])
    assert sum(len(record["faces"]) for record in usual) > 30


def test_groups_of_people_are_found_alike(data, tmp_path):
    recalls = hard_cases.groups(hard_cases.Detector(PROGRAM, []), data, tmp_path).values()
    assert len(recalls) == 9
    assert max(recalls) - min(recalls) <= 0.02
    assert min(recalls) > 0.975


@pytest.mark.parametrize("preset", ["balanced", "thorough"])
def test_dark_and_shaded_faces_are_kept(data, tmp_path, preset):
    kept = hard_cases.darkness(hard_cases.Detector(PROGRAM, ["--preset", preset]), data, tmp_path)
    assert kept["kept in a dark photo"] >= 0.97
    assert kept["kept in a shaded face"] >= 0.97


def test_the_cascade_alone_keeps_dark_faces(data, tmp_path):
    kept = hard_cases.darkness(hard_cases.Detector(PROGRAM, ["--no-verify"]), data, tmp_path)
    assert kept["kept in a dark photo"] >= 0.45


def test_hands_are_not_faces(data):
    assert max(hard_cases.hands(hard_cases.Detector(PROGRAM, []), data).values()) <= 0.02


@pytest.mark.parametrize("name", ["book.mkv", "sorry.mkv", "foreman.avi", "carphone_pristine.mp4"])
def test_a_face_keeps_one_id_through_a_clip(data, name):
    frames = detect(data / "video" / name)
    assert sum(1 in [face["id"] for face in frame["faces"]] for frame in frames) >= 0.95 * len(frames)
