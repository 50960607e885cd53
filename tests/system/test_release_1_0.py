"""What release 1.0 stored still opens. tests/releases/README.md says what the files are."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from helpers import ROOT, pixels, rankface
from PIL import Image

RELEASE = ROOT / "tests/releases/1.0"
CLASSIFIER = ["--classifier", "classifier.xml", "--min-size", 30]


@pytest.fixture(autouse=True)
def release_files(own_folders):
    shutil.copytree(RELEASE, ".", dirs_exist_ok=True)


def test_its_classifier_gives_the_same_records():
    assert rankface("detect", "face.png", *CLASSIFIER).out == Path("detect.jsonl").read_text()
    assert rankface("detect", "face.png", *CLASSIFIER, "--format", "csv").out == Path("detect.csv").read_text()
    figures = json.loads(rankface("eval", "labels.csv", ".", *CLASSIFIER, "--json").out)
    assert json.loads(Path("eval.json").read_text()).items() <= figures.items()


def test_its_checkpoint_is_resumed_and_ends_in_the_same_classifier():
    recipe = ["--window=10x10", "--blocks=1x1,2x2", "--positives=400", "--negatives=400", "--threshold=0", "--stages=6"]
    command = ["train", "--faces", "crops", "--backgrounds", "backgrounds", *recipe]
    shutil.copy("unfinished.xml.checkpoint", "jpeg.xml.checkpoint")
    said = rankface(*command, "-o", "unfinished.xml").err
    assert "resuming after stage 1" in said
    assert "cannot be compared" not in said
    assert Path("unfinished.xml").read_text() == Path("classifier.xml").read_text()
    # Release 1.0 decoded JPEGs a little differently. So for its checkpoints, other pixels are only a warning.
    Image.open("crops/0.png").save("crops/0.png", "JPEG")
    assert "cannot be compared" in rankface(*command, "-o", "jpeg.xml").err


def test_its_script_and_its_rle_file_give_the_same():
    rankface("filter", "face.png", "--script", "script.ppl", "-o", "now.png")
    assert np.abs(pixels("now.png") - pixels("scripted.png")).max() <= 1
    rankface("filter", "stages.rle", "-o", "now.npy")
    assert Path("now.npy").read_bytes() == Path("stages.npy").read_bytes()
