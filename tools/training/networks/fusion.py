"""Makes one list of boxes out of those that several detectors found in a photo."""

from __future__ import annotations

import numpy as np
from boxes import around, centres, clusters, sides
from labels import CENTRE_DROP

SAME_FACE_IOU = 0.35
BLIND_BELOW = 0.65  # A vote's weight fades to 0 as the face shrinks to this share of the voter's smallest face.


def as_squares(boxes: np.ndarray) -> np.ndarray:
    """Frames scored boxes of YuNet as rankface does: squares from brow to chin."""
    side = sides(boxes)[:, None]
    squares = around(centres(boxes) + side * [0, CENTRE_DROP], side)
    return np.hstack([squares, boxes[:, 4:]])


def fused(votes: list[np.ndarray], smallest_faces: list[float]) -> np.ndarray:
    """A face gets the mean of the voters' scores, and a weighted mean of their boxes.

    A voter that misses a face gives it 0, unless the face is below the smallest that it can see. Then the square of the
    best score stands in for its vote, which keeps a sure face sure and a doubtful one doubtful.
    """
    boxes = np.concatenate(votes)
    voters = np.repeat(np.arange(len(votes)), [len(each) for each in votes])
    faces = []
    for members in clusters(boxes, SAME_FACE_IOU):
        voted, firsts = np.unique(voters[members], return_index=True)
        best = boxes[members[firsts]]
        box = np.average(best[:, :4], axis=0, weights=best[:, 4] ** 2)
        blindness = np.interp(sides(box) / np.array(smallest_faces), (BLIND_BELOW, 1), (1, 0))
        scores = blindness * best[:, 4].max() ** 2
        scores[voted] = np.maximum(scores[voted], best[:, 4])
        faces.append([*box, scores.mean()])
    return np.reshape(faces, (-1, 5))
