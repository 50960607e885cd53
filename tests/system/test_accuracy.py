import csv
import json
import tarfile
from collections import defaultdict
from pathlib import Path

import pytest
from helpers import detect, rankface, run


def evaluate(data, *options):
    return json.loads(
        rankface("eval", data / "fddb/labels.txt", data / "fddb/images", "--json", "--backend", "cpu", *options).out
    )


@pytest.mark.parametrize(
    ("options", "least"),
    [(["--preset", "fast"], 0.855), ([], 0.89), (["--preset", "thorough"], 0.905), (["--no-verify"], 0.79)],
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
        found = rankface("detect", data / "fddb/images", "--threshold=-inf", *options).stdout
        scored = json.loads(
            run("/usr/bin/python3", data.parent / "tools/fddb_score.py", data / "fddb/labels.txt", input=found).out
        )
        assert {key: figures[key] for key in scored} == scored


def test_groups_of_people_are_found_alike(data):
    with tarfile.open(data / "train/faces-check.tar.gz") as archive:
        archive.extractall()
    found = {Path(record["source"]).name: bool(record["faces"]) for record in detect("faces-check")}
    groups = defaultdict(list)
    for row in csv.DictReader(Path("faces-check/groups.csv").read_text().splitlines()):
        for label in (row["gender"], row["race"]):
            groups[label].append(found[row["file"]])
    recalls = [sum(hits) / len(hits) for hits in groups.values()]
    assert len(recalls) == 9 and max(recalls) - min(recalls) <= 0.05 and min(recalls) > 0.85


@pytest.mark.parametrize("name", ["book.mkv", "sorry.mkv", "foreman.avi", "carphone_pristine.mp4"])
def test_a_face_keeps_one_id_through_a_clip(data, name):
    frames = detect(data / "video" / name)
    assert sum(1 in [face["id"] for face in frame["faces"]] for frame in frames) >= 0.95 * len(frames)
