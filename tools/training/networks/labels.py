"""Reads the labels of the training photos, and decides which boxes are faces and which are too doubtful to use.

A box here is a square, given as the x and y of its centre and its side. It runs from brow to chin.
"""

from __future__ import annotations

import csv
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree

import numpy as np

Square = tuple[float, float, float]

SAME_FACE_OVERLAP = 0.3
ANIMALS = {"bird", "cat", "cow", "dog", "horse", "sheep"}


@dataclass(frozen=True)
class Collection:
    name: str
    share: float  # Of the faces in a training batch.
    sure_score: float = 0.65  # A model-labelled box with a lower score is neither a face nor background.
    # An authors' box that the model scores lower is doubtful too, being ill framed or showing next to no face.
    confirmed_score: float = 0
    upright: bool = False  # Its faces were aligned, so their angle is known to be 0.
    halvings: int = 0  # Its pictures are larger than any network needs.


COLLECTIONS = (
    Collection("eyecrowd", 0.21, confirmed_score=0.5),
    Collection("voc", 0.16),
    Collection("osie", 0.03),
    Collection("masks", 0.10),
    Collection("lsp", 0.08, sure_score=0.7),
    # These two are full of pets, which the labelling model takes for people at middling scores.
    Collection("flickr8k", 0.14, sure_score=0.75),
    Collection("coco", 0.03, sure_score=0.8),
    Collection("mtfl", 0.08),
    Collection("fairface", 0.17, upright=True, halvings=1),
)


@dataclass
class PhotoLabels:
    faces: list[Square] = field(default_factory=list)
    doubtful: list[Square] = field(default_factory=list)
    landmarks: list[float] = field(default_factory=list)  # Five points of one of the faces, or none.


def square_of(row: dict[str, str]) -> Square:
    """The labels run from hairline to chin and are taller than wide."""
    x, y, width, height = (float(row[key]) for key in "xywh")
    side = float(np.sqrt(width * height))
    return x + width / 2, y + height / 2 + 0.04 * side, side


def overlaps(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Intersection over union of each square of `first` (rows) with each of `second` (columns)."""
    a, b = np.reshape(first, (-1, 1, 3)), np.reshape(second, (1, -1, 3))
    reach = (a[..., 2:] + b[..., 2:]) / 2 - np.abs(a[..., :2] - b[..., :2])
    shared = np.clip(reach, 0, np.minimum(a[..., 2:], b[..., 2:])).prod(2)
    return shared / (a[..., 2] ** 2 + b[..., 2] ** 2 - shared)


def rows_by_photo(file: Path) -> dict[str, list[dict[str, str]]]:
    rows = defaultdict(list)
    if file.exists():
        with file.open(encoding="utf-8", newline="") as lines:
            for row in csv.DictReader(lines):
                rows[row["image"]].append(row)
    return rows


def could_be_human(box: Square, annotation: Path) -> bool:
    """False for a box that PASCAL VOC's own labels place on an animal and on no person."""
    around = set()
    for thing in ElementTree.parse(annotation).getroot().findall("object"):
        left, top, right, bottom = (
            float(thing.findtext(f"bndbox/{edge}", "0")) for edge in ("xmin", "ymin", "xmax", "ymax")
        )
        if left <= box[0] <= right and top <= box[1] <= bottom:
            around.add(thing.findtext("name"))
    return "person" in around or not around & ANIMALS


def merged(guesses: list[dict[str, str]], authors: list[dict[str, str]], collection: Collection) -> PhotoLabels:
    """The authors say what is a face. The model frames it where it can, since it frames all sets alike."""
    labels = PhotoLabels()
    unclaimed = [(square_of(row), float(row["score"])) for row in guesses]
    for row in authors:
        if "eye1_x" in row:
            labels.landmarks = [float(value) for key, value in row.items() if key != "image"]
            continue
        box = square_of(row)
        shared = overlaps(np.array(box), np.array([guess for guess, _ in unclaimed]))[0]
        score = 0.0
        if shared.size and shared.max() > SAME_FACE_OVERLAP:
            box, score = unclaimed.pop(int(shared.argmax()))
        needed = collection.sure_score if row.get("view") == "back" else collection.confirmed_score
        (labels.faces if score >= needed else labels.doubtful).append(box)
    for box, score in unclaimed:
        (labels.faces if score >= collection.sure_score else labels.doubtful).append(box)
    return labels


def read_labels(collection: Collection, folder: Path, voc_annotations: Path) -> dict[str, PhotoLabels]:
    """By file name. A photo without any box is left out."""
    guesses = rows_by_photo(folder / f"{collection.name}.model.csv")
    authors = rows_by_photo(folder / f"{collection.name}.authors.csv")
    if collection.name == "voc":
        for name, rows in guesses.items():
            annotation = (voc_annotations / name).with_suffix(".xml")
            rows[:] = [row for row in rows if could_be_human(square_of(row), annotation)]
    return {name: merged(guesses[name], authors[name], collection) for name in {*guesses, *authors}}
