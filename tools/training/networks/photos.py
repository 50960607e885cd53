"""The training photos, decoded once into files of grey octaves that every training run maps into its memory."""

from __future__ import annotations

import mmap
import zlib
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import groupby
from pathlib import Path

import cv2
import numpy as np
from boxes import centres, sides
from labelled_photos import LabelledPhoto
from labels import COLLECTIONS, ious
from photo_files import read_photo

OCTAVES = 6
SET_ASIDE_ONE_IN = 16
# A window whose IoU with each labelled box is less than this shows no face of its own size.
BACKGROUND_IOU = 0.2
SMALLEST_FACE = 11  # Smaller labels are too unsure to learn from. Shrunken faces stand in for them.


def is_set_aside(name: str) -> bool:
    """Nothing is trained on a photo with such a name. Those photos are for choosing presets and thresholds."""
    return zlib.crc32(name.encode()) % SET_ASIDE_ONE_IN == 0


def halved(picture: np.ndarray) -> np.ndarray:
    """Means of 2×2 pixels, as the detector's octaves are."""
    even = cv2.copyMakeBorder(picture, 0, picture.shape[0] % 2, 0, picture.shape[1] % 2, cv2.BORDER_REPLICATE)
    return cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


def prepare_collection(photos: list[LabelledPhoto], store: Path) -> None:
    """Writes NAME.pixels and NAME.npz. The second is written last, so both are complete if it exists."""
    collection = photos[0].collection
    index = store / f"{collection.name}.npz"
    if index.exists():
        return
    layout = []
    labels = []
    with index.with_suffix(".pixels").open("wb") as pixels:
        for number, photo in enumerate(photos):
            picture = cv2.cvtColor(read_photo(photo.file), cv2.COLOR_BGR2GRAY)
            octaves = []
            for octave in range(-collection.halvings, OCTAVES):
                if octave >= 0:
                    octaves.append((pixels.tell(), *picture.shape))
                    pixels.write(picture.tobytes())
                picture = halved(picture)
            layout.append(octaves)
            boxes = photo.boxes[photo.boxes[:, 4] > 0]
            squares = np.column_stack([centres(boxes), sides(boxes)]) * 0.5**collection.halvings
            labels.append(np.column_stack([np.full(len(boxes), number), squares, boxes[:, 4]]))
    np.savez(
        index.with_suffix(".part.npz"),
        files=[str(photo.file.resolve()) for photo in photos],
        layout=layout,
        labels=np.concatenate(labels),
    )
    index.with_suffix(".part.npz").replace(index)
    print(f"{collection.name}: {len(photos)} photos, {sum(map(len, labels))} labels", flush=True)


def prepare(photos: list[LabelledPhoto], store: Path) -> None:
    """Writes the collections that the store lacks, on all cores."""
    store.mkdir(parents=True, exist_ok=True)
    collections = [list(group) for _, group in groupby(photos, lambda photo: photo.collection)]
    with ProcessPoolExecutor() as pool:
        list(pool.map(partial(prepare_collection, store=store), collections))


class Photos:
    """A prepared store. A *window* is a row of the photo's number and a square: centre x, centre y and side."""

    def __init__(self, store: Path) -> None:
        self.rolls_file = store / "rolls.npy"  # For each of `faces`, as rolls.py gives them.
        self._pixels: list[np.ndarray] = []  # For each photo, those of its whole collection.
        columns = defaultdict(list)
        for number, collection in enumerate(COLLECTIONS):
            if not (store / f"{collection.name}.npz").exists():
                continue
            index = dict(np.load(store / f"{collection.name}.npz"))
            index["collections"] = np.full(len(index["files"]), number)
            index["labels"][:, 0] += len(self._pixels)
            for name, values in index.items():
                columns[name].append(values)
            with (store / f"{collection.name}.pixels").open("rb") as file:
                # Mapping every page at once is far cheaper than a fault for each patch.
                pages = mmap.mmap(file.fileno(), 0, mmap.MAP_SHARED | mmap.MAP_POPULATE, mmap.PROT_READ)
            self._pixels += [np.frombuffer(pages, np.uint8)] * len(index["files"])
        index = {name: np.concatenate(parts) for name, parts in columns.items()}
        self._layout = index["layout"].tolist()
        self.files = [Path(file) for file in index["files"]]
        self.collections = index["collections"]
        self._is_crop = np.array([collection.upright for collection in COLLECTIONS])[self.collections]
        self.sizes = index["layout"][:, 0, :0:-1]  # Width and height.
        self.set_aside = np.array([is_set_aside(file.name) for file in self.files])
        windows = index["labels"][:, :4]
        beliefs = index["labels"][:, 4]
        self.faces = windows[beliefs == 1]
        self.doubtful = windows[beliefs < 1]
        self.beliefs = beliefs[beliefs < 1]  # For each doubtful box, the chance that it shows a face.
        self._boxes = np.split(windows[:, 1:], np.searchsorted(windows[:, 0], np.arange(1, len(self.files))))

    def octave(self, photo: int, octave: int) -> np.ndarray:
        start, height, width = self._layout[photo][octave]
        return self._pixels[photo][start : start + height * width].reshape(height, width)

    def boxes(self, photo: int) -> np.ndarray:
        """The squares that are faces or may be."""
        return self._boxes[photo]

    def scenes(self) -> np.ndarray:
        """The numbers of the whole photos that may be trained on, as opposed to crops of one face."""
        return np.flatnonzero(~self.set_aside & ~self._is_crop)

    def is_background(self, photo: int, squares: np.ndarray) -> np.ndarray:
        return ious(squares, self.boxes(photo)).max(1, initial=0) < BACKGROUND_IOU

    def face_chances(self, smallest: float = SMALLEST_FACE) -> np.ndarray:
        """The chance with which each of `faces` is to be drawn for training."""
        numbers = self.faces[:, 0].astype(int)
        widths = self.faces[:, 3]
        collections = self.collections[numbers]
        # Tiny faces are drawn less often. Shrinking a large face gives the same kind of patch, with a true label.
        chances = np.minimum(widths / 26, 1) ** 2 * (~self.set_aside[numbers] & (widths >= smallest))
        shares = np.array([collection.share for collection in COLLECTIONS])
        chances *= shares[collections] / np.maximum(np.bincount(collections, chances), 1)[collections]
        return chances / chances.sum()

    def doubtful_chances(self) -> np.ndarray:
        """The same for `doubtful`, but not summing to 1. Small boxes are many, and the teachers guess most on them."""
        return np.minimum(self.doubtful[:, 3] / 26, 1) ** 4 * ~self.set_aside[self.doubtful[:, 0].astype(int)]
