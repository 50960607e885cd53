"""The collections of training photos, and what their own labels say.

A box here is a square, given as the x and y of its centre and its side. It runs from brow to chin.
"""

from __future__ import annotations

import csv
import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

import numpy as np

Square = tuple[float, float, float]

# YuNet's box runs from hairline to chin. The centre of rankface's square lies lower, by this share of its side.
CENTRE_DROP = 0.04
SAME_FACE_IOU = 0.3
ANIMALS = {"bird", "cat", "cow", "dog", "horse", "sheep"}
PEOPLE = re.compile(
    r"\b(m[ae]n|wom[ae]n|boy|girl|person|people|child|children|kid|baby|toddler|lady|guy|owner|trainer|someone|couple"
    r"|family|crowd|spectator|adult|human|handler|hiker|runner|jogger|officer|teenager)s?\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Collection:
    name: str
    share: float  # Of the faces in a training batch.
    upright: bool = False  # Its pictures are aligned crops of one face.
    halvings: int = 0  # Its pictures are larger than any network needs.


COLLECTIONS = (
    Collection("eyecrowd", 0.10),
    Collection("voc", 0.06),
    Collection("osie", 0.012),
    Collection("masks", 0.04),
    Collection("lsp", 0.04),
    Collection("flickr8k", 0.06),
    Collection("coco", 0.013),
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
