"""Turns a profile further away by warping. Such heads are detected by their ear, but neither teacher can label them."""

from __future__ import annotations

import cv2
import numpy as np
from detail_faces import FACE_SIDE

NOSE = 2


def turned_away(
    picture: np.ndarray, points: np.ndarray, side: float, random: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Squeezes the eye, the nose and the mouth into the outline of the cheek, and moves the ear towards the middle.

    `side` is 1 for a nose that points to the right, and -1 otherwise. Places are in face boxes from the centre.
    Returns the new picture and its points.
    """
    rows, columns = np.indices(picture.shape, np.float32)
    down = (rows + 0.5) / FACE_SIDE - 1
    forward = side * ((columns + 0.5) / FACE_SIDE - 1)
    cheek = np.median(side * points[:, 0]) - random.uniform(0.08, 0.22) - random.uniform(0, 0.5) * down**2
    features_width = side * points[NOSE, 0] + 0.08 - cheek
    squeezed_width = features_width / random.uniform(2.5, 12)
    outline = random.uniform(0, 0.3)
    forward += cheek[FACE_SIDE, 0] - outline
    forward += (features_width - squeezed_width) * np.clip((forward - cheek) / squeezed_width, 0, 1)
    taken = ((side * forward + 1) * FACE_SIDE - 0.5).astype(np.float32)
    warped = cv2.remap(picture, taken, rows, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
    return warped, np.column_stack([np.full(len(points), side * outline), points[:, 1]])
