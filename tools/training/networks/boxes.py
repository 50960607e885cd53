"""Arithmetic on boxes. A box is a row of left, top, right and bottom, in pixels, which a score may follow."""

from __future__ import annotations

import numpy as np


def centres(boxes: np.ndarray) -> np.ndarray:
    return (boxes[..., :2] + boxes[..., 2:4]) / 2


def sizes(boxes: np.ndarray) -> np.ndarray:
    """Widths and heights."""
    return boxes[..., 2:4] - boxes[..., :2]


def sides(boxes: np.ndarray) -> np.ndarray:
    """The sides of squares with the same areas."""
    return np.sqrt(sizes(boxes).prod(-1))


def around(centres: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    return np.concatenate([centres - sizes / 2, centres + sizes / 2], -1)


def intersection(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Shared areas. The arguments broadcast."""
    starts = np.maximum(first[..., :2], second[..., :2])
    ends = np.minimum(first[..., 2:4], second[..., 2:4])
    return (ends - starts).clip(min=0).prod(-1)


def iou(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Intersection over union. The arguments broadcast."""
    shared = intersection(first, second)
    return shared / (sizes(first).prod(-1) + sizes(second).prod(-1) - shared)


def clusters(boxes: np.ndarray, least_iou: float) -> list[np.ndarray]:
    """Groups scored boxes as greedy NMS does. Each group has the index of a box, and then of those it suppresses."""
    groups = []
    remaining = np.argsort(-boxes[:, 4], kind="stable")
    while len(remaining):
        same = iou(boxes[remaining[0]], boxes[remaining]) > least_iou
        same[0] = True
        groups.append(remaining[same])
        remaining = remaining[~same]
    return groups


def nms(boxes: np.ndarray, least_iou: float) -> np.ndarray:
    """Non-maximum suppression of scored boxes. The best comes first."""
    return boxes[[group[0] for group in clusters(boxes, least_iou)]]


def cell_positions(height: int, width: int, stride: int) -> np.ndarray:
    """The top left corners of a feature map's cells, row by row, in the pixels of a picture of this size."""
    x, y = np.meshgrid(np.arange(0, width, stride), np.arange(0, height, stride))
    return np.column_stack([x.ravel(), y.ravel()]).astype(np.float32)
