"""Collects negatives: windows without a face that a step of the detector takes for one.

A file of negatives has a row for each: the window, and the chance that the step gave it of being a face.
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

Found = tuple[int, np.ndarray]  # A photo's number, and rows of centre x, centre y, side and belief.

STEPS = ("proposals", "screen", "refiner")
PARTS = ("proposals", "proposer", "screen", "refiner")
UNKNOWN_BELIEF = 0.02


@dataclass(frozen=True)
class Search:
    program: Path
    model: Path
    preset: str
    last_step: str  # One of STEPS.
    threshold: float  # On the score of that step.
    smallest: int


def negatives_among(photos: Photos, found: Iterable[Found]) -> np.ndarray:
    kept = [np.insert(rows[photos.is_background(photo, rows[:, :3])], 0, photo, 1) for photo, rows in found]
    return np.concatenate(kept).astype(np.float32)


def at_random(photos: Photos, numbers: np.ndarray, random: np.random.Generator) -> Iterator[Found]:
    for photo in numbers:
        size = photos.sizes[photo]
        sides = np.exp(random.uniform(np.log(12), np.log(max(13, size.min() / 2)), 16))
        yield photo, np.column_stack([random.random((16, 2)) * size, sides, np.full(16, UNKNOWN_BELIEF)])


def cut_short(search: Search) -> str:
    """The model's JSON, changed so that the preset reports what its last step makes of the candidates."""
    model = json.loads(search.model.read_text(encoding="utf-8"))
    verifier = model["verifier"]
    model["cascade"] = str(search.model.resolve().parent / model["cascade"])
    verifier |= {part: str(search.model.resolve().parent / verifier[part]) for part in PARTS} | {"landmarks": None}
    preset = verifier["presets"][search.preset]
    preset["screen"] &= search.last_step != "proposals"
    preset |= {"looks": preset["looks"][: search.last_step == "refiner"], "priorWeight": 0}
    if search.last_step == "proposals" and "proposer" in preset:
        preset["proposer"]["threshold"] = search.threshold
    return json.dumps(model)


def by_detector(photos: Photos, numbers: np.ndarray, search: Search) -> Iterator[Found]:
    number_of = {str(photos.files[photo]): photo for photo in numbers}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "model.json").write_text(cut_short(search), encoding="utf-8")
        command = [str(search.program), "detect", "--model", folder, "--preset", search.preset, "--files-from=-"]
        command += [f"--threshold={search.threshold}", f"--min-size={search.smallest}", "--backend=cpu", "--threads=1"]
        records = subprocess.run(command, input="\n".join(number_of), stdout=subprocess.PIPE, text=True, check=True)
    for record in map(json.loads, records.stdout.splitlines()):
        faces = np.reshape([[face[key] for key in ("x", "y", "w", "h", "score")] for face in record["faces"]], (-1, 5))
        centres, sides, beliefs = faces[:, :2] + faces[:, 2:4] / 2, faces[:, 2:4].max(1), 1 / (1 + np.exp(-faces[:, 4]))
        yield number_of[record["source"]], np.column_stack([centres, sides, beliefs])
