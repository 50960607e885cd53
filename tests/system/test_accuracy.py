"""Floors under what the model finds. Each is just below the measured figure."""

import json
import sys
from pathlib import Path

import pytest
from helpers import PROGRAM, ROOT, detect, rankface, run

sys.path.insert(0, str(ROOT / "tools/evaluation"))
import hard_cases  # noqa: E402

pytestmark = pytest.mark.second_tier

WILD = ["--ignore-below", 24, "--overlap", 0.4]


def scored(data, script, *arguments, found):
    return json.loads(run("/usr/bin/python3", data.parent / "tools" / script, *arguments, input=found.stdout).out)


def evaluate(data, *options):
    return json.loads(
        rankface("eval", data / "fddb/labels.txt", data / "fddb/images", "--json", "--backend", "cpu", *options).out
    )


@pytest.mark.parametrize(
    ("options", "least"),
    [(["--preset", "fast"], 0.916), ([], 0.933), (["--preset", "thorough"], 0.939), (["--no-verify"], 0.79)],
)
def test_recall_on_fddb(data, options, least):
    figures = evaluate(data, *options)
    assert figures["recall@0.1"] >= least
    assert figures["false_at_threshold"] <= 0.1 * figures["images"]
    assert "<polyline" in Path("recall.svg").read_text()


@pytest.mark.parametrize("precision", [8, 16])
def test_a_cascade_from_brno_and_agreement_with_the_scoring_script(data, precision):
    options = ["--classifier", data / "classifiers/faces-lrd.xml", "--precision", precision]
    figures = evaluate(data, *options)
    assert figures["recall@0.1"] >= 0.74
    if precision == 8:
        found = rankface("detect", data / "fddb/images", "--threshold=-inf", *options)
        theirs = scored(data, "fddb_score.py", data / "fddb/labels.txt", found=found)
        assert {key: figures[key] for key in theirs} == theirs


@pytest.mark.parametrize(
    ("preset", "floors"), [("fast", (0.82, 0.838)), ("balanced", (0.845, 0.885)), ("thorough", (0.86, 0.91))]
)
def test_recall_in_everyday_photos(data, preset, floors):
    figures = json.loads(
        rankface("eval", data / "wild/labels.csv", data / "wild/images", "--json", "--preset", preset, *WILD).out
    )
    assert figures["recall@0.1"] >= floors[0]
    assert figures["recall@1"] >= floors[1]
    if preset == "fast":
        found = rankface("detect", data / "wild/images", "--threshold=-inf", "--preset", preset)
        theirs = scored(data, "wild_score.py", data / "wild/labels.csv", found=found)
        assert [figures[key] for key in ("recall@0.1", "recall@1", "false_all", "faces")] == [
            theirs[key] for key in ("recall@0.1", "recall@1.0", "false_all", "faces")
        ]


def test_landmarks_are_near_their_labels(data):
    found = rankface("detect", data / "landmarks/images")
    assert scored(data, "landmark_score.py", data / "landmarks/labels.csv", found=found)["median_error"] <= 0.063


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
    assert kept["kept in a shaded face"] >= 0.96


def test_hands_are_not_faces(data):
    assert max(hard_cases.hands(hard_cases.Detector(PROGRAM, []), data).values()) <= 0.02


@pytest.mark.parametrize("name", ["book.mkv", "sorry.mkv", "foreman.avi", "carphone_pristine.mp4"])
def test_a_face_keeps_one_id_through_a_clip(data, name):
    frames = detect(data / "video" / name)
    assert sum(1 in [face["id"] for face in frame["faces"]] for frame in frames) >= 0.95 * len(frames)
