"""The photos with the ensemble's labels. Each is decoded when it is needed, since all would not fit in memory."""

from __future__ import annotations

import argparse
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from label_tables import NO_BOXES, read_table, table_file
from labels import COLLECTIONS, Collection
from photo_files import photo_files

LABELS = Path(__file__).resolve().parents[1] / "labels"
# Between these scores of the ensemble, the chance that a box shows a face rises from 0 to 1.
DOUBTFUL_SCORES = (0.32, 0.68)
# The middling boxes of coco are mostly pets and food, and none of its own labels are at hand to refute them.
STRICTER_SCORES = {"coco": (0.5, 0.72)}


@dataclass(frozen=True)
class LabelledPhoto:
    file: Path
    collection: Collection
    boxes: np.ndarray  # Squares, each with the chance that it shows a face. Those with none are hard negatives.
    scores: np.ndarray  # The ensemble's own score for each box.


def add_photo_arguments(step: argparse.ArgumentParser) -> None:
    """Those that `read_photos` takes."""
    step.add_argument("--photos", type=Path, required=True)
    step.add_argument("--labels", type=Path, default=LABELS)


def read_photos(photos: Path, labels: Path) -> list[LabelledPhoto]:
    """Those of each collection that has both a folder and a table."""
    found = []
    for collection in COLLECTIONS:
        if not table_file(labels, collection.name).exists():
            continue
        table = read_table(table_file(labels, collection.name))
        doubtful_scores = STRICTER_SCORES.get(collection.name, DOUBTFUL_SCORES)
        for file in photo_files(photos, collection.name):
            boxes = table.get(file.name, NO_BOXES)
            scores = boxes[:, 4].copy()
            boxes[:, 4] = np.interp(scores, doubtful_scores, (0, 1))
            found.append(LabelledPhoto(file, collection, boxes, scores))
    if not found:
        raise SystemExit(f"{photos}: it has no folder of a collection that {labels} has a table for")
    return found
