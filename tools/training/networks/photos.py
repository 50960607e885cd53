"""The training photos, decoded once into a file of grey octaves that every training run maps into its memory."""

from __future__ import annotations

import mmap
import zlib
from pathlib import Path

import cv2
import numpy as np
from labels import COLLECTIONS, PhotoLabels, overlaps, read_labels

OCTAVES = 6
SET_ASIDE_ONE_IN = 16
# A window that overlaps a labelled box by less than this shows no face of its own size.
BACKGROUND_OVERLAP = 0.2


def is_set_aside(name: str) -> bool:
    """Nothing is trained on a photo with such a name. Those photos are for choosing presets and thresholds."""
    return zlib.crc32(name.encode()) % SET_ASIDE_ONE_IN == 0


def halved(picture: np.ndarray) -> np.ndarray:
    """Means of 2×2 pixels, as the detector's octaves are."""
    even = cv2.copyMakeBorder(picture, 0, picture.shape[0] % 2, 0, picture.shape[1] % 2, cv2.BORDER_REPLICATE)
    return cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


def prepare(photos: Path, labels: Path, store: Path) -> None:
    """Writes the store from `photos`, which has a folder for each collection and one named voc-annotations."""
    store.mkdir(parents=True, exist_ok=True)
    files: list[str] = []
    collections, layout, faces, doubtful, landmarks = [], [], [], [], []
    with (store / "pixels").open("wb") as pixels:
        for number, collection in enumerate(COLLECTIONS):
            labelled = read_labels(collection, labels, photos / "voc-annotations")
            shrink = 0.5**collection.halvings
            for file in sorted((photos / collection.name).glob("*")):
                picture = cv2.imread(str(file), cv2.IMREAD_GRAYSCALE | cv2.IMREAD_IGNORE_ORIENTATION)
                if picture is None:
                    raise SystemExit(f"{file}: not a picture")
                octaves = []
                for octave in range(-collection.halvings, OCTAVES):
                    if octave >= 0:
                        octaves.append((pixels.tell(), *picture.shape))
                        pixels.write(picture.tobytes())
                    picture = halved(picture)
                found = labelled.get(file.name, PhotoLabels())
                faces += [(len(files), *(shrink * value for value in box)) for box in found.faces]
                doubtful += [(len(files), *(shrink * value for value in box)) for box in found.doubtful]
                if found.landmarks:
                    landmarks.append((len(files), *(shrink * value for value in found.landmarks)))
                files.append(str(file.resolve()))
                collections.append(number)
                layout.append(octaves)
    if not faces:
        raise SystemExit(f"{photos}: none of these photos has a labelled face")
    np.savez(
        store / "index.npz",
        files=files,
        collections=collections,
        layout=layout,
        faces=faces,
        doubtful=np.reshape(doubtful, (-1, 4)),
        landmarks=np.reshape(landmarks, (-1, 11)),
    )


class Photos:
    """A prepared store. A *window* is a row of the photo's number and a square: centre x, centre y and side."""

    def __init__(self, store: Path) -> None:
        index = np.load(store / "index.npz")
        with (store / "pixels").open("rb") as file:
            # Mapping every page at once is far cheaper than a fault for each patch.
            pages = mmap.mmap(file.fileno(), 0, mmap.MAP_SHARED | mmap.MAP_POPULATE, mmap.PROT_READ)
        self._pixels = np.frombuffer(pages, np.uint8)
        self._layout = index["layout"].tolist()
        self.files = [Path(file) for file in index["files"]]
        self.collections = index["collections"]
        self.sizes = index["layout"][:, 0, :0:-1]  # Width and height.
        self.faces = index["faces"]
        self.doubtful = index["doubtful"]
        self.landmarks = index["landmarks"]  # The photo's number and five points.
        self.set_aside = np.array([is_set_aside(file.name) for file in self.files])
        boxes = np.concatenate([self.faces, self.doubtful])
        boxes = boxes[boxes[:, 0].argsort(kind="stable")]
        self._boxes = np.split(boxes[:, 1:], np.searchsorted(boxes[:, 0], np.arange(1, len(self.files))))

    def octave(self, photo: int, octave: int) -> np.ndarray:
        start, height, width = self._layout[photo][octave]
        return self._pixels[start : start + height * width].reshape(height, width)

    def boxes(self, photo: int) -> np.ndarray:
        """The squares that are faces or may be."""
        return self._boxes[photo]

    def scenes(self) -> np.ndarray:
        """The numbers of the whole photos that may be trained on, as opposed to crops of one face."""
        crops = np.array([collection.upright for collection in COLLECTIONS])[self.collections]
        return np.flatnonzero(~self.set_aside & ~crops)

    def is_background(self, photo: int, squares: np.ndarray) -> np.ndarray:
        return overlaps(squares, self.boxes(photo)).max(1, initial=0) < BACKGROUND_OVERLAP

    def training_faces(self, smallest: float) -> tuple[np.ndarray, np.ndarray]:
        """Windows on faces, and the chance with which each is to be drawn."""
        faces = self.faces[~self.set_aside[self.faces[:, 0].astype(int)] & (self.faces[:, 3] >= smallest)]
        collections = self.collections[faces[:, 0].astype(int)]
        # A tiny face teaches little, and blurring a large one makes another.
        chances = np.minimum(faces[:, 3] / 26, 1) ** 2
        shares = np.array([collection.share for collection in COLLECTIONS])
        chances *= shares[collections] / np.bincount(collections, chances)[collections]
        return faces, chances / chances.sum()
