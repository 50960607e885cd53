"""Shuts the eyes of a face by warping. Few photos show a blink, since people delete those."""

from __future__ import annotations

import cv2
import numpy as np
from detail_faces import FACE_SIDE
from face_mesh import EYE_CORNERS, LOWER_LIDS, UPPER_LIDS


def with_eye_shut(picture: np.ndarray, mesh: np.ndarray, eye: int, random: np.random.Generator) -> np.ndarray:
    """Stretches the upper lid down to the lower one, and squeezes the eye and its lashes into a line between them."""
    places = (mesh[:, 0] + 1j * mesh[:, 1]) * FACE_SIDE + (1 + 1j) * (FACE_SIDE - 0.5)
    left, right = places[EYE_CORNERS[eye]]
    centre, radius = (left + right) / 2, (right - left) / 2

    def in_eye(place: np.ndarray) -> np.ndarray:
        """The corners are at -1 and 1, and the imaginary part goes down."""
        return (place - centre) / radius

    rows, columns = np.indices(picture.shape)
    pixels = in_eye(columns + 1j * rows)
    arch = np.clip(1 - (pixels.real / 1.15) ** 2, 1e-3, 1)
    lashes = (in_eye(places[UPPER_LIDS[eye, 1]]).imag - 0.25) * arch
    lower = (in_eye(places[LOWER_LIDS[eye, 1]]).imag + 0.05) * arch
    top = lashes - random.uniform(0.25, 0.5)
    lid = lower - (lower - lashes) * random.uniform(0.15, 0.3)
    down = pixels.imag
    on_lid = top + (down - top) * (lashes - top) / (lid - top)
    on_line = lashes + (down - lid) * (lower - lashes) / (lower - lid)
    source = np.where((down > top) & (down < lower), np.where(down < lid, on_lid, on_line), down)
    taken = ((pixels.real + 1j * source) * radius + centre).astype(np.complex64)
    return cv2.remap(picture, taken.real.copy(), taken.imag.copy(), cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
