"""Cuts a square tile out of a photo, at a random size and angle, and carries the labels along."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np
from boxes import around, centres, sides
from cells import LARGEST_FACE
from labelled_photos import LabelledPhoto
from photo_files import read_photo
from photos import OCTAVES, halved

TILE_SIDE = 128
SMALLEST_SUBJECT = 10  # A tile is cut around one box, its subject. That may be shrunk down to this side.
MOST_ENLARGEMENT = 1.8
LEAST_PHOTO_SIDE = 64  # A photo that is shrunk further leaves most of its tile empty.
ANYWHERE_CHANCE = 0.15
BORDER_CHANCE = 0.15
LEAN_CHANCE = 0.5
ROLL_DEGREES = 13  # A standard deviation.
NEGATIVE_WEIGHT = 0.15  # How often a hard negative is a tile's subject, if a sure face has 1.


@dataclass
class Tile:
    pixels: np.ndarray  # In BGR.
    boxes: np.ndarray  # As a LabelledPhoto has them. Some lie outside.


def subject_weights(boxes: np.ndarray) -> np.ndarray:
    """The labels of tiny faces are the least certain, and shrinking a large face makes a tiny one with a true label."""
    return np.minimum(sides(boxes) / 28, 1) ** 2 * np.maximum(boxes[:, 4], NEGATIVE_WEIGHT)


def log_uniform(low: float, high: float, random: np.random.Generator) -> float:
    return float(np.exp(random.uniform(np.log(min(low, high)), np.log(high))))


class TileCutter:
    def __init__(self, photo: LabelledPhoto, random: np.random.Generator) -> None:
        self._boxes = photo.boxes
        self._random = random
        self._octaves = [read_photo(photo.file)]
        self._size = np.array(self._octaves[0].shape[1::-1])
        self._least_scale = LEAST_PHOTO_SIDE / self._size.max()

    def cut(self) -> Tile:
        if len(self._boxes) and self._random.random() > ANYWHERE_CHANCE:
            scale, centre = self._view_of_a_box()
        else:
            scale, centre = self._view_of_anything()
        matrix = self._to_tile(scale, centre)
        moved = centres(self._boxes) @ matrix[:, :2].T + matrix[:, 2]
        squares = around(moved, sides(self._boxes)[:, None] * scale)
        return Tile(self._warped(matrix, scale), np.hstack([squares, self._boxes[:, 4:]]))

    def _view_of_anything(self) -> tuple[float, np.ndarray]:
        """A scale, and the point of the photo that becomes the tile's centre."""
        scale = log_uniform(TILE_SIDE / self._size.min(), MOST_ENLARGEMENT, self._random)
        return scale, self._kept_inside(self._random.random(2) * self._size, scale)

    def _view_of_a_box(self) -> tuple[float, np.ndarray]:
        random = self._random
        weights = subject_weights(self._boxes)
        box = self._boxes[random.choice(len(weights), p=weights / weights.sum())]
        side = float(sides(box))
        least = max(SMALLEST_SUBJECT / side, self._least_scale)
        scale = log_uniform(least, min(0.95 * LARGEST_FACE / side, MOST_ENLARGEMENT), random)
        offset = random.uniform(-0.5, 0.5, 2) * (TILE_SIDE / scale - side)
        centre = self._kept_inside(centres(box) + offset, scale)
        if random.random() < BORDER_CHANCE:
            # The tile's border runs through the box.
            axis = random.integers(2)
            distance = TILE_SIDE / scale / 2 - random.uniform(-0.1, 0.3) * side
            centre[axis] = centres(box)[axis] + random.choice((-1, 1)) * distance
        return scale, centre

    def _kept_inside(self, centre: np.ndarray, scale: float) -> np.ndarray:
        """Moves the tile into the photo, or a smaller photo into the tile."""
        half = TILE_SIDE / scale / 2
        return centre.clip(np.minimum(half, self._size - half), np.maximum(half, self._size - half))

    def _to_tile(self, scale: float, centre: np.ndarray) -> np.ndarray:
        """An affine matrix from the photo to the tile, which may mirror, rotate and stretch."""
        random = self._random
        angle = np.radians(random.normal(0, ROLL_DEGREES)) if random.random() < LEAN_CHANCE else 0
        rotation = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
        stretch = np.exp(random.normal(0, 0.05))
        mirror = -1 if random.random() < 0.5 else 1
        linear = rotation * [scale * stretch * mirror, scale / stretch]
        return np.column_stack([linear, TILE_SIDE / 2 - linear @ centre])

    def _warped(self, matrix: np.ndarray, scale: float) -> np.ndarray:
        """Samples the next larger octave, as the detector does."""
        octave = min(max(int(-np.log2(scale)), 0), OCTAVES - 1)
        while len(self._octaves) <= octave:
            self._octaves.append(halved(self._octaves[-1]))
        linear = matrix[:, :2] * 2**octave
        # OpenCV counts from the centre of the first pixel, and boxes from its corner.
        shift = matrix[:, 2] + linear.sum(1) / 2 - 0.5
        return cv2.warpAffine(self._octaves[octave], np.column_stack([linear, shift]), (TILE_SIDE, TILE_SIDE))
