"""Measures a detector on the photos that nothing is trained on, against the ensemble's labels."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np
from boxes import sides
from dense_detector import DenseDetector
from labelled_photos import LabelledPhoto
from photo_files import read_photo
from scoring import Truth, count_faces, recalls
from tile_harms import in_grey

RATES = (0.01, 0.1)
LEAST_IOU = 0.4
SMALLEST_FACES = (24, 12)
DARK_GAIN = 0.07
DARK_NOISE = 1.0  # A standard deviation, in grey levels.
TINT = (0.35, 0.7, 1.0)  # The gains of blue, green and red under a sodium lamp, roughly.


def darkened(picture: np.ndarray) -> np.ndarray:
    noise = np.random.default_rng(0).normal(0, DARK_NOISE, picture.shape)
    return (picture * DARK_GAIN + noise).round().clip(0, 255).astype(np.uint8)


LIGHTS: dict[str, Callable[[np.ndarray], np.ndarray]] = {
    "colour": lambda picture: picture,
    "grey": in_grey,
    "tinted": lambda picture: (picture * TINT).astype(np.uint8),
    "dark": darkened,
}


def truth_of(photo: LabelledPhoto, smallest: int) -> Truth:
    """Only sure faces count, and doubtful ones are ignored."""
    boxes = photo.boxes[photo.boxes[:, 4] > 0]
    return Truth(boxes[:, :4], counted=(boxes[:, 4] == 1) & (sides(boxes) >= smallest))


def print_recalls(detector: DenseDetector, photos: list[LabelledPhoto], light: str, scale: float) -> None:
    found = [detector.detect(LIGHTS[light](read_photo(photo.file)), scale) for photo in photos]
    for smallest in SMALLEST_FACES:
        truths = [truth_of(photo, smallest) for photo in photos]
        figures = zip(recalls(found, truths, RATES, LEAST_IOU), RATES, strict=True)
        report = ", ".join(f"{recall:.3f} at {rate}" for recall, rate in figures)
        print(f"{light}, {count_faces(truths)} faces from {smallest} px in {len(photos)} photos: {report}", flush=True)
