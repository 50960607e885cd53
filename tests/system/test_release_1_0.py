"""What release 1.0 took and gave still works. tests/releases/1.0/README.md says what the files are."""

import json
import re
import shutil
from pathlib import Path

import numpy as np
import pytest
from helpers import ROOT, pixels, rankface

RELEASE = ROOT / "tests/releases/1.0"
CLASSIFIER = ["--classifier", "classifier.xml", "--min-size", 30]


@pytest.fixture(autouse=True)
def release_files(own_folders):
    shutil.copytree(RELEASE, ".", dirs_exist_ok=True)


@pytest.mark.parametrize("line", (RELEASE / "flags.txt").read_text().splitlines(), ids=lambda line: line.split()[0])
def test_every_flag_is_still_there(line):
    command, *flags = line.split()
    assert set(flags) <= set(re.findall(r"(?<![\w-])--?[a-z][\w-]*", rankface(command, "--help").out))


def test_its_classifier_gives_the_same_records():
    assert rankface("detect", "face.png", *CLASSIFIER).out == Path("detect.jsonl").read_text()
    assert rankface("detect", "face.png", *CLASSIFIER, "--format", "csv").out == Path("detect.csv").read_text()
    figures = json.loads(rankface("eval", "labels.csv", ".", *CLASSIFIER, "--json").out)
    assert json.loads(Path("eval.json").read_text()).items() <= figures.items()


def test_bench_and_validate_keep_their_fields():
    fields = json.loads(Path("fields.json").read_text())
    timing = json.loads(rankface("bench", "face.png", "--json", "--seconds", 0, "--backend", "cpu").out)
    assert set(fields["bench"]) <= set(timing)
    report = json.loads(rankface("validate", "face.png", "--classifier", "classifier.xml", "--json").out)
    names = {section["title"]: set(section["facts"]).union(*section["rows"]) for section in report["sections"]}
    assert {title: set(old) - names[title] for title, old in fields["validate"].items()} == dict.fromkeys(
        fields["validate"], set()
    )


def test_its_checkpoint_is_resumed_and_ends_in_the_same_classifier():
    recipe = [
        "--window",
        "10x10",
        "--blocks",
        "1x1,2x2",
        "--positives",
        "400",
        "--negatives",
        "400",
        "--threshold",
        "0",
        "--stages",
        "6",
    ]
    result = rankface("train", "--faces", "crops", "--backgrounds", "backgrounds", *recipe, "-o", "unfinished.xml")
    assert "resuming after stage 1" in result.err
    assert Path("unfinished.xml").read_text() == Path("classifier.xml").read_text()


def test_its_script_and_its_rle_file_give_the_same():
    rankface("filter", "face.png", "--script", "script.ppl", "-o", "now.png")
    assert np.abs(pixels("now.png") - pixels("scripted.png")).max() <= 1
    rankface("filter", "stages.rle", "-o", "now.npy")
    assert Path("now.npy").read_bytes() == Path("stages.npy").read_bytes()
