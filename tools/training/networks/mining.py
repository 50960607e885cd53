"""Mines hard negatives: windows without a face that a step of the detector takes for one.

A file of negatives has a row for each: the window, the chance that the step gave it of being a face, and its angle.
"""

from __future__ import annotations

import json
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from photos import Photos

Found = tuple[int, np.ndarray]  # A photo's number, and rows of centre x, centre y, side, belief and angle.

PROPOSERS = {  # Each is more lenient than in any preset.
    "pyramid": {"facePixels": 14, "dropBelow": -2.2},
    "cascade": {"stages": 96, "levels": 2, "strictness": 3, "leniency": 0.6, "smallestFace": 64},
}
FIELDS = ("x", "y", "w", "h", "score", "angle")
UNKNOWN_BELIEF = 0.02


@dataclass(frozen=True)
class Search:
    program: Path
    model: Path  # It gives the tone curve and the proposers.
    proposer: str  # One of PROPOSERS.
    refiner: Path | None  # A network that corrects and scores the proposals.
    threshold: float  # The least that a window must score in the end.
    smallest: int
    angles: str


def negatives_among(photos: Photos, found: Iterable[Found]) -> np.ndarray:
    kept = [np.insert(rows[photos.is_background(photo, rows[:, :3])], 0, photo, 1) for photo, rows in found]
    return np.concatenate(kept).astype(np.float32)


def unjudged(centres: np.ndarray, sides: np.ndarray) -> np.ndarray:
    return np.column_stack([centres, sides, np.full(len(sides), UNKNOWN_BELIEF), np.zeros(len(sides))])


def at_random(photos: Photos, numbers: np.ndarray, random: np.random.Generator) -> Iterator[Found]:
    for photo in numbers:
        size = photos.sizes[photo]
        sides = np.exp(random.uniform(np.log(12), np.log(max(13, size.min() / 2)), 8))
        yield photo, unjudged(random.random((8, 2)) * size, sides)


def beside_faces(photos: Photos, random: np.random.Generator) -> Iterator[Found]:
    """Windows on ears, hair, necks, parts of faces and whole busts. A tracker tends to drift to those."""
    for photo, x, y, side in photos.faces[photos.face_chances(smallest=24) > 0]:
        centres = [x, y + 0.2 * side] + random.normal(0, 0.55 * side, (4, 2))
        yield int(photo), unjudged(centres, side * np.exp(random.uniform(-1.2, 1.3, 4)))


def model_for(search: Search) -> str:
    """The JSON of a model that runs just the search's proposer and refiner."""
    verifier = json.loads(search.model.read_text(encoding="utf-8"))["verifier"]
    folder = search.model.resolve().parent
    cascade = str(folder / verifier["proposals"])
    preset = {
        "smallestFace": search.smallest,
        "proposers": [{search.proposer: PROPOSERS[search.proposer]}],
        "steps": [{"network": "refiner"}] if search.refiner else [],
        "threshold": 0,
    }
    model = {
        "format": "rankface model",
        "version": 3,
        "name": "mining",
        "cascade": cascade,
        "verifier": {
            "toneCurve": verifier["toneCurve"],
            "proposals": cascade,
            "pyramid": str(folder / verifier["pyramid"]),
            "networks": {"refiner": str(search.refiner.resolve())} if search.refiner else {},
            "presets": dict.fromkeys(("fast", "balanced", "thorough"), preset),
        },
    }
    return json.dumps(model)


def by_detector(photos: Photos, numbers: np.ndarray, search: Search) -> Iterator[Found]:
    number_of = {str(photos.files[photo]): photo for photo in numbers}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "model.json").write_text(model_for(search), encoding="utf-8")
        command = [str(search.program), "detect", "--model", folder, "--files-from=-"]
        command += [f"--threshold={search.threshold}", "--backend=cpu", "--threads=1"]
        command += [f"--angles={search.angles}"]
        records = subprocess.run(command, input="\n".join(number_of), stdout=subprocess.PIPE, text=True, check=True)
    for record in map(json.loads, records.stdout.splitlines()):
        faces = np.reshape([[face[key] for key in FIELDS] for face in record["faces"]], (-1, len(FIELDS)))
        centres = faces[:, :2] + faces[:, 2:4] / 2
        sides = faces[:, 2:4].max(1)
        beliefs = 1 / (1 + np.exp(-faces[:, 4]))
        yield number_of[record["source"]], np.column_stack([centres, sides, beliefs, np.radians(faces[:, 5])])
