"""Judges by its label whether `--mask solid` has hidden a face."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

DARKEST = 48
BLACK = 20  # In a brightened photo, only a solid mask is darker than this.
COVERED_FROM = 0.9


def brightened(photo: np.ndarray) -> np.ndarray:
    """No pixel of the result is darker than `DARKEST`."""
    return DARKEST + (photo * (1 - DARKEST / 255)).astype(np.uint8)


def masked_share(black: np.ndarray, box: Sequence[float]) -> float:
    """The share of the ellipse in a box (x, y, w, h) that is black. Only the part in the picture counts."""
    x, y, w, h = box
    rows, columns = np.ogrid[: black.shape[0], : black.shape[1]]
    across = (columns + 0.5 - x) / w - 0.5
    down = (rows + 0.5 - y) / h - 0.5
    return float(black[across**2 + down**2 < 0.25].mean())


def covered(black: np.ndarray, box: Sequence[float]) -> bool:
    return masked_share(black, box) >= COVERED_FROM
