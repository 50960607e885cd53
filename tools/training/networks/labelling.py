"""Labels the training photos with an ensemble of detectors, and corrects it by what the collections' authors know."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from boxes import around, centres, iou, sides
from fusion import fused
from label_tables import Table, table_file, write_table
from labels import (
    COLLECTIONS,
    SAME_FACE_IOU,
    Collection,
    could_be_human,
    photos_of_animals,
    rows_by_photo,
    square_of,
)
from photo_files import photo_files, photo_size
from voters import AtHalfSize, Voter
from votes import cached_votes

PORTRAITS = {"fairface", "mtfl"}  # Their faces are so large that half the size shows them as well.
LEAST_SCORE = 0.25  # A box that scores less is left out, and so is background.
CONFIRMED_SCORE = 0.8  # The least for a box that is known to show a face.
REFUTED_SCORE = 0.0  # For one that is known to show none. It stays in the table as a hard negative.
LEAST_CROP_IOU = 0.3  # Between an aligned crop and the box of its own face.


def confirm(boxes: np.ndarray, face: np.ndarray, least_iou: float) -> None:
    """Raises the score of the best box on a known face."""
    matches = np.flatnonzero(iou(face, boxes) > least_iou)
    if len(matches):
        best = matches[boxes[matches, 4].argmax()]
        boxes[best, 4] = max(boxes[best, 4], CONFIRMED_SCORE)


def confirm_by_authors(table: Table, file: Path) -> None:
    for name, rows in rows_by_photo(file).items():
        for row in rows:
            if name in table and "w" in row and row.get("view") != "back":
                x, y, side = square_of(row)
                confirm(table[name], around(np.array([x, y]), np.array(side)), SAME_FACE_IOU)


def confirm_crops(table: Table, files: list[Path]) -> None:
    """An aligned crop shows a face, whatever the detectors think.

    They doubt more dark faces than light ones, and a network that learns those doubts is less fair.
    """
    for file in files:
        confirm(table[file.name], np.array([0, 0, *photo_size(file)]), LEAST_CROP_IOU)


def refute_animals(table: Table, collection: Collection, photos: Path) -> None:
    for name in photos_of_animals(collection, photos) & table.keys():
        table[name][:, 4] = REFUTED_SCORE
    if collection.name != "voc":
        return
    for name, boxes in table.items():
        annotation = (photos / "voc-annotations" / name).with_suffix(".xml")
        for box in boxes:
            x, y = centres(box)
            if not could_be_human((x, y, float(sides(box))), annotation):
                box[4] = REFUTED_SCORE


def voted_table(collection: Collection, files: list[Path], voters: Mapping[str, Voter], cache: Path) -> Table:
    if collection.name in PORTRAITS:
        voters = {name: AtHalfSize(voter) for name, voter in voters.items()}
    votes = [cached_votes(voter, files, cache / f"{collection.name}.{name}.npz") for name, voter in voters.items()]
    table = {}
    for file, *found in zip(files, *votes, strict=True):
        side = max(photo_size(file))
        table[file.name] = fused(found, [voter.smallest_face(side) for voter in voters.values()])
    return table


def label(photos: Path, authors: Path, voters: Mapping[str, Voter], cache: Path, output: Path) -> None:
    """Writes the tables that `output` lacks, those of the collections with the largest shares first."""
    cache.mkdir(parents=True, exist_ok=True)
    output.mkdir(parents=True, exist_ok=True)
    for collection in sorted(COLLECTIONS, key=lambda each: -each.share):
        files = photo_files(photos, collection.name)
        if not files or table_file(output, collection.name).exists():
            continue
        table = voted_table(collection, files, voters, cache)
        confirm_by_authors(table, authors / f"{collection.name}.authors.csv")
        if collection.upright:
            confirm_crops(table, files)
        table = {name: boxes[boxes[:, 4] >= LEAST_SCORE] for name, boxes in table.items()}
        refute_animals(table, collection, photos)
        write_table(table, table_file(output, collection.name))
