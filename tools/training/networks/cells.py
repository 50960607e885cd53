"""The cells of the pyramid network's outputs: which face each must find, and how its box is encoded."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from boxes import around, cell_positions, centres, sides, sizes
from dense_detector import STRIDES

ANCHOR_STRIDES = 2.5  # The side of the box that a cell corrects.
SMALLEST_FACE = 7.5
LARGEST_FACE = 128
WIDEST_SURE_FACE = 96  # Wider ones are rare in training, so rankface looks for them in a smaller picture too.
# The sides of the faces that the cells of each stride answer for. They overlap, so that no size falls between two.
SIDE_RANGES = ((0, 36), (28, 72), (56, np.inf))
# A cell answers for a face whose centre is within so many strides, or within such a share of the face's side.
REACH_STRIDES = 0.75
REACH_SIDES = 0.22
LEAST_VISIBLE = 0.35  # Of a face's area.


@dataclass
class Faces:
    """The labels of a training picture, with a row for each."""

    boxes: np.ndarray
    visible: np.ndarray  # The part of each box that is not cut off.
    beliefs: np.ndarray  # The chance that it shows a face.


@dataclass
class Targets:
    """With a row for each cell."""

    beliefs: np.ndarray  # 0 for background.
    offsets: np.ndarray  # To the face, as `Cells.encode` gives them.
    counted: np.ndarray  # False where any answer will do.


class Cells:
    """Those of a picture of one size, in the order of the network's outputs."""

    def __init__(self, height: int, width: int) -> None:
        levels = [cell_positions(height, width, stride) + stride / 2 for stride in STRIDES]
        counts = [len(level) for level in levels]
        self.centres = np.concatenate(levels)
        self.strides = np.repeat(STRIDES, counts)
        self._anchor_sides = self.strides[:, None] * ANCHOR_STRIDES
        self._least_sides, self._most_sides = np.repeat(SIDE_RANGES, counts, axis=0).T

    def encode(self, boxes: np.ndarray) -> np.ndarray:
        """From a square for each cell to its shift in anchor sides, and the log of its ratio of sizes."""
        shifts = (centres(boxes) - self.centres) / self._anchor_sides
        return np.hstack([shifts, np.log(sides(boxes)[:, None] / self._anchor_sides)])

    def decode(self, offsets: np.ndarray) -> np.ndarray:
        box_centres = self.centres + offsets[:, :2] * self._anchor_sides
        return around(box_centres, np.exp(offsets[:, 2:]) * self._anchor_sides)

    def targets(self, faces: Faces) -> Targets:
        count = len(self.centres)
        if not len(faces.boxes):
            return Targets(np.zeros(count), np.zeros((count, 3)), np.ones(count, bool))
        side = sides(faces.boxes)
        in_view = sizes(faces.visible).prod(1) / side**2
        learnable = (side >= SMALLEST_FACE) & (side <= LARGEST_FACE) & (in_view >= LEAST_VISIBLE)

        # These have a row for each face, and a column for each cell.
        middles = centres(faces.visible)
        distance = np.maximum(np.abs(middles[:, :1] - self.centres[:, 0]), np.abs(middles[:, 1:] - self.centres[:, 1]))
        reach = np.maximum(REACH_STRIDES * self.strides, REACH_SIDES * side[:, None])
        fits = (side[:, None] >= self._least_sides) & (side[:, None] < self._most_sides)
        near = fits & (distance <= reach)
        claimed = near & learnable[:, None]

        owners = np.where(claimed, distance, np.inf).argmin(0)
        positive = claimed.any(0)
        offsets = self.encode(faces.boxes[owners]) * positive[:, None]
        return Targets(faces.beliefs[owners] * positive, offsets, counted=positive | ~near.any(0))
