"""Reads the labels of the training photos, and decides which boxes are faces and which are too doubtful to use.

A box here is a square, given as the x and y of its centre and its side. It runs from brow to chin.
"""

from __future__ import annotations

import csv
import re
from collections import defaultdict
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from xml.etree import ElementTree

import numpy as np

Square = tuple[float, float, float]

# YuNet's box runs from hairline to chin. The centre of rankface's square lies lower, by this share of its side.
CENTRE_DROP = 0.04
SAME_FACE_IOU = 0.3
BEYOND_DOUBT = 0.22  # If the first teacher's score exceeds the sure score by this, the second one's is ignored.
REFUTED_SCORE = 0.2
PET_FREE_SCORE = 0.7  # In a collection with a higher sure score than this, middling boxes are mostly animals.
SMALLEST_TO_REFUTE = 20  # The second teacher misses many smaller faces.
ANIMALS = {"bird", "cat", "cow", "dog", "horse", "sheep"}
PEOPLE = re.compile(
    r"\b(m[ae]n|wom[ae]n|boy|girl|person|people|child|children|kid|baby|toddler|lady|guy|owner|trainer|someone|couple"
    r"|family|crowd|spectator|adult|human|handler|hiker|runner|jogger|officer|teenager)s?\b",
    re.IGNORECASE,
)


class Kind(Enum):
    FACE = auto()
    DOUBTFUL = auto()
    BACKGROUND = auto()


@dataclass(frozen=True)
class Collection:
    name: str
    share: float  # Of the faces in a training batch.
    sure_score: float = 0.6  # A box to which the teachers give a lower mean score is neither a face nor background.
    # A box by the authors is doubtful if the teachers score it lower. It is badly framed, or hardly shows a face.
    confirmed_score: float = 0
    upright: bool = False  # Its pictures are aligned crops of one face.
    halvings: int = 0  # Its pictures are larger than any network needs.


COLLECTIONS = (
    Collection("eyecrowd", 0.10, confirmed_score=0.35),
    Collection("voc", 0.06),
    Collection("osie", 0.012),
    Collection("masks", 0.04),
    Collection("lsp", 0.04, sure_score=0.65),
    # These two are full of pets, which the teachers take for people at middling scores.
    Collection("flickr8k", 0.06, sure_score=0.72),
    Collection("coco", 0.013, sure_score=0.77),
    Collection("mtfl", 0.04),
    Collection("fairface", 0.11, upright=True, halvings=1),
    Collection("sports", 0.25),
    Collection("scut-b", 0.09),
    Collection("shanghai-b", 0.05),
    Collection("hardhat", 0.075),
    Collection("openimages-person", 0.035),
    Collection("smoking", 0.025),
    Collection("scenes", 0),
)


@dataclass
class Label:
    square: Square
    score: float = 0  # The first teacher's, or 0 where only the authors have a box.
    by_authors: bool = False
    from_behind: bool = False  # The authors say that the head shows no face.
    points: list[float] = field(default_factory=list)  # Five, if the authors have placed them.

    def kind(self, second_score: float, collection: Collection) -> Kind:
        mean = (self.score + second_score) / 2
        if self.by_authors and not self.from_behind:
            return Kind.FACE if mean >= collection.confirmed_score else Kind.DOUBTFUL
        if mean >= collection.sure_score or self.score >= collection.sure_score + BEYOND_DOUBT:
            return Kind.FACE
        refuted = mean < REFUTED_SCORE and self.square[2] >= SMALLEST_TO_REFUTE and not self.by_authors
        return Kind.BACKGROUND if refuted else Kind.DOUBTFUL

    def belief(self, second_score: float, collection: Collection) -> float:
        """The chance that a doubtful box shows a face, or NaN where the teachers cannot be asked.

        The curve is a rough fit to contact sheets of such boxes, sorted by the two scores.
        """
        if self.by_authors or collection.sure_score > PET_FREE_SCORE:
            return float("nan")
        return float(1 / (1 + np.exp(6 * (collection.sure_score + 0.06 - self.score) - 2.4 * second_score)))


def square_of(row: dict[str, str]) -> Square:
    """The labels run from hairline to chin and are taller than wide."""
    x, y, width, height = (float(row[key]) for key in "xywh")
    side = float(np.sqrt(width * height))
    return x + width / 2, y + height / 2 + CENTRE_DROP * side, side


def ious(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Intersection over union of each square of `first` (rows) with each of `second` (columns)."""
    a = np.reshape(first, (-1, 1, 3))
    b = np.reshape(second, (1, -1, 3))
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


def things_in_voc(photos: Path) -> dict[str, set[str | None]]:
    """By the name of each photo, the kinds of thing that PASCAL VOC's own labels find in it."""
    return {
        f"{file.stem}.jpg": {name.text for name in ElementTree.parse(file).iterfind("object/name")}
        for file in sorted((photos / "voc-annotations").glob("*.xml"))
    }


def photos_of_animals(collection: Collection, photos: Path) -> set[str]:
    """The names of those that show an animal and no person, by the collection's own boxes or captions."""
    if collection.name == "voc":
        things = things_in_voc(photos)
        return {name for name, shown in things.items() if shown & ANIMALS and "person" not in shown}
    captions: dict[str, str] = defaultdict(str)
    if collection.name == "flickr8k":
        for line in (photos / "flickr8k-captions.txt").read_text(encoding="utf-8").splitlines():
            name, caption, verdict = line.split("\t")
            if verdict == "match":
                captions[name] += f" {caption}"
    return {name for name, text in captions.items() if "dog" in text and not PEOPLE.search(text)}


def merged(guesses: list[dict[str, str]], authors: list[dict[str, str]]) -> list[Label]:
    """The authors decide what is a face. The first teacher's box is preferred, as it frames all sets alike."""
    labels = [Label(square_of(row), float(row["score"])) for row in guesses]
    for row in authors:
        unclaimed = [label for label in labels if not label.by_authors]
        squares = np.reshape([label.square for label in unclaimed], (-1, 3))
        if "eye1_x" in row:
            points = [float(value) for key, value in row.items() if key != "image"]
            apart = np.abs(squares[:, :2] - np.reshape(points, (5, 2)).mean(0)).sum(1) / squares[:, 2]
            if apart.size and apart.min() < 0.4:
                unclaimed[int(apart.argmin())].points = points
            continue
        matches = ious(np.array(square_of(row)), squares)[0]
        if matches.size and matches.max() > SAME_FACE_IOU:
            label = unclaimed[int(matches.argmax())]
        else:
            label = Label(square_of(row))
            labels.append(label)
        label.by_authors = True
        label.from_behind = row.get("view") == "back"
    return labels


def read_labels(collection: Collection, folder: Path, voc_annotations: Path) -> dict[str, list[Label]]:
    """By file name. A photo without any box is left out."""
    guesses = rows_by_photo(folder / f"{collection.name}.model.csv")
    authors = rows_by_photo(folder / f"{collection.name}.authors.csv")
    if collection.name == "voc":
        for name, rows in guesses.items():
            annotation = (voc_annotations / name).with_suffix(".xml")
            rows[:] = [row for row in rows if could_be_human(square_of(row), annotation)]
    return {name: merged(guesses[name], authors[name]) for name in {*guesses, *authors}}
