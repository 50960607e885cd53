"""Draws the pyramid network's training pictures. Each is a mosaic of 2×2 tiles.

In a tile alone, every coarse cell would see the padding, which few cells of a real picture do.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from boxes import sizes
from cells import Faces
from dense_detector import STRIDES
from labelled_photos import LabelledPhoto
from tile_harms import varied
from tiles import TILE_SIDE, Tile, TileCutter, subject_weights

MOSAIC_SIDE = 2 * TILE_SIDE
TILE_CORNERS = np.array([(0, 0), (1, 0), (0, 1), (1, 1)]) * TILE_SIDE
TILES_OF_A_PHOTO = 4  # Decoding a photo takes about as long as learning from a tile.
STEPS_IN_A_ROUND = 8  # The tiles of so many steps are shuffled together.
ANY_SCENE_SHARE = 0.2  # Of the photos. The others are drawn for their faces.
PADDING_CHANCE = 0.25


@dataclass
class Mosaic:
    pixels: np.ndarray
    faces: Faces


def photo_chances(photos: list[LabelledPhoto]) -> np.ndarray:
    """Each collection gets its share. Within it, a photo of many faces comes more often, but not in proportion."""
    names = np.array([photo.collection.name for photo in photos])
    for_faces = np.array([subject_weights(photo.boxes).sum() ** 0.7 for photo in photos])
    for collection in {photo.collection for photo in photos}:
        members = names == collection.name
        for_faces[members] *= collection.share / max(for_faces[members].sum(), 1)
    if not for_faces.any():
        raise SystemExit("the photos that are not set aside have no labels")
    scenes = np.array([not photo.collection.upright for photo in photos])
    chances = (1 - ANY_SCENE_SHARE) * for_faces / for_faces.sum() + ANY_SCENE_SHARE * scenes / max(scenes.sum(), 1)
    return chances / chances.sum()


def assembled(tiles: list[Tile], extent: np.ndarray) -> Mosaic:
    """What lies beyond the width and height of `extent` is black, as the padding of a picture is."""
    pixels = np.zeros((MOSAIC_SIDE, MOSAIC_SIDE, 3), np.uint8)
    rows = []
    for tile, corner in zip(tiles, TILE_CORNERS, strict=True):
        left, top = corner
        width, height = np.minimum(extent - corner, TILE_SIDE)
        pixels[top : top + height, left : left + width] = tile.pixels[:height, :width]
        visible = tile.boxes[:, :4].clip(0, (width, height, width, height))
        kept = (sizes(visible).min(1) > 0) & (tile.boxes[:, 4] > 0)
        offset = (left, top, left, top)
        rows.append(np.hstack([tile.boxes[:, :4] + offset, visible + offset, tile.boxes[:, 4:]])[kept])
    table = np.concatenate(rows)
    return Mosaic(pixels, Faces(boxes=table[:, :4], visible=table[:, 4:8], beliefs=table[:, 8]))


class Mosaics:
    """A step's mosaics depend only on the seed and on its number, so a checkpoint needs no random state."""

    def __init__(self, photos: list[LabelledPhoto], batch: int, seed: int) -> None:
        self._photos = photos
        self._chances = photo_chances(photos)
        self._batch = batch
        self._seed = seed
        self._round = -1
        self._mosaics: list[Mosaic] = []

    def of_step(self, step: int) -> list[Mosaic]:
        number, place = divmod(step, STEPS_IN_A_ROUND)
        if number != self._round:
            self._mosaics = self._draw(STEPS_IN_A_ROUND * self._batch, np.random.default_rng([self._seed, number]))
            self._round = number
        return self._mosaics[place * self._batch : (place + 1) * self._batch]

    def _draw(self, count: int, random: np.random.Generator) -> list[Mosaic]:
        tiles = []
        for index in random.choice(len(self._photos), count * len(TILE_CORNERS) // TILES_OF_A_PHOTO, p=self._chances):
            cutter = TileCutter(self._photos[index], random)
            tiles += [varied(cutter.cut(), random) for _ in range(TILES_OF_A_PHOTO)]
        mosaics = []
        for chosen in random.permutation(len(tiles)).reshape(count, -1):
            padding = random.integers(STRIDES[-1], size=2) * (random.random() < PADDING_CHANCE)
            mosaics.append(assembled([tiles[index] for index in chosen], MOSAIC_SIDE - padding))
        return mosaics
