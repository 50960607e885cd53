"""Writes the ensemble's labels as the tables that `rankface train` and `rankface eval` take."""

from __future__ import annotations

import csv
from collections.abc import Iterable
from pathlib import Path

from labelled_photos import LabelledPhoto


def write_box_table(photos: Iterable[LabelledPhoto], least_score: float, file: Path) -> None:
    """A box counts from `least_score`. Below that it is ignored, unless it is sure not to be a face."""
    with file.open("w", encoding="utf-8", newline="") as text:
        table = csv.writer(text)
        table.writerow(["image", "x", "y", "w", "h", "ignore"])
        for photo in photos:
            name = f"{photo.collection.name}/{photo.file.name}"
            may_be_face = photo.boxes[:, 4] > 0
            if not may_be_face.any():
                table.writerow([name])
            for box, score in zip(photo.boxes[may_be_face], photo.scores[may_be_face], strict=True):
                left, top, right, bottom, _ = box
                table.writerow([name, left, top, right - left, bottom - top, int(score < least_score)])
