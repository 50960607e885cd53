"""Writes parts of the photos in the form that `rankface train` takes."""

from __future__ import annotations

from pathlib import Path

import cv2
import numpy as np
import torch
from patches import Poses, Spoiler, ToneCurve, cut_patches, harms_for
from photos import Photos

CROP_SIDE = 48
CROP_VIEW = 1.8  # In face boxes. The zoom of `rankface train` picks the window out of this.


def write_crops(photos: Photos, tone: ToneCurve, count: int, folder: Path, random: np.random.Generator) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    faces = photos.faces
    chances = photos.face_chances(smallest=16)
    spoil = Spoiler(CROP_SIDE, CROP_VIEW, random)
    for numbers in np.array_split(np.arange(count), count // 512 + 1):
        poses = Poses.plain(faces[random.choice(len(faces), len(numbers), p=chances)])
        harms = harms_for(poses.windows[:, 3], random)
        crops = cut_patches(photos, poses, CROP_SIDE, CROP_VIEW, harms, random)
        # A rank feature ignores exposure, except that equal pixels become common in the dark.
        dark = random.random(len(crops)) < 0.2
        crops[dark] = tone(spoil.expose(torch.from_numpy(crops[dark]).float(), harms[dark]).round()).byte().numpy()
        for number, crop in zip(numbers, crops, strict=True):
            cv2.imwrite(str(folder / f"{number:06}.pgm"), crop)


def write_backgrounds(photos: Photos, numbers: np.ndarray, folder: Path) -> None:
    """The photos with every face smeared out, so that bodies, hands and clothes stay."""
    folder.mkdir(parents=True, exist_ok=True)
    for photo in numbers:
        picture = photos.octave(photo, 0).copy()
        for x, y, side in photos.boxes(photo):
            left, top, right, bottom = np.maximum(np.array([x, y, x, y]) + np.array([-1, -1, 1, 1]) * 0.6 * side, 0)
            face = picture[int(top) : int(bottom) + 1, int(left) : int(right) + 1]
            if face.size:
                face[:] = np.linspace(face[0], face[-1], len(face))
        cv2.imwrite(str(folder / f"{photo:06}.pgm"), picture)
