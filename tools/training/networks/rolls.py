"""How far each face of the store leans. The labels do not say, so the landmark network is asked."""

from __future__ import annotations

from pathlib import Path

import network_file
import numpy as np
import torch
from designs import DESIGNS
from patches import Harm, Poses, ToneCurve, cut_patches
from photos import Photos

SMALLEST_WITH_A_ROLL = 20
FACES_AT_ONCE = 512
LOOKS = 2  # The network knows only faces that lean a little, so each look starts from the roll that the last gave.


def rolls_of(points: np.ndarray) -> np.ndarray:
    """The roll angle of each face. A profile's eyes lie close together, so the line from eyes to mouth counts too."""
    eye1, eye2, _, mouth1, mouth2 = (points @ [1, 1j]).T  # As complex numbers, for which -1j is a quarter turn.
    rightwards = eye2 - eye1 + mouth2 - mouth1
    downwards = mouth1 + mouth2 - eye1 - eye2
    return np.angle(rightwards - 0.4j * downwards)


def model_labelled_rolls(photos: Photos, tone: ToneCurve, landmarks: Path, random: np.random.Generator) -> np.ndarray:
    """In radians, for each of the store's faces. It is NaN for one that is too small to tell."""
    design = DESIGNS["landmarks"]
    network = network_file.load(design, landmarks)
    rolls = np.full(len(photos.faces), np.nan)
    large = np.flatnonzero(photos.faces[:, 3] >= SMALLEST_WITH_A_ROLL)
    for start in range(0, len(large), FACES_AT_ONCE):
        chosen = large[start : start + FACES_AT_ONCE]
        poses = Poses.plain(photos.faces[chosen])
        for _ in range(LOOKS):
            patches = cut_patches(photos, poses, design.side, design.view, np.full(len(chosen), Harm.NONE), random)
            points = network(tone(torch.from_numpy(patches).float()))["landmarks"]
            poses.angles += rolls_of(points.reshape(-1, 5, 2).numpy())
        rolls[chosen] = poses.angles
    return rolls
