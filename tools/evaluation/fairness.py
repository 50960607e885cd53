#!/usr/bin/python3
"""Measures how evenly the presets find the faces of FairFace's groups: in colour, in grey, tinted and in the dark."""

from __future__ import annotations

import argparse
import csv
import sys
import tarfile
import tempfile
from collections import defaultdict
from pathlib import Path

import cv2
import numpy as np
from hard_cases import Detector

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "training/networks"))
from photos import is_set_aside  # noqa: E402
from set_aside import LIGHTS  # noqa: E402

PRESETS = ("fast", "balanced", "thorough")
CROP_SIDE = 64  # That of faces-check.

Groups = dict[Path, tuple[str, str]]  # For each picture, its authors' labels of race and gender.


def read_groups(table: Path, folder: Path) -> Groups:
    """Of the table's pictures that the folder has."""
    rows = csv.DictReader(table.read_text(encoding="utf-8").splitlines())
    groups = {folder / Path(row["file"]).name: (row["race"], row["gender"]) for row in rows}
    return {file: labels for file, labels in groups.items() if file.exists()}


def in_light(groups: Groups, light: str, work: Path) -> Groups:
    changed = {}
    for file, labels in groups.items():
        picture = cv2.resize(cv2.imread(str(file)), (CROP_SIDE, CROP_SIDE), interpolation=cv2.INTER_AREA)
        cv2.imwrite(str(work / f"{file.stem}.bmp"), LIGHTS[light](picture))
        changed[work / f"{file.stem}.bmp"] = labels
    return changed


def worst_and_gap(detect: Detector, groups: Groups) -> str:
    hits = defaultdict(list)
    for labels, faces in zip(groups.values(), detect(groups), strict=True):
        for label in labels:
            hits[label].append(bool(faces))
    shares = [np.mean(found) for found in hits.values()]
    return f"{min(shares):.3f}, {max(shares) - min(shares):.3f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("data", type=Path, help="the folder that RANKFACE_DATA names")
    parser.add_argument("photos", type=Path, help="the folder of training photos")
    parser.add_argument("groups", type=Path, help="FairFace's fairface_label_train.csv")
    parser.add_argument("--model", type=Path, help="in place of the built-in one")
    given = parser.parse_args()
    model = [f"--model={given.model}"] if given.model else []
    print("| pictures | light |", " | ".join(f"`{preset}`" for preset in PRESETS), "|\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        with tarfile.open(given.data / "train/faces-check.tar.gz") as archive:
            archive.extractall(work)
        in_grey = read_groups(work / "faces-check/groups.csv", work / "faces-check")
        crops = read_groups(given.groups, given.photos / "fairface")
        in_colour = {file: labels for file, labels in crops.items() if is_set_aside(file.name)}
        for name, groups, lights in (
            ("`faces-check`", in_grey, ("grey", "tinted", "dark")),
            (f"{len(in_colour):,} set aside", in_colour, tuple(LIGHTS)),
        ):
            for light in lights:
                changed = in_light(groups, light, work)
                detectors = (Detector(given.program, [f"--preset={preset}", *model]) for preset in PRESETS)
                print(f"| {name} | {light} |", " | ".join(worst_and_gap(each, changed) for each in detectors), "|")


if __name__ == "__main__":
    main()
